from unittest.mock import patch

import pyte
import pytest
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from casino_tui.core import parse_cards
from casino_tui.engine.settings import Settings
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import LARGE, paint_card
from casino_tui.ui.paint.panel import paint_panel
from casino_tui.ui.themes import theme_for

SIZE = Size(50, 13)


def paint_sample(canvas):
    inside = paint_panel(canvas, Region(20, 0, 30, 13), "山田's hand")
    paint_card(canvas, 2, 9, parse_cards("Kh")[0], LARGE)
    paint_card(canvas, inside.x, 1, None, LARGE)
    canvas.write(38, 2, [("bold", styles.GOLD.bold), (" plain", styles.DIM)])
    canvas.hover(Region(38, 2, 7, 1))


def fresh_copy(segment):
    """A style remembers the codes of the first terminal that it was sent to."""
    text, old, _ = segment
    style = Style(color=old.color, bgcolor=old.bgcolor, bold=old.bold, underline=old.underline)
    Strip.render_ansi.cache_clear()
    return Segment(text, style)


def shown(strips, system):
    screen, console = pyte.Screen(*SIZE), Console(color_system=system)
    sent = "\r\n".join(strip.render(console) for strip in strips)
    pyte.Stream(screen).feed(sent)
    assert screen.cursor.attrs == screen.default_char  # nothing is left on for what follows
    return [[screen.buffer[y][x] for x in range(SIZE.width)] for y in range(SIZE.height)], len(sent)


@pytest.mark.parametrize("system", ["truecolor", "256", "standard"])
def test_a_row_looks_as_it_would_from_textual_and_takes_fewer_bytes(system):
    canvas = Canvas(SIZE, Settings(), theme_for("dark", system))
    paint_sample(canvas)
    strips = [canvas.strip(y) for y in range(SIZE.height)]
    plain = [Strip(map(fresh_copy, strip)) for strip in strips]
    (ours, our_size), (theirs, their_size) = shown(strips, system), shown(plain, system)
    assert ours == theirs
    assert our_size < their_size


def test_a_row_that_is_sent_whole_makes_no_segments():
    canvas = Canvas(SIZE, Settings())
    canvas.write(0, 0, "A row that no other test paints")
    with patch("casino_tui.ui.paint.cells.Segment", wraps=Segment) as segment:
        (row,) = canvas.strip(0).crop(0, SIZE.width).divide([SIZE.width])
        assert "A row that" in row.render(Console())
        assert not hasattr(row, "anything")
        assert not segment.called
        assert row.crop(2, 5).text == "row"
        assert segment.called


def test_a_cached_part_looks_as_if_it_were_painted_afresh():
    cached, fresh = Canvas(SIZE, Settings()), Canvas(SIZE, Settings())
    cached.paint_cached(paint_sample)
    paint_sample(fresh)
    assert [*map(cached.strip, range(SIZE.height))] == [*map(fresh.strip, range(SIZE.height))]
