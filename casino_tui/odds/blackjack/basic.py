"""Basic strategy: one play for each total against each up card, derived from a full shoe.

A cell is decided by the two-card hands that fall in it, weighted by how often they are dealt, with
every later card played by the chart itself.
"""

from collections import defaultdict
from functools import lru_cache
from math import fsum
from typing import NamedTuple

import numpy as np

from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card, Suit
from casino_tui.games.blackjack.actions import Action, PlayDecision, full_shoe
from casino_tui.games.blackjack.chart import UPS, Cell, Chart, cell_of, rank_of
from casino_tui.games.blackjack.rules import BlackjackRules, rules_of_play
from casino_tui.odds.blackjack.dealer import Dealer
from casino_tui.odds.blackjack.decision import row_values
from casino_tui.odds.blackjack.draws import DRAWS, ONE_CARD, Flags, Floats, Hand, Ints
from casino_tui.odds.blackjack.opening import Opening, openings, with_peek
from casino_tui.odds.blackjack.plays import Plays, solve
from casino_tui.odds.blackjack.split import Policy, SplitHands, resplits_left, rows_with

# No other two cards make the totals of these pairs.
_ALONE_IN_THEIR_ROW = (1, 2, 10)


class _Column(NamedTuple):
    chart: Chart
    value: float  # of following it, times the chance of its up card


def chart(rules: BlackjackRules) -> Chart:
    columns = [_column(rules_of_play(rules), up).chart for up in UPS]
    return Chart({cell: plays for column in columns for cell, plays in column.ranked.items()})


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
    up_card = Card(rank_of(up), Suit.SPADES)
    hands = openings(rules)

    by_total: dict[Cell, list[Opening]] = defaultdict(list)
    weights = np.zeros(len(DRAWS))
    for hand in hands:
        if hand.allowed:
            by_total[cell_of(hand.cards, up_card, False)].append(hand)
        if Action.SPLIT not in hand.allowed or hand.low in _ALONE_IN_THEIR_ROW:
            weights[hand.row] = hand.chance(shoe)
    plays = _solve_by_total(dealer, shoe, weights)
    worth = {hand: row_values(plays, hand.row) for hand in hands}

    ranked, doubles = {}, np.zeros(len(DRAWS), dtype=np.bool_)
    for cell, alike in by_total.items():
        offered = [play for play in alike[0].allowed if play is not Action.SPLIT]
        ranked[cell] = _rank(
            {play: sum(weights[hand.row] * worth[hand][play] for hand in alike) for play in offered}
        )
        doubles[[hand.row for hand in alike]] = ranked[cell][0] is Action.DOUBLE
    for hand in (hand for hand in hands if hand.pair):
        if Action.SPLIT in hand.allowed:
            worth[hand][Action.SPLIT] = _split(hand, plays, doubles, dealer, shoe)
            pair = _rank({play: worth[hand][play] for play in hand.allowed})
        else:
            pair = ranked[cell_of(hand.cards, up_card, False)]
        ranked[Cell("pair", hand.low, up)] = pair

    value = 0.0
    for hand in hands:
        played = (
            worth[hand][ranked[cell_of(hand.cards, up_card, True)][0]] if hand.allowed else None
        )
        value += hand.chance(shoe) * with_peek(played, plays.no_natural.item(hand.row), rules)
    return _Column(Chart(ranked), value * float(full[up - 1] / full.sum()))


def _solve_by_total(dealer: Dealer, shoe: Ints, weights: Floats) -> Plays:
    soft = Hand().soft().astype(np.int64)

    def choose(rows: slice, gain: Floats) -> Flags:
        # Rows of equal points are one hard total and one soft.
        gains = np.bincount(soft[rows], weights[rows] * gain, minlength=2)
        return gains[soft[rows]] > 0

    return solve(Hand(), dealer, shoe, choose)


def _split(pair: Opening, plays: Plays, doubles: Flags, dealer: Dealer, shoe: Ints) -> float:
    card, rules = pair.low, dealer.rules
    rows, draws = rows_with(card, plays), card > 1
    policy = Policy(card, plays.hits[rows] & draws, doubles[rows] & (draws and rules.das))
    resplits = resplits_left(card, rules)
    return SplitHands(policy, dealer, shoe - DRAWS[pair.row], resplits).value(2, resplits)


def _rank(worth: dict[Action, float]) -> tuple[Action, ...]:
    return tuple(sorted(worth, key=worth.__getitem__, reverse=True))
