"""The body of the machine: its marquee, the screen behind the cards, and the buttons."""

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.money import Money, format_credits
from casino_tui.games.video_poker.screens.layout import Layout
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import paint_push_button, press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred, inset, row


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
