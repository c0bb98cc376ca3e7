"""What the coach's worker asks of the blackjack odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.core.long_work import Interruptible, finish
from casino_tui.games.blackjack.counting.count import HI_LO, Count, CountSystem
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.state.actions import Action, Counts, PlayDecision, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import Chart

_with_indices: set[tuple[BlackjackRules, CountSystem]] = set()


def chart(rules: BlackjackRules) -> Chart:
    from casino_tui.games.blackjack.odds import basic

    return basic.chart(rules)


def chart_move(decision: PlayDecision) -> Action:
    from casino_tui.games.blackjack.odds import basic

    return basic.chart_move(decision)


def chart_steps(rules: BlackjackRules) -> Interruptible[Chart]:
    from casino_tui.games.blackjack.odds import basic

    for _ in basic.chart_columns(rules):
        yield
    return basic.chart(rules)


def indices(rules: BlackjackRules, system: CountSystem) -> Indices:
    return finish(index_steps(rules, system))


def index_steps(rules: BlackjackRules, system: CountSystem) -> Interruptible[Indices]:
    """Every index play, whichever of them the player is learning."""
    from casino_tui.games.blackjack.counting.odds import indices

    yield from chart_steps(rules)
    derived = yield from indices.index_steps(rules, system)
    _with_indices.add((rules_of_play(rules), system))
    return derived


def taught_steps(rules: BlackjackRules, method: Method) -> Interruptible[Indices]:
    return method.indices.taught((yield from index_steps(rules, method.system)))


def has_indices(rules: BlackjackRules, system: CountSystem) -> bool:
    """Whether `indices` would answer at once. This alone may be asked between keys."""
    return (rules_of_play(rules), system) in _with_indices


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> Interruptible[float]:
    """The player's expected value of one round, off the top or from a shoe as it stands."""
    from casino_tui.games.blackjack.odds import opening

    total = 0.0
    for part in opening.edge_parts(rules, shoe):
        total += part
        yield
    return total


def edge_per_count(rules: BlackjackRules, system: CountSystem) -> Interruptible[float]:
    """What a point of a system's true count adds to the edge.

    Hi-Lo's is measured, on a shoe short of some low cards. Another system's point is worth more
    as its tags follow the edge more closely, and less as they swing more widely.
    """
    from casino_tui.games.blackjack.counting.odds.endless import correlations

    gone = (rules.decks + 1) // 2  # of each: enough for a true count of 3 to 5
    full = full_shoe(rules.decks)
    rich = tuple(cards - gone * (tag > 0) for cards, tag in zip(full, HI_LO.tags, strict=True))
    count = Count.of(rich)
    gain = (yield from edge(rules, rich)) - (yield from edge(rules))
    a_point = gain * count.decks_left / count.running
    if system.tags == HI_LO.tags:
        return a_point
    yield from chart_steps(rules)
    closeness = correlations(rules, system).betting / correlations(rules, HI_LO).betting
    return a_point * closeness / system.scale
