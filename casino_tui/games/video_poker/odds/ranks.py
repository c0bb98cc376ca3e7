"""Every multiset of up to five ranks, numbered so that arrays can stand for sets of cards.

A rank is a column here: 0 for the deuce, 12 for the ace, and 13 for the joker. Some multisets, such
as five aces or two jokers, are in no pack. They are never counted, and keep the numbering regular.
"""

from itertools import pairwise
from typing import Final

import numpy as np

from casino_tui.core.cards import AnyCard, Rank
from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.video_poker.state.paytable import Wild

COLUMNS: Final = 14
DEUCE_COLUMN: Final = 0
JOKER_COLUMN: Final = 13


def _number_multisets() -> tuple[Ints, Ints, list[slice]]:
    shifts = 3 * np.arange(COLUMNS)  # a tally counts each rank in three bits of its own
    tallies, grown, starts = [np.zeros(1, np.int64)], [], [0, 1]
    for _ in range(5):
        with_one_more = tallies[-1][:, None] + (1 << shifts)  # (multisets of this size, 14)
        larger, places = np.unique(with_one_more, return_inverse=True)
        tallies.append(larger)
        grown.append(starts[-1] + places.reshape(-1, COLUMNS))
        starts.append(starts[-1] + len(larger))
    copies = np.concatenate(tallies)[:, None] >> shifts & 7
    return copies, np.concatenate(grown), [slice(*ends) for ends in pairwise(starts)]


# COPIES[multiset, rank] is how often it has that rank; GROWN[multiset, rank] is the multiset with
# one more; OF_SIZE[n] spans the multisets of n cards.
COPIES, GROWN, OF_SIZE = _number_multisets()


def column(card: AnyCard) -> int:
    return JOKER_COLUMN if card.rank is None else card.rank - Rank.TWO


def in_pack(wild: Wild) -> Ints:
    """(14,): how many cards of each rank the pack has."""
    return np.array([4] * 13 + [int(wild.joker)])


def wild_columns(wild: Wild) -> Flags:
    """(14,): which ranks are wild."""
    return np.array([wild.deuces] + [False] * 12 + [True])


def final_hands(wild: Wild) -> Ints:
    """The multisets that five cards of the pack can have."""
    five = OF_SIZE[5]
    possible = (COPIES[five] <= in_pack(wild)).all(axis=1)
    return np.arange(five.start, five.stop)[possible]


def subsets(ranks: Ints) -> Ints:
    """The multiset that each of the 32 masks picks. ranks: (..., 5); the result: (..., 32)."""
    picked = np.zeros((*ranks.shape[:-1], 32), np.int16)
    for place in range(5):
        bit = 1 << place
        picked[..., bit : 2 * bit] = GROWN[picked[..., :bit], ranks[..., place, None]]
    return picked
