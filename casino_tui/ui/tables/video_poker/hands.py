"""Five cards in a row to hold, and the extra hands of a multi-hand machine."""

from collections.abc import Collection, Sequence
from typing import Final

from textual.geometry import Region, Size

from casino_tui.core.cards import AnyCard
from casino_tui.core.money import format_credits
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.view import HandView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import MEDIUM, Look, inline_card, paint_card
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_pair

INLINE: Final = Size(4, 1)  # a card of an extra hand on one line, with the gap after it

_GAP: Final = 2
_WILD: Final = ink.FACE.on(ink.PURPLE).bold


def row_width(size: Size, gap: int = _GAP) -> int:
    return 5 * size.width + 4 * gap


def looks_of(hand: HandView, *, won: bool) -> list[Look]:
    """The cards that made a pay stand out: in gold only if the round was a win."""
    if not hand.pay:
        return [Look.PLAIN] * 5
    scoring = Look.LIT if won else Look.PLAIN
    return [scoring if slot in hand.scoring else Look.DULL for slot in range(5)]


def paint_holdable(
    canvas: Canvas,
    area: Region,
    cards: Sequence[AnyCard | None],
    size: Size,
    held: Collection[int],
    *,
    looks: Sequence[Look] | None = None,
    numbered: bool = True,
    wild: Collection[int] = (),
    advised: Collection[int] = (),
) -> None:
    """A row for each card's key and the word HELD, and under it the cards.

    A held card's face stays as it is: gold is for a win, and a hold repaints a row or two.
    """
    gap = _GAP if row_width(size) <= area.width else 1
    left = centred(area, row_width(size, gap)).x
    for slot, card in enumerate(cards):
        look = looks[slot] if looks else Look.PLAIN
        place = paint_card(canvas, left + slot * (size.width + gap), area.y + 1, card, size, look)
        if slot in wild:
            _mark_wild(canvas, place)
        label = Region(place.x, area.y, place.width, 1)
        if slot in held and numbered:
            canvas.line(label, f"{slot + 1} HELD".center(label.width), ink.HIGHLIGHT)
            if place.bottom < area.bottom:
                canvas.line(row(place, place.height), "▀" * place.width, ink.LIT)
        elif slot in held:
            canvas.line(label, "held", ink.DIM, "centre")
        elif slot in advised:
            canvas.line(label, f"▼ {slot + 1} ▼", ink.WIN.bold, "centre")
        elif numbered:
            canvas.line(label, str(slot + 1), ink.TEXT.bold, "centre")
        canvas.on_click(place.union(label), f"hold({slot})")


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
                words, pen = inline_card(card, look)
                canvas.write(x, block.y, words, _WILD if slot in wild else pen)
            elif (taken := paint_card(canvas, x, block.y, card, size, look)) and slot in wild:
                _mark_wild(canvas, taken)
        if hand.line and hand.pay:
            pay, pen = format_credits(hand.pay), ink.GOLD.bold if won else ink.TEXT
            width = min(len(f"{hand.line.label} {pay}"), blocks[0].width - 1)
            paint_pair(canvas, centred(row(block, size.height), width), hand.line.label, pay, pen)


def _across(count: int) -> int:
    return 2 if count in (2, 4) else 3


def _mark_wild(canvas: Canvas, card: Region) -> None:
    """Along whichever edge is clear of the card's name."""
    if card.size == MEDIUM:
        canvas.write(card.right - 6, card.y, " WILD ", _WILD)
    else:
        canvas.line(row(card, -1), " WILD " if card.width > 5 else "WILD", _WILD, "centre")
