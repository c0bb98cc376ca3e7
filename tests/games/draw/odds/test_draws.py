from collections import Counter
from itertools import combinations
from math import comb

import pytest

from casino_tui.core import parse_cards, standard_deck
from casino_tui.core.poker import HandType, evaluate
from casino_tui.games.draw.odds.draws import type_chances


def by_dealing_every_draw(hand, held):
    kept = [hand[slot] for slot in held]
    unseen = [card for card in standard_deck() if card not in hand]
    draws = combinations(unseen, 5 - len(kept))
    counts = Counter(evaluate([*kept, *drawn]).type for drawn in draws)
    return {kind: counts[kind] / counts.total() for kind in HandType}


@pytest.mark.parametrize("cards", ["Ah Kh Qh Jh 9h", "7c 7d 7h 2c 2s", "As 2s 3d 4s 4c"])
def test_every_hold_of_two_or_more_agrees_with_dealing_every_draw(cards):
    hand = parse_cards(cards)
    for count in range(2, 6):
        for held in combinations(range(5), count):
            assert type_chances(hand, held) == by_dealing_every_draw(hand, held)


def test_so_does_holding_one_card():
    hand = parse_cards("Ah Kh Ad 5c 2h")
    assert type_chances(hand, [0]) == by_dealing_every_draw(hand, [0])


def test_drawing_five_cannot_bring_back_a_discard():
    chances = type_chances(parse_cards("Ah Ad Ac As Kh"), [])
    draws = comb(47, 5)
    assert chances[HandType.ROYAL_FLUSH] == 0
    # Any of the ranks from two to queen, with any of the other 43 cards.
    assert chances[HandType.FOUR_OF_A_KIND] == 11 * 43 / draws
    flushes = chances[HandType.FLUSH] + chances[HandType.STRAIGHT_FLUSH]
    assert flushes == pytest.approx((3 * comb(12, 5) + comb(11, 5)) / draws)
