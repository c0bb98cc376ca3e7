"""A grid of cells to paint a whole screen on, with the places that answer a click."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip

from casino_tui.play.settings import Settings
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.ink import Ink

Run: TypeAlias = tuple[str, Ink]
Text: TypeAlias = str | Sequence[Run]
Align: TypeAlias = Literal["left", "centre", "right"]

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")


def runs(text: Text, pen: Ink = ink.TEXT) -> Sequence[Run]:
    return [(text, pen)] if isinstance(text, str) else text


def width_of(text: Text) -> int:
    return cell_len(text if isinstance(text, str) else "".join([words for words, _ in text]))


class Canvas:
    """Text is never markup here, and whatever falls outside the grid is left out."""

    def __init__(self, size: Size, settings: Settings) -> None:
        self.size, self.settings = size, settings
        self._glyphs = [[" "] * size.width for _ in range(size.height)]
        self._inks = [[ink.TEXT] * size.width for _ in range(size.height)]
        self._papers = [[ink.FELT] * size.width for _ in range(size.height)]
        self._hotspots: list[tuple[Region, str]] = []

    @property
    def region(self) -> Region:
        return self.size.region

    def fill(self, area: Region, paper: Ink) -> None:
        x, top, width, height = area.intersection(self.region)
        for y in range(top, top + height):
            self._glyphs[y][x : x + width] = " " * width
            self._inks[y][x : x + width] = [ink.TEXT] * width
            self._papers[y][x : x + width] = [paper] * width

    def write(self, x: int, y: int, text: Text, pen: Ink = ink.TEXT) -> int:
        """Write from a column. Returns the column after the text."""
        for words, run_pen in runs(text, pen):
            x = self._put(x, y, self._cells(words), run_pen)
        return x

    def line(self, area: Region, text: Text, pen: Ink = ink.TEXT, align: Align = "left") -> Region:
        """Write on the first row of an area, cut short if need be. Returns the place it took."""
        width = width_of(text)
        spare = max(area.width - width, 0)
        x = start = area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        for words, run_pen in runs(text, pen):
            cells = self._cells(words)
            if width > area.width and x + len(cells) >= area.right:
                x = self._put(x, area.y, [*cells[: max(area.right - x - 1, 0)], "…"], run_pen)
                break
            x = self._put(x, area.y, cells, run_pen)
        return Region(start, area.y, x - start, 1)

    def stamp(self, x: int, y: int, rows: Sequence[tuple[str, Sequence[Ink]]], paper: Ink) -> None:
        """Copy a ready picture: its glyphs, one a cell, and the ink of each."""
        start, stop = max(x, 0), min(x + len(rows[0][0]), self.size.width)
        if start >= stop:
            return
        for row, (glyphs, inks) in enumerate(rows, y):
            if 0 <= row < self.size.height:
                self._glyphs[row][start:stop] = glyphs[start - x : stop - x]
                self._inks[row][start:stop] = inks[start - x : stop - x]
                self._papers[row][start:stop] = [paper] * (stop - start)

    def on_click(self, area: Region, action: str) -> None:
        """A click here runs one of the screen's actions. What is painted last is on top."""
        self._hotspots.append((area, action))

    def action_at(self, x: int, y: int) -> str | None:
        return next((act for area, act in reversed(self._hotspots) if area.contains(x, y)), None)

    def fade(self) -> None:
        """Push everything so far into the background, behind a dialog."""
        self._inks = [list(map(ink.faded, row)) for row in self._inks]
        self._papers = [list(map(ink.faded, row)) for row in self._papers]
        self._hotspots.clear()

    def rows_changed_since(self, old: "Canvas") -> list[int]:
        """Those that look other than on a canvas of the same size."""
        recoloured = self.settings.theme != old.settings.theme
        return [y for y in range(self.size.height) if recoloured or self._row(y) != old._row(y)]

    def strip(self, y: int) -> Strip:
        glyphs, inks, papers = self._row(y)
        segments, x = [], 0
        for (pen, paper), cells in groupby(zip(inks, papers, strict=True)):
            end = x + len(list(cells))
            style = ink.style(pen, paper, self.settings.theme)
            segments.append(Segment("".join(glyphs[x:end]), style))
            x = end
        return Strip(segments, self.size.width)

    def _row(self, y: int) -> tuple[list[str], list[Ink], list[Ink]]:
        return self._glyphs[y], self._inks[y], self._papers[y]

    def _cells(self, words: str) -> Sequence[str]:
        if words.isascii():
            return words
        if self.settings.letters:
            words = words.translate(_SUIT_LETTERS)
        if cell_len(words) == len(words):
            return words
        # A wide letter is followed by an empty cell, and an accent joins its letter.
        cells: list[str] = []
        for letter in words:
            if width := cell_len(letter):
                cells += [letter, *[""] * (width - 1)]
            elif cells:
                cells[-1] += letter
        return cells

    def _put(self, x: int, y: int, cells: Sequence[str], pen: Ink) -> int:
        end = x + len(cells)
        start, stop = max(x, 0), min(end, self.size.width)
        if start < stop and 0 <= y < self.size.height:
            self._glyphs[y][start:stop] = cells[start - x : stop - x]
            self._inks[y][start:stop] = [pen] * (stop - start)
            if pen.paper:
                self._papers[y][start:stop] = [pen.paper] * (stop - start)
        return end
