"""How the marks made on a row of the canvas become the cells that the terminal shows."""

from collections.abc import Sequence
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
    starts = list(compress(range(width), map(is_not, pens, [None, *pens])))
    segments = [
        _segment("".join(glyphs[start:stop]), pens[start], theme, four_colour)
        for start, stop in pairwise([*starts, width])
    ]
    return Strip(segments, width)


@lru_cache(maxsize=4096)
def _segment(text: str, pen: Ink, theme: CasinoTheme, four_colour: bool) -> Segment:
    return Segment(text, ink.style(pen, theme, four_colour))


def _cells(marks: Sequence[Mark], width: int) -> tuple[list[str], list[Ink]]:
    """The glyph and the pen of each cell, with later marks over earlier ones."""
    glyphs, pens = [" "] * width, [_BLANK] * width
    for x, marked, pen in marks:
        start, stop = max(x, 0), min(x + len(marked), width)
        if start >= stop:
            continue
        place, shown = slice(start, stop), slice(start - x, stop - x)
        if isinstance(pen, tuple):
            glyphs[place], pens[place] = marked[shown], pen[shown]
        elif pen == "fade":
            pens[place] = map(ink.faded, pens[place])
        elif pen == "hover":
            pens[place] = map(ink.hovered, pens[place], map(str.isalnum, glyphs[place]))
        elif pen.paper:
            glyphs[place], pens[place] = marked[shown], [pen] * (stop - start)
        else:
            glyphs[place], pens[place] = marked[shown], map(ink.over, repeat(pen), pens[place])
    if any(isinstance(marked, tuple) for _, marked, _ in marks):
        _blank_cut_letters(glyphs)
    return glyphs, pens


def _blank_cut_letters(glyphs: list[str]) -> None:
    """Half a wide letter, left by an edge or a later mark, would shift the rest of the row."""
    for x, glyph in enumerate(glyphs):
        cut_left = not glyph and (x == 0 or cell_len(glyphs[x - 1]) < 2)
        cut_right = cell_len(glyph) > 1 and glyphs[x + 1 : x + 2] != [""]
        if cut_left or cut_right:
            glyphs[x] = " "
