"""Five cards in a row, each of which can be held."""

from collections.abc import Collection, Sequence
from typing import Final

from textual.geometry import Region, Size

from casino_tui.core.cards import AnyCard
from casino_tui.ui.commands import AnyCommand, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import MEDIUM, SMALL, Look, inline_card, paint_card
from casino_tui.ui.paint.geometry import centred, row

HOLD: Final[AnyCommand] = Command("1 2 3 4 5", "hold({})", "Hold", "Hold a card, or let it go")
WILD: Final = styles.FACE.on(styles.PURPLE).bold
_PENALTY: Final = styles.FACE.on(styles.MAROON).bold
_GAP: Final = 2


def row_width(size: Size, gap: int = _GAP) -> int:
    return 5 * size.width + 4 * gap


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
    dealt: Sequence[AnyCard] = (),
    penalties: Collection[AnyCard] = (),
) -> None:
    """A row for each card's key and the word HELD, and under it the cards.

    Given the cards `dealt`, that row also shows each one that was thrown.
    A penalty card is marked where it lies, or in that row once it is thrown.
    A held card's face stays as it is: gold is for a win, and a hold repaints a row or two.
    """
    gap = _GAP if row_width(size) <= area.width else 1
    left = centred(area, row_width(size, gap)).x
    for slot, card in enumerate(cards):
        look = looks[slot] if looks else Look.PLAIN
        place = paint_card(canvas, left + slot * (size.width + gap), area.y + 1, card, size, look)
        if slot in wild:
            mark_wild(canvas, place)
        if card in penalties:
            _mark(canvas, place, "PENALTY" if size.width >= SMALL.width else "!", _PENALTY)
        label = Region(place.x, area.y, place.width, 1)
        if slot in held and numbered:
            canvas.line(label, f"{slot + 1} HELD".center(label.width), styles.HIGHLIGHT)
            if place.bottom < area.bottom:
                canvas.line(row(place, place.height), "▀" * place.width, styles.LIT)
        elif slot in held:
            canvas.line(label, "held", styles.DIM, "centre")
        elif dealt and dealt[slot] in penalties:
            words = "PENALTY " if size.width >= MEDIUM.width else "! "
            canvas.line(label, [(words, _PENALTY), inline_card(dealt[slot])], align="centre")
        elif dealt:
            canvas.line(label, [("was ", styles.DIM), inline_card(dealt[slot])], align="centre")
        elif slot in advised:
            canvas.line(label, f"▼ {slot + 1} ▼", styles.WIN.bold, "centre")
        elif numbered:
            canvas.line(label, str(slot + 1), styles.TEXT.bold, "centre")
        canvas.on_click(place.union(label), f"hold({slot})")


def mark_wild(canvas: Canvas, card: Region) -> None:
    _mark(canvas, card, "WILD", WILD)


def _mark(canvas: Canvas, card: Region, word: str, style: styles.Style) -> None:
    """Along whichever edge is clear of the card's name."""
    words = f" {word} " if card.width >= len(word) + 2 else word
    if card.size == MEDIUM:
        canvas.write(card.right - len(words), card.y, words, style)
    else:
        canvas.line(row(card, -1), words, style, "centre")
