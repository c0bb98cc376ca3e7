"""A bankroll's walk toward ruin, carried exactly over many rounds at a time.

Balances lie a whole number of steps apart. A height is a balance in steps above the least one that
can meet the stake, so a walk is broke, and stops, below height 0.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from math import gcd, inf, sqrt
from typing import Final

import numpy as np

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.arrays import Floats

NEGLIGIBLE: Final = 1e-15

_LENGTHS = (1, 2, 4, 8, 16, 32, 64, 128)  # of a leap, in rounds
_MAX_TABLE = 2_000_000  # chances in the table of a leap
_CALL = 2_000  # the fixed cost of a convolution, in chances


class Leap:
    """Some rounds in one move.

    Only heights below `near` can go broke in that time, and each has a row of its own in a table.
    All the others move alike, which is one convolution.
    """

    def __init__(self, one_round: Floats, worst: int, rounds: int) -> None:
        """one_round: (moves,), the chance of rising by `worst` steps, by one more, and so on."""
        self.rounds = rounds
        self.fall = fall = max(0, -worst)
        self.near = fall * rounds
        moves = np.pad(one_round, (fall + worst, 0))
        table: Floats = np.eye(self.near + 1, fall + self.near + 1, fall)  # [start, fall + end]
        self._ruins = np.zeros((self.near, rounds, fall))  # [start, round, fall + end]
        for number in range(rounds):
            broke, table = table[:, :fall], _convolve(table[:, fall:], moves)
            self._ruins[:, number] = table[:-1, :fall]
            table[:, :fall] += broke
            table = table[:, : max(fall, _likely(table.max(axis=0)).stop)]
        self._from_near, self._from_far = table[:-1], table[-1]

    def ruins(self, lowest: int, live: Floats) -> Floats:
        """[round, fall + end]: the chance of going broke in each round, at each height below 0."""
        near = live[: max(0, self.near - lowest)]
        return np.tensordot(near, self._ruins[lowest : lowest + len(near)], 1)

    def forward(self, lowest: int, live: Floats) -> tuple[int, Floats]:
        """The chance of each height, from `lowest` up, becomes the same after the leap."""
        if lowest >= self.near:
            return lowest - self.near - self.fall, _convolve(live, self._from_far)
        live = np.pad(live, (lowest, max(0, self.near + 1 - lowest - len(live))))
        after = _convolve(live[self.near :], self._from_far)
        after[: len(self._from_far)] += live[: self.near] @ self._from_near
        return -self.fall, after

    def backward(self, ruin: Floats) -> Floats:
        """The chance of ruin from each height after the leap becomes the same before it."""
        reach = len(self._from_far)
        ends = np.concatenate([np.ones(self.fall), ruin, np.zeros(reach)])  # [fall + end]
        far = _convolve(ends[: self.fall + len(ruin) + 1], self._from_far[::-1])[reach - 1 :]
        return np.concatenate([self._from_near @ ends[:reach], far])


class Route:
    """The leaps that cover a session with the least work."""

    def __init__(self, results: Mapping[Money, float], rounds: int, drift: float, spare: Money = 0):
        """`spare` is the bankroll less the stake. A drift counts as it adds up to whole steps."""
        self.step = gcd(*results) or CREDIT
        self._worst = min(results) // self.step
        self._one_round = np.zeros(max(results) // self.step - self._worst + 1)  # (moves,)
        self._one_round[np.array(list(results)) // self.step - self._worst] = list(results.values())
        drifted = (spare % self.step + np.floor(np.arange(rounds + 1) * drift)) // self.step
        shifts = np.diff(drifted).astype(int).tolist()
        self._runs = [(shift, len(list(run))) for shift, run in groupby(shifts)]

        moves = np.arange(len(self._one_round)) + self._worst + drift / self.step
        mean = float(self._one_round @ moves)
        self._deviation = sqrt(self._one_round @ (moves - mean) ** 2)
        self._heights = self._spread(rounds) + max(0, -mean) * rounds / 2
        self.work, self._length = min((self._work(length), length) for length in _LENGTHS)

    def leaps(self) -> list[Leap]:
        @cache
        def leap(shift: int, rounds: int) -> Leap:
            return Leap(self._one_round, self._worst + shift, rounds)

        return [
            leap(shift, part) for shift, run in self._runs for part in _parts(run, self._length)
        ]

    def _spread(self, rounds: int) -> float:
        """About how many heights are likely after so many rounds."""
        return 10 * self._deviation * sqrt(rounds) + min(rounds, 4) * len(self._one_round)

    def _work(self, length: int) -> float:
        """About how many chances are convolved, with leaps of at most this length."""
        leaps: Counter[tuple[int, int]] = Counter()
        for (shift, run), times in Counter(self._runs).items():
            for part in _parts(run, length):
                leaps[shift, part] += times
        work = 0.0
        for (shift, rounds), times in leaps.items():
            near = abs(self._worst + shift) * rounds
            table = (near + 1) * (near + self._spread(rounds))
            if table > _MAX_TABLE and rounds > 1:
                return inf
            # A product with the table is about a hundred times quicker than a convolution of it.
            work += rounds * (table + _CALL) + times * (self._heights + table / 100 + _CALL)
        return work


def trimmed(lowest: int, chances: Floats) -> tuple[int, Floats]:
    """Without the negligible chances at either end."""
    likely = _likely(chances)
    return lowest + likely.start, chances[likely]


def _likely(chances: Floats) -> slice:
    places = np.flatnonzero(chances > NEGLIGIBLE)
    return slice(int(places[0]), int(places[-1]) + 1) if len(places) else slice(0, 0)


def _parts(rounds: int, length: int) -> Iterator[int]:
    return (min(length, rounds - done) for done in range(0, rounds, length))


def _convolve(rows: Floats, moves: Floats) -> Floats:
    """Along the last axis. Rounding errors are cleared, or they would widen every later step."""
    width = rows.shape[-1] + len(moves) - 1
    size = 1 << width.bit_length()
    sums = np.fft.irfft(np.fft.rfft(rows, size) * np.fft.rfft(moves, size), size)[..., :width]
    return np.where(sums > NEGLIGIBLE * sums.max(), sums, 0)
