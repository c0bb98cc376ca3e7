"""The value of a whole round, from before the deal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import fsum
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from casino_tui.core.cards import Card, Suit
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action, Counts, full_shoe, house_allows
from casino_tui.games.blackjack.chart import rank_of
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.odds.blackjack.dealer import Dealer
from casino_tui.odds.blackjack.decision import hand_values, row_values
from casino_tui.odds.blackjack.draws import DRAWS, NEXT, ONE_CARD, Hand, Ints, chance_in_order
from casino_tui.odds.blackjack.plays import solve
from casino_tui.odds.blackjack.runout import split_value
from casino_tui.odds.blackjack.split import resplits_left

_DEFAULTS = BlackjackRules()


class Opening(NamedTuple):
    """A player's first two cards."""

    cards: tuple[Card, ...]
    low: int
    high: int
    row: int
    allowed: tuple[Action, ...]  # nothing, for a natural

    def chance(self, shoe: Ints) -> float:
        return float(chance_in_order(shoe, DRAWS[self.row])) * (1 if self.low == self.high else 2)


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> float:
    """The expected winnings of one round at one seat, with the best play and no insurance.

    It is dealt from a full shoe, or from the one given, whose missing cards are the discards.
    """
    return fsum(edge_parts(rules, shoe))


def edge_parts(rules: BlackjackRules, shoe: Counts | None = None) -> Iterator[float]:
    """The terms of `edge`, one for each up card, for a caller that may stop or pause."""
    # An empty shoe is shuffled before the deal.
    shoe = shoe if shoe and any(shoe) else full_shoe(rules.decks)
    for up in range(1, 11):
        yield _part(rules_of_play(rules), shoe, up)


def rules_of_play(rules: BlackjackRules) -> BlackjackRules:
    """The rules less those that change no figure, so that tables can share a cache."""
    return replace(rules, seats=_DEFAULTS.seats, penetration=_DEFAULTS.penetration)


@lru_cache(maxsize=8)
def openings(rules: BlackjackRules) -> list[Opening]:
    hands = []
    for low, high in combinations_with_replacement(range(1, 11), 2):
        cards = (Card(rank_of(low), Suit.CLUBS), Card(rank_of(high), Suit.HEARTS))
        allowed = () if (low, high) == (1, 10) else house_allows(cards, rules)
        hands.append(Opening(cards, low, high, NEXT[NEXT[0, low - 1], high - 1], allowed))
    return hands


def with_peek(played: float | None, no_natural: float, rules: BlackjackRules) -> float:
    """A hand's worth before the peek, from that of its play. A natural is not played."""
    if played is None:
        return no_natural * rules.natural_wins(CREDIT) / CREDIT
    return played - (1 - no_natural)


@lru_cache(maxsize=1280)
def _part(rules: BlackjackRules, counts: Counts, up: int) -> float:
    shoe, up_card = np.array(counts), ONE_CARD[up - 1]
    discards = np.array(full_shoe(rules.decks)) - shoe
    # The up card is the second card dealt, and the hole card the fourth.
    source = shoe if shoe.sum() >= 2 else discards
    if not (chance := float(source[up - 1] / source.sum())):
        return 0.0
    if shoe.sum() >= 4:
        dealer = Dealer.showing(up, rules, tuple(discards.tolist()))
        return chance * _against(dealer, shoe - up_card)
    source -= up_card
    return chance * _across_reshuffle(Dealer.showing(up, rules), shoe, discards)


def _against(dealer: Dealer, shoe: Ints) -> float:
    plays, value = solve(Hand(), dealer, shoe), 0.0
    for hand in openings(dealer.rules):
        if not (chance := hand.chance(shoe)):
            continue
        worth, no_natural = row_values(plays, hand.row), plays.no_natural.item(hand.row)
        if Action.SPLIT in hand.allowed:
            left, resplits = shoe - DRAWS[hand.row], resplits_left(hand.low, dealer.rules)
            worth[Action.SPLIT] = split_value(hand.low, plays, dealer, left, resplits)
        best = max((worth[play] for play in hand.allowed), default=None)
        value += chance * with_peek(best, no_natural, dealer.rules)
    return value


def _across_reshuffle(dealer: Dealer, held: Ints, shoe: Ints) -> float:
    """When the player holds the last cards of the old shoe, and the deal ends from the new one."""
    value = 0.0
    for hand in openings(dealer.rules):
        drawn = DRAWS[hand.row] - held
        if (drawn < 0).any() or (drawn > shoe).any():
            continue
        # One order for each different card among those drawn: there are two at most.
        chance = float(chance_in_order(shoe, drawn)) * max(int(np.count_nonzero(drawn)), 1)
        may_split = Action.SPLIT in hand.allowed
        worth = hand_values([hand.low, hand.high], dealer, shoe - drawn, may_split=may_split)
        best = max((worth[play] for play in hand.allowed), default=None)
        value += chance * with_peek(best, float(dealer.no_natural(shoe - drawn)), dealer.rules)
    return value
