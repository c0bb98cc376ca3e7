"""What the coach's worker asks of the blackjack odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.coach.worker import Steps, finish
from casino_tui.games.blackjack.actions import Action, Counts, PlayDecision
from casino_tui.games.blackjack.chart import Chart
from casino_tui.games.blackjack.indices import Indices
from casino_tui.games.blackjack.prospects import Prospects
from casino_tui.games.blackjack.rules import BlackjackRules, rules_of_play

_with_indices: set[BlackjackRules] = set()


def values(decision: PlayDecision) -> dict[Action, float]:
    from casino_tui.odds import blackjack

    return blackjack.values(decision)


def prospects(decision: PlayDecision) -> Prospects:
    from casino_tui.odds import blackjack

    return blackjack.prospects(decision)


def chart(rules: BlackjackRules) -> Chart:
    from casino_tui.odds import blackjack

    return blackjack.chart(rules)


def chart_move(decision: PlayDecision) -> Action:
    from casino_tui.odds import blackjack

    return blackjack.chart_move(decision)


def chart_steps(rules: BlackjackRules) -> Steps[Chart]:
    from casino_tui.odds import blackjack

    for _ in blackjack.chart_columns(rules):
        yield
    return blackjack.chart(rules)


def indices(rules: BlackjackRules) -> Indices:
    return finish(index_steps(rules))


def index_steps(rules: BlackjackRules) -> Steps[Indices]:
    """Every index play. `.best()` are those that a counter is graded on, and the chart shows."""
    from casino_tui.odds.blackjack.counting import indices

    yield from chart_steps(rules)
    derived = yield from indices.index_steps(rules)
    _with_indices.add(rules_of_play(rules))
    return derived


def has_indices(rules: BlackjackRules) -> bool:
    """Whether `indices` would answer at once. This alone may be asked between keys."""
    return rules_of_play(rules) in _with_indices


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> Steps[float]:
    """The player's expected value of one round, off the top or from a shoe as it stands."""
    from casino_tui.odds import blackjack

    total = 0.0
    for part in blackjack.edge_parts(rules, shoe):
        total += part
        yield
    return total
