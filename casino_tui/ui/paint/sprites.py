"""The drawings in the `art` folder.

A file starts with a note. Then come bands of sprites side by side, each under its name.
"""

from functools import cache
from pathlib import Path

from casino_tui.ui.paint.picture import Sprite


@cache
def sprites(file: str) -> dict[str, Sprite]:
    text = (Path(__file__).parent / "art" / f"{file}.txt").read_text(encoding="utf-8")
    _note, *bands = text.split("\n\n")
    return {
        name: tuple(rows)
        for band in bands
        for name, *rows in zip(*map(str.split, band.splitlines()), strict=True)
    }
