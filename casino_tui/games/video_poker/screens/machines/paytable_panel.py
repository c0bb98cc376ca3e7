"""A machine's pays and what they return, beside the list of machines or the text being edited."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from textual.geometry import Region

from casino_tui.games.video_poker.coach.analysis import Return
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Wild
from casino_tui.games.video_poker.state.rules import HANDS
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap
from casino_tui.ui.paint.styles import Style

QUOTED_COINS: Final = COINS[-1]  # the bet that a machine is known by

_WIDE, _CHANCE_WIDTH = 64, 12
_WILD: Final = {
    Wild.NONE: "",
    Wild.DEUCES: "Deuces wild",
    Wild.JOKER: "Joker wild",
    Wild.DEUCES_AND_JOKER: "Deuces and joker wild",
}


class Preview(Struct, frozen=True):
    title: str
    table: PayTable | None
    returns: Return | None = None  # None while it is being worked out
    notes: Sequence[str] = ()
    problem: str = ""  # why there is no table
    hands: int | None = None  # where they can be chosen


def return_style(payback: float) -> Style:
    if payback >= 1:
        return styles.WIN
    return styles.TEXT if payback >= 0.98 else styles.DIM


def paint_preview(canvas: Canvas, preview: Preview) -> None:
    area = paint_panel(canvas, canvas.region, preview.title)
    if preview.hands:
        _paint_hands(canvas, row(area, -1), preview.hands)
        area = area.shrink((0, 0, 1, 0))
    if preview.table is None:
        paint_lines(canvas, area, wrap(preview.problem, area.width, styles.LOSS))
        return
    # What the player must read comes first; the pays give way to it on a small screen.
    remarks = _remarks(preview, area.width)
    room = max(area.height - 3 - len(remarks), 0)
    is_roomy = room >= len(preview.table.rows) + 3
    top, rest = area.split_horizontal(2 + is_roomy)
    _paint_return(canvas, top, preview.table, preview)
    pays, below = rest.split_horizontal(min(room, len(preview.table.rows)) + 1)
    canvas.fill(pays.grow((0, 1, 0, 1)), styles.GLASS)
    if pays.width >= _WIDE:
        pays, chances = pays.split_vertical(-_CHANCE_WIDTH)
        _paint_chances(canvas, chances, preview.returns.chances if preview.returns else ())
    _paint_pays(canvas, pays, preview.table)
    paint_lines(canvas, below.shrink((is_roomy, 0, 0, 0)), remarks)


def _remarks(preview: Preview, width: int) -> list[list[Run]]:
    doubt = preview.returns and preview.returns.warning
    warning = wrap(doubt, width, styles.LOSS.bold) if doubt else []
    return warning + [line for note in preview.notes for line in wrap(note, width, styles.DIM)]


def _paint_return(canvas: Canvas, area: Region, table: PayTable, preview: Preview) -> None:
    label = [(f"Return at {QUOTED_COINS} coins", styles.TEXT.bold)]
    wild = [(_WILD[table.wild], styles.GOLD)]
    if returns := preview.returns:
        figure = f" {returns.payback:,.2%} "
        paint_pair(canvas, row(area, 0), label, [(figure, styles.HIGHLIGHT)])
        variance = f"Variance {returns.variance:,.0f}"
        fits = len(variance) + len(_WILD[table.wild]) < area.width
        paint_pair(canvas, row(area, 1), wild, variance if fits else "", styles.DIM)
    else:
        paint_pair(canvas, row(area, 0), label, "working… ", styles.DIM)
        canvas.line(row(area, 1), wild)


def _paint_pays(canvas: Canvas, area: Region, table: PayTable) -> None:
    """Under a heading: every bet if there is room, or else the first and the last."""
    names = max(len(each.line.label) for each in table.rows)
    width = max(len(str(pay)) for each in table.rows for pay in each.pays) + 1
    choices: list[Sequence[int]] = [COINS, (COINS[0], COINS[-1])]
    bets = next((b for b in choices if names + width * len(b) <= area.width), (QUOTED_COINS,))
    width = min(width + 2, max(width, (area.width - names) // len(bets)))

    def figures(values: Sequence[int], style: Style) -> list[Run]:
        return [
            (f"{values[bet - 1]:>{width}}", style.bold if bet == QUOTED_COINS else style)
            for bet in bets
        ]

    paint_pair(canvas, row(area, 0), "Coins", figures(COINS, styles.DIM), styles.DIM)
    for number, each in enumerate(table.rows[: area.height - 1], 1):
        canvas.line(row(area, number), each.line.label, styles.GOLD)
        canvas.line(row(area, number), figures(each.pays, styles.GOLD), align="right")


def _paint_chances(canvas: Canvas, area: Region, chances: Sequence[float]) -> None:
    lines = ["Once in", *(f"{1 / chance:,.0f}" if chance else "never" for chance in chances)]
    for number, line in enumerate(lines[: area.height]):
        canvas.line(row(area, number), line, styles.DIM, "right")


def _paint_hands(canvas: Canvas, area: Region, hands: int) -> None:
    canvas.line(area, "Hands at once")
    x = area.right - 4 * len(HANDS) - 1
    for each in HANDS:
        face = [(f"[{each}]", styles.HIGHLIGHT) if each == hands else (f" {each} ", styles.TEXT)]
        x = canvas.link(x, area.y, face, f"hands({each})") + 1
