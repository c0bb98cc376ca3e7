"""A strategy as look-up tables, so that thousands of hands can take a step at once.

A hand is a number: its place in HANDS. The tables are filled in by asking the real game's rules
and the real strategy, so neither is written a second time.
"""

from functools import cache
from itertools import product
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.blackjack import best_total, hard_total, is_soft
from casino_tui.core.cards import Card
from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.odds.draws import BUST
from casino_tui.games.blackjack.state.actions import PLAYS, Action, house_allows
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell, Chart, card_of, cell_of

Bytes: TypeAlias = NDArray[np.int8]
Cards: TypeAlias = tuple[Card, ...]

# A move in the tables is its place in PLAYS.
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(PLAYS))

# Here a card is its points less one, as in `Counts`.
ACE, TEN = 0, 9
_CARDS = [card_of(points) for points in range(1, 11)]


def _every_hand() -> tuple[list[Cards], Ints]:
    """One hand of each kind that plays differently, and [hand, card] the hand that it becomes."""

    def kind(cards: Cards) -> object:
        return cards if len(cards) <= 2 else (min(hard_total(cards), BUST), is_soft(cards))

    hands: list[Cards] = [(card,) for card in _CARDS]
    places = {kind(hand): place for place, hand in enumerate(hands)}
    onward = []
    for hand in hands:  # which grows as new kinds are met
        for drawn in ((*hand, card) for card in _CARDS):
            if kind(drawn) not in places:
                places[kind(drawn)] = len(hands)
                hands.append(drawn)
            onward.append(places[kind(drawn)])
    return hands, np.array(onward).reshape(len(hands), len(_CARDS))


# The hands of one card come first, so a card is also the hand that holds only that card.
HANDS, ONWARD = _every_hand()
TOTALS: Ints = np.array([min(best_total(hand), BUST) for hand in HANDS])
FIRST_CARDS: Ints = np.array([_CARDS.index(hand[0]) for hand in HANDS])


def with_card(hands: Ints, cards: Ints) -> Ints:
    return ONWARD.take(hands * len(_CARDS) + cards)


class Playbook(NamedTuple):
    rules: BlackjackRules
    moves: Bytes  # [true count, hands at the seat less one, up card, hand]
    lowest_count: int  # of `moves`, whose ends also serve the counts beyond them
    neutral_count: int
    insurance: float  # the true count from which it is taken
    dealer_hits: Flags  # [hand]
    surrenders_early: Flags  # [up card]

    @classmethod
    def of(cls, rules: BlackjackRules, strategy: Chart | Indices) -> Self:
        if isinstance(strategy, Chart):
            strategy = Indices(strategy, None, ())
        neutral = strategy.neutral
        indices = [neutral, *(play.index for play in strategy.plays)]
        counts = range(min(indices) - 1, max(indices) + 1)
        moves = _moves(rules, [strategy.chart_at(count) for count in counts])
        insurance = np.inf if strategy.insurance is None else strategy.insurance
        hits = [rules.dealer_hits(best_total(hand), soft=is_soft(hand)) for hand in HANDS]
        early = [rules.surrenders_early(up) for up in range(1, 11)]
        return cls(rules, moves, counts[0], neutral, insurance, np.array(hits), np.array(early))

    def neutral_moves(self) -> Bytes:
        """[whether split, up card, hand], in an average shoe."""
        moves: Bytes = self.moves[self.neutral_count - self.lowest_count]
        return moves.take([0, 1], axis=0, mode="clip")

    def move(self, counts: Ints, splits: Ints, ups: Ints, hands: Ints) -> Bytes:
        places = (counts - self.lowest_count, splits, ups, hands)
        return self.moves.take(np.ravel_multi_index(places, self.moves.shape, mode="clip"))


def _moves(rules: BlackjackRules, charts: list[Chart]) -> Bytes:
    @cache
    def by_count(cell: Cell, allowed: tuple[Action, ...]) -> list[int]:
        return [PLAYS.index(chart.move_in(cell, allowed)) for chart in charts]

    moves = np.full((len(charts), rules.max_hands, len(_CARDS), len(HANDS)), STAND, np.int8)
    for splits, (up, up_card), (hand, cards) in product(
        range(rules.max_hands), enumerate(_CARDS), enumerate(HANDS)
    ):
        if len(cards) == 1:
            moves[:, splits, up, hand] = HIT
        elif TOTALS[hand] < 21:
            # A split ace never has a third card, so a longer hand plays as if it were not split.
            allowed = house_allows(cards, rules, 1 + splits * (len(cards) == 2), up=up_card)
            cell = cell_of(cards, up_card, Action.SPLIT in allowed)
            moves[:, splits, up, hand] = by_count(cell, allowed)
    return moves
