"""The one playing card, in every size that the games use, and on one line among words."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from textual.geometry import Region, Size

from casino_tui.core.cards import CARDS, JOKER, AnyCard, Suit
from casino_tui.ui.paint import faces, styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs
from casino_tui.ui.paint.faces import GIANT, HUGE, LARGE, MEDIUM, SMALL, TINY, Look
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.styles import Style

__all__ = ["GIANT", "HUGE", "LARGE", "MEDIUM", "SMALL", "TINY", "Look"]

SIZES: Final = (GIANT, HUGE, LARGE, MEDIUM, SMALL, TINY)

CHIP_WIDTH: Final = 3  # a card on one line
LEAST_STEP: Final = 3  # a covered card still shows its edge and "10"

_BY_INDEX: Final = {faces.index_of(card): card for card in (*CARDS.values(), JOKER)}
_CARD_IN_TEXT: Final = re.compile(r"\b((?:10|[2-9JQKA])[♣♦♥♠]|Jk\b)")


def largest_that_fits(width: int, height: int) -> Size:
    return next((size for size in SIZES if size.width <= width and size.height <= height), TINY)


def paint_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: AnyCard | None,
    size: Size,
    look: Look = Look.PLAIN,
    *,
    showing: Size | None = None,
) -> Region:
    """A card, or its back for None. Returns the place it took.

    `showing` is the part, from its top left, that the next card will leave in view.
    """
    letters = canvas.settings.letters
    if card is None:
        picture = faces.back(size)
    elif showing and not _index_shows(size, showing):
        picture = faces.covered_face(card, size, look, letters, showing)
    else:
        picture = faces.face(card, size, look, letters)
    place = canvas.stamp(x, y, picture)
    canvas.name(place, card)
    return place


def paint_column(
    canvas: Canvas,
    x: int,
    y: int,
    cards: Sequence[tuple[AnyCard | None, Look]],
    size: Size,
    step: int = 1,
) -> list[Region]:
    """Cards that overlap downwards, `step` rows apart. Returns the place of each."""
    showing = [Size(size.width, step)] * (len(cards) - 1) + [size]
    return [
        paint_card(canvas, x, y + place * step, card, size, look, showing=showing[place])
        for place, (card, look) in enumerate(cards)
    ]


def paint_outline(canvas: Canvas, x: int, y: int, size: Size, mark: str = "") -> Region:
    """A place on the felt where a card would lie."""
    place, inner = Region(x, y, *size), size.width - 2
    lines = [f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (size.height - 2), f"╰{'─' * inner}╯"]
    for number, line in enumerate(lines):
        canvas.write(x, y + number, line, styles.FAINT)
    canvas.line(row(place, size.height // 2), mark, styles.DIM, "centre")
    return place


def paint_fan(
    canvas: Canvas,
    area: Region,
    cards: Sequence[AnyCard | None],
    size: Size,
    look: Look = Look.PLAIN,
    *,
    spread: bool = False,
) -> None:
    """Overlapping cards that never leave their area: they close up, and at last take a line.

    `spread` lays them side by side for as long as they fit.
    """
    covered = max(len(cards) - 1, 1)
    roomy = size.width + 1 if spread else faces.index_width(size)
    step = min(roomy, (area.width - size.width) // covered)
    if step < LEAST_STEP:
        across = max((area.width + 1) // (CHIP_WIDTH + 1), 1)
        lines = [cards[start : start + across] for start in range(0, len(cards), across)]
        for number, line in enumerate(lines, max((area.height - len(lines)) // 2, 0)):
            canvas.line(row(area, number), inline_cards(line, look), align="centre")
        return
    # The first two cards are centred, and stay where they are for as long as the rest fit.
    left = area.x + (area.width - size.width - step) // 2
    left = min(left, area.right - size.width - step * covered)
    for place, card in enumerate(cards):
        showing = Size(step, size.height) if place < len(cards) - 1 else None
        paint_card(canvas, left + place * step, area.y, card, size, look, showing=showing)


def inline_card(card: AnyCard | None, look: Look = Look.PLAIN) -> Run:
    """A card on one line."""
    if card is None:
        return "▚" * CHIP_WIDTH, styles.BACK_PATTERN.on(styles.BACK)
    style = faces.SUIT_INKS[card.suit].on(faces.PAPERS[look]).bold
    return faces.index_of(card).rjust(CHIP_WIDTH), style


def written_card(card: AnyCard) -> Run:
    """A card with no face, for a list in which faces would run together from row to row."""
    is_red = card.suit in (Suit.DIAMONDS, Suit.HEARTS)
    return faces.index_of(card), (styles.LOSS if is_red else styles.TEXT).bold


def inline_cards(cards: Iterable[AnyCard | None], look: Look = Look.PLAIN) -> list[Run]:
    spaced = [run for card in cards for run in ((" ", styles.TEXT), inline_card(card, look))]
    return spaced[1:]


def with_cards(text: Text, style: Style = styles.TEXT) -> list[Run]:
    """Text such as "Hold 4♥ 10♥", with each card that it names shown as a card."""
    return [
        (part, inline_card(_BY_INDEX[part])[1] if place % 2 else run_style)
        for words, run_style in runs(text, style)
        for place, part in enumerate(_CARD_IN_TEXT.split(words))
        if part
    ]


def names_a_card(words: str) -> bool:
    return _CARD_IN_TEXT.search(words) is not None


def _index_shows(size: Size, showing: Size) -> bool:
    """Whether the usual face will do. That of a small card has its index in the top corner."""
    if size in (SMALL, TINY):
        return showing.width >= faces.index_width(size) and showing.height > (size == TINY)
    return showing.height >= size.height and 3 * showing.width >= 2 * size.width
