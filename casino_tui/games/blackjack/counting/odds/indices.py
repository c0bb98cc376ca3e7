"""Index plays: the true counts at which the exact values of two plays cross."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from statistics import NormalDist, fmean

import numpy as np

from casino_tui.core.long_work import Interruptible, finish
from casino_tui.engine.arrays import Floats
from casino_tui.games.blackjack.counting.count import DECK, TAGS
from casino_tui.games.blackjack.counting.indices import INDEX_RANGE, IndexPlay, Indices, played_as
from casino_tui.games.blackjack.counting.odds.shoes_at_count import (
    COUNTS,
    STAY_OR_HIT,
    Curves,
    Question,
    column_curves,
    insurance_curve,
)
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import UPS, Chart

# Plays are ranked for a usual counter: one who bets 1 up to a count of +1, and 12 from +4.
_BETS: Floats = np.clip(4.0 * (np.array(COUNTS) - 1), 1, 12)

_derived: dict[BlackjackRules, Indices] = {}


def derive_indices(rules: BlackjackRules) -> Indices:
    """Every index play from -6 to +8, the most valuable first."""
    return finish(index_steps(rules))


def index_steps(rules: BlackjackRules) -> Interruptible[Indices]:
    """`derive_indices` in short steps, for a caller that may stop or pause."""
    rules = rules_of_play(rules)
    if rules not in _derived:
        basic, insurance, plays = chart(rules), insurance_curve(rules.decks), []
        for up in UPS:
            for curves in (yield from column_curves(rules, basic, up)):
                if up == 1 and rules.surrenders_early(up) and Action.SURRENDER in curves.values:
                    # Only a hand that plays on is offered insurance.
                    curves.values[Action.SURRENDER] -= np.maximum(insurance, 0)
                plays += _crossings(curves, basic, _stakes(rules))
        plays.sort(key=lambda play: -play.gain)
        _derived[rules] = Indices(basic, COUNTS[np.argmax(insurance > 0)], tuple(plays))
    return _derived[rules]


def _crossings(curves: Curves, basic: Chart, stakes: Floats) -> list[IndexPlay]:
    """Where a question's best play changes; and where it does once surrender is closed."""
    question, chance, values = curves
    cell, offered = question.cell, question.plays
    closed = tuple(play for play in offered if play is not Action.SURRENDER)
    changes = {*_changes(values, offered), *_changes(values, closed)}

    plays: dict[frozenset[Action], IndexPlay] = {}
    # Two plays may cross twice. The crossing nearer to a level count is the one to learn.
    for index, above, below in sorted(changes, key=lambda change: (abs(change[0]), change)):
        rivals = frozenset((above, below))
        if _is_asked_here(question, rivals, basic):
            by_chart = min(rivals, key=basic.ranked[cell].index)
            by_index = np.where(np.array(COUNTS) >= index, values[above], values[below])
            gain = chance * float(stakes @ (by_index - values[by_chart]))
            plays.setdefault(rivals, IndexPlay(cell, above, below, index, max(gain, 0)))
    return list(plays.values())


def _changes(
    values: dict[Action, Floats], offered: tuple[Action, ...]
) -> Iterator[tuple[int, Action, Action]]:
    """Each count that has a new best play, with that play and the one before."""
    best = [offered[place] for place in np.argmax([values[play] for play in offered], axis=0)]
    for index, (below, above) in zip(COUNTS[1:], pairwise(best), strict=True):
        if above is not below and index in INDEX_RANGE:
            yield index, above, below


def _is_asked_here(question: Question, rivals: frozenset[Action], basic: Chart) -> bool:
    """A play is listed once, under the question that has most of its hands."""
    if question.cell.kind == "pair":
        return Action.SPLIT in rivals or played_as(basic, question.cell) == question.cell
    return question.any_length or rivals != set(STAY_OR_HIT)


@cache
def _stakes(rules: BlackjackRules) -> Floats:
    """(counts,): the share of rounds at each true count, times the bet made there.

    With a share `dealt` of the shoe gone, the running count is close to normal, with a variance
    of the tags' mean square times the cards dealt times (1 - dealt).
    """
    size = DECK * rules.decks
    mean_square = fmean(tag**2 for tag in (*TAGS, *TAGS[-1:] * 3))
    shares = []
    for dealt in np.linspace(0.01, rules.penetration, 50).tolist():
        count = NormalDist(0, DECK * (mean_square * dealt / (size * (1 - dealt))) ** 0.5)
        shares.append(np.diff([0, *map(count.cdf, COUNTS[1:]), 1]))
    stakes: Floats = np.mean(shares, axis=0) * _BETS
    return stakes
