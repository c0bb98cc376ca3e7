"""Rough values of a round, from a shoe so large that no card changes it.

They take a few milliseconds, and serve wherever close is enough.
"""

from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.playbook import (
    ACE,
    DOUBLE,
    FIRST_CARDS,
    HIT,
    ONWARD,
    SPLIT,
    SURRENDER,
    TEN,
    TOTALS,
    WINS,
    Playbook,
)
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.actions import full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules

A_DECK: Ints = np.array(full_shoe(1))

_PASSES = 8  # each looks one card further ahead


class RoughValues(NamedTuple):
    """What a bet of 1 wins. All but `dealt` are given that the dealer has no blackjack."""

    against_hand: Floats  # [the dealer's hand of two cards or more, the player's total]
    against_up: Floats  # [up card, the player's total]
    in_play: Floats  # [whether split, up card, hand], with its move still to make
    naturals: Floats  # [up card]: the chance of a dealer's blackjack
    dealt: Floats  # [first card, up card, second card]

    @classmethod
    def of(cls, book: Playbook, shoe: Floats | Ints) -> Self:
        """shoe: (10,), cards in the proportions that it has them."""
        chances = shoe / shoe.sum()
        against_hand = _against_hand(book, chances)
        no_natural = chances * (TOTALS[ONWARD[:10]] < 21)  # (up cards, second cards)
        naturals = 1 - no_natural.sum(axis=1)  # (up cards,)
        summed = np.einsum("us,ust->ut", no_natural, against_hand[ONWARD[:10]])  # (ups, totals)
        against_up = summed / (1 - naturals)[:, None]
        in_play = _in_play(book, against_up, chances)
        return cls(against_hand, against_up, in_play, naturals, _dealt(book, in_play, naturals))


def effects_of_removal(book: Playbook) -> Floats:
    """(10,): what the player gains when one such card leaves a deck."""

    def edge(shoe: Ints) -> float:
        chances = shoe / shoe.sum()
        return float(RoughValues.of(book, shoe).dealt @ chances @ chances @ chances)

    level = edge(A_DECK)
    return np.array([edge(A_DECK - card) - level for card in np.eye(10, dtype=np.int64)])


def _against_hand(book: Playbook, chances: Floats) -> Floats:
    values: Floats = WINS.T[TOTALS].astype(np.float64)  # (the dealer's hands, totals)
    for _ in range(_PASSES):
        values[book.dealer_hits] = chances @ values[ONWARD[book.dealer_hits]]
    return values


def _in_play(book: Playbook, against_up: Floats, chances: Floats) -> Floats:
    moves = book.chart_moves()  # (whether split, up cards, hands), as are the values
    stand = against_up[:, TOTALS]
    double = 2 * stand[:, ONWARD] @ chances
    values = np.select([moves == DOUBLE, moves == SURRENDER], [double, -0.5], stand)
    for _ in range(_PASSES):
        hit, split = values[..., ONWARD] @ chances, 2 * values[1][:, FIRST_CARDS]
        values = np.select([moves == HIT, moves == SPLIT], [hit, split], values)
    values[0][:, ONWARD[ACE, TEN]] = values[0][:, ONWARD[TEN, ACE]] = book.rules.natural_odds
    return values


def _dealt(book: Playbook, in_play: Floats, naturals: Floats) -> Floats:
    moves = book.chart_moves()[0]  # (up cards, hands), as are the values
    left_early = (moves == SURRENDER) & book.surrenders_early[:, None]
    raised = np.isin(moves, (DOUBLE, SPLIT)) & book.rules.natural_takes_all
    if_natural = np.select([TOTALS == 21, left_early, raised], [0, -0.5, -2], -1)
    values: Floats = in_play[0] + naturals[:, None] * (if_natural - in_play[0])
    return values[:, ONWARD[:10]].swapaxes(0, 1)


class Correlations(NamedTuple):
    betting: float  # with each card's effect on the edge of the chart, at this table
    insurance: float


def correlations(rules: BlackjackRules, system: CountSystem) -> Correlations:
    def with_tags(effects: Floats | Flags) -> float:
        each_card = np.repeat([np.array(system.tags), effects], A_DECK, axis=1)  # (2, 52)
        return float(np.corrcoef(each_card)[0, 1])

    on_the_edge = effects_of_removal(Playbook.of(rules, Indices(chart(rules), None, ())))
    return Correlations(with_tags(on_the_edge), with_tags(np.arange(10) != TEN))
