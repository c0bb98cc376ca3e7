"""How the marks made on a row of the canvas become the cells that the terminal shows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, pairwise, repeat
from operator import is_not
from typing import Final, Literal, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from casino_tui.ui.paint import ink
from casino_tui.ui.paint.ink import Ink
from casino_tui.ui.themes import CasinoTheme

# One glyph a cell. A wide letter is followed by an empty one, and an accent joins its letter.
Glyphs: TypeAlias = str | tuple[str, ...]
# A column, the glyphs from there on, and one pen for all, a pen for each, or a change of look.
Mark: TypeAlias = tuple[int, Glyphs, Ink | tuple[Ink, ...] | Literal["fade", "hover"]]

_BLANK: Final = ink.TEXT.on(ink.FELT)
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


@lru_cache(maxsize=256)
def strip_of(marks: tuple[Mark, ...], width: int, theme: CasinoTheme, four_colour: bool) -> Strip:
    glyphs, pens = _cells(marks, width)
    starts = compress(range(width), map(is_not, pens, [None, *pens]))
    segments = [
        _segment(glyphs[start:stop], pens[start], theme, four_colour)
        for start, stop in pairwise([*starts, width])
    ]
    return Strip(segments, width)


@lru_cache(maxsize=4096)
def _segment(glyphs: Glyphs, pen: Ink, theme: CasinoTheme, four_colour: bool) -> Segment:
    return Segment("".join(glyphs), ink.style(pen, theme, four_colour))


def _cells(marks: Sequence[Mark], width: int) -> tuple[Glyphs, list[Ink]]:
    """The glyph and the pen of each cell, with later marks over earlier ones."""
    glyphs: Glyphs = " " * width
    pens = [_BLANK] * width
    for start, marked, pen in marks:
        stop = start + len(marked)
        if start < 0 or stop > width:
            shown = slice(max(-start, 0), max(width - start, 0))
            marked, pen = marked[shown], pen[shown] if isinstance(pen, tuple) else pen
            start, stop = max(start, 0), max(start, 0) + len(marked)
        if isinstance(pen, tuple):
            pens[start:stop] = pen
        elif isinstance(pen, str):
            pens[start:stop] = _restyled(pen, pens[start:stop], glyphs[start:stop])
            continue
        elif pen.paper:
            pens[start:stop] = [pen] * len(marked)
        else:
            pens[start:stop] = _over(pen, pens[start:stop])
        if isinstance(glyphs, str) and isinstance(marked, str):
            glyphs = glyphs[:start] + marked + glyphs[stop:]
        else:
            glyphs = (*glyphs[:start], *marked, *glyphs[stop:])
    return glyphs if isinstance(glyphs, str) else _without_cut_letters(list(glyphs)), pens


def _over(pen: Ink, below: list[Ink]) -> Iterable[Ink]:
    if below and below.count(below[0]) == len(below):  # as it mostly is, which is quicker
        return [ink.over(pen, below[0])] * len(below)
    return map(ink.over, repeat(pen), below)


def _restyled(look: Literal["fade", "hover"], pens: list[Ink], glyphs: Glyphs) -> Iterator[Ink]:
    if look == "fade":
        return map(ink.faded, pens)
    return map(ink.hovered, pens, map(str.isalnum, glyphs))


def _without_cut_letters(glyphs: list[str]) -> Glyphs:
    """Half a wide letter, left by an edge or a later mark, would shift the rest of the row."""
    for x, glyph in enumerate(glyphs):
        cut_left = not glyph and (x == 0 or cell_len(glyphs[x - 1]) < 2)
        cut_right = cell_len(glyph) > 1 and glyphs[x + 1 : x + 2] != [""]
        if cut_left or cut_right:
            glyphs[x] = " "
    return tuple(glyphs)
