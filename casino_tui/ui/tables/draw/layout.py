"""The oval poker table: where everything on it goes, its rail and the pot."""

from functools import cache
from itertools import groupby
from math import hypot
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.games.draw.hand import Stage
from casino_tui.games.draw.view import DrawView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import MEDIUM, SMALL, TINY, largest_that_fits
from casino_tui.ui.paint.geometry import centred, stack
from casino_tui.ui.paint.panel import paint_centred, wrap
from casino_tui.ui.tables.draw.seats import seat_size

_STAGES = {
    None: "",
    Stage.FIRST_BETS: "First betting round",
    Stage.DRAW: "The draw",
    Stage.LAST_BETS: "Last betting round",
    Stage.SHOWDOWN: "Showdown",
    Stage.OVER: "The hand is over",
}
_POT_ROWS = 3
_MOST_CHIPS = 10  # drawn beside the pot
_CHIP = 5  # and the credits that each stands for


_RAIL_WIDTH = 1.5  # in columns, or half rows


class Layout(NamedTuple):
    oval: Region
    seats: list[Region]  # the opponents', clockwise from the player's left
    their_cards: Size
    pot: Region
    verdict: Region
    player: Region  # a line about the player, the cards, and their keys
    our_cards: Size
    buttons: Region


def lay_out(area: Region, opponents: int, verdict_rows: int) -> Layout:
    """It depends on nothing that changes in play, so nothing on the table ever moves."""
    at_sides = opponents >= 3
    on_top = opponents - 2 * at_sides
    theirs = next(
        size
        for size, rows, across in ((MEDIUM, 42, on_top + 1), (SMALL, 30, 3), (TINY, 0, 0))
        if area.height >= rows and max(across, 3) * seat_size(size).width < area.width
    )
    seat = seat_size(theirs)
    # With the corners empty, the seats at the sides can sit higher than the pot.
    middle_rows = seat.height if at_sides and on_top > 1 else max(seat.height - 2, _POT_ROWS)
    room = area.height - seat.height - middle_rows - verdict_rows - 3
    ours = largest_that_fits((area.width - 12) // 5, min(room, 2 * seat.height))
    area = centred(area, min(area.width, 4 * seat.width + 4))
    heights = seat.height, middle_rows + verdict_rows, ours.height + 2, 1
    top, middle, player, buttons = stack(area, *heights, most_gap=2)
    middle, verdict = middle.split_horizontal(middle_rows)

    head = centred(top, seat.width)
    reach = head.x - area.x - 1
    pitch = min(reach, seat.width + 4)
    seats = [head.translate((pitch * (2 * n + 1 - on_top) // 2, 0)) for n in range(on_top)]
    if at_sides:
        drop = middle.bottom - head.bottom
        seats = [head.translate((-reach, drop)), *seats, head.translate((reach, drop))]
    # Large cards would hide the rail, so they are held in front of the table.
    near = player.y - 1 if ours.height > MEDIUM.height else player.bottom - 2
    far = top.y + (seat.height - 1) // 2
    oval = Region(area.x + 2, far, area.width - 4, near - far)
    pot = centred(middle, area.width - 2 * seat.width - 2)
    return Layout(oval, seats, theirs, pot, verdict, player, ours, buttons)


def paint_oval(canvas: Canvas, area: Region) -> None:
    for number, line in enumerate(_oval(area.size)):
        canvas.write(area.x, area.y + number, line)


def paint_pot(canvas: Canvas, area: Region, view: DrawView) -> None:
    lines: list[Text] = [[(_STAGES[view.stage], ink.DIM)]]
    if view.stage is not None:
        lines.append([(f"Pot {view.pot}", ink.GOLD.bold)])
    if len(view.pots) > 1:
        main, *sides = view.pots
        lines += wrap(f"main {main} · side {', '.join(map(str, sides))}", area.width)
    else:
        lines.append([(" ".join("●" * min(-(-view.pot // _CHIP), _MOST_CHIPS)), ink.GOLD)])
    paint_centred(canvas, centred(area, area.width, _POT_ROWS), lines)


@cache
def _oval(size: Size) -> list[list[Run]]:
    """Drawn in half blocks, which are about as tall as they are wide."""
    radius = min(size.height, size.width / 4)

    def depth(x: int, half_row: int) -> float:
        """How far inside the outer edge a point lies."""
        across = max(abs(x + 0.5 - size.width / 2) - (size.width / 2 - radius), 0)
        down = max(abs(half_row + 0.5 - size.height) - (size.height - radius), 0)
        return radius - hypot(across, down)

    def cell(x: int, y: int) -> Run:
        upper, lower = depth(x, 2 * y), depth(x, 2 * y + 1)
        glyph = " ▀▄█"[(0 < upper < _RAIL_WIDTH) + 2 * (0 < lower < _RAIL_WIDTH)]
        return glyph, ink.RAIL.on(ink.BAIZE if max(upper, lower) >= _RAIL_WIDTH else ink.FELT)

    rows = [[cell(x, y) for x in range(size.width)] for y in range(size.height)]
    return [[(glyph * len(list(run)), pen) for (glyph, pen), run in groupby(r)] for r in rows]
