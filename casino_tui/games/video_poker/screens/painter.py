"""Painting the video poker machine."""

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.money import Money, format_credits
from casino_tui.games.video_poker.coach.advice import penalty_cards
from casino_tui.games.video_poker.screens import hands
from casino_tui.games.video_poker.screens.card_lines import paint_card_panel
from casino_tui.games.video_poker.screens.layout import Layout, family_name, lay_out
from casino_tui.games.video_poker.screens.pay_table import paint_pay_table
from casino_tui.games.video_poker.screens.wins import Win, best_hand, win_of
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.view import Phase, PokerView
from casino_tui.games.video_poker.strategy.card import StrategyCard
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import CoachFrame, paint_hint
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import paint_push_button, press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.tables.holdable import paint_holdable, row_width
from casino_tui.ui.tables.sidebar import paint_sidebar

_LEAST_CARD_ROWS = 10
_BANNER_ROWS = 7
_BULB_FLASHES = 8  # in one celebration


class PokerFrame(Struct, frozen=True):
    view: PokerView
    coins: int  # of this round, or else of the next
    in_round: bool
    celebration: float | None  # how far it has got, from 0 to 1
    coach: CoachFrame
    strategy: StrategyCard | None  # None while it is being worked out


def paint_machine(canvas: Canvas, area: Region, frame: PokerFrame) -> Region:
    view, progress, win = frame.view, frame.celebration, win_of(frame.view)
    if progress is not None and win is Win.JACKPOT:
        return _paint_jackpot(canvas, area, view, progress)
    room = paint_sidebar(canvas, area, frame.coach, _LEAST_CARD_ROWS)
    if room.strategy:
        _paint_strategy(canvas, room.strategy, frame)
    layout, table, won = lay_out(room.table, view.rules), view.rules.table, win > Win.NONE

    bulbs_moved = int((progress or 0) * _BULB_FLASHES) % 2 == 1
    canvas.paint_cached(paint_cabinet, layout, family_name(table), bulbs_moved)
    # Once the bet changes, the last hand's row would point at a pay that it did not get.
    lit = {hand.line for hand in view.hands} if frame.coins == view.coins else set()
    canvas.paint_cached(paint_pay_table, layout.pays, table, frame.coins, lit)
    if extras := view.hands[1:]:
        canvas.paint_cached(
            hands.paint_extra_hands, layout.extras, extras, layout.extra_size, table, won
        )
    if progress is not None:
        _paint_good_hand(canvas, layout, view, progress)
    _paint_hand(canvas, layout, frame, won)
    meters = Meters(frame.coins, view.rules.hands, frame.in_round, view.won, won)
    canvas.paint_cached(paint_controls, layout.buttons, meters)
    above_hand = Region.from_corners(*layout.pays.offset, layout.pays.right, layout.hand.y)
    paint_hint(canvas, above_hand.union(layout.extras), frame.coach)
    return layout.news


def _paint_strategy(canvas: Canvas, panel: Region, frame: PokerFrame) -> None:
    view, focus = frame.view, frame.coach.in_focus
    deal = focus.situation.cards if focus else ()
    dealt = view.hands[0].cards if view.phase is Phase.HOLDING else ()
    wilds = 0 if None in dealt else len(view.rules.table.wild_slots(dealt))
    canvas.paint_cached(paint_card_panel, panel, frame.strategy, deal, wilds)


def _paint_hand(canvas: Canvas, layout: Layout, frame: PokerFrame, won: bool) -> None:
    view, hand, hint = frame.view, frame.view.hands[0], frame.coach.hint
    reviewed = frame.coach.in_focus if view.phase is Phase.PAID else None
    paint_holdable(
        canvas,
        layout.hand,
        hand.cards,
        layout.card_size,
        view.held,
        looks=hands.looks_of(hand, won=won) if view.phase is Phase.PAID else None,
        numbered=view.phase is Phase.HOLDING,
        wild=view.rules.table.wild_slots(hand.cards),
        advised=[slot for slot, card in enumerate(hand.cards) if hint and card in hint.pick.cards],
        dealt=reviewed.situation.cards if reviewed else (),
        penalties=penalty_cards(reviewed or hint),
    )


def _paint_good_hand(canvas: Canvas, layout: Layout, view: PokerView, progress: float) -> None:
    from casino_tui.ui.paint.celebration import paint_flourish

    width = min(row_width(layout.card_size), layout.hand.width)
    paint_flourish(canvas, centred(layout.hand, width), progress)
    if win_of(view) is Win.GREAT:
        pays = layout.pays
        canvas.fill(pays, styles.GLASS_LIT)
        sign = centred(pays, pays.width - 4, min(pays.height, _BANNER_ROWS))
        paint_banner(canvas, sign, best_hand(view).name)


def _paint_jackpot(canvas: Canvas, area: Region, view: PokerView, progress: float) -> Region:
    from casino_tui.ui.paint.celebration import paint_jackpot

    hand, prize = best_hand(view), format_credits(view.net, signed=True)
    cards = [card for card in hand.cards if card]
    paint_jackpot(canvas, area.shrink((0, 0, 1, 0)), progress, hand.name, prize, cards)
    canvas.fill(row(area, -1), styles.BAR)
    canvas.on_click(area, "skip")
    return row(area, -1)


class Meters(Struct, frozen=True):
    coins: int
    hands: int
    in_round: bool
    paid: Money
    is_win: bool


def paint_cabinet(canvas: Canvas, layout: Layout, name: str, bulbs_moved: bool) -> None:
    cabinet, marquee = layout.cabinet, layout.marquee
    canvas.fill(inset(cabinet, 1), styles.NAVY)
    for y in cabinet.line_range:
        canvas.write(cabinet.x, y, "▐", styles.EDGE_LIT)
        canvas.write(cabinet.right - 1, y, "▌", styles.EDGE_LIT)
    if layout.has_rim:
        across = cabinet.width - 2
        canvas.write(cabinet.x, cabinet.y - 1, f"▗{'▄' * across}▖", styles.EDGE_LIT)
        canvas.write(cabinet.x, cabinet.bottom, f"▝{'▀' * across}▘", styles.EDGE_LIT)
    canvas.fill(marquee, styles.GLASS_LIT)
    if marquee.height >= 3:
        bulbs = " ".join("•●"[(place + bulbs_moved) % 2] for place in range(marquee.width // 2 - 1))
        for edge in (0, -1):
            canvas.line(row(marquee, edge), bulbs, styles.GOLD, "centre")
        marquee = marquee.shrink((1 + (marquee.height > 5), 1, 1, 1))
    if marquee.height:
        paint_banner(canvas, marquee, name.upper())


def paint_controls(canvas: Canvas, deck: Region, meters: Meters) -> None:
    """Each keeps its place, and is dimmed while it does nothing."""
    canvas.fill(deck, styles.BLACK)
    betting = not meters.in_round
    bet = f"BET {meters.coins}" + (f" × {meters.hands}" if meters.hands > 1 else "")
    label = "Draw" if meters.in_round else "Deal"
    main = centred(deck, 16 if deck.height > 1 else 12)
    paint_push_button(canvas, main, label.upper(), press("space", label), styles.LIT)

    less = Region(deck.x + 2, deck.y, 3, deck.height)
    meter = Region(less.right, deck.y + deck.height // 2, len(bet) + 2, 1)
    more = less.translate((less.width + meter.width, 0))
    most = Region(more.right + 1, deck.y, 5, deck.height)
    canvas.line(meter, bet, styles.GOLD.bold, "centre")
    paint_push_button(canvas, less, "-", press("-") if betting and meters.coins > COINS[0] else "")
    for place, words, key in ((more, "+", "+"), (most, "MAX", "m")):
        can_raise = betting and meters.coins < COINS[-1]
        paint_push_button(canvas, place, words, press(key) if can_raise else "")

    hint = Region(main.right + 3, deck.y, 6, deck.height)
    paint_push_button(canvas, hint, "HINT", press("c") if meters.in_round else "")
    result = Region(hint.right, meter.y, deck.right - hint.right - 2, 1)
    if meters.paid:
        style = styles.HIGHLIGHT if meters.is_win else styles.TEXT
        canvas.line(result, f" PAID {format_credits(meters.paid)} ", style, "right")
