"""The value of a split while the shoe is sure to last.

The hands play by a fixed policy, so the order in which they take their cards does not matter. Each
is worth what it would be if it came first, from a shoe short of the pair cards that made others.
"""

from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.odds.chances import chance_in_order
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.draws import (
    DRAWS,
    NEXT,
    ONE_CARD,
    POINTS,
    HandTotal,
    count_orders,
)
from casino_tui.games.blackjack.odds.plays import Plays
from casino_tui.games.blackjack.state.actions import TIE
from casino_tui.games.blackjack.state.rules import BlackjackRules

_SECOND_CARDS: Ints = NEXT[0]  # (10,): the rows of a split hand that has drawn one card


class Policy(NamedTuple):
    """How a hand made by a split plays. The arrays are (rows,), by the cards that it has drawn."""

    card: int
    hits: Flags
    doubles: Flags

    @classmethod
    def best(cls, card: int, plays: Plays, rules: BlackjackRules) -> Self:
        """CDZ-: as the same cards would play unsplit. `plays` start from the card, or from none."""
        rows = rows_with(card, plays)
        hits, doubles = plays.hits[rows], np.zeros(len(rows), dtype=np.bool_)
        if card == 1 and not rules.hit_split_aces:
            return cls(card, hits=np.zeros_like(hits), doubles=doubles)
        for second, row in enumerate(_SECOND_CARDS, 1):
            soft, same = 1 in (card, second), rows[row]
            total = card + second + 10 * soft
            if rules.das and total < 21 and rules.doubles_on(total, soft=soft):
                doubles[row] = plays.double[same] > max(plays.stand[same], plays.hit[same]) + TIE
        return cls(card, hits, doubles)

    @property
    def hand(self) -> HandTotal:
        return HandTotal.of([self.card])


def rows_with(card: int, plays: Plays) -> Ints:
    """Where `plays` has the hands that start from this card."""
    size = HandTotal.of([card]).rows
    return np.arange(size) if plays.hand.hard else NEXT[:size, card - 1]


def resplits_left(card: int, rules: BlackjackRules, hands: int = 1) -> int:
    """How many more splits may follow this one, at a seat that has so many hands before it."""
    return rules.max_hands - hands - 1 if card > 1 or rules.resplit_aces else 0


def lasting_split_value(policy: Policy, dealer: Dealer, shoe: Ints, resplits: int) -> float:
    """Of splitting a pair that has left the shoe."""
    hands = SplitHands(policy, dealer, shoe, resplits).value(2, resplits)
    opening_bet = dealer.refund * float(dealer.natural_chance(shoe))  # the one stake not refunded
    return hands - opening_bet


class SplitHands:
    """What hands of one card each are worth, each with any refund that a natural brings."""

    def __init__(self, policy: Policy, dealer: Dealer, shoe: Ints, resplits: int) -> None:
        card = policy.card - 1
        # Each resplit takes a pair card, and a hand that does not resplit is "any card" less that.
        gone = np.arange(min(2 * resplits, shoe[card], shoe.sum() - 1) + 1)
        shoes = shoe - gone[:, None] * ONE_CARD[card]
        # All three are by the number of pair cards gone.
        self._pair_chance: list[float] = (shoes[:, card] / shoes.sum(axis=1)).tolist()
        self._unpaired, self._paired = _first_hand(policy, dealer, shoes).tolist()

    def value(self, waiting: int, resplits: int, gone: int = 0) -> float:
        """Of this many hands, when `gone` more pair cards have left the shoe."""
        if not waiting or gone == len(self._pair_chance):
            return 0.0
        unpaired: float = self._unpaired[gone]
        if not resplits:
            paired: float = self._paired[gone]
            return waiting * (unpaired + paired)
        resplit = self.value(waiting + 1, resplits - 1, gone + 1)
        others = self.value(waiting - 1, resplits, gone)
        others_if_paired = self.value(waiting - 1, resplits, gone + 1)
        return unpaired + others + self._pair_chance[gone] * (resplit - others_if_paired)


def _first_hand(policy: Policy, dealer: Dealer, shoes: Ints) -> Floats:
    """(2, shoes): a hand's winnings if its second card does not pair it, and if it does, each
    times the chance of that. They are what comes back less what is staked, so a bust is nothing."""
    pairs = policy.card == POINTS
    cases = np.array([~pairs, pairs])  # (2, second cards)
    stakes = np.array([_final_stakes(policy, case) for case in cases])  # (2, rows)
    rows = np.flatnonzero(stakes.any(axis=0))
    returned = stakes[:, rows] @ _returns(policy, rows, dealer, shoes).T

    second_card = shoes / shoes.sum(axis=1)[:, None]  # (shoes, second cards)
    at_risk = 1 - dealer.refund * dealer.natural_chance(shoes[:, None] - ONE_CARD)
    staked = (cases * (1 + policy.doubles[_SECOND_CARDS])) @ (second_card * at_risk).T
    winnings: Floats = returned - staked
    return winnings


def _final_stakes(policy: Policy, second_cards: Flags) -> Floats:
    """(rows,): the stake that stands on each row, summed over the orders that lead there."""
    doubled = policy.doubles[_SECOND_CARDS]
    stakes = count_orders(policy.hits, start=_SECOND_CARDS[second_cards & ~doubled])
    after_doubling = NEXT[_SECOND_CARDS[second_cards & doubled]].ravel()
    np.add.at(stakes, after_doubling[after_doubling < len(stakes)], 2)
    return stakes


def _returns(policy: Policy, rows: Ints, dealer: Dealer, shoes: Ints) -> Floats:
    """(shoes, rows): what comes back to a stake of 1 that stands on each of these rows, times the
    chance of one order of its cards."""
    returns = chance_in_order(shoes[:, None], DRAWS[rows])
    possible = returns[0] > 0  # the first shoe has all that the others have
    if len(dealt := rows[possible]):
        left, totals = shoes[0] - DRAWS[dealt], policy.hand.totals()[dealt]
        gone = np.arange(len(shoes))
        returns[:, possible] *= 1 + dealer.stand_values_without(policy.card, gone, left, totals)
    return returns
