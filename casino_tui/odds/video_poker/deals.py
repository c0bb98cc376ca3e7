"""All 2,598,960 deals, without those that only rename the suits of another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from casino_tui.odds.video_poker.ranks import DEUCE, Ints, final_hands


class Shape(NamedTuple):
    """The deals with groups of the same sizes, two pair for one: any ranks with any suiting."""

    ranks: Ints  # five in a row, group by group, wild cards first
    suitings: dict[tuple[int, ...], int]  # a mask of cards for each suit: the deals it stands for


def shapes(*, deuces_wild: bool) -> Iterator[Shape]:
    _, naturals = final_hands(deuces_wild=deuces_wild)
    largest_first = np.argsort(-naturals, axis=1, kind="stable")[:, :5]
    group_sizes = np.take_along_axis(naturals, largest_first, axis=1)
    codes = group_sizes @ 5 ** np.arange(5)
    for code in set(codes.tolist()):
        alike = codes == code
        sizes = group_sizes[alike.argmax()].tolist()
        wilds = 5 - sum(sizes)
        ranks = np.full((alike.sum(), 5), DEUCE)
        ranks[:, wilds:] = np.repeat(largest_first[alike], sizes, axis=1)
        yield Shape(ranks, _suitings(wilds, sizes))


def _suitings(wilds: int, sizes: Sequence[int]) -> dict[tuple[int, ...], int]:
    # Each suit is known only by the groups that it has a card of, so renamings fall together.
    ways: Counter[tuple[tuple[int, ...], ...]] = Counter({((),) * 4: comb(4, wilds)})
    for group, size in enumerate(sizes):
        before, ways = ways, Counter()
        for suits, count in before.items():
            for chosen in combinations(range(4), size):
                dealt = [(*has, group) if suit in chosen else has for suit, has in enumerate(suits)]
                ways[tuple(sorted(dealt))] += count
    return {_masks(suits, wilds, sizes): count for suits, count in ways.items()}


def _masks(suits: Sequence[Sequence[int]], wilds: int, sizes: Sequence[int]) -> tuple[int, ...]:
    masks = [(1 << wilds) - 1] * 4
    owners = [suit for group in range(len(sizes)) for suit in range(4) if group in suits[suit]]
    for place, suit in enumerate(owners, wilds):
        masks[suit] |= 1 << place
    return tuple(sorted(masks))
