"""The basic strategy chart for a table's rules, and the player's own accuracy on it."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.coach.blackjack import analysis
from casino_tui.coach.blackjack.kinds import CellKind
from casino_tui.coach.coach import KindTotal
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.games.blackjack.actions import Action, PlayDecision
from casino_tui.games.blackjack.chart import (
    COLOURS,
    LEGEND,
    ROWS,
    UPS,
    Cell,
    Chart,
    Kind,
    cell_for,
    rank_of,
)
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_keys, paint_title
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.ink import Ink
from casino_tui.ui.paint.panel import paint_lines, wrap
from casino_tui.ui.screens.page import Page, bind
from casino_tui.ui.widgets.coach import WORKING
from casino_tui.visit import Visit

_PAPERS = {letter: Ink(colour, colour) for letter, colour in COLOURS.items()}
_LABEL = 5


class ChartScreen(Page):
    BINDINGS = [bind("b,space,enter", "back"), bind("a", "accuracy")]

    def __init__(
        self, visit: Visit, rules: BlackjackRules, decision: PlayDecision | None = None
    ) -> None:
        super().__init__(visit)
        self._rules = rules
        self._here = None
        if decision and Action.STAND in decision.allowed:
            self._here = cell_for(decision)
        self._totals: dict[str, KindTotal] = {}
        self._own = False

    def action_accuracy(self) -> None:
        self._own = not self._own

    def keys(self) -> Sequence[Key]:
        return [Key("a", "The plays" if self._own else "Your accuracy"), Key("esc", "Back")]

    def paint(self, canvas: Canvas) -> None:
        practice = self.visit.plan.is_practice
        paint_title(canvas, "Chart", self._rules.summary(), self.visit.balance, practice=practice)
        paint_keys(canvas, self.keys())
        step = 3 if canvas.size.width < 110 else 4
        block = _LABEL + step * len(UPS)
        area = centred(canvas.region, 2 * block + 8, 22)
        chart = self.visit.coach.compute(analysis.chart, self._rules)
        if chart is None:
            canvas.line(row(area, 10), WORKING, ink.DIM, "centre")
            return
        if self._own:  # read afresh, as a grade may have come in since the chart opened
            self._totals = accuracy_by_kind(
                self.visit.db, self.visit.course("blackjack", rules=self._rules)
            )
        left, right = (centred(half, block) for half in columns(area, 2))
        y = self._paint_block(canvas, left, chart, "hard", step)
        paint_lines(canvas, Region(left.x, y, block + 3, 4), self._legend(block + 3))
        y = self._paint_block(canvas, right, chart, "soft", step)
        self._paint_block(canvas, Region(right.x, y + 1, block, 11), chart, "pair", step)

    def _legend(self, width: int) -> list[list[Run]]:
        if self._own:
            key = "Right answers, in percent, at the table and in drills. ✓ is all; · is none yet."
            return wrap(key, width, ink.DIM)
        plays = {code[0]: words.split(",")[0] for code, words in LEGEND.items()}
        entries = [
            run
            for letter, play in plays.items()
            for run in ((letter, ink.BLACK.on(_PAPERS[letter]).bold), (f" {play:<10}", ink.TEXT))
        ]
        return [entries[:6], entries[6:], [("A small letter: what to do otherwise", ink.DIM)]]

    def _paint_block(
        self, canvas: Canvas, area: Region, chart: Chart, kind: Kind, step: int
    ) -> int:
        """Returns the row after it."""
        heads = "".join(f" {rank_of(up).letter}".ljust(step) for up in UPS)
        canvas.write(area.x, area.y, kind.capitalize().ljust(_LABEL) + heads, ink.GOLD.bold)
        for y, total in enumerate(ROWS[kind], area.y + 1):
            cells = [Cell(kind, total, up) for up in UPS]
            mark = ink.HIGHLIGHT if self._here in cells else ink.TEXT
            canvas.write(area.x, y, f"{cells[0].row:>3} ", mark)
            canvas.write(area.x + _LABEL, y, [self._cell(chart, cell, step) for cell in cells])
        return area.y + 1 + len(ROWS[kind])

    def _cell(self, chart: Chart, cell: Cell, step: int) -> Run:
        text = chart.code(cell)
        paper = _PAPERS[text[0]]
        if self._own:
            total = self._totals.get(CellKind(cell).key)
            if total is None:
                text, paper = "·", _PAPERS["H"]
            else:
                text = str(total.percent) if total.mistakes else "✓"
                paper = _PAPERS["D" if total.percent >= 95 else "S" if total.percent >= 70 else "R"]
        if cell == self._here:
            return f"▸{text}".ljust(step), ink.FACE.on(ink.BLACK).bold
        return f" {text}".ljust(step), ink.BLACK.on(paper)
