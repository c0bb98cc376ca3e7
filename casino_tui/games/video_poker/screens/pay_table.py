"""A video poker machine's pay table, with the bet's column and the hand's row lit."""

from collections.abc import Collection, Sequence
from typing import Final

from textual.geometry import Region

from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Row
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_pair

_NAME_MARGIN: Final = 3  # for the mark of a lit line, and a gap


def grid_width(table: PayTable) -> int:
    """The least that shows every bet's column."""
    names = max(len(each.line.label) for each in table.rows) + _NAME_MARGIN
    return names + len(COINS) * _pay_width(table) + 2


def list_heights(table: PayTable, width: int) -> list[int]:
    """Each number of rows, most first, in which one bet's pays fit side by side."""
    lines = len(table.rows)
    heights = dict.fromkeys(-(-lines // across) for across in range(1, 6))
    return [down for down in heights if sum(_widths(_in_columns(table.rows, down))) <= width]


def paint_pay_table(
    canvas: Canvas, area: Region, table: PayTable, coins: int, lit: Collection[Line | None]
) -> None:
    """Every bet's column if each line can have a row of the area; otherwise only this bet's."""
    canvas.fill(area, styles.GLASS)
    if area.height < len(table.rows) or area.width < grid_width(table):
        paint_pays(canvas, area, table, coins, lit)
        return
    width = _pay_width(table) + min((area.width - grid_width(table)) // 8, 6)
    left = area.right - 1 - width * len(COINS)
    framed = area.height >= len(table.rows) + 2
    if framed:
        _paint_frame(canvas, area, left, width, coins)
    body = Region(area.x, area.y + framed, area.width, len(table.rows))
    columns = {
        bet: Region(left + width * (bet - 1) + 1, body.y, width - 1, body.height) for bet in COINS
    }
    canvas.fill(columns[coins], styles.GLASS_LIT)
    rules = "│".ljust(left - area.x) + "│".ljust(width) * len(COINS) + "│"
    for y, each in enumerate(table.rows, body.y):
        is_lit = each.line in lit
        if is_lit:
            canvas.fill(Region(area.x + 1, y, area.width - 2, 1), styles.LIT)
        canvas.write(area.x, y, rules, styles.EDGE_LIT)
        style = styles.HIGHLIGHT if is_lit else styles.GOLD
        canvas.write(area.x + 1, y, f"{'▸' if is_lit else ' '} {each.line.label}", style)
        for bet, pay in zip(COINS, each.pays, strict=True):
            chosen = bet == coins
            figure = f"{pay:,}{'◂' if chosen and is_lit else ' '}".rjust(width - 1)
            canvas.write(
                columns[bet].x, y, figure, styles.TEXT.bold if chosen and not is_lit else style
            )
    for bet, column in columns.items():
        canvas.on_click(column, f"bet({bet})")


def paint_pays(
    canvas: Canvas,
    area: Region,
    table: PayTable,
    coins: int,
    lit: Collection[Line | None] = (),
    coin_value: int = 1,
) -> None:
    """One bet's pays, in as many columns as it takes. Those that find no room are counted."""
    lines = len(table.rows)
    down = -(-lines // -(-lines // area.height))
    columns = _in_columns(table.rows, down)
    while len(columns) > 1 and sum(_widths(columns)) > area.width:
        columns.pop()
    spare = max(area.width - sum(_widths(columns)), 0) // len(columns)
    cells: list[Region] = []
    for width in _widths(columns):
        x, top = cells[-1].right if cells else area.x, area.y + (area.height - down) // 2
        cells += [Region(x, top + y, min(width + spare, area.width), 1) for y in range(down)]
    shown: Sequence[Row] = table.rows
    if len(cells) < lines:
        wanted = sorted(table.rows, key=lambda each: each.line not in lit)[: len(cells) - 1]
        shown = [each for each in table.rows if each in wanted]
        canvas.line(cells[-1], f" and {lines - len(shown)} more", styles.DIM)
    for cell, each in zip(cells, shown, strict=False):
        is_lit = each.line in lit
        if is_lit:
            canvas.fill(cell, styles.LIT)
        name = (
            f"{'▸' if is_lit else ' '}{each.line.label}",
            styles.HIGHLIGHT if is_lit else styles.GOLD,
        )
        pay = (
            f"{each.pays[coins - 1] * coin_value:,} ",
            styles.HIGHLIGHT if is_lit else styles.TEXT.bold,
        )
        paint_pair(canvas, cell, [name], [pay])


def _paint_frame(canvas: Canvas, area: Region, left: int, width: int, coins: int) -> None:
    for line, (first, joint, last) in ((row(area, 0), "╭┬╮"), (row(area, -1), "╰┴╯")):
        edge = first.ljust(left - area.x, "─") + joint.ljust(width, "─") * len(COINS) + last
        canvas.line(line, edge, styles.EDGE_LIT)
    heading = Region(left + width * (coins - 1) + 1, area.y, width - 1, 1)
    canvas.line(heading, f"Bet {coins}", styles.TEXT.bold, "centre")


def _pay_width(table: PayTable) -> int:
    return len(f"{max(max(each.pays) for each in table.rows):,}") + 2


def _in_columns(rows: Sequence[Row], down: int) -> list[Sequence[Row]]:
    return [rows[start : start + down] for start in range(0, len(rows), down)]


def _widths(columns: Sequence[Sequence[Row]]) -> list[int]:
    """They hold the pays of any bet, so that nothing moves when it changes."""
    return [
        max(len(f" {each.line.label} {max(each.pays):,} ") for each in column) for column in columns
    ]
