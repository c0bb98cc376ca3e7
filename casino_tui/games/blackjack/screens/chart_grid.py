"""The coloured squares of the chart, at any scale: for its own screen, and beside the table."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Final

from msgspec import Struct
from msgspec.structs import replace
from textual.geometry import Region

from casino_tui.coach.coach import CategoryTotal
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.coach.grading import CellCategory
from casino_tui.games.blackjack.coach.guide import index_rule
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.strategy.chart import (
    LEGEND,
    ROWS,
    UPS,
    Cell,
    Chart,
    RowKind,
    rank_of,
)
from casino_tui.games.blackjack.strategy.rule_text import saying_in
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WORKING
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap

LABEL: Final = 4  # columns for a row's name
NARROWEST: Final = 3  # columns for a square
COMPACT_WIDTH: Final = LABEL + NARROWEST * len(UPS)


class Grid(Struct, frozen=True):
    chart: Chart
    lit: Cell | None = None
    indices: Indices | None = None
    accuracy: Mapping[str, CategoryTotal] | None = None  # shown in place of the plays


class Scale(Struct, frozen=True):
    step: int = NARROWEST
    tall: bool = False  # two rows a square

    @property
    def width(self) -> int:
        return LABEL + self.step * len(UPS)

    def height(self, kind: RowKind) -> int:
        rows = len(ROWS[kind])
        return 2 * rows + 2 if self.tall else rows + 1


def paint_block(canvas: Canvas, x: int, y: int, grid: Grid, kind: RowKind, scale: Scale) -> None:
    """One of the three parts. A click on a square runs the screen's `look_at(kind, total, up)`."""
    _paint_heads(canvas, x, y, grid, kind, scale.step)
    papers = [[styles.FELT] * len(UPS)]
    for place, total in enumerate(ROWS[kind], 1):
        row_y = y + place * (1 + scale.tall)
        squares = _paint_row(canvas, x, row_y, grid, kind, [total], scale.step)
        papers.append([style.paper or styles.FELT for _, style in squares])
        for column, up in enumerate(UPS):
            square = Region(x + LABEL + column * scale.step, row_y, scale.step, 1 + scale.tall)
            canvas.on_click(square, f"look_at({kind!r}, {total}, {up})")
    if scale.tall:
        # Half of each row between belongs to the square above, which centres its letters.
        for place, (above, below) in enumerate(pairwise([*papers, papers[0]])):
            halves = [("▀" * scale.step, a.on(b)) for a, b in zip(above, below, strict=True)]
            canvas.write(x + LABEL, y + 1 + 2 * place, halves)


def paint_compact_chart(canvas: Canvas, area: Region, grid: Grid) -> int:
    """COMPACT_WIDTH wide, with like totals merged: some 31 rows in all. In fewer it paints the
    parts that fit, the lit one first. Returns the row after it."""
    parts = {kind: _merged_rows(grid, kind) for kind in ROWS}
    wanted = sorted(parts, key=lambda kind: not (grid.lit and grid.lit.kind == kind))
    while sum(len(parts[kind]) + 1 for kind in wanted) > area.height:
        wanted.pop()
    shown = {kind: rows for kind, rows in parts.items() if kind in wanted}
    # Only the lit square moves from deal to deal, so it goes over a chart that is painted once.
    canvas.paint_cached(_paint_parts, area, replace(grid, lit=None), shown)
    _paint_parts(canvas, area, grid, shown, only_lit=True)
    return area.y + sum(len(rows) + 1 for rows in shown.values())


def _paint_parts(
    canvas: Canvas,
    area: Region,
    grid: Grid,
    parts: Mapping[RowKind, list[list[int]]],
    *,
    only_lit: bool = False,
) -> None:
    y, lit = area.y, grid.lit
    for kind, rows in parts.items():
        lit_total = lit.total if lit and lit.kind == kind else None
        if lit_total or not only_lit:
            _paint_heads(canvas, area.x, y, grid, kind, NARROWEST)
        for row_y, totals in enumerate(rows, y + 1):
            if lit_total in totals or not only_lit:
                _paint_row(canvas, area.x, row_y, grid, kind, totals, NARROWEST)
        y += len(rows) + 1


def _merged_rows(grid: Grid, kind: RowKind) -> list[list[int]]:
    """The lowest and the highest hard totals, where they are all played alike, share a row."""
    if kind != "hard":
        return [[total] for total in ROWS[kind]]
    alike = groupby(ROWS[kind], lambda total: _squares(grid, kind, total, NARROWEST))
    low, *middle, high = (list(totals) for _, totals in alike)
    return [low, *([total] for totals in middle for total in totals), high]


def _paint_heads(canvas: Canvas, x: int, y: int, grid: Grid, kind: RowKind, step: int) -> None:
    lit = grid.lit.up if grid.lit and grid.lit.kind == kind else None
    heads = [
        (_centre(rank_of(up).index, step), styles.HIGHLIGHT if up == lit else styles.GOLD.bold)
        for up in UPS
    ]
    canvas.write(x, y, [(kind.capitalize().ljust(LABEL), styles.GOLD.bold), *heads])


def _paint_row(
    canvas: Canvas, x: int, y: int, grid: Grid, kind: RowKind, totals: Sequence[int], step: int
) -> list[Run]:
    """One row for these totals, which are all played alike. Returns its squares."""
    lit = grid.lit if grid.lit and grid.lit.kind == kind and grid.lit.total in totals else None
    squares = list(_squares(grid, kind, totals[0], step))
    if lit:
        place = UPS.index(lit.up)
        marked = _centre(f"▸{squares[place][0].strip()}"[-step:], step)
        squares[place] = (marked, styles.FACE.on(styles.BLACK).bold)
    label = _row_name(kind, totals).rjust(LABEL - 1).ljust(LABEL)
    if step == NARROWEST:  # a line down the left of each square keeps like neighbours apart
        squares = [(text.replace(" ", "▏", text[0] == " "), style) for text, style in squares]
    canvas.write(x, y, [(label, styles.HIGHLIGHT if lit else styles.TEXT), *squares])
    return squares


def _row_name(kind: RowKind, totals: Sequence[int]) -> str:
    if len(totals) == 1:
        return Cell(kind, totals[0], 1).row
    return f"{totals[0]}+" if totals[-1] == ROWS[kind][-1] else f"{totals[0]}-{totals[-1]}"


def _squares(grid: Grid, kind: RowKind, total: int, step: int) -> Sequence[Run]:
    if grid.accuracy is None:
        return _play_squares(grid.chart, grid.indices, kind, total, step)
    keys = (CellCategory(Cell(kind, total, up)).key for up in UPS)
    return [_accuracy_square(grid.accuracy.get(key), step) for key in keys]


@lru_cache(maxsize=256)
def _play_squares(
    chart: Chart, indices: Indices | None, kind: RowKind, total: int, step: int
) -> Sequence[Run]:
    return [_play_square(chart, indices, Cell(kind, total, up), step) for up in UPS]


def _play_square(chart: Chart, indices: Indices | None, cell: Cell, step: int) -> Run:
    code = chart.code(cell)
    style = styles.BLACK.on(styles.CHART[code[0]])
    counts = [format_count(play.index) for play in indices.plays_in(cell)] if indices else []
    if not counts:
        return _centre(code, step), style
    # As much as fits. Of two indices, the first is the more valuable.
    texts = (f"{code} {'/'.join(counts)}", f"{code} {counts[0]}", code[0] + counts[0])
    return _centre(
        next((text for text in texts if len(text) < step), counts[0][:step]), step
    ), style.bold


def _accuracy_square(total: CategoryTotal | None, step: int) -> Run:
    if total is None:
        return _centre("·", step), styles.BLACK.on(styles.CHART["H"])
    paper = styles.CHART["D" if total.percent >= 95 else "S" if total.percent >= 70 else "R"]
    return _centre("✓" if total.percent == 100 else str(total.percent), step), styles.BLACK.on(
        paper
    )


def _centre(text: str, step: int) -> str:
    return (" " * ((step - len(text) + step % 2) // 2) + text).ljust(step)


def rows_wanted(height: int) -> int:
    """Enough for any two of the chart's three parts on a tall terminal, and else for one."""
    return 24 if height >= 46 else 15


def paint_chart_panel(canvas: Canvas, panel: Region, grid: Grid | None) -> None:
    counted = grid and grid.indices and f"The chart with {grid.indices.system.label} indices"
    inside = paint_panel(canvas, panel, counted or "Basic strategy")
    if grid is None:
        canvas.line(row(inside, 1), WORKING, styles.DIM, "centre")
        return
    area = centred(inset(inside, 0, int(inside.height > 40)).grow((0, 2, 0, 2)), COMPACT_WIDTH)
    below = paint_compact_chart(canvas, area, grid) + 1
    notes = Region(area.x, below, area.width, max(area.bottom - below, 0))
    if notes.height > len(LEGEND):
        paint_lines(canvas, notes, _notes(grid, notes.width))
    canvas.on_click(row(panel, 0), press("b", "Chart"))


def rule_of(grid: Grid, cell: Cell) -> str:
    if plays := list(grid.indices.plays_in(cell)) if grid.indices else []:
        return index_rule(grid.chart, cell, plays)
    return f"{sentence_case(saying_in(grid.chart, cell))}."


def _notes(grid: Grid, width: int) -> list[Text]:
    if grid.lit is None:
        return _legend(grid.chart)
    lines = wrap(f"▸ {rule_of(grid, grid.lit)}", width, styles.TEXT.bold)
    return [*_legend(grid.chart), "", *lines]


@lru_cache(maxsize=1)
def _legend(chart: Chart) -> list[Text]:
    printed = set(map(chart.code, chart.ranked))
    return [
        [(f" {code:<2}", styles.BLACK.on(styles.CHART[code[0]])), (f"  {words}", styles.DIM)]
        for code, words in LEGEND.items()
        if code in printed
    ]
