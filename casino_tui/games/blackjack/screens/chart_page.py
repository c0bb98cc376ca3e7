"""The chart for a table's rules, with a counter's indices or the player's own accuracy on it."""

from collections.abc import Sequence

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.categories import CellCategory
from casino_tui.games.blackjack.coach.grading import COUNT
from casino_tui.games.blackjack.coach.guide import (
    chart_in_words,
    index_rule,
    index_rules,
    table_notes,
)
from casino_tui.games.blackjack.screens.chart_grid import LABEL, NARROWEST, Grid, Scale, paint_block
from casino_tui.games.blackjack.state.actions import PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import LEGEND, ROWS, UPS, Cell, RowKind, cell_for
from casino_tui.games.blackjack.strategy.rule_text import saying_in
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap

_ALL_ROWS = [(kind, total) for kind, totals in ROWS.items() for total in totals]
_GAP = 4  # columns between the parts
_WIDEST = 7  # columns for a square
_GUIDE_WIDTH = 52
_GUIDE_LEAST_HEIGHT = 12


class ChartFrame(Struct, frozen=True):
    grid: Grid | None  # None while it is being worked out
    notes: Sequence[str]  # on what is unusual at this table
    guide: Sequence[str]  # the chart in words, or the index plays


class ChartScreen(CanvasScreen[ChartFrame]):
    COMMAND_LIST = (
        Command("left right", "across({})", "Up card", "Read another square", args=(-1, 1)),
        Command("up down", "down({})", "Hand", "Read another row", args=(-1, 1)),
        Command(
            "i",
            "indices",
            "Indices",
            "Show or hide a counter's indices",
            relabel=lambda screen: "No indices" if screen.with_indices else "Indices",
            subject=COUNTING,
        ),
        Command(
            "a",
            "accuracy",
            "Your accuracy",
            "Your accuracy in each square",
            relabel=lambda screen: "The plays" if screen.with_accuracy else "Your accuracy",
        ),
        Command("b,space,enter", "back", "Close", "", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    RULES_HELP = (
        "Find your hand down the side, and the dealer's card along the top. The chart is worked "
        "out for this table's rules. Choose any square to read its rule.",
        "An index is the Hi-Lo true count at which a counter changes the play of a square.",
    )

    def __init__(self, rules: BlackjackRules, decision: PlayDecision | None = None) -> None:
        super().__init__(_paint)
        self.with_accuracy: bool = False
        self.with_indices: bool = self.profile.coach.grading[Blackjack.NAME] == COUNT
        self._rules = rules
        self._lit = cell_for(decision) if decision and not decision.is_insurance else None

    def heading(self) -> tuple[str, str]:
        return "Chart", self._rules.title()

    def frame(self) -> ChartFrame:
        grid, notes = self._grid(), table_notes(self._rules)
        if grid and grid.indices:
            return ChartFrame(grid, notes, index_rules(grid.indices))
        return ChartFrame(
            grid, notes, self.profile.coach.compute(chart_in_words, self._rules) or ()
        )

    def status(self) -> Text:
        if (grid := self._grid()) is None:
            return ""
        if self.with_indices and grid.indices is None:
            return [("Working out the indices…", styles.DIM)]
        if grid.lit:
            return _about_square(grid, grid.lit)
        said = index_rules(grid.indices) if grid.indices else table_notes(self._rules)
        return said[0] if said else "Never take insurance. Choose a square to read its rule."

    def action_across(self, by: int) -> None:
        if lit := self._lit:
            self._lit = lit._replace(up=UPS[(UPS.index(lit.up) + by) % len(UPS)])
        else:
            self.action_look_at("hard", 16, 10)

    def action_down(self, by: int) -> None:
        if lit := self._lit:
            place = _ALL_ROWS.index((lit.kind, lit.total)) + by
            self.action_look_at(*_ALL_ROWS[place % len(_ALL_ROWS)], lit.up)
        else:
            self.action_look_at("hard", 16, 10)

    def action_look_at(self, kind: RowKind, total: int, up: int) -> None:
        self._lit = Cell(kind, total, up)

    def action_indices(self) -> None:
        self.with_indices, self.with_accuracy = not self.with_indices, False

    def action_accuracy(self) -> None:
        self.with_accuracy = not self.with_accuracy

    def _grid(self) -> Grid | None:
        profile, rules = self.profile, self._rules
        if (chart := profile.coach.compute(analysis.chart_steps, rules)) is None:
            return None
        indices = profile.coach.compute(analysis.index_steps, rules) if self.with_indices else None
        study = profile.study(Blackjack.NAME, rules=rules)
        accuracy = accuracy_by_category(profile.db, study) if self.with_accuracy else None
        return Grid(chart, self._lit, indices and indices.best(), accuracy)


def _about_square(grid: Grid, cell: Cell) -> str:
    if grid.accuracy is not None:
        total = grid.accuracy.get(CellCategory(cell).key)
        record = f"{total.percent}% right of {total.decisions:,}" if total else "not met yet"
        return f"{sentence_case(cell.label)}: {record}."
    if plays := list(grid.indices.plays_in(cell)) if grid.indices else []:
        return index_rule(grid.chart, cell, plays)
    return f"{sentence_case(saying_in(grid.chart, cell))}."


def _paint(canvas: Canvas, area: Region, frame: ChartFrame) -> Region | None:
    if (grid := frame.grid) is None:
        canvas.line(row(area, area.height // 2), "Working out the chart…", styles.DIM, "centre")
        return None
    scale, parts, guide = _layout(area)
    left, right = parts.x, parts.right - scale.width
    paint_block(canvas, left, parts.y, grid, "hard", scale)
    paint_block(canvas, right, parts.y, grid, "soft", scale)
    paint_block(canvas, right, parts.bottom - 1 - scale.height("pair"), grid, "pair", scale)
    key_top = parts.y + scale.height("hard")
    key = Region(left + 1, key_top, scale.width + _GAP - 2, parts.bottom - 1 - key_top)
    paint_lines(canvas, key.shrink((key.height > 3, 0, 0, 0)), _key(grid, key.width))
    if guide:
        _paint_guide(canvas, guide, frame)
    return Region(area.x, parts.bottom - 1, guide.x if guide.x > parts.x else area.width, 1)


def _layout(area: Region) -> tuple[Scale, Region, Region]:
    """The scale; the place of the three parts, with a row of news; and any room for the guide."""
    tall = area.height > Scale(tall=True).height("soft") + Scale(tall=True).height("pair")
    beside = _GUIDE_WIDTH + _GAP if area.width >= 160 else 0
    step = (area.width - beside - _GAP - 2 * LABEL - 2) // (2 * len(UPS))
    scale = Scale(max(NARROWEST, min(step, _WIDEST)), tall)
    width = 2 * scale.width + _GAP
    height = min(area.height, scale.height("soft") + scale.height("pair") + 2)
    spare = area.height - height
    below = min(spare, 16) if not beside and spare >= _GUIDE_LEAST_HEIGHT else 0
    whole = centred(area, width + beside, height + below)
    parts = Region(whole.x, whole.y, width, height)
    if beside:
        return scale, parts, Region(whole.right - _GUIDE_WIDTH, whole.y, _GUIDE_WIDTH, height - 1)
    return scale, parts, Region(whole.x, parts.bottom, width, below)


def _key(grid: Grid, width: int) -> list[list[Run]]:
    if grid.accuracy is not None:
        key = "Right answers, in percent, at the table and in drills. ✓ is all; · is none yet."
        return wrap(key, width, styles.DIM)
    plays = {code[0]: words.split(",")[0] for code, words in LEGEND.items()}
    entries = [
        run
        for letter, play in plays.items()
        for run in (
            (f" {letter} ", styles.BLACK.on(styles.CHART[letter])),
            (f" {play:<7}", styles.TEXT),
        )
    ]
    more = "A number: the count that changes it" if grid.indices else "Dh is double, or else hit"
    return [entries[:6], entries[6:], [(more, styles.DIM)]]


def _paint_guide(canvas: Canvas, area: Region, frame: ChartFrame) -> None:
    counting = frame.grid is not None and frame.grid.indices is not None
    inside = paint_panel(canvas, area, "Index plays" if counting else "The chart in words")
    places = columns(inside, max(1, inside.width // (_GUIDE_WIDTH - 4)))
    width = places[0].width
    entries = [wrap(note, width - 1, styles.GOLD) for note in frame.notes]
    entries += [wrap(rule, width) for rule in frame.guide]
    room = inside.height * len(places)
    spaced = sum(len(entry) + 1 for entry in entries) - 1 <= room
    lines = [line for entry in entries for line in ([*entry, []] if spaced else entry)]
    if len(lines) > room and not spaced:
        lines[room - 1 :] = [[("…and the rest, square by square.", styles.DIM)]]
    for number, place in enumerate(places):
        paint_lines(canvas, place, lines[number * inside.height :])
