"""Pictures made of block characters, which give a cell four pixels in any two colours.

A pixel is half a cell each way, so it is twice as tall as wide, and two make a square.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Final, TypeAlias

from msgspec import Struct
from textual.geometry import Size

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.cells import Mark
from casino_tui.ui.paint.styles import Style
from casino_tui.ui.themes import LEAST_CONTRAST

# Rows of pixels. Each letter stands for a style, and a dot for none.
Sprite: TypeAlias = tuple[str, ...]
_Cell: TypeAlias = tuple[str, Style] | None

_ART: Final = Path(__file__).with_name("art")
_BLOCKS: Final = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by the bits of the pixels set, in reading order


class Picture(Struct, frozen=True):
    """Ready for `Canvas.stamp`. Making one is slow beside stamping it, so cache it."""

    size: Size
    rows: tuple[tuple[Mark, ...], ...]


class Drawing:
    """A picture in the making. Where it has no ground and no pixel, the canvas shows through."""

    def __init__(self, size: Size, ground: Style | None = None) -> None:
        self.size, self._ground = size, ground
        self.width, self.height = 2 * size.width, 2 * size.height  # in pixels
        self._pixels = [[ground] * self.width for _ in range(self.height)]
        self._written: list[dict[int, _Cell]] = [{} for _ in range(size.height)]

    def fill(self, x: int, y: int, width: int, height: int, colour: Style | None) -> None:
        start, stop = max(x, 0), min(x + width, self.width)
        if start < stop:
            for pixels in self._pixels[max(y, 0) : max(y + height, 0)]:
                pixels[start:stop] = [colour] * (stop - start)

    def draw(self, x: int, y: int, sprite: Sprite, styles_used: Mapping[str, Style]) -> None:
        """The sprite must lie within the drawing."""
        for down, start, length, letter in _strokes(sprite):
            self._pixels[y + down][x + start : x + start + length] = [styles_used[letter]] * length

    def write(self, column: int, row: int, text: str, style: Style) -> None:
        """Whole cells, in place of their pixels."""
        cell_style = style if style.paper or not self._ground else style.on(self._ground)
        self._written[row].update({x: (glyph, cell_style) for x, glyph in enumerate(text, column)})

    def is_blank(self, column: int, row: int) -> bool:
        upper, lower = self._pixels[2 * row], self._pixels[2 * row + 1]
        pixels = {*upper[2 * column : 2 * column + 2], *lower[2 * column : 2 * column + 2]}
        return pixels == {self._ground} and column not in self._written[row]

    def picture(self) -> Picture:
        rows = []
        for row, written in enumerate(self._written):
            upper, lower = self._pixels[2 * row], self._pixels[2 * row + 1]
            grounds = [self._ground] * self.size.width
            cells = list(map(_cell, grounds, upper[::2], upper[1::2], lower[::2], lower[1::2]))
            for column, cell in written.items():
                cells[column] = cell
            rows.append(_marks(tuple(cells)))
        return Picture(self.size, tuple(rows))


@cache
def scaled(sprite: Sprite, across: int = 2, down: int = 1) -> Sprite:
    """Unless told otherwise, with each pixel made square."""
    return tuple("".join(pixel * across for pixel in row) for row in sprite for _ in range(down))


def upside_down(sprite: Sprite) -> Sprite:
    return tuple(row[::-1] for row in reversed(sprite))


@cache
def _strokes(sprite: Sprite) -> list[tuple[int, int, int, str]]:
    """The row, column, length and letter of each run of like pixels."""
    return [
        (y, run.start(), len(run[0]), run[1])
        for y, row in enumerate(sprite)
        for run in re.finditer(r"([^.])\1*", row)
    ]


@cache
def _cell(ground: Style | None, *pixels: Style | None) -> _Cell:
    """The block and the style that come nearest to four pixels."""
    colours = sorted(dict.fromkeys(pixels), key=pixels.count, reverse=True)
    first = colours[0]
    # Writing never serves as paper, as the theme may have to change it to suit what is behind.
    is_paper = first is ground or (first and not ground and first.role not in LEAST_CONTRAST)
    if len(colours) == 1 and is_paper:
        return (" ", styles.TEXT.on(first)) if first else None
    if None in colours:
        paper = None
    elif ground in colours or len(colours) == 1:
        paper = ground  # so that a whole shape on the ground needs only one style
    else:
        paper = colours[-1]
    colour = next(each for each in colours if each and each is not paper)
    block = _BLOCKS[sum(1 << bit for bit, pixel in enumerate(pixels) if pixel is not paper)]
    return block, colour.on(paper) if paper else colour


@lru_cache(maxsize=1024)
def _marks(cells: tuple[_Cell, ...]) -> tuple[Mark, ...]:
    """One mark for each stretch of cells that hide the canvas, and one for each run that do not."""
    marks: list[Mark] = []
    x, glyphs = 0, ""
    line_styles: list[Style] = []
    for cell, run in groupby((*cells, None)):
        count = len(list(run))
        if cell and cell[1].paper:
            glyph, style = cell
            if glyph == " " and line_styles and line_styles[-1].paper is style.paper:
                style = line_styles[
                    -1
                ]  # it looks the same, and saves the terminal a change of style
            glyphs += glyph * count
            line_styles += [style] * count
        else:
            if line_styles:
                marks.append((x - len(line_styles), glyphs, tuple(line_styles)))
            if cell:
                marks.append((x, cell[0] * count, cell[1]))
            glyphs, line_styles = "", []
        x += count
    return tuple(marks)


@cache
def sprites(file: str, folder: Path = _ART) -> dict[str, Sprite]:
    text = (folder / f"{file}.txt").read_text(encoding="utf-8")
    _note, *bands = text.split("\n\n")
    return {
        name: tuple(rows)
        for band in bands
        for name, *rows in zip(*map(str.split, band.splitlines()), strict=True)
    }
