"""The dealer's shoe, which empties, and the discard tray, which fills. Both fit any area."""

from functools import lru_cache
from math import ceil
from typing import Final

from textual.geometry import Region, Size

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.picture import Drawing, Picture

_EIGHTHS: Final = " ▁▂▃▄▅▆▇"
_DECK: Final = 52


def paint_shoe(
    canvas: Canvas, area: Region, cards: int, capacity: int, behind_cut: int = 0
) -> None:
    """From the side, with its mouth to the left. It looks right from 10x3 to 26x6."""
    room = 2 * area.width - 2 * area.height - 2  # in pixels, along the floor
    if room > 0 and area.height > 1:
        length = ceil(room * min(cards / capacity, 1))
        cut = room * (cards - behind_cut) // capacity if 0 < behind_cut < cards else None
        canvas.stamp(area.x, area.y, _shoe(area.size, length, cut))


def paint_tray(
    canvas: Canvas, area: Region, cards: int, capacity: int, *, scale: bool = False
) -> None:
    """From the front, true to an eighth of a row. It looks right from 7x3 to 30x20.

    `scale` numbers the decks, in the three columns to the right of the area.
    """
    if area.width < 3 or area.height < 2:
        return
    inner, rows, floor = area.width - 2, area.height - 1, area.bottom - 1
    full, part = divmod(ceil(8 * rows * min(cards / capacity, 1)), 8)
    for height in range(rows):
        if height < full:
            pile = "═" * inner, styles.EDGE.on(styles.FACE)
        else:
            pile = _EIGHTHS[part if height == full else 0] * inner, styles.FACE.on(styles.SLATE)
        canvas.write(area.x, floor - 1 - height, [("▐", styles.RAIL), pile, ("▌", styles.RAIL)])
    canvas.write(area.x, floor, "▀" * area.width, styles.EDGE_LIT.on(styles.RAIL))
    for decks in range(1, capacity // _DECK + 1) if scale else ():
        height, level = divmod(ceil(3 * rows * decks * _DECK / capacity) - 1, 3)
        canvas.write(area.right, floor - 1 - height, f"{'▁─▔'[level]}{decks}", styles.DIM)


@lru_cache(maxsize=16)
def _shoe(size: Size, length: int, cut: int | None) -> Picture:
    drawing = Drawing(size)
    floor = drawing.height - 2
    for y in range(floor):
        # The cards lean back from the mouth, a pixel for each half row.
        mouth = floor - 1 - y
        drawing.fill(mouth, y, drawing.width - mouth, 1, styles.SLATE)
        drawing.fill(drawing.width - 2, y, 2, 1, styles.RAIL)
        if length:
            drawing.fill(mouth, y, 2, 1, styles.BACK)
            drawing.fill(mouth + 2, y, length, 1, styles.FACE)
        if cut is not None:
            drawing.fill(mouth + 2 + cut, y, 2, 1, styles.ORANGE)
    drawing.fill(0, floor, drawing.width, 1, styles.EDGE_LIT)
    drawing.fill(0, floor + 1, drawing.width, 1, styles.RAIL)
    return drawing.picture()
