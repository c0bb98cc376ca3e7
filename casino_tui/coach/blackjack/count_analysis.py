"""What the coach's worker asks of the odds for a counter. Each function imports them itself."""

from casino_tui.coach.blackjack.analysis import edge
from casino_tui.coach.worker import Steps
from casino_tui.games.blackjack.actions import full_shoe
from casino_tui.games.blackjack.counting import TAGS, Count
from casino_tui.games.blackjack.indices import Indices
from casino_tui.games.blackjack.rules import BlackjackRules


def indices_to_learn(rules: BlackjackRules) -> Steps[Indices]:
    from casino_tui.odds.blackjack.counting.indices import index_steps

    return (yield from index_steps(rules)).best()


def edge_per_count(rules: BlackjackRules) -> Steps[float]:
    """What a point of the true count adds to the edge, from a shoe short of some low cards."""
    gone = (rules.decks + 1) // 2  # of each: enough for a true count of 3 to 5
    full = full_shoe(rules.decks)
    rich = tuple(cards - gone * (tag > 0) for cards, tag in zip(full, TAGS, strict=True))
    count = Count.of(rich)
    gain = (yield from edge(rules, rich)) - (yield from edge(rules))
    return gain * count.decks_left / count.running
