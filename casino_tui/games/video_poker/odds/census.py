"""For any few cards, how many five-card hands contain them and end on each line of a table.

Suits matter only to a flush, so a count has two terms, each found by ranks alone: a plain one, as
if there were no flushes, and a correction for every suit in which the cards could still make one.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from casino_tui.core.cards import Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.engine.arrays import Ints
from casino_tui.games.video_poker.odds.ranks import (
    COLUMNS,
    COPIES,
    GROWN,
    JOKER_COLUMN,
    OF_SIZE,
    final_hands,
    in_pack,
    subsets,
    wild_columns,
)
from casino_tui.games.video_poker.state.lines import ROYAL_RANKS, FinalHand
from casino_tui.games.video_poker.state.paytable import PayTable, Wild
from casino_tui.games.video_poker.state.rank_sets import RankSet

_RANKS: Final = tuple(Rank)


class Census(NamedTuple):
    """A row for each term: the plain one of every multiset, and then every correction."""

    hands: Ints  # (terms, rows of the pay table): the hands that are paid on each
    paid: Ints  # (terms,): what those hands are paid in all
    squared: Ints  # (terms,): the sum of the squares of their pays


class FinalKinds(NamedTuple):
    """Final hands, sorted into kinds that no line of a table can tell apart."""

    multisets: Ints  # (hands,)
    kind: Ints  # (hands,): the place of each one's kind in `examples`
    examples: list[FinalHand]


def terms(ranks: Ints) -> Ints:
    """The rows of a census that bear on a deal: both terms of each of its 32 subsets.

    ranks: (..., 5); the result: (..., 64).
    """
    plain = subsets(ranks)
    return np.concatenate([plain, plain + len(COPIES)], axis=-1)


@lru_cache(maxsize=8)
def census(table: PayTable, coins: int) -> Census:
    pack = in_pack(table.wild)
    one_suit = np.where(wild_columns(table.wild), pack, 1)  # wild cards belong to every suit
    plain = _winning_rows(table, coins, suited=False)
    correction = _winning_rows(table, coins, suited=True) - plain
    hands = np.concatenate([_count_down(plain, pack), _count_down(correction, one_suit)])
    pays = np.array([row.pays[coins - 1] for row in table.rows], np.int64)
    return Census(hands, hands @ pays, hands @ pays**2)


def _count_down(finals: Ints, supply: Ints) -> Ints:
    """From a figure for each final hand to its sum over the hands that contain fewer cards.

    finals, and the result: (multisets, rows). supply: (14,), the cards of each rank to be had.
    """
    sums = finals * (supply >= COPIES).all(axis=1, keepdims=True)
    for size in reversed(range(5)):
        these = OF_SIZE[size]
        cards_left = supply - COPIES[these]  # (these, 14)
        with_one_more = sums[GROWN[these]]  # (these, 14, rows)
        reached = np.einsum("mr,mrc->mc", cards_left, with_one_more)
        sums[these] = reached // (5 - size)  # each hand was reached once for every missing card
    return sums


def _winning_rows(table: PayTable, coins: int, *, suited: bool) -> Ints:
    """(multisets, rows): for each final hand, a 1 under the row that pays it."""
    kinds = _final_kinds(table.wild, table.rank_groups(), suited=suited)
    winners = [table.best_row(hand, coins) for hand in kinds.examples]
    by_kind = np.array([[row is winner for row in table.rows] for winner in winners], np.int64)
    marks = np.zeros((len(COPIES), len(table.rows)), np.int64)
    marks[kinds.multisets] = by_kind[kinds.kind]
    return marks


@lru_cache(maxsize=16)
def _final_kinds(wild: Wild, groups: tuple[RankSet, ...], *, suited: bool) -> FinalKinds:
    """So the game's own rules are asked about hundreds of hands, and not about thousands."""
    multisets = final_hands(wild)
    naturals = np.where(wild_columns(wild), 0, COPIES[multisets])  # (hands, 14)
    if suited:
        unpaired = naturals.max(axis=1) <= 1
        multisets, naturals = multisets[unpaired], naturals[unpaired]
    jokers = COPIES[multisets, JOKER_COLUMN]
    traits = (_groups_key(naturals, groups), _straight_key(naturals), jokers)  # each (hands,)
    signatures = np.ravel_multi_index(traits, (128**5, 3, 2))
    _, first, kind = np.unique(signatures, return_index=True, return_inverse=True)
    examples = [
        _final_hand(copies, suited=suited, joker=bool(joker))
        for copies, joker in zip(naturals[first].tolist(), jokers[first].tolist(), strict=True)
    ]
    return FinalKinds(multisets, kind, examples)


def _groups_key(naturals: Ints, groups: tuple[RankSet, ...]) -> Ints:
    """(hands,): equal for hands that differ only by swapping ranks within their groups."""
    group = np.zeros(COLUMNS, np.int64)
    for number, ranks in enumerate(groups):
        group[[rank - Rank.TWO for rank in ranks]] = number
    # A digit in base 128 for each rank in the hand: its copies, 1 to 4, and its group, 0 to 12.
    digits = np.where(naturals, 16 * naturals + group, 0)  # (hands, 14)
    key: Ints = np.sort(digits, axis=1)[:, -5:] @ 128 ** np.arange(5)
    return key


def _straight_key(naturals: Ints) -> Ints:
    """(hands,): 2 if the ranks fit a royal, 1 if they fit another straight, or else 0."""
    present = (naturals > 0) @ (1 << np.arange(COLUMNS))  # a bit for each rank
    straights = np.array([_bits(ranks) for ranks in STRAIGHTS])
    fits_straight = (present[:, None] & ~straights == 0).any(axis=1)
    fits_royal = present & ~_bits(ROYAL_RANKS) == 0
    return np.where(fits_royal, 2, fits_straight)


def _bits(ranks: frozenset[int]) -> int:
    return sum(1 << (rank - Rank.TWO) for rank in ranks)


def _final_hand(copies: list[int], *, suited: bool, joker: bool) -> FinalHand:
    naturals = [rank for rank, count in zip(_RANKS, copies, strict=False) for _ in range(count)]
    # Five wild cards are a flush in the plain term already, or each suit would count them again.
    return FinalHand.of(naturals, suited=suited or not naturals, joker=joker)
