"""Painting a frame of blackjack."""

from textual.geometry import Region

from casino_tui.games.blackjack.counting.count import DECK, Count, format_count
from casino_tui.games.blackjack.screens.background import paint_background, paint_rules
from casino_tui.games.blackjack.screens.chart_grid import paint_chart_panel, rows_wanted
from casino_tui.games.blackjack.screens.frame import BlackjackFrame, cheer
from casino_tui.games.blackjack.screens.layout import BANNER_ROWS, PANEL_WIDTH, Layout, lay_out
from casino_tui.games.blackjack.screens.plays import paint_console
from casino_tui.games.blackjack.screens.seats import paint_seats
from casino_tui.games.blackjack.screens.status import dealers_hand
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import paint_hint
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_fan, paint_outline
from casino_tui.ui.paint.celebration import paint_flourish
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.paint.shoe import paint_pile, paint_tray
from casino_tui.ui.tables.sidebar import paint_sidebar


def paint_table(canvas: Canvas, area: Region, frame: BlackjackFrame) -> Region:
    room = paint_sidebar(canvas, area, frame.coach, rows_wanted(area.height))
    if room.strategy:
        canvas.paint_cached(paint_chart_panel, room.strategy, frame.chart)
    return paint_felt(canvas, room.table, frame)


def paint_felt(canvas: Canvas, room: Region, frame: BlackjackFrame) -> Region:
    """The table without the coach's panels. Returns the row for the status line."""
    view = frame.view
    layout = lay_out(room, view.rules)
    canvas.paint_cached(paint_background, room, layout)
    if frame.celebration is not None and cheer(view):
        for seat in {hand.seat for hand in view.hands if hand.net > 0}:
            cards = layout.seats[seat].cards
            paint_flourish(canvas, centred(cards, 2 * layout.card.width), frame.celebration)
    _paint_words(canvas, layout, frame)
    _paint_corners(canvas, layout, frame)
    _paint_dealer(canvas, layout, frame)
    paint_seats(canvas, layout, frame)
    paint_console(
        canvas,
        layout.buttons,
        view,
        frame.bets[min(frame.seat, len(frame.bets) - 1)],
        frame.buttons,
    )

    table = layout.table
    hint = Region(table.right - PANEL_WIDTH, table.y, PANEL_WIDTH, len(frame.buttons) + 2)
    paint_hint(canvas, hint, frame.coach)
    return layout.status


def _paint_dealer(canvas: Canvas, layout: Layout, frame: BlackjackFrame) -> None:
    view, size = frame.view, layout.dealer_card
    if view.dealer:
        paint_fan(canvas, layout.dealer, view.dealer, size, spread=True)
    else:
        paint_outline(canvas, *centred(layout.dealer, size.width).offset, size)
    caption = dealers_hand(view) if frame.totals else "Dealer"
    canvas.line(layout.dealer_caption, caption, styles.TEXT.bold, "centre")


def _paint_corners(canvas: Canvas, layout: Layout, frame: BlackjackFrame) -> None:
    view, shoe, tray = frame.view, layout.shoe, layout.tray
    capacity = DECK * view.rules.decks
    paint_pile(canvas, shoe, view.in_shoe, capacity, view.behind_cut)
    canvas.line(row(shoe, shoe.height), "Cards to come", styles.DIM, "centre")
    if frame.counting:
        _paint_count(canvas, layout.count_panel, *frame.counting)
    else:
        paint_used = paint_pile if tray.width > 2 * tray.height else paint_tray
        paint_used(canvas, tray, view.in_tray, capacity)
        canvas.line(row(tray, tray.height), "Used cards", styles.DIM, "centre")


def _paint_words(canvas: Canvas, layout: Layout, frame: BlackjackFrame) -> None:
    """The rules, unless there is news."""
    area = centred(layout.words, layout.words.width - 8, min(layout.words.height, 5))
    if (words := cheer(frame.view)) and not frame.new_bets:
        paint_banner(canvas, area, words if area.height >= BANNER_ROWS else f"★ {words.upper()} ★")
    elif notice := frame.view.notice:
        canvas.line(row(area, area.height // 2), notice, styles.GOLD.bold, "centre")
    else:
        canvas.paint_cached(paint_rules, layout, frame.view.rules)


def _paint_count(canvas: Canvas, box: Region, count: Count, next_edge: str) -> None:
    inside = paint_panel(canvas, box, f"{count.system.label} (k hides)")
    figures = {
        "Running count": format_count(count.running),
        **({"True count": format_count(count.value)} if count.system.balanced else {}),
        "Decks unseen": f"{count.decks_left:.1f}",
        "Your edge next": next_edge,
    }
    for number, (label, figure) in enumerate(figures.items()):
        paint_pair(canvas, row(inside, number), label, [(figure, styles.GOLD.bold)])
    canvas.on_click(box, "count")
