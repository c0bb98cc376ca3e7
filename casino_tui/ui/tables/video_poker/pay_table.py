"""A video poker machine's pay table, with the bet's column and the hand's row lit."""

from collections.abc import Collection

from textual.geometry import Region

from casino_tui.games.video_poker.lines import Line
from casino_tui.games.video_poker.paytable import COINS, PayTable
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import columns, inset, row
from casino_tui.ui.paint.panel import paint_pair

_COLUMN = 8


def paint_pay_table(
    canvas: Canvas, area: Region, table: PayTable, coins: int, lit: Collection[Line | None]
) -> None:
    """Every bet's column if each line can have a row of the area; otherwise only this bet's."""
    canvas.fill(area, ink.GLASS)
    if area.height < len(table.rows):
        paint_pays(canvas, area, table, coins, lit)
        return
    left = area.right - 2 - _COLUMN * len(COINS)
    for bet in COINS:
        column = Region(left + _COLUMN * (bet - 1), area.y, _COLUMN + 1, area.height)
        canvas.on_click(column, f"bet({bet})")
        if bet == coins:
            canvas.fill(column, ink.GLASS_LIT)
    top = area.y + (area.height - len(table.rows)) // 2
    for y, (line, pays) in enumerate(((each.line, each.pays) for each in table.rows), top):
        pen = ink.HIGHLIGHT if line in lit else ink.GOLD
        if line in lit:
            canvas.fill(Region(area.x, y, area.width, 1), ink.LIT)
        canvas.write(area.x, y, f" {'▸' if line in lit else ' '} {line.label}", pen)
        canvas.write(left, y, "".join(f"{pay:>{_COLUMN - 1}} " for pay in pays), pen)
        chosen = f"{pays[coins - 1]:>{_COLUMN - 1}}◂" if line in lit else f"{pays[coins - 1]:>7} "
        canvas.write(left + _COLUMN * (coins - 1), y, chosen, pen if line in lit else ink.TEXT.bold)


def paint_pays(
    canvas: Canvas, area: Region, table: PayTable, coins: int, lit: Collection[Line | None] = ()
) -> None:
    """One bet's pays, in as many columns as it takes."""
    across = -(-len(table.rows) // area.height)
    down = -(-len(table.rows) // across)
    blocks = columns(inset(area, 0, (area.height - down) // 2), across)
    for place, each in enumerate(table.rows):
        cell = row(blocks[place // down], place % down)
        is_lit = each.line in lit
        if is_lit:
            canvas.fill(cell, ink.LIT)
        label = [
            (f"{'▸' if is_lit else ' '}{each.line.label}", ink.HIGHLIGHT if is_lit else ink.GOLD)
        ]
        pay = [(f"{each.pays[coins - 1]} ", ink.HIGHLIGHT if is_lit else ink.TEXT.bold)]
        paint_pair(canvas, cell, label, pay)
