"""The video poker odds: one deal against a key press, a whole table against a C program.

The C program is not part of the project. Set VP_ORACLE to its path to run it alongside.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from statistics import median

from benchmarks.measure import CASINO, Figure, floor_key, process_time, ratio, timed
from casino_tui.core.cards import standard_deck
from casino_tui.games.poker.reader import load_table
from casino_tui.odds.poker import hold_values

_PAYTABLE = (*CASINO, "paytable", "jacks-9-6")

# A child starts out with its parent's peak, so a small process of its own has to start it.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def figures() -> Iterator[Figure]:
    key = floor_key()
    for name in ("jacks-9-6", "deuces-full-pay"):
        yield ratio(f"All 32 holds, {name} / floor key", _median_deal(name), key, 0.1)

    if oracle := os.environ.get("VP_ORACLE"):
        baseline = (oracle, "return", "jacks-9-6", "5")
        turns = [(process_time(_PAYTABLE), process_time(baseline)) for _ in range(7)]
        ours, theirs = map(median, zip(*turns, strict=True))
        yield ratio("casino paytable jacks-9-6 / C program", ours, theirs, 1)
    else:
        seconds = median(process_time(_PAYTABLE) for _ in range(7))
        yield Figure("casino paytable jacks-9-6, seconds", seconds, None, "VP_ORACLE is not set")

    yield Figure("casino paytable, peak MB", _peak_megabytes((*CASINO, "paytable")), 150)


def _median_deal(name: str) -> float:
    table, chance, deck = load_table(name), Random(0), standard_deck()
    deals = [chance.sample(deck, 5) for _ in range(2000)]
    return median(timed(partial(hold_values, table, 5, cards)) for cards in deals)


def _peak_megabytes(command: Sequence[str]) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_OF_CHILD, *command]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6
