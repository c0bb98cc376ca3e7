"""How the marks made on a row of the canvas become the cells that the terminal shows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, pairwise, repeat
from operator import is_not
from typing import Final, Literal, TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from textual.strip import Strip

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.styles import Style
from casino_tui.ui.themes import CasinoTheme

# One glyph a cell. A wide letter is followed by an empty one, and an accent joins its letter.
Glyphs: TypeAlias = str | tuple[str, ...]
# A column, the glyphs from there on, and one style for all, a style for each, or a change of look.
Mark: TypeAlias = tuple[int, Glyphs, Style | tuple[Style, ...] | Literal["fade", "hover"]]

_RESET: Final = "\x1b[0m"
_BLANK: Final = styles.TEXT.on(styles.FELT)
# Terminals do not agree on the width of the emoji that these make.
_EMOJI_JOINERS: Final = "\u200d\ufe0e\ufe0f"


@lru_cache(maxsize=2048)
def glyphs_of(words: str) -> Glyphs:
    if words.isascii() and words.isprintable():
        return words
    cells: list[str] = []
    for letter in words:
        if letter < " " or "\x7f" <= letter <= "\x9f":
            cells.append(" ")  # a control code must never reach the terminal
        elif width := cell_len(letter):
            cells += [letter, *[""] * (width - 1)]
        elif cells and letter not in _EMOJI_JOINERS:
            cells[-1 if cells[-1] else -2] += letter
    return words if cells == list(words) else tuple(cells)


class _Row(Strip):
    """Textual spells out each segment's style and then undoes it. This sends only what changes."""

    sent: str

    def render(self, console: Console) -> str:
        return self.sent


@lru_cache(maxsize=256)
def strip_of(marks: tuple[Mark, ...], width: int, theme: CasinoTheme, four_colour: bool) -> Strip:
    glyphs, line_styles = _cells(marks, width)
    before: list[Style | None] = [None, *line_styles]
    starts = compress(range(width), map(is_not, line_styles, before))
    pieces = [
        _piece(glyphs[start:stop], line_styles[start], before[start], theme, four_colour)
        for start, stop in pairwise([*starts, width])
    ]
    strip = _Row([segment for segment, _ in pieces], width)
    strip.sent = "".join([sent for _, sent in pieces]) + _RESET
    return strip


@lru_cache(maxsize=512)
def merged(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """Those of a panel, whose first lies under all the rest, as one: it is quicker to lay down."""
    if len(marks) < 3:
        return marks
    left, ground, paper = marks[0]
    width = len(ground)
    is_opaque = isinstance(paper, Style) and paper.paper
    if not is_opaque or any(x < left or x + len(glyphs) > left + width for x, glyphs, _ in marks):
        return marks
    glyphs, line_styles = _cells([(x - left, text, style) for x, text, style in marks], width)
    return ((left, glyphs, tuple(line_styles)),)


@lru_cache(maxsize=8192)
def _piece(
    glyphs: Glyphs, style: Style, before: Style | None, theme: CasinoTheme, four_colour: bool
) -> tuple[Segment, str]:
    """A run of one style: as Textual holds it, and as the terminal is sent it."""
    text = "".join(glyphs)
    segment = Segment(text, styles.rich_style(style, theme, four_colour))
    return segment, styles.escape_between(before, style, theme, four_colour) + text


def _cells(marks: Sequence[Mark], width: int) -> tuple[Glyphs, list[Style]]:
    """The glyph and the style of each cell, with later marks over earlier ones."""
    glyphs: Glyphs = " " * width
    line_styles = [_BLANK] * width
    for start, marked, style in marks:
        stop = start + len(marked)
        if start < 0 or stop > width:
            shown = slice(max(-start, 0), max(width - start, 0))
            marked, style = marked[shown], style[shown] if isinstance(style, tuple) else style
            start, stop = max(start, 0), max(start, 0) + len(marked)
        if isinstance(style, tuple):
            line_styles[start:stop] = style
        elif isinstance(style, str):
            line_styles[start:stop] = _restyled(style, line_styles[start:stop], glyphs[start:stop])
            continue
        elif style.paper:
            line_styles[start:stop] = [style] * len(marked)
        else:
            line_styles[start:stop] = _over(style, line_styles[start:stop])
        if isinstance(glyphs, str) and isinstance(marked, str):
            glyphs = glyphs[:start] + marked + glyphs[stop:]
        else:
            glyphs = (*glyphs[:start], *marked, *glyphs[stop:])
    return glyphs if isinstance(glyphs, str) else _without_cut_letters(list(glyphs)), line_styles


def _over(style: Style, below: list[Style]) -> Iterable[Style]:
    if below and below.count(below[0]) == len(below):  # as it mostly is, which is quicker
        return [styles.over(style, below[0])] * len(below)
    return map(styles.over, repeat(style), below)


def _restyled(
    look: Literal["fade", "hover"], line_styles: list[Style], glyphs: Glyphs
) -> Iterator[Style]:
    if look == "fade":
        return map(styles.faded, line_styles)
    return map(styles.hovered, line_styles, map(str.isalnum, glyphs))


def _without_cut_letters(glyphs: list[str]) -> Glyphs:
    """Half a wide letter, left by an edge or a later mark, would shift the rest of the row."""
    for x, glyph in enumerate(glyphs):
        cut_left = not glyph and (x == 0 or cell_len(glyphs[x - 1]) < 2)
        cut_right = cell_len(glyph) > 1 and glyphs[x + 1 : x + 2] != [""]
        if cut_left or cut_right:
            glyphs[x] = " "
    return tuple(glyphs)
