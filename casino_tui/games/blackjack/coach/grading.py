"""What blackjack can be graded by, the plays that a counter may make, and each one's category."""

from typing import Final

from msgspec import Struct

from casino_tui.coach.advice import HandCategory, NamedCategory
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.counting.count import Count, format_count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.strategy.chart import ROWS, UPS, Cell, cell_for

CHART: Final = "chart"
COUNT: Final = "count"


class CountedPlay(Struct, frozen=True):
    """A move that a flawless counter may make."""

    count: int  # as that counter has it
    rule: str  # the index play that settles it; empty where the chart does
    rivals: frozenset[Action]  # the two sides of that index


def count_of(decision: PlayDecision) -> Count:
    return Method.parse(decision.method).count(decision.unseen)


def count_note(count: Count) -> str:
    running, left = format_count(count.running), f"{count.decks_left:.1f} decks left"
    if not count.system.balanced:
        return f"Running count {running} ({left})"
    return f"True count {format_count(count.value)} (running {running}, {left})"


def counted_plays(decision: PlayDecision) -> dict[Action, CountedPlay]:
    """The one to teach comes first: by the player's own indices, at the exact count.

    Judging the decks by eye is no mistake, and nor is knowing more indices than are asked for.
    """
    plays: dict[Action, CountedPlay] = {}
    method = Method.parse(decision.method)
    for known in method.indices.accepted(analysis.indices(decision.rules, method.system)):
        for count in count_of(decision).fair_counts:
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


INSURANCE: Final = NamedCategory("insurance")


class CellCategory(HandCategory, frozen=True):
    cell: Cell

    @property
    def key(self) -> str:
        return ":".join(map(str, self.cell))

    @property
    def words(self) -> str:
        return self.cell.label


_CELLS = (Cell(hand, total, up) for hand in ROWS for total in ROWS[hand] for up in UPS)
CELL_CATEGORIES: Final = {category.key: category for category in map(CellCategory, _CELLS)}


def category_of(decision: PlayDecision) -> HandCategory:
    return INSURANCE if decision.is_insurance else CellCategory(cell_for(decision))
