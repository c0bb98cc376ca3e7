"""Every multiset of up to five ranks, numbered so that arrays can stand for sets of cards.

Ranks are counted from 0 here, the deuce first. A rank may appear five times: no deck has such a
hand, so it is never counted, and leaving it in keeps the numbering regular.
"""

from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]

DEUCE: Final = 0


def _number_multisets() -> tuple[Ints, Ints, list[slice]]:
    shifts = 3 * np.arange(13)  # a tally counts each rank in three bits of its own
    tallies, grown, starts = [np.zeros(1, np.int64)], [], [0, 1]
    for _ in range(5):
        larger, places = np.unique(tallies[-1][:, None] + (1 << shifts), return_inverse=True)
        tallies.append(larger)
        grown.append(starts[-1] + places.reshape(-1, 13))
        starts.append(starts[-1] + len(larger))
    copies = np.concatenate(tallies)[:, None] >> shifts & 7
    return copies, np.concatenate(grown), [slice(*ends) for ends in pairwise(starts)]


# COPIES[multiset, rank] is how often it has that rank; GROWN[multiset, rank] is the multiset with
# one more; OF_SIZE[n] spans the multisets of n cards.
COPIES, GROWN, OF_SIZE = _number_multisets()


def subsets(ranks: Ints) -> Ints:
    """For five ranks along the last axis, the multiset that each of the 32 masks picks."""
    picked = np.zeros((*ranks.shape[:-1], 32), np.int64)
    for place in range(5):
        bit = 1 << place
        picked[..., bit : 2 * bit] = GROWN[picked[..., :bit], ranks[..., place, None]]
    return picked


def final_hands(*, deuces_wild: bool) -> tuple[Ints, Ints]:
    """The multisets that five real cards can have, and their copies of each rank not wild."""
    five = OF_SIZE[5]
    hands = five.start + np.flatnonzero(COPIES[five].max(axis=1) < 5)
    naturals = COPIES[hands]
    if deuces_wild:
        naturals[:, DEUCE] = 0
    return hands, naturals
