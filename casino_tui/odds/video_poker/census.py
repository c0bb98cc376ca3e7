"""For any few cards, how many five-card hands contain them and end on each line of a table.

Suits matter only to a flush, so a count has two terms, each found by ranks alone: a plain one, as
if there were no flushes, and a correction for every suit in which the cards could still make one.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np

from casino_tui.core.poker import STRAIGHTS
from casino_tui.games.video_poker.lines import Line, lines_of_ranks
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.odds.video_poker.ranks import (
    COPIES,
    DEUCE,
    GROWN,
    OF_SIZE,
    Ints,
    final_hands,
    subsets,
)

# No line tells apart the ranks of one band (2, 3-4, 5-T, J-K, A), unless by a straight.
_BANDS: Final = np.array([0, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4])
_STRAIGHTS: Final = np.array([sum(1 << (rank - 2) for rank in ranks) for ranks in STRAIGHTS])


class Census(NamedTuple):
    """A row for each term: the plain one of every multiset, and then every correction."""

    hands: Ints  # a column for each row of the pay table
    paid: Ints  # what those hands are paid in all
    squared: Ints  # the sum of the squares of their pays


def terms(ranks: Ints) -> Ints:
    """The 64 rows of a census that bear on a deal: both terms of each of its subsets."""
    plain = subsets(ranks)
    return np.concatenate([plain, plain + len(COPIES)], axis=-1)


@lru_cache(maxsize=8)
def census(table: PayTable, coins: int) -> Census:
    in_deck, in_suit = np.full(13, 4), np.full(13, 1)
    if table.deuces_wild:
        in_suit[DEUCE] = 4
    plain = _winning_rows(table, coins, suited=False)
    correction = _winning_rows(table, coins, suited=True) - plain
    hands = np.concatenate([_count_down(plain, in_deck), _count_down(correction, in_suit)])
    pays = np.array([row.pays[coins - 1] for row in table.rows], np.int64)
    return Census(hands, hands @ pays, hands @ pays**2)


def _count_down(finals: Ints, supply: Ints) -> Ints:
    """From a figure for each final hand to its sum over the hands that contain fewer cards."""
    sums = finals * (supply >= COPIES).all(axis=1, keepdims=True)
    for size in reversed(range(5)):
        these = OF_SIZE[size]
        by_next_card = np.einsum("mr,mrc->mc", supply - COPIES[these], sums[GROWN[these]])
        # Each hand was reached once for every card that was missing.
        sums[these] = by_next_card // (5 - size)
    return sums


def _winning_rows(table: PayTable, coins: int, *, suited: bool) -> Ints:
    """For each multiset of five ranks, a 1 in the column of the row that pays it."""
    hands, kinds, lines = kinds_of_hand(suited=suited, deuces_wild=table.deuces_wild)
    winners = [table.best_row(made, coins) for made in lines]
    by_kind = np.array([[row is winner for row in table.rows] for winner in winners], np.int64)
    marks = np.zeros((len(COPIES), len(table.rows)), np.int64)
    marks[hands] = by_kind[kinds]
    return marks


@cache
def kinds_of_hand(*, suited: bool, deuces_wild: bool) -> tuple[Ints, Ints, list[set[Line]]]:
    """The final hands, the kind of each, and the lines that each kind makes.

    Hands of a kind have groups of the same sizes in the same bands, and fit a straight or a royal
    alike. So the ranking is asked about hundreds of hands instead of thousands.
    """
    hands, naturals = final_hands(deuces_wild=deuces_wild)
    if suited:
        unpaired = naturals.max(axis=1) == 1
        hands, naturals = hands[unpaired], naturals[unpaired]
    present = naturals > 0
    groups = (present << 3 * (4 * _BANDS + (naturals - 1) % 4)).sum(axis=1)
    fits = (present @ (1 << np.arange(13)))[:, None] & ~_STRAIGHTS == 0
    fits_royal = fits[:, _STRAIGHTS.argmax()]
    _, examples, kinds = np.unique(
        4 * groups + 2 * fits.any(axis=1) + fits_royal, return_index=True, return_inverse=True
    )
    ranks = np.repeat(np.tile(np.arange(2, 15), len(examples)), COPIES[hands[examples]].ravel())
    lines = [
        lines_of_ranks(example, suited=suited, deuces_wild=deuces_wild)
        for example in ranks.reshape(-1, 5).tolist()
    ]
    return hands, kinds, lines
