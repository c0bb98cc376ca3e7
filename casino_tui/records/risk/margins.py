"""Figures read from the chances of an amount, each with the margin that sampling leaves it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import hypot, inf, sqrt
from statistics import stdev
from typing import Final, NamedTuple

from casino_tui.core.money import Money
from casino_tui.records.risk.simulation import Z_95
from casino_tui.records.risk.walk import Chances, deviation, mean

SAMPLES: Final = 8

_T_95 = 2.365  # Student's t, for that many samples


class Figure(NamedTuple):
    value: float
    margin: float = 0  # at 95%; 0 if nothing was sampled


class Distribution:
    """The chances of an amount, such as a final balance, and three reasons to doubt them.

    `samples` has them once for each sample of rounds, or just once if a round is known exactly.
    `dearer` has them again with the edge at the worse end of its margin, if it has one. `sessions`
    is how many were sampled, or 0 if every path was counted.
    """

    def __init__(self, samples: Sequence[Chances], dearer: Chances | None, sessions: int) -> None:
        self.chances = pooled(samples)
        self.sessions = sessions
        self._samples, self._dearer = samples, dearer

    def chance(self, least: float = -inf, below: float = inf) -> Figure:
        def between(chances: Chances) -> float:
            return min(1.0, sum(share for at, share in chances.items() if least <= at < below))

        return self._figure(between, self._share_margin(between(self.chances)))

    def mean(self) -> Figure:
        luck = Z_95 * deviation(self.chances) / sqrt(self.sessions) if self.sessions else 0
        # Doubles made on credit count here when they lose, as they do when they win.
        return self._figure(lambda chances: max(0.0, mean(chances)), luck)

    def quantile(self, share: float) -> Figure:
        margin = self._share_margin(share)
        low, middle, high = (quantile(self.chances, share + by) for by in (-margin, 0, margin))
        luck = max(middle - low, high - middle)
        return self._figure(lambda chances: quantile(chances, share), luck)

    def _share_margin(self, share: float) -> float:
        if not self.sessions:
            return 0
        # Agresti and Coull's four extra sessions: none going broke does not mean that none can.
        share = (share * self.sessions + 2) / (self.sessions + 4)
        return Z_95 * sqrt(share * (1 - share) / (self.sessions + 4))

    def _figure(self, read: Callable[[Chances], float], luck: float) -> Figure:
        """`luck` is the margin from sampling sessions, which the samples' scatter also takes in."""
        value, answers = read(self.chances), [read(sample) for sample in self._samples]
        scatter = _T_95 * stdev(answers) / sqrt(len(answers)) if len(answers) > 1 else 0.0
        from_edge = read(self._dearer) - value if self._dearer else 0.0
        return Figure(value, hypot(max(luck, scatter), from_edge))


def pooled(each: Sequence[Chances]) -> Chances:
    total = sum(sum(chances.values()) for chances in each)
    amounts = sorted(set().union(*each))
    return {amount: sum(chances.get(amount, 0) for chances in each) / total for amount in amounts}


def quantile(chances: Chances, share: float) -> Money:
    """The least amount, but not below 0, with this chance of no more than it."""
    amounts = sorted(chances)
    so_far = list(accumulate(chances[amount] for amount in amounts))
    return max(0, amounts[bisect_left(so_far, min(share, 1) * so_far[-1])])
