"""Words in block letters."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from textwrap import wrap
from typing import Final

from textual.geometry import Region, Size

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, width_of
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.picture import Drawing, Picture, Sprite, scaled, sprites
from casino_tui.ui.paint.styles import Style

_SCALES: Final = (4, 3, 2, 1)
_HEIGHT: Final = 5  # of a letter, in half rows
_SPACE: Final = ("..",) * _HEIGHT


def paint_banner(canvas: Canvas, area: Region, words: str, style: Style = styles.GOLD) -> Region:
    """Centred, and as large as fits: a line takes 3, 5, 8 or 10 rows. Returns the place it took.

    Words that do not fit, or that the font cannot spell, are written plainly.
    """
    picture = _banner(words.upper(), area.size, style)
    if picture is None:
        middle = row(area, max(area.height - 1, 0) // 2)
        return canvas.line(middle, words if area.height else "", style.bold, "centre")
    return canvas.stamp(*centred(area, *picture.size).offset, picture)


def banner_size(words: str, room: Size) -> Size:
    """What `paint_banner` would take of an area of this size."""
    picture = _banner(words.upper(), room, styles.GOLD)
    return picture.size if picture else Size(min(width_of(words), room.width), 1)


@lru_cache(maxsize=32)
def _banner(words: str, room: Size, style: Style) -> Picture | None:
    if not words.strip() or not set(words) <= {" ", *sprites("font")}:
        return None
    for scale, letters in product(_SCALES, range(len(words), 0, -1)):
        lines = wrap(words, letters, break_long_words=False)
        half_rows = scale * ((_HEIGHT + 1) * len(lines) - 1)
        size = Size(scale * max(map(_width, lines)), (half_rows + 1) // 2)
        if size.width <= room.width and size.height <= room.height:
            return _lettered(lines, size, scale, style)
    return None


def _width(line: str) -> int:
    return sum(len(_letter(letter, 1)[0]) // 2 + 1 for letter in line) - 1


def _lettered(lines: Sequence[str], size: Size, scale: int, style: Style) -> Picture:
    drawing = Drawing(size)
    for number, line in enumerate(lines):
        x = 2 * ((size.width - scale * _width(line)) // 2)
        for letter in line:
            sprite = _letter(letter, scale)
            drawing.draw(x, number * scale * (_HEIGHT + 1), sprite, {"#": style})
            x += len(sprite[0]) + 2 * scale
    return drawing.picture()


@cache
def _letter(letter: str, scale: int) -> Sprite:
    """When it is enlarged, each step between two pixels that only touch corners becomes a slope."""
    small = sprites("font").get(letter, _SPACE)
    rows = [list(pixels) for pixels in scaled(small, 2 * scale, scale)]
    inked = {(x, y) for y, pixels in enumerate(small) for x, p in enumerate(pixels) if p == "#"}
    for (x, y), side, end in product(inked if scale > 1 else (), (-1, 1), (-1, 1)):
        if (x + side, y + end) in inked and not {(x + side, y), (x, y + end)} & inked:
            # Fill half of the gap beside this pixel, widest where it meets the other.
            for down in range(scale):
                pixels = rows[y * scale + (down if end > 0 else scale - 1 - down)]
                start = 2 * scale * (x + 1) if side > 0 else 2 * scale * x - 2 * down - 1
                pixels[start : start + 2 * down + 1] = "#" * (2 * down + 1)
    return tuple(map("".join, rows))
