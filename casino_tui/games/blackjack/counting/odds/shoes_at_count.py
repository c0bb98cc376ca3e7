"""The exact value of each play in each cell of the chart, as the true count moves.

A shoe is brought to a count by trading low cards for high ones, evenly over the ranks, as a count
leads one to expect. A few such shoes are solved exactly, and a curve through them gives the rest.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from casino_tui.core.long_work import Interruptible
from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.blackjack.counting.count import DECK, TAGS
from casino_tui.games.blackjack.counting.indices import played_as
from casino_tui.games.blackjack.odds.chances import chance_in_order
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.decision import insurance_value
from casino_tui.games.blackjack.odds.draws import DRAWS, FIRST_ROW, NEXT, ONE_CARD, HandTotal
from casino_tui.games.blackjack.odds.opening import Opening, openings
from casino_tui.games.blackjack.odds.plays import Plays, solve
from casino_tui.games.blackjack.odds.split import Policy, lasting_split_value, resplits_left
from casino_tui.games.blackjack.state.actions import Action, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell, Chart, card_of, cell_of

COUNTS: Final = range(-10, 13)
STAY_OR_HIT: Final = (Action.STAND, Action.HIT)

_TAGS: Ints = np.array(TAGS)
_TRADE: Ints = -_TAGS * np.array(full_shoe(1)) // 4  # one card of each rank that has a tag
_SOLVED_AT = (-10, -5, 0, 5, 10)  # true counts, as near as whole cards come
_MIDDLES: Floats = np.array(COUNTS) + 0.5  # a floored count of 2 is anything from 2 up to 3


class Question(NamedTuple):
    """A choice that the chart settles, and the hands that meet it."""

    cell: Cell
    plays: tuple[Action, ...]
    rows: Ints  # (hands,), of the table of draws
    orders: Floats  # (hands,): in how many orders of its cards each comes to the question
    any_length: bool = False  # or only as dealt


class Curves(NamedTuple):
    """A question's answers at each of COUNTS."""

    question: Question
    chance: float  # that a round has it
    values: dict[Action, Floats]


def column_curves(rules: BlackjackRules, chart: Chart, up: int) -> Interruptible[list[Curves]]:
    """Every question against one up card. It yields after each few milliseconds of work."""
    dealer, questions = Dealer.showing(up, rules), _questions(rules, chart, up)
    samples: list[list[Floats]] = [[] for _ in questions]  # for each question, one a shoe
    for shoe in _shoes_at_counts(rules.decks) - ONE_CARD[up - 1]:
        plays = solve(HandTotal(), dealer, shoe)
        for question, its_samples in zip(questions, samples, strict=True):
            weights = question.orders * chance_in_order(shoe, DRAWS[question.rows])  # (hands,)
            if weights.any():
                its_samples.append(weights @ _worth(question, plays, dealer, shoe) / weights.sum())
            yield

    full = np.array(full_shoe(rules.decks))
    return [
        Curves(
            question,
            float(question.orders @ chance_in_order(full, DRAWS[question.rows] + ONE_CARD[up - 1])),
            dict(zip(question.plays, _curves(np.array(its_samples)), strict=True)),
        )
        for question, its_samples in zip(questions, samples, strict=True)
        if len(its_samples) > 1
    ]


def insurance_curve(decks: int) -> Floats:
    """(counts,): what insurance wins."""
    shoes = _shoes_at_counts(decks) - ONE_CARD[0]
    values = [insurance_value(tens) for tens in shoes[:, -1] / shoes.sum(axis=1)]
    curve: Floats = _curves(np.column_stack([_true_counts(shoes), values]))[0]
    return curve


def _shoes_at_counts(decks: int) -> Ints:
    """(shoes, 10): whole shoes, each with as many cards as a full one."""
    a_step = -(_TRADE @ _TAGS) / decks  # of the true count
    steps = np.unique(np.trunc(np.array(_SOLVED_AT) / a_step).astype(np.int64))
    shoes: Ints = full_shoe(decks) + steps[:, None] * _TRADE
    return shoes


def _true_counts(shoes: Ints) -> Floats:
    counts: Floats = -(shoes @ _TAGS) * DECK / shoes.sum(axis=1)
    return counts


def _worth(question: Question, plays: Plays, dealer: Dealer, shoe: Ints) -> Floats:
    """(hands, 1 + plays): the true count once a hand is out, then the value of each play."""
    rows, left = question.rows, shoe - DRAWS[question.rows]
    worth = {
        Action.STAND: plays.stand[rows],
        Action.HIT: plays.hit[rows],
        Action.DOUBLE: plays.double[rows],
        Action.SURRENDER: plays.surrender[rows],
    }
    if Action.SPLIT in question.plays:
        card, rules = question.cell.total, dealer.rules
        policy, resplits = Policy.best(card, plays, rules), resplits_left(card, rules)
        worth[Action.SPLIT] = np.array([lasting_split_value(policy, dealer, left[0], resplits)])
    return np.column_stack([_true_counts(left), *(worth[play] for play in question.plays)])


def _curves(samples: Floats) -> Floats:
    """(plays, counts): each play's curve. samples: (shoes, 1 + plays), a count and its values."""
    curves = polynomial.polyfit(samples[:, 0], samples[:, 1:], min(3, len(samples) - 1))
    return np.asarray(polynomial.polyval(_MIDDLES, curves))


def _questions(rules: BlackjackRules, chart: Chart, up: int) -> list[Question]:
    """For each cell, the first play of a dealt hand; and for each total, whether to hit it."""
    up_card = card_of(up)
    dealt: dict[Cell, list[Opening]] = defaultdict(list)
    for hand in (hand for hand in openings(rules, up) if hand.allowed):
        cell = cell_of(hand.cards, up_card, Action.SPLIT in hand.allowed)
        if cell.kind == "pair":
            dealt[cell].append(hand)
        if (total := played_as(chart, cell)).kind != "pair":
            dealt[total].append(hand)

    first = []
    for cell, hands in dealt.items():
        plays = [play for play in hands[0].allowed if play in chart.ranked[cell]]  # no total splits
        rows, orders = zip(*((hand.row, 1.0 if hand.pair else 2.0) for hand in hands), strict=True)
        first.append(Question(cell, tuple(plays), np.array(rows), np.array(orders)))
    return [*first, *_stay_or_hit(chart, up, first)]


def _stay_or_hit(chart: Chart, up: int, first: Iterable[Question]) -> Iterable[Question]:
    """Each total, with the hands of any length that the chart's earlier plays bring to it."""
    totals, soft = HandTotal().totals(), HandTotal().soft()
    rows_of = {
        cell: np.flatnonzero((totals == cell.total) & (soft == (cell.kind == "soft")))
        for cell in chart.ranked
        if cell.up == up and cell.kind != "pair"
    }
    hits = np.zeros(len(DRAWS))
    for cell, rows in rows_of.items():
        hits[rows] = chart.ranked[cell].index(Action.HIT) < chart.ranked[cell].index(Action.STAND)

    orders = np.zeros(len(DRAWS) + 1)  # the last is for a bust
    for question in first:
        if question.cell in rows_of and chart.ranked[question.cell][0] in STAY_OR_HIT:
            orders[question.rows] = question.orders
    for points in range(21):  # a card only ever adds points
        level = slice(FIRST_ROW[points], FIRST_ROW[points + 1])
        np.add.at(orders, NEXT[level], (orders[level] * hits[level])[:, None])
    return [Question(cell, STAY_OR_HIT, rows, orders[rows], True) for cell, rows in rows_of.items()]
