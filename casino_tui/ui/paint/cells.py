"""How the marks made on a row of the canvas become the cells that the terminal shows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, count, pairwise, repeat
from operator import add, is_not
from typing import Final, Literal, TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from textual.strip import Strip

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.styles import Colours, Style

# One glyph a cell. A wide letter is followed by an empty one, and an accent joins its letter.
Glyphs: TypeAlias = str | tuple[str, ...]
Styles: TypeAlias = tuple[Style, ...]  # one a cell
# A column, the glyphs from there on, and one style for all, a style for each, or a change of look.
Mark: TypeAlias = tuple[int, Glyphs, Style | Styles | Literal["fade", "hover"]]

_RESET: Final = "\x1b[0m"
_STRETCH: Final = 20  # cells. Most of a row that has changed is stretches that were sent before.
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
    """Textual spells out each segment's style and then undoes it. This sends only what changes.

    Most rows are sent whole, so the segments are not made until Textual cuts or filters one.
    """

    def __init__(self, glyphs: Glyphs, line_styles: Styles, colours: Colours) -> None:
        self._glyphs, self._styles, self._colours = glyphs, line_styles, colours
        self._cell_length = len(line_styles)

    def __getattr__(self, name: str) -> object:
        """Reached for any part of a `Strip` that has not been set up."""
        if name not in Strip.__slots__:
            raise AttributeError(name)
        glyphs, line_styles = self._glyphs, self._styles
        starts = compress(count(), map(is_not, line_styles, (None, *line_styles)))
        segments = [
            Segment(
                "".join(glyphs[start:stop]), styles.rich_style(line_styles[start], *self._colours)
            )
            for start, stop in pairwise([*starts, self.cell_length])
        ]
        super().__init__(segments, self.cell_length)
        return self.__getattribute__(name)

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)

    def render(self, console: Console) -> str:
        return self._as_sent

    @cached_property
    def _as_sent(self) -> str:
        glyphs, line_styles, before = self._glyphs, self._styles, (None, *self._styles)
        stretches = [
            _sent(glyphs[x : x + _STRETCH], line_styles[x : x + _STRETCH], before[x], self._colours)
            for x in range(0, len(glyphs), _STRETCH)
        ]
        return "".join(stretches) + _RESET


@lru_cache(maxsize=256)
def strip_of(marks: tuple[Mark, ...], width: int, colours: Colours) -> Strip:
    return _Row(*_cells(marks, width), colours)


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
    return ((left, *_cells([(x - left, text, style) for x, text, style in marks], width)),)


@lru_cache(maxsize=4096)
def _sent(glyphs: Glyphs, line_styles: Styles, before: Style | None, colours: Colours) -> str:
    escapes = map(styles.escape_between, (before, *line_styles), line_styles, repeat(colours))
    return "".join(map(add, escapes, glyphs))


def _cells(marks: Sequence[Mark], width: int) -> tuple[Glyphs, Styles]:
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
    whole = glyphs if isinstance(glyphs, str) else _without_cut_letters(list(glyphs))
    return whole, tuple(line_styles)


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
