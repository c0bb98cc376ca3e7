"""The exact value of each play in each cell of the chart, as the shoe grows richer.

A shoe is made richer by trading low cards for high ones in proportion to their tags, as a count
leads one to expect. A few such shoes are solved exactly, and a cubic through them gives the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log2
from typing import Final, NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from casino_tui.core.long_work import Interruptible
from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.indices import played_as
from casino_tui.games.blackjack.counting.odds.richness import richness_of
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

STAY_OR_HIT: Final = (Action.STAND, Action.HIT)


class Question(NamedTuple):
    """A choice that the chart settles, and the hands that meet it."""

    cell: Cell
    plays: tuple[Action, ...]
    rows: Ints  # (hands,), of the table of draws
    orders: Floats  # (hands,): in how many orders of its cards each comes to the question
    any_length: bool = False  # or only as dealt


class Curves(NamedTuple):
    """A question's answers, each as the four coefficients of a cubic in the richness."""

    question: Question
    chance: float  # that a round has it
    values: dict[Action, Floats]


def column_curves(
    rules: BlackjackRules, system: CountSystem, chart: Chart, up: int
) -> Interruptible[list[Curves]]:
    """Every question against one up card. It yields after each few milliseconds of work."""
    dealer, questions = Dealer.showing(up, rules), _questions(rules, chart, up)
    samples: list[list[Floats]] = [[] for _ in questions]  # for each question, one a richness
    for shoes in shoes_at_counts(rules.decks, system):
        answers = []  # [shoe][question]
        for shoe in np.maximum(shoes - ONE_CARD[up - 1], 0):
            plays = solve(HandTotal(), dealer, shoe)
            answers.append([_answer(each, plays, dealer, shoe, system) for each in questions])
            yield
        for its_samples, *its_answers in zip(samples, *answers, strict=True):
            if all(map(len, its_answers)):
                its_samples.append(sum(its_answers) / len(shoes))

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


def insurance_curve(decks: int, system: CountSystem) -> Floats:
    """(4,): the cubic for what insurance wins."""
    samples = []
    for shoes in shoes_at_counts(decks, system):
        left = shoes - ONE_CARD[0]  # (shoes, 10)
        tens = float(np.mean(left[:, -1] / left.sum(axis=1)))
        samples.append((richness_of(left, system).mean(), insurance_value(tens)))
    curve: Floats = _curves(np.array(samples))[0]
    return curve


def shoes_at_counts(decks: int, system: CountSystem) -> Iterator[Ints]:
    """From poor to rich, at about -10 to +10 on Hi-Lo's scale. Each is (1 or 2, 10).

    Where a trade comes to half a card, there are two shoes, with and without it, to be averaged.
    """
    tags = np.array(system.tags) / 2 ** round(log2(system.scale))  # about as large as Hi-Lo's
    trade = -tags * full_shoe(1) / 4  # (10,): Hi-Lo's is one card of each rank that has a tag
    for trades in sorted({-decks, -(decks // 2), 0, decks // 2, decks}):
        exact = np.maximum(full_shoe(decks) + trades * trade, 0)
        yield np.unique(np.array([exact + 0.25, exact + 0.75], np.int64), axis=0)


def _answer(
    question: Question, plays: Plays, dealer: Dealer, shoe: Ints, system: CountSystem
) -> Floats:
    """(1 + plays,): the richness once a hand is out, then the value of each play, as means over
    the question's hands. It is empty if the shoe cannot deal any of them."""
    rows, left = question.rows, shoe - DRAWS[question.rows]  # (hands,) and (hands, 10)
    weights = question.orders * chance_in_order(shoe, DRAWS[rows])  # (hands,)
    if not weights.any():
        return np.empty(0)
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
    columns = np.array([richness_of(left, system), *(worth[play] for play in question.plays)])
    means: Floats = columns @ weights / weights.sum()
    return means


def _curves(samples: Floats) -> Floats:
    """(plays, 4): each play's cubic. samples: (shoes, 1 + plays), a richness and its values."""
    terms = min(4, len(samples))
    curves = np.zeros((samples.shape[1] - 1, 4))
    curves[:, :terms] = polynomial.polyfit(samples[:, 0], samples[:, 1:], terms - 1).T
    return curves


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
