"""What blackjack can be graded by, and the plays that a counter may make."""

from typing import Final

from msgspec import Struct

from casino_tui.games.blackjack.counting.count import Count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.state.actions import Action, PlayDecision

CHART: Final = "chart"
COUNT: Final = "count"


class CountedPlay(Struct, frozen=True):
    """A move that a flawless counter may make."""

    true_count: int  # as that counter has it
    rule: str  # the index play that settles it; empty where the chart does
    rivals: frozenset[Action]  # the two sides of that index


def counted_plays(indices: Indices, decision: PlayDecision) -> dict[Action, CountedPlay]:
    """The one to teach comes first: by the best indices, at the exact true count.

    Judging the decks by eye is no mistake, and nor is knowing more indices than are asked for.
    """
    plays: dict[Action, CountedPlay] = {}
    for known in (indices.best(), indices):
        for count in Count.of(decision.unseen).fair_counts:
            plays.setdefault(known.move(decision, count), _counted_play(known, decision, count))
    return plays


def _counted_play(indices: Indices, decision: PlayDecision, count: int) -> CountedPlay:
    if decision.is_insurance:
        return CountedPlay(count, indices.insurance_rule, frozenset(decision.allowed))
    if (play := indices.play_for(decision, count)) is None:
        return CountedPlay(count, "", frozenset())
    asked_early = Action.PLAY_ON in decision.allowed
    return CountedPlay(
        count, play.rule, frozenset(decision.allowed) if asked_early else play.actions
    )
