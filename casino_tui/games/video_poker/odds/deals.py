"""Every deal of a pack, without those that only rename the suits of another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.cards import JOKER, AnyCard, Card, Rank, Suit
from casino_tui.engine.arrays import Ints
from casino_tui.games.video_poker.odds.ranks import (
    COPIES,
    DEUCE_COLUMN,
    JOKER_COLUMN,
    final_hands,
    wild_columns,
)
from casino_tui.games.video_poker.state.paytable import Wild

JOKER_RANK: Final = JOKER_COLUMN + Rank.TWO
WILD_SUIT: Final = 4
_CARDS: Final = {rank.value: [Card(rank, suit) for suit in Suit] for rank in Rank}

Suiting: TypeAlias = tuple[int, ...]  # the suit of each of five cards: 0 to 3, or WILD_SUIT


class Pattern(NamedTuple):
    """The deals with groups of the same sizes, two pair for one: any ranks with any suiting."""

    ranks: Ints  # (choices of ranks, 5): wild cards, and then group by group, largest first
    suitings: dict[Suiting, int]  # how many deals each stands for


class Deals(NamedTuple):
    """One deal of each suit class, with its cards in the order of a `Pattern`."""

    ranks: NDArray[np.int8]  # (deals, 5): the value of each `Rank`, or JOKER_RANK
    suits: NDArray[np.int8]  # (deals, 5): 0 to 3, or WILD_SUIT
    weights: Ints  # (deals,): how many deals each stands for

    def cards(self, deal: int) -> tuple[AnyCard, ...]:
        spare_suits = iter(range(4))  # for wild deuces, which must all differ
        return tuple(
            JOKER
            if rank == JOKER_RANK
            else _CARDS[rank][suit if suit < WILD_SUIT else next(spare_suits)]
            for rank, suit in zip(self.ranks[deal].tolist(), self.suits[deal].tolist(), strict=True)
        )


@cache
def all_deals(wild: Wild) -> Deals:
    blocks = [
        (pattern.ranks, suiting, deals)
        for pattern in patterns(wild)
        for suiting, deals in pattern.suitings.items()
    ]
    ranks, suitings, weights = zip(*blocks, strict=True)
    sizes = [len(block) for block in ranks]
    return Deals(
        np.concatenate(ranks).astype(np.int8) + np.int8(Rank.TWO),
        np.repeat(np.array(suitings, np.int8), sizes, axis=0),
        np.repeat(weights, sizes),
    )


@cache
def patterns(wild: Wild) -> list[Pattern]:
    copies = COPIES[final_hands(wild)]  # (hands, 14)
    naturals = np.where(wild_columns(wild), 0, copies)
    largest_first = np.argsort(-naturals, axis=1, kind="stable")[:, :5]  # (hands, 5), of ranks
    group_sizes = np.take_along_axis(naturals, largest_first, axis=1)
    jokers = copies[:, JOKER_COLUMN]
    pattern_ids = np.ravel_multi_index((*group_sizes.T[::-1], jokers), (5, 5, 5, 5, 5, 2))
    found = []
    for each, example in zip(*np.unique(pattern_ids, return_index=True), strict=True):
        sizes, joker = group_sizes[example].tolist(), int(jokers[example])
        deuces = 5 - sum(sizes) - joker
        groups = np.repeat(largest_first[pattern_ids == each], sizes, axis=1)
        wilds = np.array([JOKER_COLUMN] * joker + [DEUCE_COLUMN] * deuces, np.int64)
        ranks = np.hstack([np.tile(wilds, (len(groups), 1)), groups])
        suitings = {
            (WILD_SUIT,) * len(wilds) + suiting: deals * comb(4, deuces)
            for suiting, deals in _suitings(sizes)
        }
        found.append(Pattern(ranks, suitings))
    return found


def _suitings(sizes: Sequence[int]) -> Iterator[tuple[Suiting, int]]:
    """The ways to give suits to groups of these sizes, and how many renamings each has."""
    # Each suit is known only by the groups that it has a card of, so renamings fall together.
    ways: Counter[tuple[tuple[int, ...], ...]] = Counter({((),) * 4: 1})
    for group, size in enumerate(sizes):
        before, ways = ways, Counter()
        for suits, count in before.items():
            for chosen in combinations(range(4), size):
                dealt = [(*has, group) if suit in chosen else has for suit, has in enumerate(suits)]
                ways[tuple(sorted(dealt))] += count
    for suits, count in ways.items():
        groups = range(len(sizes))
        yield tuple(suit for group in groups for suit in range(4) if group in suits[suit]), count
