"""Framed panels, and text laid out in them."""

import re
from collections.abc import Iterable

from textual.geometry import Region

from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs, width_of
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.ink import Ink


def paint_panel(
    canvas: Canvas, area: Region, title: str = "", edge: Ink = ink.FAINT, paper: Ink = ink.PANEL
) -> Region:
    """Returns the room inside it."""
    canvas.fill(area, paper)
    across = "─" * (area.width - 2)
    canvas.write(area.x, area.y, f"╭{across}╮", edge)
    for y in range(area.y + 1, area.bottom - 1):
        canvas.write(area.x, y, "│", edge)
        canvas.write(area.right - 1, y, "│", edge)
    canvas.write(area.x, area.bottom - 1, f"╰{across}╯", edge)
    if title:
        canvas.line(inset(area, 2), f" {title} ", ink.GOLD.bold)
    return inset(area, 2, 1)


def paint_pair(canvas: Canvas, area: Region, left: Text, right: Text, pen: Ink = ink.TEXT) -> None:
    """A label and its figure, at the two ends of a row."""
    figure = canvas.line(area, right, pen, "right")
    canvas.line(Region(area.x, area.y, figure.x - area.x - bool(figure.width), 1), left, pen)


def paint_lines(canvas: Canvas, area: Region, lines: Iterable[Text]) -> None:
    for number, line in zip(range(area.height), lines, strict=False):
        canvas.line(row(area, number), line)


def paint_centred(canvas: Canvas, area: Region, lines: Iterable[Text], pen: Ink = ink.TEXT) -> None:
    """Every line, from the top of the area, even past its bottom."""
    for number, line in enumerate(lines):
        canvas.line(row(area, number), line, pen, "centre")


def wrap(text: Text, width: int, pen: Ink = ink.TEXT) -> list[list[Run]]:
    """Break text at spaces. A word longer than the line, such as a path, is broken too."""
    lines: list[list[Run]] = [[]]
    room = width
    for words, run_pen in runs(text, pen):
        for word in re.findall(rf"\S{{1,{width}}}| +", words):
            if (needed := width_of(word)) > room:
                if lines[-1] and lines[-1][-1][0].isspace():
                    lines[-1].pop()  # it would push a centred line to the left
                lines.append([])
                room = width
                if word.isspace():
                    continue
            lines[-1].append((word, run_pen))
            room -= needed
    return lines
