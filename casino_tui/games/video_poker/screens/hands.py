"""The extra hands of a multi-hand machine."""

from collections.abc import Sequence
from typing import Final

from textual.geometry import Region, Size

from casino_tui.core.money import format_credits
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.view import HandView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import Look, inline_card, paint_card
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.tables.holdable import WILD, mark_wild

INLINE: Final = Size(4, 1)  # a card of an extra hand on one line, with the gap after it


def looks_of(hand: HandView, *, won: bool) -> list[Look]:
    """The cards that made a pay stand out: in gold only if the round was a win."""
    if not hand.pay:
        return [Look.PLAIN] * 5
    scoring = Look.LIT if won else Look.PLAIN
    return [scoring if slot in hand.scoring else Look.DULL for slot in range(5)]


def extras_size(count: int, card: Size) -> Size:
    """The room that this many extra hands need, each with a row for what it paid."""
    across = _across(count)
    return Size(across * (5 * card.width + 1), -(-count // across) * (card.height + 1))


def paint_extra_hands(
    canvas: Canvas, area: Region, hands: Sequence[HandView], size: Size, table: PayTable, won: bool
) -> None:
    across = _across(len(hands))
    blocks = columns(area, across)
    step = size.width + (size != INLINE and blocks[0].width >= 5 * size.width + 8)
    for place, hand in enumerate(hands):
        block = row(blocks[place % across], place // across * (size.height + 1))
        block = centred(block, 4 * step + size.width - (size == INLINE))
        wild = table.wild_slots(hand.cards)
        for slot, (card, look) in enumerate(zip(hand.cards, looks_of(hand, won=won), strict=True)):
            x = block.x + slot * step
            if size == INLINE:
                words, style = inline_card(card, look)
                canvas.write(x, block.y, words, WILD if slot in wild else style)
            elif (taken := paint_card(canvas, x, block.y, card, size, look)) and slot in wild:
                mark_wild(canvas, taken)
        if hand.line and hand.pay:
            pay, style = format_credits(hand.pay), styles.GOLD.bold if won else styles.TEXT
            width = min(len(f"{hand.line.label} {pay}"), blocks[0].width - 1)
            paint_pair(canvas, centred(row(block, size.height), width), hand.line.label, pay, style)


def _across(count: int) -> int:
    return 2 if count in (2, 4) else 3
