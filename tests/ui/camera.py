"""A screen as a picture. Block characters are drawn as shapes, as terminals draw them."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDTH, HEIGHT = 8, 16  # of a cell, in pixels
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # each at the number that its quarters' bits make


def rows_of(app):
    return list(app.screen._compositor.render_strips())


def photograph(rows):
    image = Image.new("RGB", (WIDTH * rows[0].cell_length, HEIGHT * len(rows)))
    for y, strip in enumerate(rows):
        x = 0
        for text, style, _ in strip:
            styles, paper = (
                (c.get_truecolor() if c else (0, 0, 0)) for c in (style.color, style.bgcolor)
            )
            for glyph in text:
                image.paste(cell(glyph, tuple(styles), tuple(paper), style.bold), (x, y * HEIGHT))
                x += WIDTH * cell_len(glyph)
    return image


@cache
def cell(glyph, styles, paper, bold):
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    if (boxes := blocks(glyph)) is None:
        font = typeface(bool(bold) and not "─" <= glyph <= "╿")
        ImageDraw.Draw(image).text((0, 0.79 * HEIGHT), glyph, styles, font, anchor="ls")
    for left, top, right, bottom in boxes or ():
        image.paste(
            styles, (left * WIDTH // 8, top * HEIGHT // 8, right * WIDTH // 8, bottom * HEIGHT // 8)
        )
    return image


def blocks(glyph):
    """What a block character fills, in eighths of a cell."""
    if glyph in QUARTERS:
        corners = [
            (bit % 2 * 4, bit // 2 * 4) for bit in range(4) if QUARTERS.index(glyph) >> bit & 1
        ]
        return [(x, y, x + 4, y + 4) for x, y in corners]
    if "▁" <= glyph <= "▇":
        return [(0, ord("█") - ord(glyph), 8, 8)]
    if "▉" <= glyph <= "▏":
        return [(0, 0, ord("▐") - ord(glyph), 8)]
    return {"▔": [(0, 0, 8, 1)], "▕": [(7, 0, 8, 8)]}.get(glyph)


@cache
def typeface(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", WIDTH / 0.602)
