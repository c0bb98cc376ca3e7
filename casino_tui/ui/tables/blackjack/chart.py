"""The basic strategy chart for a table's rules, and the player's own accuracy on it."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.coach.blackjack import analysis
from casino_tui.coach.blackjack.kinds import CellKind
from casino_tui.coach.coach import KindTotal
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.games.blackjack.actions import Action, PlayDecision
from casino_tui.games.blackjack.chart import LEGEND, ROWS, UPS, Cell, Chart, Kind, cell_for, rank_of
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.felt import Felt
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_lines, wrap
from casino_tui.ui.tables.advice import WORKING

_LABEL = 5


class ChartFrame(NamedTuple):
    chart: Chart | None  # None while it is being worked out
    here: Cell | None
    accuracy: Mapping[str, KindTotal] | None  # shown in place of the plays


class ChartScreen(Felt[ChartFrame]):
    COMMAND_LIST = (
        Command(
            "a",
            "accuracy",
            "Your accuracy",
            "Your accuracy in each square",
            relabel=lambda screen: "The plays" if screen.own else "Your accuracy",
        ),
        Command("b,space,enter", "back", "Close", "", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    RULES_HELP = (
        "Find your hand down the side, and the dealer's card along the top. The chart is worked "
        "out for this table's rules.",
    )

    def __init__(self, rules: BlackjackRules, decision: PlayDecision | None = None) -> None:
        super().__init__(_paint)
        self.own = False
        self._rules = rules
        self._here = cell_for(decision) if decision and Action.STAND in decision.allowed else None

    def heading(self) -> tuple[str, str]:
        return "Chart", self._rules.summary()

    def frame(self) -> ChartFrame:
        visit = self.visit
        course = visit.course(Blackjack.NAME, rules=self._rules)
        accuracy = accuracy_by_kind(visit.db, course) if self.own else None
        return ChartFrame(visit.coach.compute(analysis.chart, self._rules), self._here, accuracy)

    def action_accuracy(self) -> None:
        self.own = not self.own


def _paint(canvas: Canvas, area: Region, frame: ChartFrame) -> None:
    step = 3 if area.width < 110 else 4
    block = _LABEL + step * len(UPS)
    area = centred(area, 2 * block + 8, 22)
    if (chart := frame.chart) is None:
        canvas.line(row(area, 10), WORKING, ink.DIM, "centre")
        return
    left, right = (centred(half, block) for half in columns(area, 2))
    y = _paint_block(frame, canvas, left, chart, "hard", step)
    paint_lines(canvas, Region(left.x, y, block + 3, 4), _legend(frame, block + 3))
    y = _paint_block(frame, canvas, right, chart, "soft", step)
    _paint_block(frame, canvas, Region(right.x, y + 1, block, 11), chart, "pair", step)


def _legend(frame: ChartFrame, width: int) -> list[list[Run]]:
    if frame.accuracy is not None:
        key = "Right answers, in percent, at the table and in drills. ✓ is all; · is none yet."
        return wrap(key, width, ink.DIM)
    plays = {code[0]: words.split(",")[0] for code, words in LEGEND.items()}
    entries = [
        run
        for letter, play in plays.items()
        for run in ((letter, ink.BLACK.on(ink.CHART[letter]).bold), (f" {play:<10}", ink.TEXT))
    ]
    return [entries[:6], entries[6:], [("A small letter: what to do otherwise", ink.DIM)]]


def _paint_block(
    frame: ChartFrame, canvas: Canvas, area: Region, chart: Chart, kind: Kind, step: int
) -> int:
    """Returns the row after it."""
    heads = "".join(f" {rank_of(up).letter}".ljust(step) for up in UPS)
    canvas.write(area.x, area.y, kind.capitalize().ljust(_LABEL) + heads, ink.GOLD.bold)
    for y, total in enumerate(ROWS[kind], area.y + 1):
        cells = [Cell(kind, total, up) for up in UPS]
        mark = ink.HIGHLIGHT if frame.here in cells else ink.TEXT
        canvas.write(area.x, y, f"{cells[0].row:>3} ", mark)
        canvas.write(area.x + _LABEL, y, [_cell(frame, chart, cell, step) for cell in cells])
    return area.y + 1 + len(ROWS[kind])


def _cell(frame: ChartFrame, chart: Chart, cell: Cell, step: int) -> Run:
    text = chart.code(cell)
    paper = ink.CHART[text[0]]
    if frame.accuracy is not None:
        total = frame.accuracy.get(CellKind(cell).key)
        if total is None:
            text, paper = "·", ink.CHART["H"]
        else:
            text = str(total.percent) if total.mistakes else "✓"
            paper = ink.CHART["D" if total.percent >= 95 else "S" if total.percent >= 70 else "R"]
    if cell == frame.here:
        return f"▸{text}".ljust(step), ink.FACE.on(ink.BLACK).bold
    return f" {text}".ljust(step), ink.BLACK.on(paper)
