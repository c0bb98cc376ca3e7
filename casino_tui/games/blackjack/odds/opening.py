"""The value of a whole round, from before the deal."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import fsum
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from casino_tui.core.cards import Card
from casino_tui.engine.arrays import Ints
from casino_tui.games.blackjack.odds.chances import chance_in_order
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.decision import hand_values
from casino_tui.games.blackjack.odds.draws import DRAWS, NEXT, ONE_CARD, HandTotal
from casino_tui.games.blackjack.odds.plays import Plays, solve
from casino_tui.games.blackjack.odds.runout import split_value
from casino_tui.games.blackjack.odds.split import resplits_left
from casino_tui.games.blackjack.state.actions import Action, Counts, full_shoe, house_allows
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import card_of


class Opening(NamedTuple):
    """A player's first two cards."""

    cards: tuple[Card, ...]
    low: int
    high: int
    row: int  # of the table of draws
    allowed: tuple[Action, ...]  # nothing, for a natural

    @property
    def pair(self) -> int | None:
        return self.low if self.low == self.high else None

    def chance(self, shoe: Ints) -> float:
        counts: list[int] = shoe.tolist()
        low, high, size = counts[self.low - 1], counts[self.high - 1], sum(counts)
        return (low * (low - 1) if self.pair else 2 * low * high) / (size * (size - 1))

    def best_value(self, worth: Mapping[Action, float], dealer: Dealer, shoe: Ints) -> float:
        """From the values of its plays. `shoe` is what is left once it has been dealt."""
        if self.allowed:
            return max(worth[play] for play in self.allowed)
        return natural_value(dealer, shoe)


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> float:
    """The expected winnings of one round at one seat, with the best play and no insurance.

    It is dealt from a full shoe, or from the one given, whose missing cards are the discards.
    """
    return fsum(edge_parts(rules, shoe))


def edge_parts(rules: BlackjackRules, shoe: Counts | None = None) -> Iterator[float]:
    """The terms of `edge`, a few milliseconds' work each, for a caller that may stop or pause."""
    # An empty shoe is shuffled before the deal.
    shoe = shoe if shoe and any(shoe) else full_shoe(rules.decks)
    rules = rules_of_play(rules)
    for up, pair in product(range(1, 11), (None, *range(1, 11))):
        yield _part(rules, shoe, up, pair)


def openings(rules: BlackjackRules, up: int) -> list[Opening]:
    return _openings(rules, 1 if up == 1 else 10)  # only an ace has rules of its own


@lru_cache(maxsize=16)
def _openings(rules: BlackjackRules, up: int) -> list[Opening]:
    hands, up_card = [], card_of(up)
    for low, high in combinations_with_replacement(range(1, 11), 2):
        cards = (card_of(low), card_of(high))
        allowed = () if (low, high) == (1, 10) else house_allows(cards, rules, up=up_card)
        hands.append(Opening(cards, low, high, NEXT[NEXT[0, low - 1], high - 1], allowed))
    return hands


def natural_value(dealer: Dealer, shoe: Ints) -> float:
    """Of the player's blackjack, which only the dealer's can tie."""
    return dealer.rules.natural_odds * (1 - float(dealer.natural_chance(shoe)))


@lru_cache(maxsize=128 * 110)
def _part(rules: BlackjackRules, counts: Counts, up: int, pair: int | None) -> float:
    """What one pair adds against this up card; or, for None, what all the other hands add."""
    hands = [hand for hand in openings(rules, up) if hand.pair == pair]
    shoe, up_card = np.array(counts), ONE_CARD[up - 1]
    discards = np.array(full_shoe(rules.decks)) - shoe
    # The up card is the second card dealt, and any hole card the fourth.
    source = shoe if shoe.sum() >= 2 else discards
    if not (chance := float(source[up - 1] / source.sum())):
        return 0.0
    if shoe.sum() >= 3 + rules.peeks:
        dealer = Dealer.showing(up, rules, tuple(discards.tolist()))
        return chance * _from_shoe(hands, dealer, shoe - up_card)
    source -= up_card
    return chance * _across_reshuffle(hands, Dealer.showing(up, rules), shoe, discards)


def _from_shoe(hands: list[Opening], dealer: Dealer, shoe: Ints) -> float:
    # Tables that differ only in surrender or in the pay of a blackjack share the slow work.
    plain = dealer._replace(rules=replace(dealer.rules, surrender="none", blackjack_pays="3:2"))
    counts, value = tuple(shoe.tolist()), 0.0
    plays = _every_hand(plain, counts)
    plays = plays._replace(surrender=dealer.surrender_value(plays.natural))
    for hand in hands:
        if not (chance := hand.chance(shoe)):
            continue
        worth = plays.at(hand.row)
        if Action.SPLIT in hand.allowed:
            worth[Action.SPLIT] = _split(plain, counts, hand.low)
        value += chance * hand.best_value(worth, dealer, shoe - DRAWS[hand.row])
    return value


@lru_cache(maxsize=20)
def _every_hand(dealer: Dealer, shoe: Counts) -> Plays:
    return solve(HandTotal(), dealer, np.array(shoe))


@lru_cache(maxsize=400)
def _split(dealer: Dealer, shoe: Counts, card: int) -> float:
    left = np.array(shoe) - 2 * ONE_CARD[card - 1]
    resplits = resplits_left(card, dealer.rules)
    return split_value(card, _every_hand(dealer, shoe), dealer, left, resplits)


def _across_reshuffle(hands: list[Opening], dealer: Dealer, held: Ints, shoe: Ints) -> float:
    """When the player holds the last cards of the old shoe, and the deal ends from the new one."""
    value = 0.0
    for hand in hands:
        drawn = DRAWS[hand.row] - held
        if (drawn < 0).any() or (drawn > shoe).any():
            continue
        # One order for each different card among those drawn: there are two at most.
        chance = float(chance_in_order(shoe, drawn)) * max(int(np.count_nonzero(drawn)), 1)
        may_split = Action.SPLIT in hand.allowed
        worth = hand_values([hand.low, hand.high], dealer, shoe - drawn, may_split=may_split)
        value += chance * hand.best_value(worth, dealer, shoe - drawn)
    return value
