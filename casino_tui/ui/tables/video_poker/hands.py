"""Five cards in a row to hold, and the extra hands of a multi-hand machine."""

from collections.abc import Collection, Sequence

from textual.geometry import Region, Size

from casino_tui.core.cards import AnyCard
from casino_tui.core.money import format_credits
from casino_tui.games.video_poker.view import HandView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import TINY, Look, inline_card, paint_card
from casino_tui.ui.paint.geometry import centred, columns, row

_ACROSS = 3


def row_width(size: Size) -> int:
    return 5 * size.width + 4 * 2


def looks_of(hand: HandView) -> list[Look]:
    """The cards that made a win stand out."""
    if not hand.pay:
        return [Look.PLAIN] * 5
    return [Look.LIT if slot in hand.scoring else Look.DULL for slot in range(5)]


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
) -> None:
    """The cards, and under them a row for each one's key and the word HELD."""
    left = centred(area, row_width(size)).x
    for slot, card in enumerate(cards):
        look = looks[slot] if looks else Look.LIT if slot in held else Look.PLAIN
        place = paint_card(canvas, left + slot * (size.width + 2), area.y, card, size, look)
        if slot in wild:
            canvas.line(row(place, -1), "WILD", ink.HIGHLIGHT, "centre")
        label = row(place, size.height)
        if slot in held:
            text, pen = (f" {slot + 1} HELD ", ink.HIGHLIGHT) if numbered else ("held", ink.DIM)
            canvas.line(label.grow((0, 1, 0, 1)), text, pen, "centre")
        elif numbered:
            canvas.line(label, str(slot + 1), ink.TEXT.bold, "centre")
        canvas.on_click(place.union(label), f"hold({slot})")


def extra_height(count: int, *, roomy: bool) -> int:
    return -(-count // _ACROSS) * (TINY.height + 1 if roomy else 2)


def paint_extra_hands(canvas: Canvas, area: Region, hands: Sequence[HandView]) -> None:
    """Each with a line under it for what it won."""
    roomy = area.height >= extra_height(len(hands), roomy=True)
    pitch = extra_height(1, roomy=roomy)
    across = 2 if len(hands) in (2, 4) else _ACROSS
    blocks = columns(centred(area, min(area.width, 32 * across)), across)
    for place, hand in enumerate(hands):
        block = row(blocks[place % across], place // across * pitch)
        looks = looks_of(hand)
        left = centred(block, 5 * TINY.width if roomy else 19).x
        for slot, card in enumerate(hand.cards):
            if roomy:
                paint_card(canvas, left + slot * TINY.width, block.y, card, TINY, looks[slot])
            else:
                canvas.write(left + slot * 4, block.y, [inline_card(card, looks[slot])])
        if hand.line:
            won = f"{hand.line.label} {format_credits(hand.pay)}"
            canvas.line(row(block, pitch - 1), won, ink.GOLD.bold, "centre")
