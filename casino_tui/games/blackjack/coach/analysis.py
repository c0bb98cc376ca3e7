"""What the coach's worker asks of the blackjack odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.core.long_work import Interruptible, finish
from casino_tui.games.blackjack.counting.count import HI_LO, Count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.state.actions import Action, Counts, PlayDecision, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import Chart
from casino_tui.games.blackjack.strategy.prospects import Prospects

_with_indices: set[BlackjackRules] = set()


def values(decision: PlayDecision) -> dict[Action, float]:
    from casino_tui.games.blackjack import odds

    return odds.values(decision)


def prospects(decision: PlayDecision) -> Prospects:
    from casino_tui.games.blackjack import odds

    return odds.prospects(decision)


def chart(rules: BlackjackRules) -> Chart:
    from casino_tui.games.blackjack import odds

    return odds.chart(rules)


def chart_move(decision: PlayDecision) -> Action:
    from casino_tui.games.blackjack import odds

    return odds.chart_move(decision)


def chart_steps(rules: BlackjackRules) -> Interruptible[Chart]:
    from casino_tui.games.blackjack import odds

    for _ in odds.chart_columns(rules):
        yield
    return odds.chart(rules)


def indices(rules: BlackjackRules) -> Indices:
    return finish(index_steps(rules))


def index_steps(rules: BlackjackRules) -> Interruptible[Indices]:
    """Every index play. `.best()` are those that a counter is graded on, and the chart shows."""
    from casino_tui.games.blackjack.counting.odds import indices

    yield from chart_steps(rules)
    derived = yield from indices.index_steps(rules)
    _with_indices.add(rules_of_play(rules))
    return derived


def has_indices(rules: BlackjackRules) -> bool:
    """Whether `indices` would answer at once. This alone may be asked between keys."""
    return rules_of_play(rules) in _with_indices


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> Interruptible[float]:
    """The player's expected value of one round, off the top or from a shoe as it stands."""
    from casino_tui.games.blackjack import odds

    total = 0.0
    for part in odds.edge_parts(rules, shoe):
        total += part
        yield
    return total


def edge_per_count(rules: BlackjackRules) -> Interruptible[float]:
    """What a point of the true count adds to the edge, from a shoe short of some low cards."""
    gone = (rules.decks + 1) // 2  # of each: enough for a true count of 3 to 5
    full = full_shoe(rules.decks)
    rich = tuple(cards - gone * (tag > 0) for cards, tag in zip(full, HI_LO.tags, strict=True))
    count = Count.of(rich)
    gain = (yield from edge(rules, rich)) - (yield from edge(rules))
    return gain * count.decks_left / count.running
