"""Framed panels, and text laid out in them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from textual.geometry import Region

from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs, width_of
from casino_tui.ui.paint.cells import glyphs_of
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.styles import Style


def paint_panel(
    canvas: Canvas,
    area: Region,
    title: str = "",
    edge: Style = styles.FAINT,
    paper: Style = styles.PANEL,
) -> Region:
    """Returns the room inside it."""
    edge = edge.on(paper)
    across = "─" * (area.width - 2)
    canvas.write(area.x, area.y, f"╭{across}╮", edge)
    canvas.repeat(inset(area, 0, 1), f"│{' ' * len(across)}│", edge)
    canvas.write(area.x, area.bottom - 1, f"╰{across}╯", edge)
    if title:
        canvas.line(inset(area, 2), f" {title} ", styles.GOLD.bold)
    return inset(area, 2, 1)


def paint_pair(
    canvas: Canvas, area: Region, left: Text, right: Text, style: Style = styles.TEXT
) -> None:
    """A label and its figure, at the two ends of a row."""
    figure = canvas.line(area, right, style, "right")
    canvas.line(Region(area.x, area.y, figure.x - area.x - bool(figure.width), 1), left, style)


def paint_lines(canvas: Canvas, area: Region, lines: Iterable[Text]) -> None:
    for number, line in zip(range(area.height), lines, strict=False):
        canvas.line(row(area, number), line)


def paint_centred(canvas: Canvas, area: Region, lines: Iterable[Text]) -> None:
    """Every line, from the top of the area, even past its bottom."""
    for number, line in enumerate(lines):
        canvas.line(row(area, number), line, align="centre")


def wrap(text: Text, width: int, style: Style = styles.TEXT) -> list[list[Run]]:
    """Break text at spaces. A word longer than the line, such as a path, is broken too."""
    return [[*line] for line in _wrapped(tuple(runs(text, style)), width)]


@lru_cache(maxsize=512)
def _wrapped(text: tuple[Run, ...], width: int) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    room = width
    for is_gap, group in groupby(_pieces(text), _is_gap):
        word = list(group)
        if width_of(word) > width and not is_gap:
            parts = [[(glyph, each)] for words, each in word for glyph in glyphs_of(words) if glyph]
        else:
            parts = [word]
        for part in parts:
            if (needed := width_of(part)) > room and lines[-1]:
                while lines[-1] and _is_gap(lines[-1][-1]):
                    lines[-1].pop()  # it would push a centred line to the left
                lines.append([])
                room = width
                if is_gap:
                    continue
            lines[-1] += part
            room -= needed
    return [_joined(line) for line in lines]


def _joined(line: list[Run]) -> list[Run]:
    """A few long runs are quicker to measure and to paint than a run for each word."""
    alike = groupby(line, itemgetter(1))
    return [("".join([words for words, _ in group]), style) for style, group in alike]


def _pieces(text: Iterable[Run]) -> Iterator[Run]:
    """Words and gaps. A run on a paper of its own, such as a card, stays whole."""
    for words, style in text:
        for piece in [words] if style.paper else re.findall(r"\S+| +", words):
            yield piece, style


def _is_gap(run: Run) -> bool:
    return run[0].isspace()
