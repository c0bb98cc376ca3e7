"""Painting the five-card draw table."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import Final

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.core.money import CREDIT
from casino_tui.core.poker import HandType, evaluate
from casino_tui.games.draw.screens import notes, seats
from casino_tui.games.draw.screens.seats import SEAT_PLANS, SeatPlan, mood_of
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.view import PLAYER, DrawView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, paint_push_button, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LARGE, largest_that_fits
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_lines, paint_panel, wrap
from casino_tui.ui.paint.picture import Drawing, Picture
from casino_tui.ui.paint.stacks import paint_stack

_POT = Size(20, 3)  # at least
_LARGEST = Size(136, 50)
_ROOMY = 30  # rows, from which the rail goes all the way round, and the verdict is on the table


class Layout(Struct, frozen=True):
    table: Region  # on a short screen it runs off the bottom
    seats: list[Region]  # the opponents', clockwise from the player's left
    seat_plan: SeatPlan
    pot: Region
    verdict: Region
    player: Region  # a line about the player, the cards' keys, and the cards
    our_cards: Size
    buttons: Region
    news: Region


def lay_out(area: Region, opponents: int) -> Layout:
    """It depends on nothing that changes in play, so nothing on the table ever moves."""
    area = centred(area, min(area.width, _LARGEST.width), min(area.height, _LARGEST.height))
    roomy = area.height >= _ROOMY
    room, controls = area.split_horizontal(-4 if roomy else -2)
    inside = room.shrink((0, 1, 1 + roomy, 1))
    at_sides = opponents > 3 or (roomy and opponents == 3)
    on_top = opponents - 2 * at_sides
    plan = next((each for each in SEAT_PLANS if _fits(each, inside, on_top)), SEAT_PLANS[-1])
    seat = plan.size

    middle_rows, verdict_rows = seat.height if at_sides or roomy else _POT.height, 2 * roomy
    spare = inside.height - seat.height - middle_rows - verdict_rows - 2
    ours = largest_that_fits(min((inside.width - 20) // 5, LARGE.width), spare)
    rows = seat.height, middle_rows + verdict_rows, ours.height + 2
    top, middle, player = stack(inside, *rows, most_gap=4)
    middle, verdict = middle.split_horizontal(middle_rows)

    head = centred(top, seat.width)
    reach = head.x - inside.x
    pitch = min(reach if on_top > 2 else 2 * reach, seat.width + 8)
    seats = [head.translate((pitch * (2 * n + 1 - on_top) // 2, 0)) for n in range(on_top)]
    if at_sides:
        drop = middle.y - head.y
        seats = [head.translate((-reach, drop)), *seats, head.translate((reach, drop))]
    pot = centred(middle, inside.width - 2 * seat.width - 2) if at_sides else middle
    table = room.shrink((top.y - room.y + seat.height // 3, 3 * roomy, 0, 3 * roomy))
    table = table if roomy else table.grow((0, 0, 10, 0))
    buttons, news = controls.shrink((0, 0, 1, 0)), row(controls, -1)
    return Layout(table, seats, plan, pot, verdict, player, ours, buttons, news)


def _fits(plan: SeatPlan, inside: Region, on_top: int) -> bool:
    width, height = plan.size
    across = max(on_top * (width + 1), 2 * width + _POT.width + 2)
    return across <= inside.width and 4 * height <= inside.height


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
# From the outside in, each at a margin in columns, or half rows.
_RINGS = ((0, styles.RAIL), (2, styles.EDGE_LIT), (3, styles.TABLE_TOP))
_POT_LINES = 3
_WIDE = 112  # from here on the log and the chances have panels at the side
STRIP_ROWS: Final = 2
_STEPS_ROWS = 7
_LEAST_LOG_ROWS = 10
_CHANCES_ROWS = 12
_CHANCES_HEADING = ("Chances", "to end", "up with")
_PRINTED = "♠  F I V E - C A R D   D R A W  ♠"


class DrawFrame(Struct, frozen=True):
    view: DrawView
    bets: Mapping[Action, Key]  # those that are open
    call: int  # what calling would cost now
    main: Key
    dealing: bool
    shows_chances: bool
    chances: dict[HandType, float] | None  # None while they are being worked out


def paint_table(canvas: Canvas, area: Region, frame: DrawFrame) -> Region:
    view, wide = frame.view, canvas.size.width >= _WIDE
    area, margin = (
        area.split_vertical(-max(area.width // 5, 32))
        if wide
        else area.split_horizontal(-STRIP_ROWS)
    )
    layout = lay_out(area, len(view.seats) - 1)
    canvas.paint_cached(_paint_room, area, layout.table)
    (_paint_side if wide else _paint_strip)(canvas, margin, frame)
    _paint_pot(canvas, layout.pot, frame)
    # Where there is no room for the verdict, it is the last line of the log, under the table.
    lines = wrap(view.verdict or [(_PRINTED, styles.FAINT)], area.width - 20, styles.TEXT.bold)
    paint_centred(canvas, layout.verdict, lines[: layout.verdict.height])
    for number, place in enumerate(layout.seats, PLAYER + 1):
        seat, to_act = view.seats[number], number == view.actor
        mood = mood_of(seat, view)
        seats.paint_opponent(canvas, place, seat, layout.seat_plan, mood, to_act=to_act)
    seats.paint_player(canvas, layout.player, view, layout.our_cards)
    _paint_buttons(canvas, centred(layout.buttons, 68), frame)
    return Region() if frame.shows_chances and not wide else layout.news


def _paint_room(canvas: Canvas, area: Region, table: Region) -> None:
    canvas.fill(area, styles.BAR)
    canvas.stamp(*table.offset, _table_top(table.size))


@cache
def _table_top(size: Size) -> Picture:
    drawing, corner = Drawing(size), min(2 * size.height // 3, size.width // 5)
    for margin, colour in _RINGS:
        radius = corner - margin
        for y in range(margin, drawing.height - margin):
            down = max(abs(y + 0.5 - size.height) - (size.height - corner), 0)
            left = 2 * round(corner - sqrt(radius**2 - down**2))
            drawing.fill(left, y, drawing.width - 2 * left, 1, colour)
    return drawing.picture()


def _paint_pot(canvas: Canvas, area: Region, frame: DrawFrame) -> None:
    view = frame.view
    if view.stage is None:
        return
    lines: list[Text] = [
        [(_STAGES[view.stage], styles.DIM)],
        [(f"Pot {view.pot}", styles.GOLD.bold)],
    ]
    if frame.call:
        price = f"Call {frame.call} for a pot of {view.pot_after_call(frame.call)}"
        lines.append(price if len(price) <= area.width else price.replace("a pot of ", ""))
    if len(view.pots) > 1:
        main, *sides = view.pots
        lines += wrap(f"main {main} · side {', '.join(map(str, sides))}", area.width)
    elif area.height >= 5:
        chips, area = area.split_horizontal(-_POT_LINES)
        paint_stack(canvas, centred(chips, min(chips.width, 30)), view.pot * CREDIT)
    else:
        paint_stack(canvas, Region(centred(area, 24).x - 12, area.y, 12, 3), view.pot * CREDIT)
    paint_centred(canvas, area, lines[-area.height :])


def _paint_buttons(canvas: Canvas, area: Region, frame: DrawFrame) -> None:
    """Each keeps a place of its own."""
    keys = [(frame.bets.get(action, key), action in frame.bets) for action, key in BETS.items()]
    keys.append((frame.main, not (frame.bets or frame.dealing)))
    for (key, is_open), place in zip(keys, columns(area, len(keys)), strict=True):
        action = press(key.keys, key.label) if is_open else ""
        colour = styles.LIT if key is frame.main else styles.SILVER
        paint_push_button(canvas, inset(place, 1), key.label.upper(), action, colour)


def _paint_strip(canvas: Canvas, strip: Region, frame: DrawFrame) -> None:
    if frame.shows_chances:
        strip = strip.grow((1, 0, 0, 0))  # over the line of news
        canvas.fill(strip, styles.PANEL)
        heading, figures = inset(strip, 1).split_vertical(len(_CHANCES_HEADING[0]) + 1)
        paint_lines(canvas, heading, ([(line, styles.GOLD.bold)] for line in _CHANCES_HEADING))
        notes.paint_chances(canvas, figures, frame.chances)
        canvas.on_click(strip, "hint")
        return
    canvas.fill(strip, styles.PANEL)
    canvas.write(1, strip.y, "Log", styles.GOLD.bold)
    words = strip.shrink((0, 1, 0, 6))
    paint_lines(canvas, words, notes.running_log(frame.view, words.width)[-words.height :])
    canvas.on_click(strip, "log")


def _paint_side(canvas: Canvas, side: Region, frame: DrawFrame) -> None:
    view = frame.view
    log, chances = side.split_horizontal(-_CHANCES_ROWS)
    if log.height >= _STEPS_ROWS + _LEAST_LOG_ROWS:
        steps, log = log.split_horizontal(_STEPS_ROWS)
        canvas.paint_cached(_paint_steps, steps, view.stage)

    inside = paint_panel(canvas, log, "Log")
    lines = notes.introductions(view, inside.width) + notes.log_lines(view, inside.width)
    paint_lines(canvas, inside, lines[-inside.height :])
    canvas.on_click(log, "log")

    if frame.shows_chances:
        inside = paint_panel(canvas, chances, " ".join(_CHANCES_HEADING))
        notes.paint_chances(canvas, inside, frame.chances)
    else:
        cards = [card for card in view.player.cards if card]
        ours = evaluate(cards).type if view.player.title else None
        canvas.paint_cached(_paint_ranking, chances, ours)
    canvas.on_click(chances, "hint")


def _paint_steps(canvas: Canvas, panel: Region, stage: Stage | None) -> None:
    paint_lines(canvas, paint_panel(canvas, panel, "How a hand goes"), notes.steps(stage))


def _paint_ranking(canvas: Canvas, panel: Region, ours: HandType | None) -> None:
    paint_lines(canvas, paint_panel(canvas, panel, "What beats what"), notes.ranking(ours))
