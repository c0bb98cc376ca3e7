"""Index plays: where the count overrules the chart. The odds derive them."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.games.blackjack.counting.count import HI_LO, CountSystem, format_count
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.strategy.chart import Cell, Chart, cell_for, rank_of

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
    def choice(self) -> tuple[Cell, frozenset[Action]]:
        """What it settles, whatever its number."""
        return self.cell, self.actions

    @property
    def rule(self) -> str:
        above, below = self.at_or_above.label.lower(), self.below.label.lower()
        return f"{self.cell.label}: {above} from {format_count(self.index)} up, or else {below}"

    def action(self, count: int) -> Action:
        return self.at_or_above if count >= self.index else self.below


class Indices(Struct, frozen=True):
    """A counter's strategy: the chart, and the plays that depart from it."""

    chart: Chart
    insurance: int | None  # taken at or above this count, if ever
    plays: tuple[IndexPlay, ...]  # the most valuable first
    system: CountSystem = HI_LO
    neutral: int = 0  # the count of an average shoe, where the chart holds

    @property
    def insurance_rule(self) -> str:
        if self.insurance is None:
            return "never insure"
        return f"insure from {format_count(self.insurance)} up"

    def best(self, plays: int = PLAYS_TO_LEARN) -> "Indices":
        return replace(self, plays=self.plays[:plays])

    def shifted(self, by: int) -> "Indices":
        plays = tuple(replace(play, index=play.index + by) for play in self.plays)
        insurance = None if self.insurance is None else self.insurance + by
        return replace(self, insurance=insurance, plays=plays)

    def insures(self, count: int) -> bool:
        return self.insurance is not None and count >= self.insurance

    def move(self, decision: PlayDecision, count: int) -> Action:
        if decision.is_insurance:
            insures = Action.INSURE in decision.allowed and self.insures(count)
            return Action.INSURE if insures else Action.DECLINE
        cell = cell_for(decision)
        return Chart({cell: self.ranked(cell, count)}).move(decision)

    def play_for(self, decision: PlayDecision, count: int) -> IndexPlay | None:
        """The index play that settles a decision at this count, if any. Insurance is none."""
        plays = self.plays_in(cell_for(decision))
        if Action.PLAY_ON in decision.allowed:
            plays = (play for play in plays if Action.SURRENDER in play.actions)
        else:
            move, allowed = self.move(decision, count), set(decision.allowed)
            plays = (p for p in plays if p.action(count) is move and p.actions <= allowed)
        return min(plays, key=lambda play: abs(play.index - count), default=None)

    def plays_in(self, cell: Cell) -> Iterator[IndexPlay]:
        """A cell's own plays; and for a pair that the chart plays as its total, that total's."""
        cells = (cell, played_as(self.chart, cell))
        return (play for play in self.plays if play.cell in cells)

    def ranked(self, cell: Cell, count: int) -> tuple[Action, ...]:
        """The chart's order of the plays of a cell, as the count has changed it."""
        ranked = list(self.chart.ranked[cell])
        # Going out from a neutral count, each index that is passed lifts one play over another.
        for play in sorted(
            self.plays_in(cell), key=lambda play: abs(play.index - self.neutral - 0.5)
        ):
            if play.actions <= set(ranked):
                better = play.action(count)
                place = min(map(ranked.index, play.actions))
                ranked.remove(better)
                ranked.insert(place, better)
        return tuple(ranked)


def played_as(chart: Chart, cell: Cell) -> Cell:
    """The total whose row a pair's cell merely repeats, as 5,5 does 10; or else the cell itself."""
    return cell.as_total if chart.plays(cell.as_total) == chart.plays(cell) else cell
