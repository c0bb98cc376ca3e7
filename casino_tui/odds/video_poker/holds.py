"""What each of the 32 holds of a deal is worth. Bit i of a mask keeps card i."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, lcm
from typing import Final

import numpy as np

from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.games.video_poker.lines import Line
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.odds.video_poker.census import census, terms
from casino_tui.odds.video_poker.ranks import Ints

_MASKS: Final = np.arange(32)
_DRAWS: Final = [comb(47, 5 - mask.bit_count()) for mask in range(32)]

# Every chance is a whole number of these parts, 7,669,695, so equal holds are exactly equal.
PARTS: Final = lcm(*_DRAWS)

# Inclusion and exclusion: the hands that contain the held cards, less those that also contain one
# discard, plus those that contain two, and so on.
_WITHOUT_DISCARDS: Final = np.array(
    [
        [
            (-1) ** (subset ^ held).bit_count() * PARTS // draws if subset & held == held else 0
            for subset in range(32)
        ]
        for held, draws in enumerate(_DRAWS)
    ]
)


def hold_values(table: PayTable, coins: int, cards: Sequence[Card]) -> tuple[float, ...]:
    """The expected pay per coin of every hold of five different cards, by mask."""
    rows, weights = _read_deal(table, cards)
    parts = weights @ census(table, coins).paid[rows]
    return tuple((parts / (PARTS * coins)).tolist())


def hold_chances(
    table: PayTable, coins: int, cards: Sequence[Card], mask: int
) -> dict[Line, float]:
    """The chance that a hold is paid on each line of the table, 0 for those out of its reach."""
    rows, weights = _read_deal(table, cards)
    parts = weights[mask] @ census(table, coins).hands[rows]
    return {row.line: part / PARTS for row, part in zip(table.rows, parts.tolist(), strict=True)}


@lru_cache(maxsize=256)
def hold_weights(suits: tuple[int, ...]) -> Ints:
    """The matrix that turns a deal's 64 terms into parts for its 32 holds.

    `suits` has a mask for each of the four: the cards that are of that suit, or wild.
    """
    flush_suits = sum(_MASKS & suit == _MASKS for suit in suits)
    return np.hstack([_WITHOUT_DISCARDS, _WITHOUT_DISCARDS * flush_suits])


def _read_deal(table: PayTable, cards: Sequence[Card]) -> tuple[Ints, Ints]:
    suits = dict.fromkeys(Suit, 0)
    for place, card in enumerate(cards):
        wild = table.deuces_wild and card.rank is Rank.TWO
        for suit in Suit if wild else [card.suit]:
            suits[suit] |= 1 << place
    ranks = np.array([card.rank - Rank.TWO for card in cards])
    return terms(ranks), hold_weights(tuple(sorted(suits.values())))
