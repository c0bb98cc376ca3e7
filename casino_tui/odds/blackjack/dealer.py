"""How the dealer's hand ends, for many states of the shoe at once.

Every figure in this package is weighted by the chance that the peek finds no blackjack, rather
than conditioned on it. Cards can then be drawn at their plain odds, and one division at the very
end accounts for all that the peek gave away.
"""

from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from casino_tui.games.blackjack.actions import Counts, full_shoe
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.odds.blackjack.draws import (
    BUST,
    DEALS,
    DRAWS,
    NEXT,
    ONE_CARD,
    PER_DEAL,
    POINTS,
    Flags,
    Floats,
    Hand,
    Ints,
    orders,
)

NO_CARDS: Counts = (0,) * 10

_NATURAL_HOLE = {1: 10, 10: 1}
# Cards that split a row into two halves with few different values each.
_HALVES = (slice(0, 3), slice(3, 10))
_BLOCK = 24_000  # numbers at a time, to stay in the processor's cache


class Dealer(NamedTuple):
    """The dealer's side of the table: the rules, the cards known, and what comes after the shoe."""

    rules: BlackjackRules
    hand: Hand
    hole_hidden: bool  # it is then counted with the shoe, though no player can draw it
    discards: Counts

    @classmethod
    def showing(cls, up: int, rules: BlackjackRules, discards: Counts = NO_CARDS) -> Self:
        return cls(rules, Hand.of([up]), True, discards)

    def reshuffled(self, last_cards: Ints) -> "Dealer":
        """The dealer who has the last cards of the shoe, and goes on with the discards."""
        return Dealer(self.rules, self.hand.plus(last_cards), False, NO_CARDS)

    @property
    def natural_hole(self) -> int | None:
        return _NATURAL_HOLE.get(self.hand.hard) if self.hole_hidden else None

    def no_natural(self, shoes: Ints) -> Floats:
        """The chance that the round goes on after the peek."""
        if self.natural_hole is None:
            return np.ones(shoes.shape[:-1])
        chance: Floats = 1 - shoes[..., self.natural_hole - 1] / np.maximum(shoes.sum(axis=-1), 1)
        return chance

    def payoffs(self) -> Floats:
        """[the player's total, the dealer's ending]: what one unit wins."""
        return _payoffs(self.rules.dealer_stands_on)

    def endings(self, shoes: Ints) -> Floats:
        """[shoe, ending]: the chance of each total that the dealer stands on, and then of a bust.

        Naturals and void rounds are left out, so a row may add up to less than 1.
        """
        stands_on = self.rules.dealer_stands_on
        hands, ways = _standing_hands(stands_on, self.rules.soft17, self.hand, self.natural_hole)
        possible = (hands <= shoes.max(axis=0)).all(axis=1)
        endings = _deal(shoes, hands[possible], ways[possible])
        rest = self.no_natural(shoes) - endings.sum(axis=1)
        # A shoe either has the points to bust the dealer, or may run out; never both.
        points = shoes @ POINTS
        short = self.hand.hard + points < BUST
        endings[:, -1] = np.where(short, 0, rest)
        if short.any() and any(self.discards):
            alike = 2 * points + (shoes[:, 0] > 0)
            for kind in np.unique(alike[short]):
                rows = np.flatnonzero(alike == kind)
                after = _endings_from(self.reshuffled(shoes[rows[0]]), self.discards)
                endings[rows] += rest[rows, None] * after
        return endings

    def standing(self, shoes: Ints, totals: Ints) -> Floats:
        """What standing on each total returns, with the stake."""
        wins = np.einsum("ij,ij->i", self.endings(shoes), self.payoffs()[totals])
        returns: Floats = self.no_natural(shoes) + wins
        return returns


def dealer_chances(rules: BlackjackRules, up: int) -> dict[int, float]:
    """The chance of each final total off the top, given no blackjack. An ace is 1; 22 is a bust."""
    dealer, shoe = Dealer.showing(up, rules), np.array(full_shoe(rules.decks)) - ONE_CARD[up - 1]
    chances = dealer.endings(shoe[None])[0] / dealer.no_natural(shoe)
    return dict(enumerate(chances.tolist(), rules.dealer_stands_on))


@lru_cache(maxsize=256)
def _endings_from(dealer: Dealer, shoe: Counts) -> Floats:
    endings: Floats = dealer.endings(np.array([shoe]))[0]
    return endings


@lru_cache(maxsize=10)
def _payoffs(stands_on: int) -> Floats:
    payoffs = np.sign(np.arange(BUST + 1.0)[:, None] - np.arange(stands_on, BUST + 1))
    payoffs[:, -1] = 1
    payoffs[BUST] = -1
    return payoffs


@lru_cache(maxsize=20)
def _hitting(stands_on: int, soft17: str) -> Flags:
    """[soft, total]: whether the dealer draws."""
    rules = BlackjackRules(dealer_stands_on=stands_on, soft17="hit" if soft17 == "hit" else "stand")
    hits = [
        [rules.dealer_hits(total, soft=soft) for total in range(BUST)] for soft in (False, True)
    ]
    return np.array(hits)


@lru_cache(maxsize=64)
def _standing_hands(
    stands_on: int, soft17: str, hand: Hand, natural_hole: int | None
) -> tuple[Ints, Floats]:
    """The draws that the dealer can stand on, and [draw, ending] in how many orders they come."""
    totals = hand.totals()
    hits = _hitting(stands_on, soft17)[hand.soft().astype(np.int64), totals]
    ways = orders(hits, np.array([0]))
    if natural_hole is not None:
        ways[NEXT[0, natural_hole - 1]] = 0
    rows = np.flatnonzero(ways)
    return DRAWS[rows], ways[rows, None] * (totals[rows, None] == np.arange(stands_on, BUST + 1))


def _deal(shoes: Ints, hands: Ints, ways: Floats) -> Floats:
    """The chance of each hand from each shoe, in one order, as a matrix product with `ways`.

    A chance is a product with a factor for each card value. Many shoes agree in their low cards or
    in their high ones, so each half of the product is worked out once and then looked up.
    """
    if len(shoes) * len(hands) <= 500:
        chances = DEALS[shoes[:, None], hands].prod(axis=2)
        chances *= PER_DEAL[shoes.sum(axis=1)[:, None], hands.sum(axis=1)]
        few: Floats = chances @ ways
        return few
    (low, low_row), (high, high_row) = (_half(shoes[:, half], hands[:, half]) for half in _HALVES)
    sizes = shoes.sum(axis=1)
    smallest = sizes.min()
    per_deal = PER_DEAL[smallest : sizes.max() + 1].take(hands.sum(axis=1), axis=1)
    sizes -= smallest
    endings = np.empty((len(shoes), ways.shape[1]))
    step = _BLOCK // len(hands) + 1
    for start in range(0, len(shoes), step):
        block = slice(start, start + step)
        chances = low.take(low_row[block], axis=0)
        chances *= high.take(high_row[block], axis=0)
        chances *= per_deal.take(sizes[block], axis=0)
        np.matmul(chances, ways, out=endings[block])
    return endings


def _half(shoes: Ints, hands: Ints) -> tuple[Floats, Ints]:
    """[kind of shoe, hand]: the ways to pick the hand's cards; and the kind of each shoe."""
    keys = shoes @ 256 ** np.arange(shoes.shape[1])
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    kinds = shoes[first]
    least, most = kinds.min(axis=0), kinds.max(axis=0)
    picks = np.ones((len(kinds), len(hands)))
    for have, want, low, high in zip((kinds - least).T, hands.T, least, most, strict=True):
        picks *= DEALS[low : high + 1].take(want, axis=1).take(have, axis=0)
    return picks, kind
