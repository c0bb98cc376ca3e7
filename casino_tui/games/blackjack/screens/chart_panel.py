"""The chart, beside the table on a large terminal."""

from functools import lru_cache

from textual.geometry import Region

from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.screens.chart_grid import COMPACT_WIDTH, Grid, paint_compact_chart
from casino_tui.games.blackjack.strategy.chart import LEGEND, Chart
from casino_tui.games.blackjack.strategy.rule_text import saying_in
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WORKING
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap


def rows_wanted(height: int) -> int:
    """Enough for any two of the chart's three parts on a tall terminal, and else for one."""
    return 24 if height >= 46 else 15


def paint_chart_panel(canvas: Canvas, panel: Region, grid: Grid | None) -> None:
    inside = paint_panel(canvas, panel, "Basic strategy")
    if grid is None:
        canvas.line(row(inside, 1), WORKING, styles.DIM, "centre")
        return
    area = centred(inset(inside, 0, int(inside.height > 40)).grow((0, 2, 0, 2)), COMPACT_WIDTH)
    below = paint_compact_chart(canvas, area, grid) + 1
    notes = Region(area.x, below, area.width, max(area.bottom - below, 0))
    if notes.height > len(LEGEND):
        paint_lines(canvas, notes, _notes(grid, notes.width))
    canvas.on_click(row(panel, 0), press("b", "Chart"))


def _notes(grid: Grid, width: int) -> list[Text]:
    if grid.lit is None:
        return _legend(grid.chart)
    saying = saying_in(grid.chart, grid.lit)
    lines = wrap(f"▸ {sentence_case(saying)}.", width, styles.TEXT.bold)
    return [*_legend(grid.chart), "", *lines]


@lru_cache(maxsize=1)
def _legend(chart: Chart) -> list[Text]:
    printed = set(map(chart.code, chart.ranked))
    return [
        [(f" {code:<2}", styles.BLACK.on(styles.CHART[code[0]])), (f"  {words}", styles.DIM)]
        for code, words in LEGEND.items()
        if code in printed
    ]
