"""Every set of cards that a hand can draw without going bust, as the rows of one table.

The order of the cards changes neither a total nor a chance, so a few thousand sets stand for
millions of sequences. Rows are sorted by their points: what a given hand has room for is the top
of the table, row 0 is no card at all, and a card always leads further down.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

POINTS: Ints = np.arange(1, 11)
ONE_CARD: Ints = np.eye(10, dtype=np.int64)
BUST = 22

_LARGEST_SHOE = 8 * 52
_DIGITS: Ints = 32 ** np.arange(10)  # a row as one number


def _all_draws() -> Ints:
    draws = np.zeros((1, 10), dtype=np.int64)
    for card in ONE_CARD[::-1]:
        fits = (draws @ POINTS)[:, None] + np.arange(22) * (card @ POINTS) <= 21
        rows, copies = np.nonzero(fits)
        draws = draws[rows] + copies[:, None] * card
    return draws[np.argsort(draws @ POINTS, kind="stable")]


def _next_rows() -> Ints:
    keys = DRAWS @ _DIGITS
    order = np.argsort(keys)
    found = np.searchsorted(keys[order], keys[:, None] + _DIGITS)
    return np.where(PIPS[:, None] + POINTS <= 21, order.take(found, mode="clip"), len(DRAWS))


def _falling_factorials() -> Floats:
    factors = np.maximum(np.arange(_LARGEST_SHOE + 1.0)[:, None] - np.arange(-1, 21), 0)
    factors[:, 0] = 1
    return np.cumprod(factors, axis=1, dtype=np.float64)


DRAWS = _all_draws()  # the copies of each card, aces first
PIPS: Ints = DRAWS @ POINTS
SIZES: Ints = DRAWS.sum(axis=1)
NEXT = _next_rows()  # [row, card]: the row with that card added
LEVELS: list[int] = np.searchsorted(PIPS, np.arange(23)).tolist()  # the first row of each PIPS

# [n, k]: the ways to deal k cards in order out of n; and one over that, or 0 if there is no way.
DEALS = _falling_factorials()
PER_DEAL: Floats = np.divide(1, DEALS, out=np.zeros_like(DEALS), where=DEALS > 0)


class Hand(NamedTuple):
    """All that matters of the cards that a hand starts from."""

    hard: int = 0
    has_ace: bool = False

    @classmethod
    def of(cls, cards: Iterable[int]) -> Self:
        held = list(cards)
        return cls(sum(held), 1 in held)

    def plus(self, drawn: Ints) -> "Hand":
        return Hand(self.hard + int(drawn @ POINTS), self.has_ace or bool(drawn[0]))

    @property
    def rows(self) -> int:
        """How many rows of the table it has room for."""
        return LEVELS[BUST - self.hard]

    def soft(self) -> Flags:
        rows = self.rows
        return (self.has_ace | (DRAWS[:rows, 0] > 0)) & (self.hard + PIPS[:rows] <= 11)

    def totals(self) -> Ints:
        return self.hard + PIPS[: self.rows] + 10 * self.soft()

    def onward(self) -> Ints:
        """NEXT for its rows. Every card that busts it leads to the one row past them."""
        return np.minimum(NEXT[: self.rows], self.rows)


def orders(hits: Flags, start: Ints) -> Floats:
    """In how many orders a hand comes to stop on each row, going on from the rows of `start`."""
    size = len(hits)
    reached = np.bincount(start, minlength=size + 1)[:size].astype(np.float64)
    rows = start[start < size]
    # Each pass deals one more card, so no row is reached by two of them.
    while len(rows := rows[hits[rows]]):
        arrivals = np.bincount(NEXT[rows].ravel(), reached[rows].repeat(10), size)[:size]
        reached += arrivals
        rows = (arrivals > 0).nonzero()[0]
    reached[hits] = 0
    return reached


def chance_in_order(shoe: Ints, drawn: Ints) -> Floats:
    """The chance that the next cards are these, in any one order. Both may be many."""
    ways = DEALS[shoe, drawn].prod(axis=-1)
    chance: Floats = ways * PER_DEAL[shoe.sum(axis=-1), drawn.sum(axis=-1)]
    return chance
