"""Painting the five-card draw table."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from textual.geometry import Region

from casino_tui.core.poker import HandType
from casino_tui.games.draw.betting import Action
from casino_tui.games.draw.view import PLAYER, DrawView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, button, press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred, columns, inset
from casino_tui.ui.paint.panel import paint_centred, paint_lines, paint_panel, wrap
from casino_tui.ui.tables.draw import notes, seats
from casino_tui.ui.tables.draw.layout import lay_out, paint_oval, paint_pot

# In the order of the buttons, each with its label while there is no betting.
BETS: Final = {
    Action.FOLD: Key("f", "Fold"),
    Action.CALL: Key("k", "Call"),
    Action.RAISE: Key("r", "Raise"),
}

_WIDE = 112  # from here on the log and the chances have panels at the side
_STRIP_ROWS = 3
_CHANCES_ROWS = 12


class DrawFrame(NamedTuple):
    view: DrawView
    bets: Mapping[Action, Key]  # those that are open
    main: Key
    dealing: bool
    shows_chances: bool
    chances: dict[HandType, float] | None  # None while they are being worked out


def paint_table(canvas: Canvas, area: Region, frame: DrawFrame) -> Region:
    view, wide = frame.view, canvas.size.width >= _WIDE
    if wide:
        area, side = area.split_vertical(-max(area.width // 4, 32))
        _paint_side(canvas, side, frame)
    else:
        area, strip = area.split_horizontal(-_STRIP_ROWS)
        _paint_strip(canvas, strip, frame)
    area, news = area.split_horizontal(-1)
    # On a narrow screen the verdict is the last line of the log, right under the table.
    layout = lay_out(area, len(view.seats) - 1, verdict_rows=2 * wide)
    paint_oval(canvas, layout.oval)
    paint_pot(canvas, layout.pot, view)
    if wide:
        lines = wrap(view.verdict, layout.oval.width - 16, ink.TEXT.bold)
        paint_centred(canvas, layout.verdict, lines)
    for number, place in enumerate(layout.seats, PLAYER + 1):
        seat, to_act = view.seats[number], number == view.actor
        seats.paint_opponent(canvas, place, seat, layout.their_cards, to_act=to_act)
    seats.paint_player(canvas, layout.player, view, layout.our_cards)
    _paint_buttons(canvas, centred(layout.buttons, 68), frame)
    return news


def _paint_buttons(canvas: Canvas, line: Region, frame: DrawFrame) -> None:
    """Each keeps a place of its own."""
    *places, last = columns(line, len(BETS) + 1)
    for (action, key), place in zip(BETS.items(), places, strict=True):
        _paint_button(canvas, place, frame.bets.get(action, key), is_open=action in frame.bets)
    _paint_button(canvas, last, frame.main, is_open=not (frame.bets or frame.dealing))


def _paint_button(canvas: Canvas, place: Region, key: Key, *, is_open: bool) -> None:
    label = key.label.upper()
    face = button(label, main=key.keys == "space") if is_open else [(label, ink.FAINT)]
    taken = canvas.line(place, face, align="centre")
    if is_open:
        canvas.on_click(taken, press(key.keys, key.label))


def _paint_strip(canvas: Canvas, strip: Region, frame: DrawFrame) -> None:
    canvas.fill(strip, ink.PANEL)
    if frame.shows_chances:
        notes.paint_chances(canvas, inset(strip, 1), frame.chances)
        canvas.on_click(strip, "hint")
        return
    canvas.write(1, strip.y, "Log", ink.GOLD.bold)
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
        paint_lines(canvas, inside, wrap(invitation, inside.width, ink.DIM))
    canvas.on_click(chances, "hint")
