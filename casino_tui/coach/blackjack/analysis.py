"""What the coach's worker asks of the blackjack odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.coach.worker import Steps
from casino_tui.games.blackjack.actions import Action, Counts, PlayDecision
from casino_tui.games.blackjack.chart import Chart
from casino_tui.games.blackjack.rules import BlackjackRules


def values(decision: PlayDecision) -> dict[Action, float]:
    from casino_tui.odds import blackjack

    return blackjack.values(decision)


def chart_move(decision: PlayDecision) -> Action:
    from casino_tui.odds import blackjack

    return blackjack.chart_move(decision)


def chart(rules: BlackjackRules) -> Chart:
    from casino_tui.odds import blackjack

    return blackjack.chart(rules)


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> Steps[float]:
    """The player's expected value of one round, off the top or from a shoe as it stands."""
    from casino_tui.odds import blackjack

    total = 0.0
    for part in blackjack.edge_parts(rules, shoe):
        total += part
        yield
    return total
