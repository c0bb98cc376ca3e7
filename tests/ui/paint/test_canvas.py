from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.geometry import Region, Size

from casino_tui.engine.settings import Settings
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.paint.picture import Drawing
from casino_tui.ui.themes import theme_for
from tests.ui.paint.sheets import blank, lines, style_at

WORDS = st.text("ab 漢字😀♥\u0301\u200d\ufe0f\x1b\n", max_size=14)


@given(st.lists(st.tuples(st.integers(-4, 14), WORDS), max_size=4))
def test_a_row_is_always_as_wide_as_the_canvas(writings):
    canvas = blank(12, 1)
    for x, words in writings:
        canvas.write(x, 0, words)
    (text,) = lines(canvas)
    assert cell_len(text) == 12
    assert text.isprintable()


@given(WORDS, st.integers(5, 12))
def test_a_label_never_cuts_its_figure(label, width):
    canvas = blank(width, 1)
    paint_pair(canvas, canvas.region, label, "1,000")
    assert lines(canvas)[0].endswith("1,000")


def test_a_line_too_long_is_cut_short_between_letters():
    canvas = blank(6, 2)
    canvas.line(Region(0, 0, 4, 1), "漢字漢字")
    canvas.line(Region(0, 1, 5, 1), [("abc", styles.TEXT), ("defg", styles.GOLD)], align="right")
    assert lines(canvas) == ["漢…   ", "abcd… "]


def test_writing_takes_the_paper_below_it():
    canvas = blank(4, 1)
    canvas.fill(Region(2, 0, 2, 1), styles.PANEL)
    canvas.write(1, 0, "ab", styles.GOLD)
    assert style_at(canvas, 1, 0) == styles.rich_style(styles.GOLD.on(styles.FELT), canvas.theme)
    assert style_at(canvas, 2, 0) == styles.rich_style(styles.GOLD.on(styles.PANEL), canvas.theme)


def picture(size, square_pixels):
    drawing = Drawing(size)
    for (x, y), colour in square_pixels.items():
        drawing.fill(2 * x, y, 2, 1, colour)
    return drawing.picture()


def test_a_picture_has_two_colours_a_cell_and_shows_what_is_behind_its_gaps():
    pixels = {(0, 0): styles.RED, (0, 1): styles.BLUE, (1, 1): styles.RED}
    canvas = blank(3, 1)
    canvas.fill(canvas.region, styles.PANEL)
    canvas.write(2, 0, "x")
    canvas.stamp(0, 0, picture(Size(3, 1), pixels))
    assert lines(canvas) == ["▀▄x"]
    assert style_at(canvas, 0, 0) == styles.rich_style(styles.RED.on(styles.BLUE), canvas.theme)
    assert style_at(canvas, 1, 0) == styles.rich_style(styles.RED.on(styles.PANEL), canvas.theme)


def test_a_picture_is_cut_at_every_edge():
    canvas = blank(2, 1)
    canvas.stamp(-1, -1, picture(Size(4, 3), {(2, 3): styles.RED}))
    assert lines(canvas) == [" ▄"]


def test_only_rows_that_differ_have_changed_unless_the_theme_has():
    old, new = blank(8, 3), blank(8, 3)
    for canvas in (old, new):
        canvas.write(0, 0, "same")
    new.hover(Region(0, 2, 4, 1))
    assert new.rows_changed_since(old) == [2]
    assert Canvas(old.size, Settings(), theme_for("light")).rows_changed_since(old) == [0, 1, 2]


def test_a_cached_part_is_painted_again_only_when_its_arguments_change():
    painted = []

    def label(canvas, words):
        painted.append(words)
        canvas.write(0, 0, words)
        canvas.on_click(canvas.region, words)

    for words in ("one", "one", "two"):
        canvas = blank(3, 1)
        canvas.paint_cached(label, words)
        assert (lines(canvas), canvas.action_at(0, 0)) == ([words], words)
    assert painted == ["one", "two"]
