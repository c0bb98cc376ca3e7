"""The value of a split while the shoe is sure to last.

The hands play by a fixed policy, so the order in which they take their cards does not matter. Each
is worth what it would be if it came first, from a shoe short of the pair cards that made others.
"""

from typing import NamedTuple, Self

import numpy as np

from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.odds.blackjack.dealer import Dealer
from casino_tui.odds.blackjack.draws import (
    DRAWS,
    NEXT,
    ONE_CARD,
    Flags,
    Floats,
    Hand,
    Ints,
    chance_in_order,
    orders,
)
from casino_tui.odds.blackjack.plays import TIE, Plays

SECOND_CARDS: Ints = NEXT[0]


class Policy(NamedTuple):
    """How a hand made by a split plays, by the row of cards that it has drawn."""

    card: int
    hits: Flags
    doubles: Flags

    @classmethod
    def best(cls, card: int, plays: Plays, rules: BlackjackRules) -> Self:
        """CDZ-: as the same cards would play unsplit. `plays` start from the card, or from none."""
        hand = Hand.of([card])
        rows = rows_with(card, plays)
        hits, doubles = plays.hits[rows], np.zeros(hand.rows, dtype=np.bool_)
        if card == 1:
            return cls(card, doubles, doubles)
        for second, row in enumerate(SECOND_CARDS, 1):
            total, same = card + second + 10 * (second == 1), rows[row]
            if rules.das and total < 21 and rules.doubles_on(total, soft=second == 1):
                doubles[row] = plays.double[same] > max(plays.stand[same], plays.hit[same]) + TIE
        return cls(card, hits, doubles)

    @property
    def hand(self) -> Hand:
        return Hand.of([self.card])


def rows_with(card: int, plays: Plays) -> Ints:
    """Where `plays` has the hands that start from this card."""
    size = Hand.of([card]).rows
    return np.arange(size) if plays.hand.hard else NEXT[:size, card - 1]


def resplits_left(card: int, rules: BlackjackRules, hands: int = 1) -> int:
    """How many more splits may follow this one, at a seat that has so many hands before it."""
    return rules.max_hands - hands - 1 if card > 1 or rules.resplit_aces else 0


class SplitHands:
    """What hands of one card each are worth, if the shoe lasts."""

    def __init__(self, policy: Policy, dealer: Dealer, shoe: Ints, resplits: int) -> None:
        card = policy.card - 1
        # Each resplit takes a pair card, and a hand that does not resplit is "any card" less that.
        gone = np.arange(min(2 * resplits, shoe[card], shoe.sum() - 1) + 1)
        shoes = shoe - gone[:, None] * ONE_CARD[card]
        self._pairing: list[float] = (shoes[:, card] / shoes.sum(axis=1)).tolist()
        self._unpaired, self._paired = _one_hand(policy, dealer, shoes).tolist()

    def value(self, waiting: int, resplits: int, gone: int = 0) -> float:
        """Of this many hands, when `gone` more pair cards have left the shoe."""
        if not waiting or gone == len(self._pairing):
            return 0.0
        unpaired: float = self._unpaired[gone]
        if not resplits:
            paired: float = self._paired[gone]
            return waiting * (unpaired + paired)
        resplit = self.value(waiting + 1, resplits - 1, gone + 1)
        others = self.value(waiting - 1, resplits, gone)
        others_if_paired = self.value(waiting - 1, resplits, gone + 1)
        return unpaired + others + self._pairing[gone] * (resplit - others_if_paired)


def _one_hand(policy: Policy, dealer: Dealer, shoes: Ints) -> Floats:
    """[whether its second card pairs it, shoe]: a hand's winnings, times the chance of that."""
    hand = policy.hand
    pairs = np.arange(1, 11) == policy.card
    cases = np.array([~pairs, pairs])
    doubled = policy.doubles[SECOND_CARDS]

    stakes = np.zeros((2, hand.rows + 1))  # what stands on each row, summed over its orders
    for staked, case in zip(stakes, cases, strict=True):
        staked[:-1] = orders(policy.hits, SECOND_CARDS[case & ~doubled])
        np.add.at(staked, np.minimum(NEXT[SECOND_CARDS[case & doubled]], hand.rows), 2)
    rows = np.flatnonzero(stakes[:, :-1].any(axis=0))
    returns = chance_in_order(shoes[:, None], DRAWS[rows])
    which_shoe, which_row = returns.nonzero()
    if len(dealt := rows[which_row]):
        left = shoes[which_shoe] - DRAWS[dealt]
        returns[which_shoe, which_row] *= dealer.standing(left, hand.totals()[dealt])

    second = shoes / shoes.sum(axis=1)[:, None] * dealer.no_natural(shoes[:, None] - ONE_CARD)
    winnings: Floats = stakes[:, rows] @ returns.T - (cases * (1 + doubled)) @ second.T
    return winnings
