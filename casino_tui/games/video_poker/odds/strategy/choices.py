"""Many holds at once, seen as an exception sees them: their ranks and their discards."""

from collections.abc import Sequence
from functools import cache
from typing import Final

import numpy as np

from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.video_poker.odds.deals import WILD_SUIT
from casino_tui.games.video_poker.odds.strategy.hold_table import HoldTable
from casino_tui.games.video_poker.state.rank_sets import RankSet
from casino_tui.games.video_poker.strategy.exceptions import Condition, Ranks, held_ranks

_SLOTS: Final = np.arange(5)[:, None]


class Choices:
    """One hold from each of some deals, which may repeat. deals, masks: (holds,)."""

    def __init__(self, holds: HoldTable, deals: Ints, masks: Ints) -> None:
        ranks, suits = holds.deals.ranks[deals].T, holds.deals.suits[deals].T  # (5, holds)
        is_kept, is_natural = (masks >> _SLOTS & 1).astype(bool), suits != WILD_SUIT
        kept, thrown = is_natural & is_kept, is_natural & ~is_kept
        suit_bits, rank_bits = 1 << suits, 1 << ranks.astype(np.uint16)
        kept_suits = np.bitwise_or.reduce(suit_bits * kept)  # (holds,)
        self._thrown = rank_bits * thrown  # (5, holds): a bit for the rank of each discard
        self._thrown_in_suit = self._thrown * (suit_bits == kept_suits)
        self._high = holds.table.paying_pairs

        tallies = (5 ** ranks.astype(np.int64) * kept).sum(axis=0)  # a digit for each rank
        _, firsts, groups = np.unique(tallies, return_index=True, return_inverse=True)
        self.groups: Ints = groups  # (holds,): equal for holds of the same ranks
        self.ranks: list[Ranks] = [  # of each group
            held_ranks(holds.table, holds.deals.cards(deal), mask)
            for deal, mask in zip(deals[firsts].tolist(), masks[firsts].tolist(), strict=True)
        ]

    def meet(self, conditions: Sequence[Condition]) -> Flags:
        """(conditions, holds): whether each hold meets each."""
        counts = {each.about: each for each in conditions}
        found = {about: self._count(each) for about, each in counts.items()}
        met = [(found[each.about] >= each.least) == each.wanted for each in conditions]
        return np.array(met, bool).reshape(len(conditions), len(self.groups))

    def _count(self, condition: Condition) -> Ints:
        """(holds,): the discards that count towards a condition."""
        if isinstance(condition.about, frozenset):
            counting = np.array(_bits(condition.about), np.uint16)
        else:
            by_group = [_bits(condition.ranks(each, self._high)) for each in self.ranks]
            counting = np.array(by_group, np.uint16)[self.groups]
        thrown = self._thrown_in_suit if condition.needs_suit else self._thrown
        counts: Ints = (thrown & counting > 0).sum(axis=0, dtype=np.int8)
        return counts


@cache
def _bits(ranks: RankSet) -> int:
    return sum(1 << rank for rank in ranks)
