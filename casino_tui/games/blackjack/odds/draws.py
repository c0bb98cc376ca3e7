"""Every set of cards that a hand can draw without going bust, as the rows of one table.

The order of the cards changes neither a total nor a chance, so a few thousand sets stand for
millions of sequences. Rows are sorted by their points: what a given hand has room for is the top
of the table, row 0 is no card at all, and a card always leads further down.

A shoe and a draw are both ten counts of cards: the aces, the twos, and so on to the tens.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints

POINTS: Ints = np.arange(1, 11)
ONE_CARD: Ints = np.eye(10, dtype=np.int64)  # [points - 1]: the counts of that card alone
BUST = 22


def _all_draws() -> Ints:
    """(rows, 10): built up a card at a time, with as many copies of it as fit in 21."""
    draws = np.zeros((1, 10), dtype=np.int64)
    for card in ONE_CARD[::-1]:
        fits = (draws @ POINTS)[:, None] + np.arange(BUST) * (card @ POINTS) < BUST
        rows, copies = np.nonzero(fits)
        draws = draws[rows] + copies[:, None] * card
    return draws[np.argsort(draws @ POINTS, kind="stable")]


def _next_rows() -> Ints:
    """(rows, 10): the row with one more of each card, or one past the last row for a bust."""
    digits = 32 ** np.arange(10)  # a draw as one number, with a digit for each count
    keys = DRAWS @ digits
    by_key = np.argsort(keys)
    found = by_key.take(np.searchsorted(keys[by_key], keys[:, None] + digits), mode="clip")
    return np.where(DRAWN_POINTS[:, None] + POINTS < BUST, found, len(DRAWS))


DRAWS = _all_draws()
DRAWN_POINTS: Ints = DRAWS @ POINTS  # (rows,), with aces as 1
NEXT = _next_rows()
FIRST_ROW: list[int] = np.searchsorted(DRAWN_POINTS, np.arange(BUST + 1)).tolist()  # by points


class HandTotal(NamedTuple):
    """All that matters of the cards that a hand starts from."""

    hard: int = 0
    has_ace: bool = False

    @classmethod
    def of(cls, cards: Iterable[int]) -> Self:
        held = list(cards)
        return cls(sum(held), 1 in held)

    def plus(self, drawn: Ints) -> "HandTotal":
        return HandTotal(self.hard + int(drawn @ POINTS), self.has_ace or bool(drawn[0]))

    @property
    def rows(self) -> int:
        """How many rows of the table it has room for."""
        return FIRST_ROW[BUST - self.hard]

    def soft(self) -> Flags:
        """(rows,): whether an ace counts 11 after each draw."""
        has_ace = self.has_ace | (DRAWS[: self.rows, 0] > 0)
        return has_ace & (self.hard + DRAWN_POINTS[: self.rows] <= 11)

    def totals(self) -> Ints:
        """(rows,): the best total after each draw."""
        return self.hard + DRAWN_POINTS[: self.rows] + 10 * self.soft()

    def next_rows(self) -> Ints:
        """(rows, 10): NEXT for its rows. Every card that busts it leads to the row past them."""
        return np.minimum(NEXT[: self.rows], self.rows)


def count_orders(hits: Flags, start: Ints) -> Floats:
    """(rows,): in how many orders of its cards a hand comes to stop on each row.

    hits: (rows,), where it takes another card. start: the rows that it sets out from.
    """
    size = len(hits)
    orders = np.bincount(start, minlength=size + 1)[:size].astype(np.float64)
    rows = start[start < size]
    # Each pass deals one more card, so no row is reached by two of them.
    while len(rows := rows[hits[rows]]):
        arrivals = np.bincount(NEXT[rows].ravel(), orders[rows].repeat(10), size)[:size]
        orders += arrivals
        rows = np.flatnonzero(arrivals)
    orders[hits] = 0
    return orders
