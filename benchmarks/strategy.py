"""Deriving a strategy card, with no cache on disk, against the C program of `poker_odds`."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.measure import CASINO, Figure, in_turns, peak_megabytes, process_time, ratio

# The plainest, and those with the most groups of deals and the most lines.
_CARDS = (
    ("jacks-9-6",),
    ("jacks-9-6", "--level", "simple"),
    ("deuces-joker-12-9",),
    ("joker-two-pair-20-10-6",),
)


def figures() -> Iterator[Figure]:
    oracle = os.environ.get("VP_ORACLE")
    for card in _CARDS:
        name = f"Card for {' '.join(card)}"
        ours = partial(_uncached, process_time, (*CASINO, "strategy", *card))
        if oracle:
            theirs = partial(process_time, (oracle, "return", "jacks-9-6", "5"))
            yield ratio(f"{name} / C program", *in_turns(3, ours, theirs), 5)
        else:
            seconds = median(ours() for _ in range(3))
            yield Figure(f"{name}, seconds", seconds, None, "VP_ORACLE is not set")
    peak = max(_uncached(peak_megabytes, (*CASINO, "strategy", *card)) for card in _CARDS)
    yield Figure("casino strategy, peak MB", peak, 200)


def _uncached(measure: Callable[[Sequence[str]], float], command: Sequence[str]) -> float:
    with TemporaryDirectory() as home, patch.dict(os.environ, CASINO_HOME=home):
        return measure(command)
