"""Index plays: where the true count overrules the chart. The odds derive them."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.strategy.chart import Cell, Chart, cell_for, rank_of

INDEX_RANGE: Final = range(-6, 9)
PLAYS_TO_LEARN: Final = 22


class IndexPlay(Struct, frozen=True):
    cell: Cell
    at_or_above: Action
    below: Action
    index: int
    gain: float = 0.0  # over the chart, in least bets a round, for someone who spreads their bets

    @property
    def hand(self) -> str:
        """As counters write it: 16, A7 or TT."""
        return self.cell.row.replace(",", "")

    @property
    def up(self) -> str:
        return rank_of(self.cell.up).letter

    @property
    def actions(self) -> frozenset[Action]:
        return frozenset((self.at_or_above, self.below))

    @property
    def rule(self) -> str:
        above, below = self.at_or_above.label.lower(), self.below.label.lower()
        return f"{self.cell.label}: {above} from {format_count(self.index)} up, or else {below}"

    def action(self, true_count: int) -> Action:
        return self.at_or_above if true_count >= self.index else self.below


class Indices(Struct, frozen=True):
    """A counter's strategy: the chart, and the plays that depart from it."""

    chart: Chart
    insurance: int  # taken at or above this true count
    plays: tuple[IndexPlay, ...]  # the most valuable first

    @property
    def insurance_rule(self) -> str:
        return f"insure from {format_count(self.insurance)} up"

    def best(self, plays: int = PLAYS_TO_LEARN) -> "Indices":
        return Indices(self.chart, self.insurance, self.plays[:plays])

    def move(self, decision: PlayDecision, true_count: int) -> Action:
        if decision.is_insurance:
            insures = Action.INSURE in decision.allowed and true_count >= self.insurance
            return Action.INSURE if insures else Action.DECLINE
        cell = cell_for(decision)
        return Chart({cell: self.ranked(cell, true_count)}).move(decision)

    def chart_at(self, true_count: int) -> Chart:
        return Chart({cell: self.ranked(cell, true_count) for cell in self.chart.ranked})

    def play_for(self, decision: PlayDecision, true_count: int) -> IndexPlay | None:
        """The index play that settles a decision at this count, if any. Insurance is none."""
        plays = self.plays_in(cell_for(decision))
        if Action.PLAY_ON in decision.allowed:
            plays = (play for play in plays if Action.SURRENDER in play.actions)
        else:
            move, allowed = self.move(decision, true_count), set(decision.allowed)
            plays = (p for p in plays if p.action(true_count) is move and p.actions <= allowed)
        return min(plays, key=lambda play: abs(play.index - true_count), default=None)

    def plays_in(self, cell: Cell) -> Iterator[IndexPlay]:
        """A cell's own plays; and for a pair that the chart plays as its total, that total's."""
        cells = (cell, played_as(self.chart, cell))
        return (play for play in self.plays if play.cell in cells)

    def ranked(self, cell: Cell, true_count: int) -> tuple[Action, ...]:
        """The chart's order of the plays of a cell, as the count has changed it."""
        ranked = list(self.chart.ranked[cell])
        # Going out from a count of zero, each index that is passed lifts one play over another.
        for play in sorted(self.plays_in(cell), key=lambda play: abs(play.index - 0.5)):
            if play.actions <= set(ranked):
                better = play.action(true_count)
                place = min(map(ranked.index, play.actions))
                ranked.remove(better)
                ranked.insert(place, better)
        return tuple(ranked)


def played_as(chart: Chart, cell: Cell) -> Cell:
    """The total whose row a pair's cell merely repeats, as 5,5 does 10; or else the cell itself."""
    return cell.as_total if chart.plays(cell.as_total) == chart.plays(cell) else cell
