"""Many cards face down: lying in a row, as in the dealer's shoe, or standing in a tray."""

from math import ceil
from typing import Final

from textual.geometry import Region, Size

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import largest_that_fits, paint_card, paint_outline

_EIGHTHS: Final = " ▁▂▃▄▅▆▇"
_EIGHTHS_ACROSS: Final = " ▏▎▍▌▋▊▉"
_DECK: Final = 52


def paint_pile(
    canvas: Canvas, area: Region, cards: int, capacity: int, behind_cut: int = 0
) -> None:
    """From above: the back of the first card, then the edges of the rest, and any cut card."""
    size = largest_that_fits(area.width // 2, area.height)
    room = area.width - size.width - 1  # for the edges
    if room < 1 or size.height > area.height:
        return
    place = paint_outline(canvas, area.x, area.y, Size(area.width, size.height))
    if not cards:
        return
    paint_card(canvas, area.x, area.y, None, size)
    edges = place.translate((size.width, 0))
    full, part = divmod(ceil(8 * room * min(cards / capacity, 1)), 8)
    canvas.repeat(edges, "║" * full, styles.BACK.on(styles.FACE))
    if part:
        last = edges.translate((full, 0))
        canvas.repeat(last, _EIGHTHS_ACROSS[part], styles.FACE)
    if 0 < behind_cut < cards:
        cut = edges.translate((room * (cards - behind_cut) // capacity, 0))
        canvas.repeat(cut, "█", styles.LIT)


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
            pile = "═" * inner, styles.BACK.on(styles.FACE)
        else:
            pile = _EIGHTHS[part if height == full else 0] * inner, styles.FACE
        walls = [("▕", styles.SILVER), pile, ("▏", styles.SILVER)]  # of clear plastic
        canvas.write(area.x, floor - 1 - height, walls)
    canvas.write(area.x, floor, "▀" * area.width, styles.EDGE_LIT.on(styles.RAIL))
    for decks in range(1, capacity // _DECK + 1) if scale else ():
        height, level = divmod(ceil(3 * rows * decks * _DECK / capacity) - 1, 3)
        canvas.write(area.right, floor - 1 - height, f"{'▁─▔'[level]}{decks}", styles.DIM)
