"""A strategy as look-up tables, so that thousands of hands can take a step at once.

A hand is a number: its place in HANDS. The tables are filled in by asking the real game's rules
and the real strategy, so neither is written a second time.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from casino_tui.core.blackjack import best_total, hard_total, is_soft
from casino_tui.core.cards import Card
from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.odds.draws import BUST
from casino_tui.games.blackjack.state.actions import PLAYS, Action, house_allows
from casino_tui.games.blackjack.state.hands import seating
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

# A finished hand is a number too, made of its total and its bets. 0 is no hand at all.
FINAL_TOTALS: Ints = np.array([BUST, *range(BUST + 1), *range(BUST + 1)])
FINAL_BETS: Ints = np.repeat([0, 1, 2], [1, BUST + 1, BUST + 1])

# [the player's total, the dealer's]: what a bet of 1 wins.
WINS: Ints = np.sign(np.arange(BUST + 1)[:, None] - np.arange(BUST + 1))
WINS[:, BUST], WINS[BUST] = 1, -1


def final_hand(hands: Ints, doubled: Flags | bool) -> Ints:
    return TOTALS.take(hands) + (doubled * (BUST + 1) + 1)


def with_card(hands: Ints, cards: Ints) -> Ints:
    return ONWARD.take(hands * len(_CARDS) + cards)


class Playbook(NamedTuple):
    rules: BlackjackRules
    system: CountSystem
    moves: Bytes  # [the chart, then each count; hands at the seat less one; up card; hand]
    first_moves: Bytes  # [the same, up card, hand], once an early surrender is turned down
    lowest_count: int  # of `moves`, whose ends also serve the counts beyond them
    insurance: float  # the count from which it is taken
    seatings: list[tuple[list[bool], Flags]]  # see `_seatings`
    counts: range  # the system's
    dealer_hits: Flags  # [hand]
    surrenders_early: Flags  # [up card]
    asks_surrender_first: Flags  # [up card]

    @classmethod
    def of(cls, rules: BlackjackRules, strategy: Indices, ramp: Ramp | None = None) -> Self:
        """A ramp says how many hands to play at each count; with none, the rules' seats do."""
        indices = [play.index for play in strategy.plays] or [0]
        counts = range(min(indices) - 1, max(indices) + 1)
        moves, first_moves = _moves(rules, strategy, counts)
        ups, system = range(1, 11), strategy.system
        return cls(
            rules,
            system,
            moves,
            first_moves,
            counts[0],
            np.inf if strategy.insurance is None else strategy.insurance,
            _seatings(rules, [len(ramp.bets(n)) if ramp else rules.seats for n in system.counts]),
            system.counts,
            np.array([rules.dealer_hits(best_total(hand), soft=is_soft(hand)) for hand in HANDS]),
            np.array([rules.surrenders_early(up) for up in ups]),
            np.array([rules.asks_surrender_first(up) for up in ups]),
        )

    def chart_moves(self) -> Bytes:
        """[whether split, up card, hand]"""
        moves: Bytes = self.moves[0].take([0, 1], axis=0, mode="clip")
        return moves

    def move(self, counts: Ints | None, splits: Ints | int, ups: Ints, hands: Ints) -> Bytes:
        """By the count or, given none, by the chart."""
        row = self._rows(counts) * self.rules.max_hands + splits
        return self.moves.take((row * 10 + ups) * len(HANDS) + hands)

    def first_move(self, counts: Ints | None, ups: Ints, hands: Ints) -> Bytes:
        return self.first_moves.take((self._rows(counts) * 10 + ups) * len(HANDS) + hands)

    def seatings_at(self, counts: Ints) -> Iterator[tuple[list[bool], Ints]]:
        """Each way that the seats are taken at these counts, and the shoes that take them so."""
        for own, at_count in self.seatings:
            if len(at := np.flatnonzero(at_count.take(counts - self.counts.start, mode="clip"))):
                yield own, at

    def _rows(self, counts: Ints | None) -> Ints | int:
        if counts is None:
            return 0
        rows: Ints = np.maximum(counts - (self.lowest_count - 1), 1)
        return np.minimum(rows, len(self.moves) - 1, out=rows)


def _seatings(rules: BlackjackRules, hands: list[int]) -> list[tuple[list[bool], Flags]]:
    """The seats taken, with True for the player's; and [count], whether that is how they sit.

    While the player sits out, one of the others is watched instead, or else a stand-in.
    """
    tables = [(each, rules.others) if each else (1, max(0, rules.others - 1)) for each in hands]
    return [
        (
            [seat < seats for seat in seating(replace(rules, seats=seats, others=others))],
            np.array([table == (seats, others) for table in tables]),
        )
        for seats, others in dict.fromkeys(tables)
    ]


def _moves(rules: BlackjackRules, strategy: Indices, counts: range) -> tuple[Bytes, Bytes]:
    @cache
    def by_count(cell: Cell, allowed: tuple[Action, ...]) -> list[int]:
        by_chart = strategy.chart.move_in(cell, allowed)
        if not any(strategy.plays_in(cell)):
            return [PLAYS.index(by_chart)]
        charts = (Chart({cell: strategy.ranked(cell, count)}) for count in counts)
        return list(map(PLAYS.index, (by_chart, *(each.move_in(cell, allowed) for each in charts))))

    moves = np.full((1 + len(counts), rules.max_hands, 10, len(HANDS)), STAND, np.int8)
    moves[..., :10] = HIT
    first_moves = moves[:, 0].copy()
    for splits, (up, up_card), (hand, cards) in product(
        range(rules.max_hands), enumerate(_CARDS), enumerate(HANDS)
    ):
        if len(cards) > 1 and TOTALS[hand] < 21:
            # A longer hand plays alike whether or not it came from a split.
            allowed = house_allows(cards, rules, 1 + splits * (len(cards) == 2), up=up_card)
            cell = cell_of(cards, up_card, Action.SPLIT in allowed)
            moves[:, splits, up, hand] = by_count(cell, allowed)
            if not splits:
                closed = {Action.SURRENDER} if rules.asks_surrender_first(up + 1) else set()
                first_moves[:, up, hand] = by_count(cell, tuple(sorted(set(allowed) - closed)))
    return moves, first_moves
