"""Money as stacks of casino chips."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.core.money import CREDIT, Money
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.picture import Drawing, Picture, sprites
from casino_tui.ui.paint.styles import Style


class Chip(Struct, frozen=True):
    value: Money
    colour: Style
    shade: Style
    stripes: Style


CHIPS: Final = (
    Chip(5000 * CREDIT, styles.BLUE, styles.NAVY, styles.LIT),
    Chip(1000 * CREDIT, styles.LIT, styles.EDGE_LIT, styles.BLACK),
    Chip(500 * CREDIT, styles.PURPLE, styles.RAY, styles.FACE),
    Chip(100 * CREDIT, styles.SLATE, styles.BLACK, styles.FACE),
    Chip(25 * CREDIT, styles.JADE, styles.GREEN, styles.FACE),
    Chip(5 * CREDIT, styles.RED, styles.MAROON, styles.FACE),
    Chip(CREDIT, styles.FACE, styles.SILVER, styles.BLUE),
    Chip(CREDIT // 2, styles.ORANGE, styles.HAIR, styles.BLACK),
)

# The least room for a stack of each size of chip.
SMALL_STACK: Final = Size(5, 2)
LARGE_STACK: Final = Size(9, 4)


def chips_for(amount: Money) -> list[tuple[Chip, int]]:
    """How many of each chip, the dearest first. Change too small for a chip is left out."""
    counts = []
    for chip in CHIPS:
        count, amount = divmod(amount, chip.value)
        if count > 0:
            counts.append((chip, count))
    return counts


def paint_stack(canvas: Canvas, area: Region, amount: Money) -> None:
    """Chips standing on the bottom of an area, centred, and large if there is room.

    Each pile is marked with what it is worth, even if it is too tall to be shown whole.
    """
    if amount > 0 and area.width >= SMALL_STACK.width and area.height >= SMALL_STACK.height:
        picture = _stack(amount, area.size)
        canvas.stamp(area.x + (area.width - picture.size.width) // 2, area.y, picture)


def _label(worth: Money) -> str:
    """In the five columns of a small chip."""
    credits, change = divmod(worth, CREDIT)
    if credits >= 10_000:
        return f"{credits // 1000}K" if credits < 10**7 else "…"
    return f"{credits or ''}{'½' * bool(change)}"


@lru_cache(maxsize=128)
def _stack(amount: Money, room: Size) -> Picture:
    large = room.width >= LARGE_STACK.width and room.height >= LARGE_STACK.height
    width = (LARGE_STACK if large else SMALL_STACK).width
    top, *edges = (sprites("chips")[f"{part}-{width}"] for part in ("top", "odd", "even"))
    label_row = len(top) // 2 + 1  # in half rows above the top chip's edge
    tallest = 2 * room.height - len(top) - label_row % 2
    piles = [
        ([chip] * min(count, tallest), chip.value * count) for chip, count in chips_for(amount)
    ]
    # A pile for each colour. Short of room, the cheaper ones go on top of the last.
    while len(piles) > (room.width + 1) // (width + 1):
        (under, more), (over, less) = piles[-2:]
        piles[-2:] = [((under + over)[:tallest], more + less)]

    drawing = Drawing(Size(max(len(piles) * (width + 1) - 1, 0), room.height))
    for place, (pile, worth) in enumerate(piles):
        column = place * (width + 1)
        # A label needs a whole row, so a pile may have to stand half a row further back.
        y = drawing.height - (len(pile) + label_row) % 2
        for below_top, chip in zip(reversed(range(len(pile))), pile, strict=True):
            styles_used = {"c": chip.colour, "d": chip.shade, "w": chip.stripes}
            y -= 1
            drawing.draw(2 * column, y, edges[below_top % 2], styles_used)
        for x in (2 * column, 2 * (column + width - 1)):
            drawing.fill(x, y + len(pile) - 1, 2 * large, 1, None)
        drawing.draw(2 * column, y - len(top), top, styles_used)
        label, style = _label(worth), chip.stripes.on(chip.colour).bold
        drawing.write(column + (width - len(label)) // 2, (y - label_row) // 2, label, style)
    return drawing.picture()
