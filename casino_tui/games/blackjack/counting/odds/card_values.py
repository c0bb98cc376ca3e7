"""What the player's bets are roughly worth after each card that may come, to measure its luck.

Each round is valued from the endless shoe that is nearest to its own in richness: its `level`. A
`column` is a level and an up card together.
"""

from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.count import DECK, HI_LO, HI_LO_SQUARES
from casino_tui.games.blackjack.counting.odds.endless import A_DECK, RoughValues
from casino_tui.games.blackjack.counting.odds.playbook import (
    FINAL_BETS,
    FINAL_TOTALS,
    HANDS,
    ONWARD,
    TOTALS,
    Playbook,
)

_TRUE_COUNTS = range(-9, 13, 3)  # Hi-Lo's, one for each level
_TAGS: Floats = np.array(HI_LO.tags, np.float32)
_FINALS = len(FINAL_BETS)


class CardValues(NamedTuple):
    """The first five are rows of ten, by the card to come."""

    first_cards: Floats  # [level]
    up_cards: Floats  # [level x first card]
    second_cards: Floats  # [column x first card]
    players_cards: Floats  # [column x hand x whether doubled]
    dealers_cards: Floats  # [level x the dealer's hand x final hand]; 0 for a blackjack
    # These two are single values, given that the dealer has no blackjack.
    dealt_hands: Floats  # [column x hand]
    final_hands: Floats  # [column x final hand]

    @classmethod
    def of(cls, book: Playbook) -> Self:
        shoes = (A_DECK * (1 - _TAGS * count / HI_LO_SQUARES) for count in _TRUE_COUNTS)
        by_level = [cls._from(book, shoe) for shoe in shoes]
        return cls._make(
            np.concatenate(each, dtype=np.float32) for each in zip(*by_level, strict=True)
        )

    @classmethod
    def _from(cls, book: Playbook, shoe: Floats) -> Self:
        rough, chances = RoughValues.of(book, shoe), shoe / shoe.sum()
        hit = rough.in_play[1][:, ONWARD]  # (up cards, hands, 10), as is the next
        double = 2 * rough.against_up[:, TOTALS[ONWARD]]
        played_out = 1 - rough.naturals[:, None, None, None] * (not book.rules.peeks)
        final = FINAL_BETS * rough.against_hand[:, FINAL_TOTALS]  # (dealer's hands, final hands)
        after_card = final[ONWARD]  # (dealer's hands, 10, final hands)
        after_card[:10][TOTALS[ONWARD[:10]] == 21] = 0  # an up card, made a blackjack
        return cls(
            first_cards=(rough.dealt @ chances @ chances)[None],
            up_cards=rough.dealt @ chances,
            second_cards=rough.dealt.swapaxes(0, 1).reshape(-1, 10),
            players_cards=(np.stack([hit, double], axis=2) * played_out).reshape(-1, 10),
            dealers_cards=after_card.swapaxes(1, 2).reshape(-1, 10),
            dealt_hands=rough.in_play[0].ravel(),
            final_hands=(FINAL_BETS * rough.against_up[:, FINAL_TOTALS]).ravel(),
        )

    def first_card(self, levels: Ints) -> Floats:
        return self.first_cards.take(levels, axis=0)

    def up_card(self, levels: Ints, firsts: Ints) -> Floats:
        return self.up_cards.take(levels * 10 + firsts, axis=0)

    def second_card(self, columns: Ints, firsts: Ints) -> Floats:
        return self.second_cards.take(columns * 10 + firsts, axis=0)

    def players_card(self, columns: Ints, hands: Ints, doubled: Flags) -> Floats:
        rows: Ints = (columns * len(HANDS) + hands) * 2 + doubled
        return self.players_cards.take(rows, axis=0)

    def dealers_card(self, levels: Ints, dealer: Ints, finals: Ints) -> Floats:
        """(tables, 10). finals: (hands, tables), all the player's, with 0 for no hand."""
        rows = (levels * len(HANDS) + dealer) * _FINALS
        values: Floats = self.dealers_cards.take(rows + finals[0], axis=0)
        for further in finals[1:]:
            if len(have := further.nonzero()[0]):  # few, unless it is a second seat
                values[have] += self.dealers_cards.take(rows[have] + further[have], axis=0)
        return values

    def as_dealt(self, columns: Ints, hands: Ints) -> Floats:
        return self.dealt_hands.take(columns * len(HANDS) + hands)

    def final_hand(self, columns: Ints, finals: Ints) -> Floats:
        return self.final_hands.take(columns * _FINALS + finals)


def levels_of(stock: Floats, left: Ints) -> Ints:
    """(shoes,), from their cards by points, (shoes, 10), and how many those are."""
    true_counts = stock @ (-DECK * _TAGS) / left
    levels: Floats = (true_counts - _TRUE_COUNTS.start) / _TRUE_COUNTS.step + 0.5
    return levels.clip(0, len(_TRUE_COUNTS) - 1).astype(np.int64)
