"""The coloured squares of the chart, at any scale: for its own screen, and beside the table."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from textual.geometry import Region

from casino_tui.coach.blackjack.kinds import CellKind
from casino_tui.coach.coach import KindTotal
from casino_tui.games.blackjack.chart import ROWS, UPS, Cell, Chart, Kind, rank_of
from casino_tui.games.blackjack.counting import format_count
from casino_tui.games.blackjack.indices import Indices
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.ink import Ink

LABEL: Final = 5  # columns for a row's name
NARROWEST: Final = 3  # columns for a square
COMPACT_WIDTH: Final = LABEL + NARROWEST * len(UPS)


class Grid(NamedTuple):
    chart: Chart
    lit: Cell | None = None
    indices: Indices | None = None
    accuracy: Mapping[str, KindTotal] | None = None  # shown in place of the plays


class Scale(NamedTuple):
    step: int = NARROWEST
    tall: bool = False  # two rows a square

    @property
    def width(self) -> int:
        return LABEL + self.step * len(UPS)

    def height(self, kind: Kind) -> int:
        rows = len(ROWS[kind])
        return 2 * rows + 2 if self.tall else rows + 1


def paint_block(canvas: Canvas, x: int, y: int, grid: Grid, kind: Kind, scale: Scale) -> None:
    """One of the three parts. A click on a square runs the screen's `look_at(kind, total, up)`."""
    _paint_heads(canvas, x, y, grid, kind, scale.step)
    papers = [[ink.FELT] * len(UPS)]
    for place, total in enumerate(ROWS[kind], 1):
        row_y = y + place * (1 + scale.tall)
        squares = _paint_row(canvas, x, row_y, grid, kind, [total], scale.step)
        papers.append([pen.paper or ink.FELT for _, pen in squares])
        for column, up in enumerate(UPS):
            square = Region(x + LABEL + column * scale.step, row_y, scale.step, 1 + scale.tall)
            canvas.on_click(square, f"look_at({kind!r}, {total}, {up})")
    if scale.tall:
        # Half of each row between belongs to the square above, which centres its letters.
        for place, (above, below) in enumerate(pairwise([*papers, papers[0]])):
            halves = [("▀" * scale.step, a.on(b)) for a, b in zip(above, below, strict=True)]
            canvas.write(x + LABEL, y + 1 + 2 * place, halves)


def paint_compact_chart(canvas: Canvas, area: Region, grid: Grid) -> int:
    """COMPACT_WIDTH wide, with like rows merged: some 28 rows in all. In fewer it paints the
    parts that fit, the lit one first. Returns the row after it."""
    parts = {kind: _merged_rows(grid, kind) for kind in ROWS}
    wanted = sorted(parts, key=lambda kind: not (grid.lit and grid.lit.kind == kind))
    while sum(len(parts[kind]) + 1 for kind in wanted) > area.height:
        wanted.pop()
    y = area.y
    for kind in (kind for kind in parts if kind in wanted):
        _paint_heads(canvas, area.x, y, grid, kind, NARROWEST)
        for totals in parts[kind]:
            y += 1
            _paint_row(canvas, area.x, y, grid, kind, totals, NARROWEST)
        y += 1
    return y


def _merged_rows(grid: Grid, kind: Kind) -> list[list[int]]:
    def look(total: int) -> object:
        squares = [_face(grid, Cell(kind, total, up), NARROWEST) for up in UPS]
        return total if kind == "pair" else squares

    return [list(totals) for _, totals in groupby(ROWS[kind], look)]


def _paint_heads(canvas: Canvas, x: int, y: int, grid: Grid, kind: Kind, step: int) -> None:
    lit = grid.lit.up if grid.lit and grid.lit.kind == kind else None
    heads = [
        (_centre(rank_of(up).index, step), ink.HIGHLIGHT if up == lit else ink.GOLD.bold)
        for up in UPS
    ]
    canvas.write(x, y, [(kind.capitalize().ljust(LABEL), ink.GOLD.bold), *heads])


def _paint_row(
    canvas: Canvas, x: int, y: int, grid: Grid, kind: Kind, totals: Sequence[int], step: int
) -> list[Run]:
    """One row for these totals, which are all played alike. Returns its squares."""
    lit = grid.lit if grid.lit and grid.lit.kind == kind and grid.lit.total in totals else None
    squares = []
    for up in UPS:
        text, paper = _face(grid, Cell(kind, totals[0], up), step)
        if lit and lit.up == up:
            squares.append((_centre(f"▸{text}"[-step:], step), ink.FACE.on(ink.BLACK).bold))
        else:
            pen = ink.BLACK.on(paper)
            has_index = grid.accuracy is None and text[-1].isdigit()
            squares.append((_centre(text, step), pen.bold if has_index else pen))
    label = _row_name(kind, totals).rjust(LABEL - 1).ljust(LABEL)
    canvas.write(x, y, [(label, ink.HIGHLIGHT if lit else ink.TEXT), *squares])
    return squares


def _row_name(kind: Kind, totals: Sequence[int]) -> str:
    first, last = (Cell(kind, total, 1).row for total in (totals[0], totals[-1]))
    if len(totals) == 1:
        return first
    if totals[-1] == ROWS[kind][-1]:
        return f"{first}+"
    return f"{first}-{last}" if kind == "hard" else f"A{first[-1]}-{last[-1]}"


def _face(grid: Grid, cell: Cell, step: int) -> tuple[str, Ink]:
    """What a square says, and its paper."""
    if grid.accuracy is not None:
        return _accuracy_face(grid.accuracy.get(CellKind(cell).key))
    code = grid.chart.code(cell)
    counts = (
        [format_count(play.index) for play in grid.indices.plays_in(cell)] if grid.indices else []
    )
    # The most that fits. The first index is the more valuable.
    faces = [f"{code} {'/'.join(counts)}", *(f"{code} {n}" for n in counts[:1])]
    faces += [*(f"{code[0]}{n}" for n in counts[:1]), *counts[:1]]
    fitting = (face for face in faces if len(face) < step)
    return next(fitting) if counts else code, ink.CHART[code[0]]


def _accuracy_face(total: KindTotal | None) -> tuple[str, Ink]:
    if total is None:
        return "·", ink.CHART["H"]
    paper = ink.CHART["D" if total.percent >= 95 else "S" if total.percent >= 70 else "R"]
    return "✓" if total.percent == 100 else str(total.percent), paper


def _centre(text: str, step: int) -> str:
    return (" " * ((step - len(text) + step % 2) // 2) + text).ljust(step)
