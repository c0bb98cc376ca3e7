"""Carving up a region of the screen."""

from typing import Final

from textual.geometry import Region, Size

SMALLEST: Final = Size(80, 24)


def fits(size: Size) -> bool:
    """Whether a terminal is large enough for a canvas."""
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def row(area: Region, number: int) -> Region:
    """One row of an area; negative numbers count from the bottom."""
    return Region(area.x, (area.y if number >= 0 else area.bottom) + number, area.width, 1)


def centred(area: Region, width: int, height: int | None = None) -> Region:
    height = area.height if height is None else height
    x, y = (area.width - width) // 2, (area.height - height) // 2
    return Region(area.x + x, area.y + y, width, height)


def columns(area: Region, count: int) -> list[Region]:
    width = area.width // count
    left = area.x + (area.width - width * count) // 2
    return [Region(left + place * width, area.y, width, area.height) for place in range(count)]


def inset(area: Region, sides: int, ends: int = 0) -> Region:
    return area.shrink((ends, sides, ends, sides))


def stack(area: Region, *heights: int, most_gap: int = 2) -> list[Region]:
    """Bands of these heights, top to bottom, with the spare rows shared out around them."""
    spare = max(area.height - sum(heights), 0)
    gaps = len(heights) - 1
    gap = min(spare // max(gaps, 1), most_gap)
    # Rows too few to go round part the first bands.
    extra = spare - gap * gaps if gap == 0 else 0
    y = area.y + (spare - gap * gaps - extra) // 2
    bands = []
    for place, height in enumerate(heights):
        bands.append(Region(area.x, y, area.width, height))
        y += height + gap + (place < extra)
    return bands
