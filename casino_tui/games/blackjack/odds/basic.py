"""Basic strategy: one play for each total against each up card, derived from a full shoe.

A cell is decided by the two-card hands that fall in it, weighted by how often they are dealt, with
every later card played by the chart itself.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

import numpy as np

from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card
from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.draws import DRAWS, ONE_CARD, HandTotal
from casino_tui.games.blackjack.odds.opening import Opening, natural_value, openings
from casino_tui.games.blackjack.odds.plays import Plays, solve
from casino_tui.games.blackjack.odds.split import (
    Policy,
    lasting_split_value,
    resplits_left,
    rows_with,
)
from casino_tui.games.blackjack.state.actions import Action, PlayDecision, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import UPS, Cell, Chart, card_of, cell_of

# No other two cards make the totals of these pairs.
_ALONE_IN_THEIR_ROW = (1, 2, 10)


class _Column(NamedTuple):
    chart: Chart
    value: float  # of following it, times the chance of its up card


def chart(rules: BlackjackRules) -> Chart:
    columns = chart_columns(rules)
    return Chart({cell: plays for column in columns for cell, plays in column.ranked.items()})


def chart_columns(rules: BlackjackRules) -> Iterator[Chart]:
    """The chart an up card at a time, for a caller that may stop or pause."""
    rules = rules_of_play(rules)
    return (_column(rules, up).chart for up in UPS)


def chart_move(decision: PlayDecision) -> Action:
    """`chart(rules).move(decision)`, working out only the column that it needs."""
    column = _column(rules_of_play(decision.rules), points(decision.up.rank))
    return column.chart.move(decision)


def chart_edge(rules: BlackjackRules) -> float:
    """The expected winnings of one round off the top, for a player who follows the chart."""
    return fsum(_column(rules_of_play(rules), up).value for up in UPS)


@lru_cache(maxsize=320)
def _column(rules: BlackjackRules, up: int) -> _Column:
    full = np.array(full_shoe(rules.decks))
    dealer, shoe = Dealer.showing(up, rules), full - ONE_CARD[up - 1]
    up_card = card_of(up)
    hands = [hand for hand in openings(rules, up) if hand.allowed]
    weights = _weights(hands, shoe)
    plays = _solve_by_total(dealer, shoe, weights)
    worth = {hand: plays.at(hand.row) for hand in hands}

    # The totals come first, because they say how a split's hands will play.
    ranked, doubles = _rank_totals(worth, weights, up_card)
    for pair in (hand for hand in hands if hand.pair):
        cell = Cell("pair", pair.low, up)
        if Action.SPLIT in pair.allowed:
            worth[pair][Action.SPLIT] = _split(pair, plays, doubles, dealer, shoe)
            ranked[cell] = _rank({play: worth[pair][play] for play in pair.allowed})
        else:
            ranked[cell] = ranked[cell_of(pair.cards, up_card, can_split=False)]

    value = fsum(
        hand.chance(shoe) * worth[hand][ranked[cell_of(hand.cards, up_card, can_split=True)][0]]
        for hand in hands
    )
    (natural,) = (hand for hand in openings(rules, up) if not hand.allowed)
    value += natural.chance(shoe) * natural_value(dealer, shoe - DRAWS[natural.row])
    return _Column(Chart(ranked), value * float(full[up - 1] / full.sum()))


def _weights(hands: list[Opening], shoe: Ints) -> Floats:
    """(rows,): the say that each hand has in the play of its total. A pair has its own cell."""
    weights = np.zeros(len(DRAWS))
    for hand in hands:
        if Action.SPLIT not in hand.allowed or hand.low in _ALONE_IN_THEIR_ROW:
            weights[hand.row] = hand.chance(shoe)
    return weights


def _solve_by_total(dealer: Dealer, shoe: Ints, weights: Floats) -> Plays:
    soft = HandTotal().soft().astype(np.int64)

    def hit_by_total(rows: slice, gain: Floats) -> Flags:
        # Rows of equal points are one hard total and one soft.
        gains = np.bincount(soft[rows], weights[rows] * gain, minlength=2)
        return gains[soft[rows]] > 0

    return solve(HandTotal(), dealer, shoe, hit_by_total)


def _rank_totals(
    worth: dict[Opening, dict[Action, float]], weights: Floats, up: Card
) -> tuple[dict[Cell, tuple[Action, ...]], Flags]:
    """The plays of each hard and soft total, best first; and (rows,): the hands that double."""
    by_total: dict[Cell, list[Opening]] = defaultdict(list)
    for hand in worth:
        by_total[cell_of(hand.cards, up, can_split=False)].append(hand)
    ranked, doubles = {}, np.zeros(len(DRAWS), dtype=np.bool_)
    for cell, alike in by_total.items():
        offered = [play for play in alike[0].allowed if play is not Action.SPLIT]
        ranked[cell] = _rank(
            {play: sum(weights[hand.row] * worth[hand][play] for hand in alike) for play in offered}
        )
        doubles[[hand.row for hand in alike]] = ranked[cell][0] is Action.DOUBLE
    return ranked, doubles


def _split(pair: Opening, plays: Plays, doubles: Flags, dealer: Dealer, shoe: Ints) -> float:
    card, rules = pair.low, dealer.rules
    rows, draws = rows_with(card, plays), card > 1 or rules.hit_split_aces
    policy = Policy(card, plays.hits[rows] & draws, doubles[rows] & (draws and rules.das))
    resplits = resplits_left(card, rules)
    return lasting_split_value(policy, dealer, shoe - DRAWS[pair.row], resplits)


def _rank(worth: dict[Action, float]) -> tuple[Action, ...]:
    return tuple(sorted(worth, key=worth.__getitem__, reverse=True))
