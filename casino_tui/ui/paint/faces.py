"""What is printed on a playing card, at each size."""

from enum import Enum, auto
from functools import cache, lru_cache
from itertools import product
from typing import Final

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.core.cards import JOKER, AnyCard, Card, Rank, Suit
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.picture import Drawing, Picture, Sprite, scaled, sprites, upside_down
from casino_tui.ui.paint.styles import Style

TINY: Final = Size(5, 3)
SMALL: Final = Size(7, 5)
MEDIUM: Final = Size(11, 7)
LARGE: Final = Size(15, 11)
HUGE: Final = Size(21, 15)
GIANT: Final = Size(29, 19)


class Look(Enum):
    PLAIN = auto()
    LIT = auto()  # held, chosen or winning; its heavy border says so without colour
    DULL = auto()


PAPERS: Final = {Look.PLAIN: styles.FACE, Look.LIT: styles.FACE_LIT, Look.DULL: styles.FACE_DULL}
SUIT_INKS: Final = {
    Suit.CLUBS: styles.CLUBS,
    Suit.DIAMONDS: styles.DIAMONDS,
    Suit.HEARTS: styles.RED,
    Suit.SPADES: styles.BLACK,
    None: styles.PURPLE,  # the joker
}


class _Design(Struct, frozen=True):
    """A large rank and suit down the left, and a window for the pips or a portrait. In pixels."""

    rank: int  # its height
    suit: int  # this and the next two are widths
    ace: int
    pip: int | None  # None for a character
    portrait: int  # its width in columns
    window: Region


_DESIGNS: Final = {
    MEDIUM: _Design(5, 7, 10, None, 5, Region(10, 2, 10, 10)),
    LARGE: _Design(7, 10, 14, None, 7, Region(14, 2, 14, 18)),
    HUGE: _Design(7, 10, 24, 8, 13, Region(14, 2, 26, 26)),
    GIANT: _Design(7, 10, 24, 10, 13, Region(14, 3, 30, 32)),
}

# Where the pips go: across in halves of the window, and down in twelfths.
_FOUR = ((0, 0), (2, 0), (0, 12), (2, 12))
_SIX = (*_FOUR, (0, 6), (2, 6))
_EIGHT = (*_FOUR, (0, 4), (2, 4), (0, 8), (2, 8))
_PIPS: Final = {
    Rank.TWO: ((1, 0), (1, 12)),
    Rank.THREE: ((1, 0), (1, 6), (1, 12)),
    Rank.FOUR: _FOUR,
    Rank.FIVE: (*_FOUR, (1, 6)),
    Rank.SIX: _SIX,
    Rank.SEVEN: (*_SIX, (1, 3)),
    Rank.EIGHT: (*_SIX, (1, 3), (1, 9)),
    Rank.NINE: (*_EIGHT, (1, 6)),
    Rank.TEN: (*_EIGHT, (1, 2), (1, 10)),
}

_COURTS: Final = (Rank.JACK, Rank.QUEEN, Rank.KING)
_PORTRAIT_INKS: Final = {
    "y": styles.LIT,
    "o": styles.EDGE_LIT,
    "s": styles.SKIN,
    "q": styles.BACK_PATTERN,
    "h": styles.HAIR,
    "w": styles.SILVER,
    "k": styles.BLACK,
    "r": styles.RED,
    "g": styles.GREEN,
    "p": styles.PURPLE,
}


def index_of(card: AnyCard, letters: bool = False) -> str:
    """The card in two or three characters."""
    if not isinstance(card, Card):
        return card.code
    return card.rank.index + (card.suit.value if letters else card.suit.symbol)


def index_width(size: Size) -> int:
    """The columns of a card that its index takes, with the edge."""
    return {TINY: 4, SMALL: 4, MEDIUM: 6}.get(size, 7)


@lru_cache(maxsize=512)
def face(card: AnyCard, size: Size, look: Look, letters: bool) -> Picture:
    """Every face also names its card in characters, for fonts that draw blocks badly."""
    drawing, style = Drawing(size, PAPERS[look]), SUIT_INKS[card.suit].bold
    name = "JOKER" if card is JOKER and size != TINY else index_of(card, letters)
    place = 1, size.height - 2
    if size == SMALL:
        place = 1, 0
        if card.suit:
            drawing.draw(2, 3, _suit(card.suit, 10), {"#": style})
        else:
            drawing.draw(2, 2, scaled(sprites("portraits")["Jk-5"][:7]), _PORTRAIT_INKS)
    elif size == MEDIUM and card.suit and card.rank not in _COURTS:
        drawing.draw(2, 2, _rank(card, 5), {"#": style})
        drawing.draw(10, 6, _suit(card.suit, 10), {"#": style})
    elif design := _DESIGNS.get(size):
        # Beside pips of its own size, the suit of the index would be counted as one more.
        suit = name[-1] if design.pip and card.rank in _PIPS else ""
        _draw_index(drawing, card, design, 2, 2, suit)
        _draw_window(drawing, card, design, letters)
        if size == GIANT:
            _draw_index(drawing, card, design, drawing.width - 13, drawing.height - 16, suit)
        elif size == MEDIUM:
            place = size.width - 1 - len(name), size.height - 1
    drawing.write(*place, name, style)
    return _finished(drawing, look)


@lru_cache(maxsize=256)
def covered_face(card: AnyCard, size: Size, look: Look, letters: bool, showing: Size) -> Picture:
    """Only the index, as large as fits the part that shows."""
    drawing, style = Drawing(size, PAPERS[look]), SUIT_INKS[card.suit].bold
    index, design = index_of(card, letters), _DESIGNS.get(size)
    if showing.height < size.height:
        drawing.write(1, min(showing.height - 1, 1), index, style)
    elif design and showing.width >= index_width(size):
        _draw_index(drawing, card, design, 2, 2)
    else:
        top = int(size in _DESIGNS)
        drawing.write(1, top, index[:-1], style)
        drawing.write(1, top + 1, index[-1], style)
    return _finished(drawing, look)


@cache
def back(size: Size) -> Picture:
    drawing = Drawing(size, styles.BACK)
    if size in _DESIGNS:
        _draw_lattice(drawing)
    else:
        for row in range(1, size.height - 1):
            drawing.write(1, row, "▚" * (size.width - 2), styles.BACK_PATTERN)
    _draw_border(drawing, styles.FACE)
    # With white as its paper, the border shows in the corners of a card laid over this one.
    border, inner = styles.BACK.on(styles.FACE), size.width - 2
    drawing.write(1, 0, "▆" * inner, border)
    for row in range(1, size.height - 1):
        drawing.write(0, row, "▐", border)
        drawing.write(size.width - 1, row, "▌", border)
    drawing.write(1, size.height - 1, "▂" * inner, styles.FACE.on(styles.BACK))
    _round_corners(drawing)
    return drawing.picture()


def _draw_lattice(drawing: Drawing) -> None:
    """Crossed lines around a gold diamond."""
    columns, rows = drawing.size
    for column, y in product(range(2, columns - 2), range(2, drawing.height - 2)):
        across, down = abs(column - columns // 2), int(abs(y + 0.5 - rows))
        outside = across + down - columns // 5
        if outside < 0 and outside % 2:
            drawing.fill(2 * column, y, 2, 1, styles.LIT)
        elif outside > 0 and 0 in ((across + down) % 4, (across - down) % 4):
            drawing.fill(2 * column, y, 2, 1, styles.BACK_PATTERN)


def _suit(suit: Suit, width: int) -> Sprite:
    return sprites("suits")[f"{suit}-{width}"]


def _rank(card: AnyCard, height: int) -> Sprite:
    return sprites("ranks")[f"{card.rank.letter if card.rank else card.code}-{height}"]


def _draw_index(
    drawing: Drawing, card: AnyCard, design: _Design, x: int, y: int, suit_character: str = ""
) -> None:
    style, below = SUIT_INKS[card.suit].bold, y + design.rank + 1
    drawing.draw(x, y, _rank(card, design.rank), {"#": style})
    if suit_character:
        drawing.write(x // 2 + 2, below // 2, suit_character, style)
    elif card.suit:
        drawing.draw(x, below, _suit(card.suit, design.suit), {"#": style})


def _draw_window(drawing: Drawing, card: AnyCard, design: _Design, letters: bool) -> None:
    window, style = design.window, SUIT_INKS[card.suit].bold
    if not isinstance(card, Card):
        _draw_centred(drawing, window, _portrait(card.code, design), _PORTRAIT_INKS)
    elif card.rank is Rank.ACE:
        _draw_ace(drawing, window, _suit(card.suit, design.ace), style)
    elif card.rank in _COURTS:
        robe, trim = (styles.RED, styles.BLUE) if card.suit.is_red else (styles.BLUE, styles.RED)
        styles_used = _PORTRAIT_INKS | {"a": robe, "b": trim}
        _draw_centred(drawing, window, _portrait(card.rank.letter, design), styles_used)
    elif design.pip:
        pip = _suit(card.suit, design.pip)
        for across, down in _PIPS[card.rank]:
            x = window.x + across * (window.width - len(pip[0])) // 2
            y = window.y + round(down * (window.height - len(pip)) / 12)
            drawing.draw(x, y, pip, {"#": style})
    else:
        column, row = (window.x + window.width // 2) // 2, (window.y + window.height // 2) // 2
        reach = min(window.height // 4, 3)
        for across, down in _PIPS[card.rank]:
            place = column + 2 * (across - 1), row + round((down - 6) * reach / 6)
            drawing.write(*place, index_of(card, letters)[-1], style)


def _draw_ace(drawing: Drawing, window: Region, suit: Sprite, style: Style) -> None:
    _draw_centred(drawing, window, suit, {"#": style})
    flourish, inlay = sprites("suits")["flourish"], sprites("suits")["inlay"]
    reach = len(suit) // 2 + 4
    for down in (-reach, reach):
        _draw_centred(drawing, window.translate((0, down)), flourish, {"#": styles.EDGE_LIT})
    if len(suit) > 2 * len(inlay):
        _draw_centred(drawing, window, inlay, {"#": styles.LIT})


def _portrait(name: str, design: _Design) -> Sprite:
    """As tall as the window: the robe runs on, or the figure is double, as on real cards."""
    bust, height = sprites("portraits")[f"{name}-{design.portrait}"], design.window.height
    if height >= 32:
        return scaled(bust[: height // 2] + upside_down(bust[: height // 2]))
    robe = bust[-5:]
    return scaled((bust + robe[-2::-1] + robe[1:])[:height])


def _draw_centred(
    drawing: Drawing, area: Region, sprite: Sprite, styles_used: dict[str, Style]
) -> None:
    x, y = (area.width - len(sprite[0])) // 2, (area.height - len(sprite)) // 2
    drawing.draw(area.x + x, area.y + y, sprite, styles_used)


def _finished(drawing: Drawing, look: Look) -> Picture:
    if look is Look.LIT:
        _draw_border(drawing, styles.EDGE_LIT)
    _round_corners(drawing)
    if look is not Look.LIT:
        # A fine line parts a card from the one that it lies on.
        for row in range(1, drawing.size.height - 1):
            drawing.write(0, row, "▏", styles.EDGE)
        for column in range(1, drawing.size.width - 1):
            if drawing.is_blank(column, 0):
                drawing.write(column, 0, "▔", styles.EDGE)
    return drawing.picture()


def _draw_border(drawing: Drawing, colour: Style) -> None:
    width, height = drawing.width, drawing.height
    for x, y in ((0, 0), (width - 1, height - 1)):
        drawing.fill(0, y, width, 1, colour)
        drawing.fill(x, 0, 1, height, colour)


def _round_corners(drawing: Drawing) -> None:
    for x in (0, drawing.width - 1):
        for y in (0, drawing.height - 1):
            drawing.fill(x, y, 1, 1, None)
