"""Figures from independent programs. README.md beside this says whose, and what they mean."""

import csv
from pathlib import Path


def rows(name):
    with Path(__file__).with_name(f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))
