"""Canvases to paint on in tests, and what they then show."""

from textual.geometry import Size

from casino_tui.engine.settings import Settings
from casino_tui.ui.paint.canvas import Canvas


def blank(width, height, **settings):
    return Canvas(Size(width, height), Settings(**settings))


def lines(canvas):
    return [canvas.strip(y).text for y in range(canvas.size.height)]


def style_at(canvas, x, y):
    (segment,) = canvas.strip(y).crop(x, x + 1)
    return segment.style


def text(canvas):
    return "\n".join(lines(canvas))
