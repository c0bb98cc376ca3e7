"""Painting a frame of blackjack."""

from functools import lru_cache

from textual.geometry import Region, Size

from casino_tui.games.blackjack.counting.count import DECK, Count, format_count
from casino_tui.games.blackjack.screens.chart_grid import paint_chart_panel, rows_wanted
from casino_tui.games.blackjack.screens.frame import BlackjackFrame, cheer
from casino_tui.games.blackjack.screens.layout import BANNER_ROWS, PANEL_WIDTH, Layout, lay_out
from casino_tui.games.blackjack.screens.plays import paint_console
from casino_tui.games.blackjack.screens.seats import paint_seats
from casino_tui.games.blackjack.screens.status import dealers_hand
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import paint_hint
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.canvas import Canvas, width_of
from casino_tui.ui.paint.card import paint_fan, paint_outline
from casino_tui.ui.paint.celebration import paint_flourish
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.paint.picture import Drawing, Picture
from casino_tui.ui.paint.shoe import paint_pile, paint_tray
from casino_tui.ui.tables.sidebar import paint_sidebar


def paint_table(canvas: Canvas, area: Region, frame: BlackjackFrame) -> Region:
    room = paint_sidebar(canvas, area, frame.coach, rows_wanted(area.height))
    if room.strategy:
        canvas.paint_cached(paint_chart_panel, room.strategy, frame.chart)
    return paint_table_top(canvas, room.table, frame)


def paint_table_top(canvas: Canvas, room: Region, frame: BlackjackFrame) -> Region:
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


_STRAIGHT = 0.3  # the share of the table's depth before it starts to curve
_FULLNESS = (3.0, 4.5, 7.0)  # for one seat, for two and for more; 2 would be an ellipse


def paint_background(canvas: Canvas, room: Region, layout: Layout) -> None:
    canvas.fill(room, styles.BAR)
    canvas.stamp(*layout.table.offset, _table(layout.table.size, len(layout.seats)))


def paint_rules(canvas: Canvas, layout: Layout, rules: BlackjackRules) -> None:
    """On a ribbon if there is room for one, and else on the felt."""
    line = inset(row(layout.words, (layout.words.height - 1) // 2), 4)
    pays = f"BLACKJACK PAYS {rules.blackjack_pays.replace(':', ' TO ')}"
    dealer, insurance = f"Dealer {_dealer_must(rules)}", "Insurance pays 2 to 1"
    has_ribbon = layout.words.height >= BANNER_ROWS
    style = styles.TEXT if has_ribbon else styles.DIM
    gap = " · " if line.width < 90 else "   ◆   "
    words = [
        (dealer.rjust(len(insurance)) + gap, style),
        (pays, styles.GOLD.bold),
        (gap + insurance, style),
    ]
    if has_ribbon:
        ribbon = centred(line, min(width_of(words) + 14, line.width + 2))
        canvas.stamp(ribbon.x, ribbon.y - 1, _ribbon(ribbon.width))
    canvas.line(line, words, align="centre")


@lru_cache(maxsize=2)
def _ribbon(width: int) -> Picture:
    """Edged with gold, and notched at each end."""
    drawing = Drawing(Size(width, BANNER_ROWS))
    for y, notch in enumerate((0, 2, 4, 4, 2, 0)):
        colour = styles.GLASS_LIT if notch else styles.EDGE_LIT
        drawing.fill(notch, y, drawing.width - 2 * notch, 1, colour)
    return drawing.picture()


def _dealer_must(rules: BlackjackRules) -> str:
    if rules.dealer_stands_on == 17 and rules.soft17 == "hit":
        return "hits soft 17"
    return f"stands on {rules.dealer_stands_on}"


@lru_cache(maxsize=2)
def _table(size: Size, seats: int) -> Picture:
    drawing, fullness = Drawing(size), _FULLNESS[min(seats, 3) - 1]
    rail = 2 if size.height < 30 else 3  # in half rows, and in columns
    for margin, colour in ((0, styles.RAIL), (rail, styles.TABLE_TOP)):
        depth, start = drawing.height - margin, _STRAIGHT * drawing.height
        for y in range(depth):
            down = max(y + 0.5 - start, 0) / (depth - start)
            half = round((size.width - 2 * margin) * (1 - down**fullness) ** (1 / fullness))
            drawing.fill(size.width - half, y, 2 * half, 1, colour)
    return drawing.picture()
