"""Painting the five-card draw table."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import Final

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.core.money import CREDIT
from casino_tui.core.poker import HandType
from casino_tui.games.draw.screens import notes, seats
from casino_tui.games.draw.screens.layout import lay_out
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.view import PLAYER, DrawView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, button, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, columns, inset
from casino_tui.ui.paint.panel import paint_centred, paint_lines, paint_panel, wrap
from casino_tui.ui.paint.picture import Drawing, Picture
from casino_tui.ui.paint.stacks import paint_stack

# In the order of the buttons, each with its label while there is no betting.
BETS: Final = {
    Action.FOLD: Key("f", "Fold"),
    Action.CALL: Key("k", "Call"),
    Action.RAISE: Key("r", "Raise"),
}

_STAGES = {
    Stage.FIRST_BETS: "First betting round",
    Stage.DRAW: "The draw",
    Stage.LAST_BETS: "Last betting round",
    Stage.SHOWDOWN: "Showdown",
    Stage.OVER: "The hand is over",
}
_RAIL_WIDTH = 2  # in columns, or half rows
_WIDE = 112  # from here on the log and the chances have panels at the side
_STRIP_ROWS = 2
_CHANCES_ROWS = 12


class DrawFrame(Struct, frozen=True):
    view: DrawView
    bets: Mapping[Action, Key]  # those that are open
    main: Key
    dealing: bool
    shows_chances: bool
    chances: dict[HandType, float] | None  # None while they are being worked out


def paint_table(canvas: Canvas, area: Region, frame: DrawFrame) -> Region:
    view, wide = frame.view, canvas.size.width >= _WIDE
    area, margin = (
        area.split_vertical(-max(area.width // 5, 32))
        if wide
        else area.split_horizontal(-_STRIP_ROWS)
    )
    layout = lay_out(area, len(view.seats) - 1)
    canvas.stamp(*layout.table.offset, _table_top(layout.table.size))
    (_paint_side if wide else _paint_strip)(canvas, margin, frame)
    _paint_pot(canvas, layout.pot, view)
    # Where there is no room for the verdict, it is the last line of the log, under the table.
    lines = wrap(view.verdict, layout.verdict.width - 8, styles.TEXT.bold)
    paint_centred(canvas, layout.verdict, lines[: layout.verdict.height])
    for number, place in enumerate(layout.seats, PLAYER + 1):
        seat, to_act = view.seats[number], number == view.actor
        seats.paint_opponent(canvas, place, seat, layout.their_cards, to_act=to_act)
    seats.paint_player(canvas, layout.player, view, layout.our_cards)
    _paint_buttons(canvas, centred(layout.buttons, 68), frame)
    return Region() if frame.shows_chances and not wide else layout.news


@cache
def _table_top(size: Size) -> Picture:
    drawing, corner = Drawing(size), min(size.height // 3, size.width // 8)
    for margin, colour in ((0, styles.RAIL), (_RAIL_WIDTH, styles.TABLE_TOP)):
        radius = corner - margin
        for y in range(margin, drawing.height - margin):
            down = max(abs(y + 0.5 - size.height) - (size.height - corner), 0)
            left = 2 * round(corner - sqrt(radius**2 - down**2))
            drawing.fill(left, y, drawing.width - 2 * left, 1, colour)
    return drawing.picture()


def _paint_pot(canvas: Canvas, area: Region, view: DrawView) -> None:
    if view.stage is None:
        return
    lines: list[Text] = [
        [(_STAGES[view.stage], styles.DIM)],
        [(f"Pot {view.pot}", styles.GOLD.bold)],
    ]
    if len(view.pots) > 1:
        main, *sides = view.pots
        lines += wrap(f"main {main} · side {', '.join(map(str, sides))}", area.width)
    elif area.height >= 5:
        chips, area = centred(area, min(area.width, 22), min(area.height, 7)).split_horizontal(-2)
        paint_stack(canvas, chips, view.pot * CREDIT)
    else:
        paint_stack(canvas, Region(centred(area, 22).x - 12, area.y, 12, 3), view.pot * CREDIT)
    paint_centred(canvas, centred(area, area.width, len(lines)), lines)


def _paint_buttons(canvas: Canvas, line: Region, frame: DrawFrame) -> None:
    """Each keeps a place of its own."""
    *places, last = columns(line, len(BETS) + 1)
    for (action, key), place in zip(BETS.items(), places, strict=True):
        _paint_button(canvas, place, frame.bets.get(action, key), is_open=action in frame.bets)
    _paint_button(canvas, last, frame.main, is_open=not (frame.bets or frame.dealing))


def _paint_button(canvas: Canvas, place: Region, key: Key, *, is_open: bool) -> None:
    label = key.label.upper()
    face = button(label, main=key.keys == "space") if is_open else [(label, styles.FAINT)]
    taken = canvas.line(place, face, align="centre")
    if is_open:
        canvas.on_click(taken, press(key.keys, key.label))


def _paint_strip(canvas: Canvas, strip: Region, frame: DrawFrame) -> None:
    if frame.shows_chances:
        strip = strip.grow((1, 0, 0, 0))  # over the line of news
        canvas.fill(strip, styles.PANEL)
        notes.paint_chances(canvas, inset(strip, 1), frame.chances)
        canvas.on_click(strip, "hint")
        return
    canvas.fill(strip, styles.PANEL)
    canvas.write(1, strip.y, "Log", styles.GOLD.bold)
    words = strip.shrink((0, 1, 0, 6))
    paint_lines(canvas, words, notes.running_log(frame.view, words.width)[-words.height :])
    canvas.on_click(strip, "log")


def _paint_side(canvas: Canvas, side: Region, frame: DrawFrame) -> None:
    log, chances = side.split_horizontal(-_CHANCES_ROWS)
    inside = paint_panel(canvas, log, "Log")
    paint_lines(canvas, inside, notes.log_lines(frame.view, inside.width)[-inside.height :])
    canvas.on_click(log, "log")

    inside = paint_panel(canvas, chances, "Exact chances")
    if frame.shows_chances:
        notes.paint_chances(canvas, inside, frame.chances)
    else:
        invitation = "Before the draw, press c to see what the cards you hold could become."
        paint_lines(canvas, inside, wrap(invitation, inside.width, styles.DIM))
    canvas.on_click(chances, "hint")
