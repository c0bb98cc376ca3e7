"""Deriving a strategy card, with no cache on disk, against the C program of `poker_odds`."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.measure import CASINO, Figure, in_turns, peak_megabytes, process_time, ratio

# The plainest, and those with the most groups of deals and the most lines; each with the most
# that it may take, as a multiple of the C program's time.
_CARDS = {
    ("jacks-9-6",): 5,
    ("jacks-9-6", "--level", "simple"): 5,
    ("deuces-joker-12-9",): 5,
    ("joker-two-pair-20-10-6",): 5,
}
_PERFECT_CARDS = {
    ("jacks-9-6", "--level", "perfect"): 5,
    ("tens-6-5", "--level", "perfect"): 10,
    ("joker-two-pair-20-10-6", "--level", "perfect"): 10,
}


def figures() -> Iterator[Figure]:
    oracle = os.environ.get("VP_ORACLE")
    for card, limit in (_CARDS | _PERFECT_CARDS).items():
        name = f"Card for {' '.join(card)}"
        ours = partial(_uncached, process_time, (*CASINO, "strategy", *card))
        if oracle:
            theirs = partial(process_time, (oracle, "return", "jacks-9-6", "5"))
            yield ratio(f"{name} / C program", *in_turns(3, ours, theirs), limit)
        else:
            seconds = median(ours() for _ in range(3))
            yield Figure(f"{name}, seconds", seconds, None, "VP_ORACLE is not set")
    for flag, cards, limit in (("", _CARDS, 200), (" --level perfect", _PERFECT_CARDS, 300)):
        peak = max(_uncached(peak_megabytes, (*CASINO, "strategy", *card)) for card in cards)
        yield Figure(f"casino strategy{flag}, peak MB", peak, limit)


def _uncached(measure: Callable[[Sequence[str]], float], command: Sequence[str]) -> float:
    with TemporaryDirectory() as home, patch.dict(os.environ, CASINO_HOME=home):
        return measure(command)
