"""Painting the video poker machine."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.core.money import format_credits
from casino_tui.games.video_poker.view import Phase, PokerView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import largest_that_fits
from casino_tui.ui.paint.geometry import centred, stack
from casino_tui.ui.tables.advice import CoachFrame, paint_hint
from casino_tui.ui.tables.sidebar import paint_sidebar
from casino_tui.ui.tables.video_poker import hands
from casino_tui.ui.tables.video_poker.pay_table import paint_pay_table


class PokerFrame(NamedTuple):
    view: PokerView
    coins: int  # of this round, or else of the next
    in_round: bool
    coach: CoachFrame


def paint_machine(canvas: Canvas, area: Region, frame: PokerFrame) -> Region:
    area, news = paint_sidebar(canvas, area, frame.coach).table.split_horizontal(-1)
    view, (hand, *extras) = frame.view, frame.view.hands
    lines = len(view.rules.table.rows)
    extra = hands.extra_height(len(extras), roomy=area.height > 30)
    # The pay table gives way before the cards do, down to a compact form.
    least_glass = lines if area.height - extra > 22 else -(-lines // 3)
    size = largest_that_fits((area.width - 8) // 5, area.height - extra - least_glass - 2)
    room = area.height - extra - size.height - 2
    height = lines + 2 if room >= lines + 6 else lines
    if room < lines:
        height = -(-lines // -(-lines // room))  # as many rows as its columns fill
    bands = stack(area, height, *([extra] if extras else []), size.height + 1, 1)
    glass, cards, controls = bands[0], bands[-2], bands[-1]

    paid = view.phase is Phase.PAID
    # Once the bet changes, the last hand's row would point at a pay that it did not get.
    lit = {each.line for each in view.hands} if frame.coins == view.coins else set()
    width = max(hands.row_width(size), 68) if height >= lines else min(area.width - 2, 90)
    paint_pay_table(canvas, centred(glass, width), view.rules.table, frame.coins, lit)
    if extras:
        hands.paint_extra_hands(canvas, bands[1], extras)
    looks = hands.looks_of(hand) if paid else None
    holding = view.phase is Phase.HOLDING
    wild = view.rules.table.wild_slots(hand.cards)
    hands.paint_holdable(
        canvas, cards, hand.cards, size, view.held, looks=looks, numbered=holding, wild=wild
    )
    _paint_controls(canvas, centred(controls, max(hands.row_width(size), 63)), frame)
    above = Region(area.x, glass.y, area.width, bands[-3].bottom - glass.y)
    paint_hint(canvas, centred(above, max(width, area.width - 2) if extras else width), frame.coach)
    return news


def _paint_controls(canvas: Canvas, line: Region, frame: PokerFrame) -> None:
    view = frame.view
    bet = f"Bet {frame.coins}" + (f" × {view.rules.hands}" if view.rules.hands > 1 else "")
    if frame.in_round:
        canvas.write(line.x + 4, line.y, bet, ink.GOLD.bold)
    else:
        paint_stepper(canvas, line.x, line.y, bet)
    paint_buttons(canvas, line, [Key("space", "Draw" if frame.in_round else "Deal")])
    if view.won:
        canvas.line(line, f" Win {format_credits(view.won)} ", ink.HIGHLIGHT, "right")
