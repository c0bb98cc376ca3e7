"""The one playing card, in every size that the games use."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache
from typing import Final, TypeAlias

from textual.geometry import Region, Size

from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.ink import Ink
from casino_tui.ui.paint.picture import Picture

TINY: Final = Size(5, 3)
SMALL: Final = Size(7, 5)
MEDIUM: Final = Size(11, 7)
LARGE: Final = Size(15, 11)
HUGE: Final = Size(21, 15)
SIZES: Final = (HUGE, LARGE, MEDIUM, SMALL, TINY)

CHIP_WIDTH: Final = 3  # a card on one line
LEAST_STEP: Final = 3  # a covered card still shows its edge and "10"


class Look(Enum):
    PLAIN = auto()
    LIT = auto()  # held, chosen or winning; its heavy border says so without colour
    DULL = auto()


_PAPERS = {Look.PLAIN: ink.FACE, Look.LIT: ink.FACE_LIT, Look.DULL: ink.FACE_DULL}

# Where the pips go, on a grid of three columns and seven rows.
_CORNERS = ((0, 0), (2, 0), (0, 6), (2, 6))
_SIX = (*_CORNERS, (0, 3), (2, 3))
_EIGHT = (*_CORNERS, (0, 2), (2, 2), (0, 4), (2, 4))
_PIPS = {
    Rank.ACE: ((1, 3),),
    Rank.TWO: ((1, 0), (1, 6)),
    Rank.THREE: ((1, 0), (1, 3), (1, 6)),
    Rank.FOUR: _CORNERS,
    Rank.FIVE: (*_CORNERS, (1, 3)),
    Rank.SIX: _SIX,
    Rank.SEVEN: (*_SIX, (1, 1)),
    Rank.EIGHT: (*_SIX, (1, 1), (1, 5)),
    Rank.NINE: (*_EIGHT, (1, 3)),
    Rank.TEN: (*_EIGHT, (1, 1), (1, 5)),
}
_COURTS = {
    Rank.JACK: ("  █", "  █", "▀▄▀"),
    Rank.QUEEN: ("▄▀▄", "█ █", "▀▄█"),
    Rank.KING: ("█ █", "█▀▄", "█ █"),
}

_Picture: TypeAlias = list[tuple[str, list[Ink]]]


def largest_that_fits(width: int, height: int) -> Size:
    return next((size for size in SIZES if size.width <= width and size.height <= height), TINY)


def suit_ink(suit: Suit, *, four_colour: bool) -> Ink:
    if four_colour and suit in (Suit.DIAMONDS, Suit.CLUBS):
        return ink.BLUE if suit is Suit.DIAMONDS else ink.GREEN
    return ink.RED if suit.is_red else ink.BLACK


def paint_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: Size, look: Look = Look.PLAIN
) -> Region:
    """A card, or its back for None. Returns the place it took."""
    if card is None:
        canvas.stamp(x, y, _on_paper(_back(size), size, ink.BACK))
    else:
        settings = canvas.settings
        picture = _face(card, size, look, settings.four_colour, settings.letters)
        canvas.stamp(x, y, _on_paper(picture, size, _PAPERS[look]))
    return Region(x, y, *size)


def paint_outline(canvas: Canvas, x: int, y: int, size: Size, mark: str = "") -> Region:
    """A place on the felt where a card would lie."""
    place = Region(x, y, *size)
    for number, glyphs in enumerate(_frame(size, " ")):
        canvas.write(x, y + number, glyphs, ink.FAINT)
    canvas.line(row(place, size.height // 2), mark, ink.DIM, "centre")
    return place


def chip(canvas: Canvas, card: Card | None, look: Look = Look.PLAIN) -> Run:
    """A card on one line."""
    if card is None:
        return "░" * CHIP_WIDTH, ink.BACK_PATTERN.on(ink.BACK)
    pen = suit_ink(card.suit, four_colour=canvas.settings.four_colour).on(_PAPERS[look])
    return (card.rank.index + card.suit.symbol).rjust(CHIP_WIDTH), pen.bold


def chips(canvas: Canvas, cards: Iterable[Card | None], look: Look = Look.PLAIN) -> list[Run]:
    spaced = [run for card in cards for run in ((" ", ink.TEXT), chip(canvas, card, look))]
    return spaced[1:]


def paint_fan(
    canvas: Canvas, area: Region, cards: Sequence[Card | None], size: Size, look: Look = Look.PLAIN
) -> None:
    """Overlapping cards that never leave their area: they close up, and at last turn to chips."""
    covered = max(len(cards) - 1, 1)
    roomy = size.width // 2 + 1
    step = min(roomy, (area.width - size.width) // covered)
    if step < LEAST_STEP:
        across = (area.width + 1) // (CHIP_WIDTH + 1)
        lines = [cards[start : start + across] for start in range(0, len(cards), across)]
        for number, line in enumerate(lines, max((area.height - len(lines)) // 2, 0)):
            canvas.line(row(area, number), chips(canvas, line, look), align="centre")
        return
    # The first two cards are centred, and stay where they are for as long as the rest fit.
    left = area.x + (area.width - size.width - min(roomy, step)) // 2
    left = min(left, area.right - size.width - step * covered)
    for place, card in enumerate(cards):
        paint_card(canvas, left + place * step, area.y, card, size, look)


def _frame(size: Size, filling: str, border: str = "╭─╮│╰╯") -> list[str]:
    top_left, across, top_right, side, bottom_left, bottom_right = list(border)
    inner = size.width - 2
    return [
        top_left + across * inner + top_right,
        *[side + filling * inner + side] * (size.height - 2),
        bottom_left + across * inner + bottom_right,
    ]


@cache
def _back(size: Size) -> _Picture:
    return [(glyphs, [ink.BACK_PATTERN] * size.width) for glyphs in _frame(size, "░")]


@cache
def _face(card: Card, size: Size, look: Look, four_colour: bool, letters: bool) -> _Picture:
    lit = look is Look.LIT
    glyphs = [list(line) for line in (_frame(size, " ", "┏━┓┃┗┛") if lit else _frame(size, " "))]
    inks = [[ink.EDGE_LIT if lit else ink.EDGE] * size.width for _ in glyphs]
    pen = suit_ink(card.suit, four_colour=four_colour).bold
    suit = card.suit.value if letters else card.suit.symbol
    for x, y, mark in _marks(card.rank, suit, size):
        glyphs[y][x : x + len(mark)] = mark
        inks[y][x : x + len(mark)] = [pen] * len(mark)
    return [("".join(line), pens) for line, pens in zip(glyphs, inks, strict=True)]


def _marks(rank: Rank, suit: str, size: Size) -> Iterable[tuple[int, int, str]]:
    """Everything printed on a face, by column and row."""
    right, bottom = size.width - 2, size.height - 2
    middle_x, middle_y = size.width // 2, size.height // 2
    if size == TINY:
        yield 1, 1, rank.index + suit
        return
    yield from ((1, 1, rank.index), (1, 2, suit), (right + 1 - len(rank.index), bottom, rank.index))
    if size == SMALL:
        return
    yield right, bottom - 1, suit
    if size == MEDIUM:
        yield middle_x, middle_y, suit
        return
    across, down = size.width // 5, size.height // 7
    pips = _PIPS.get(rank, ((1, 0), (1, 6)))
    for column, line in pips:
        yield middle_x + (column - 1) * across, middle_y + (line - 3) * down, suit
    for line, strokes in enumerate(_COURTS.get(rank, ()), middle_y - 1):
        yield middle_x - 1, line, strokes


def _on_paper(rows: _Picture, size: Size, paper: Ink) -> Picture:
    marks = (((0, glyphs, tuple(pen.on(paper) for pen in pens)),) for glyphs, pens in rows)
    return Picture(size, tuple(marks))
