"""How the dealer's hand ends, for many states of the shoe at once.

The endings are each total that the dealer stands on, then a bust, then a natural. No figure here
knows of the peek, so cards are drawn at their plain odds. A table that peeks is one where a
natural takes the opening bet only; `decision.values` then allows for what the peek gave away.
"""

from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.odds.chances import weigh_draws, weigh_draws_without
from casino_tui.games.blackjack.odds.draws import BUST, DRAWS, NEXT, POINTS, HandTotal, count_orders
from casino_tui.games.blackjack.state.actions import Counts
from casino_tui.games.blackjack.state.rules import BlackjackRules, Soft17

NO_CARDS: Counts = (0,) * 10
BUSTS, NATURAL = -2, -1  # the last two endings

_NATURAL_CARD = {1: 10, 10: 1}  # by the up card


class Dealer(NamedTuple):
    """The dealer's side of the table: the rules, the cards known, and what comes after the shoe."""

    rules: BlackjackRules
    hand: HandTotal
    natural_card: int | None  # the second card that makes a blackjack, while one is possible
    hole_cards: int  # 0 or 1; it is counted with the shoe, though no player can draw it
    discards: Counts

    @classmethod
    def showing(cls, up: int, rules: BlackjackRules, discards: Counts = NO_CARDS) -> Self:
        return cls(rules, HandTotal.of([up]), _NATURAL_CARD.get(up), int(rules.peeks), discards)

    def reshuffled(self, last_cards: Ints) -> "Dealer":
        """The dealer who has the last cards of the shoe, if any, and goes on with the discards."""
        natural_card = None if last_cards.any() else self.natural_card
        return Dealer(self.rules, self.hand.plus(last_cards), natural_card, 0, NO_CARDS)

    @property
    def refund(self) -> int:
        """How much of a stake beyond the opening bet comes back from a natural: all, or none."""
        return int(not self.rules.natural_takes_all)

    def natural_chance(self, shoes: Ints) -> Floats:
        """The chance of a blackjack, if the second card is the next one. shoes: (..., 10)."""
        if self.natural_card is None:
            return np.zeros(shoes.shape[:-1])
        if any(self.discards):
            shoes = np.where(shoes.any(axis=-1, keepdims=True), shoes, self.discards)
        chance: Floats = shoes[..., self.natural_card - 1] / np.maximum(shoes.sum(axis=-1), 1)
        return chance

    def surrender_value(self, natural: Floats) -> Floats:
        """From the chance of a blackjack, which takes the other half of a late surrender."""
        return -(1 + natural * (self.rules.surrender == "late")) / 2

    def payoffs(self) -> Floats:
        """(the player's totals up to BUST, endings): what a stake of 1 wins."""
        return _payoffs(self.rules.dealer_stands_on)

    def endings(self, shoes: Ints) -> Floats:
        """(shoes, endings): the chance of each. What a row lacks of 1 is that of a void round."""
        draws, orders = self._final_draws()
        possible = (draws <= shoes.max(axis=0)).all(axis=1)
        endings = weigh_draws(shoes, draws[possible], orders[possible])
        # A shoe either has the points to bust the dealer, or may run out; never both.
        otherwise = 1 - endings.sum(axis=1)  # (shoes,)
        short = self.hand.hard + shoes @ POINTS < BUST
        endings[:, BUSTS] = np.where(short, 0, otherwise)
        if short.any() and any(self.discards):
            endings[short] += otherwise[short, None] * self._endings_after(shoes[short])
        return endings

    def stand_values(self, shoes: Ints, totals: Ints) -> Floats:
        """(shoes,): what standing wins. shoes: (shoes, 10). totals: (shoes,), the player's."""
        values: Floats = np.einsum("ij,ij->i", self.endings(shoes), self.payoffs()[totals])
        return values

    def stand_values_without(self, card: int, gone: Ints, shoes: Ints, totals: Ints) -> Floats:
        """(gone, shoes): `stand_values` as copies of a card leave shoes that are sure to last."""
        draws, orders = self._final_draws()
        # Standing wins 1, but for the endings that are no bust.
        short_of_a_win = orders @ (1 - self.payoffs().T)  # (draws, the player's totals)
        totals = np.maximum(totals, self.rules.dealer_stands_on - 1)  # those below it are alike
        return 1 - weigh_draws_without(card - 1, gone, shoes, draws, short_of_a_win, totals)

    def _final_draws(self) -> tuple[Ints, Floats]:
        rules = self.rules
        return _final_draws(rules.dealer_stands_on, rules.soft17, self.hand, self.natural_card)

    def _endings_after(self, shoes: Ints) -> Floats:
        """(shoes, endings), for a dealer who has drawn a whole shoe and needs the discards."""
        hand_keys = 2 * (shoes @ POINTS) + (shoes[:, 0] > 0)  # the points, and whether an ace
        _, first, kind = np.unique(hand_keys, return_index=True, return_inverse=True)
        endings = [_endings_from(self.reshuffled(shoe), self.discards) for shoe in shoes[first]]
        return np.array(endings)[kind]


@lru_cache(maxsize=256)
def _endings_from(dealer: Dealer, shoe: Counts) -> Floats:
    endings: Floats = dealer.endings(np.array([shoe]))[0]
    return endings


@lru_cache(maxsize=10)
def _payoffs(stands_on: int) -> Floats:
    payoffs = np.sign(np.arange(BUST + 1.0)[:, None] - np.arange(stands_on, BUST + 2))
    payoffs[:, BUSTS] = 1
    payoffs[:, NATURAL] = payoffs[BUST] = -1
    return payoffs


@lru_cache(maxsize=20)
def _hitting(stands_on: int, soft17: Soft17) -> Flags:
    """[soft, total]: whether the dealer draws."""
    rules = BlackjackRules(dealer_stands_on=stands_on, soft17=soft17)
    hits = [
        [rules.dealer_hits(total, soft=soft) for total in range(BUST)] for soft in (False, True)
    ]
    return np.array(hits)


@lru_cache(maxsize=64)
def _final_draws(
    stands_on: int, soft17: Soft17, hand: HandTotal, natural_card: int | None
) -> tuple[Ints, Floats]:
    """The draws that the dealer stops on without a bust, (draws, 10), and the number of orders
    in which each comes, in the column of its ending: (draws, endings)."""
    totals = hand.totals()
    hits = _hitting(stands_on, soft17)[hand.soft().astype(np.int64), totals]
    orders = count_orders(hits, start=np.array([0]))
    ending = totals - stands_on
    if natural_card is not None:
        ending[NEXT[0, natural_card - 1]] = NATURAL
    rows = np.flatnonzero(orders)
    in_column = np.eye(_payoffs(stands_on).shape[1])[ending[rows]]
    return DRAWS[rows], orders[rows, None] * in_column
