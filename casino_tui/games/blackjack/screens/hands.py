"""A blackjack hand: its cards, and its caption."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.core.blackjack import best_total, totals
from casino_tui.core.cards import Card
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.state.view import HandView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.card import (
    LEAST_STEP,
    SIZES,
    SMALL,
    TINY,
    Look,
    inline_card,
    paint_column,
    paint_fan,
)
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.panel import paint_centred


def worth(cards: Sequence[Card], *, live: bool) -> str:
    """Every total while the hand can still change, as in 7/17."""
    best = best_total(cards)
    return "/".join(map(str, totals(cards))) if live and best < 21 else str(best)


def paint_cards(canvas: Canvas, area: Region, hand: HandView, largest: Size) -> None:
    """In a fan, if a third card would fit; else down a column; at last, by rank alone."""
    look = Look.PLAIN if not hand.net else Look.LIT if hand.net > 0 else Look.DULL
    covered = len(hand.cards) - 1
    for size in SIZES[SIZES.index(largest) : -1]:
        if area.width - 2 - size.width >= LEAST_STEP * max(covered, 2):
            fan = Region(area.x + 1, area.bottom - size.height, area.width - 2, size.height)
            paint_fan(canvas, fan, hand.cards, size, look, spread=True)
            return
    for size in (SMALL, TINY):
        if size.width < area.width and size.height + covered <= area.height:
            x, y = centred(area, size.width).x, area.bottom - size.height - covered
            paint_column(canvas, x, y, [(card, look) for card in hand.cards], size)
            return
    # Suits do not count at blackjack.
    ranks = [(card.rank.index.rjust(2), inline_card(card, look)[1]) for card in hand.cards]
    across = max((area.width - 1) // 2, -(-len(ranks) // area.height))
    lines = [ranks[start : start + across] for start in range(0, len(ranks), across)]
    paint_centred(canvas, row(area, -len(lines)), lines)


def paint_caption(canvas: Canvas, line: Region, hand: HandView) -> None:
    """As much as fits of the total, and of the bet or how the hand came out."""
    total = worth(hand.cards, live=not hand.finished) if hand.cards else ""
    if hand.outcome:
        style, net = styles.for_amount(hand.net).bold, format_credits(hand.net, signed=True)
        label, net = hand.outcome.label, net if hand.net else ""
        details = [f" · {label} {net}".rstrip(), f" {label} {net}".rstrip(), f" {net or '='}"]
    else:
        style, bet = styles.DIM, format_credits(hand.bet)
        stakes = f"{'doubled to' if hand.doubled else 'bet'} {bet}"
        insured = f", insured for {format_credits(hand.insurance)}" if hand.insurance else ""
        details = [f" · {stakes}{insured}", f" · {stakes}", f" · bet {bet}", f" ·{bet}"]
    head: Run = (f"▸ {total} ", styles.HIGHLIGHT) if hand.active else (total, styles.TEXT.bold)
    choices = [[head, (detail if total else detail.lstrip(" ·"), style)] for detail in details]
    shortest = (f"▸{total}", styles.HIGHLIGHT) if hand.active else head
    last = [(details[-1].strip(), style)] if hand.net else [shortest]
    room = line.width - 2  # with less between them, two hands' captions read as one
    caption = next((choice for choice in choices if width_of(choice) <= room), last)
    canvas.line(line, caption, align="centre")
