"""Chips, the shoe, the tray, banners and celebrations."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Region, Size

from casino_tui.core.cards import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import banner_size, paint_banner
from casino_tui.ui.paint.bars import Key, paint_keys, press
from casino_tui.ui.paint.celebration import paint_flourish, paint_jackpot
from casino_tui.ui.paint.shoe import paint_pile, paint_tray
from casino_tui.ui.paint.stacks import chips_for, paint_stack
from tests.ui.paint.sheets import blank, lines, text

AREAS = st.builds(Region, st.just(2), st.just(1), st.integers(0, 40), st.integers(0, 9))


def test_an_amount_is_made_of_the_fewest_chips():
    made = [(chip.value / CREDIT, count) for chip, count in chips_for(1_637 * CREDIT + 50)]
    assert made == [(1000, 1), (500, 1), (100, 1), (25, 1), (5, 2), (1, 2), (0.5, 1)]


@settings(max_examples=60)
@given(AREAS, st.integers(0, 10**9), st.integers(0, 312), st.text("AW 1,é", max_size=12))
def test_furniture_keeps_to_its_area(area, amount, cards, words):
    canvas, empty = blank(44, 11), blank(44, 11)
    paint_stack(canvas, area, amount)
    paint_pile(canvas, area, cards, 312, behind_cut=78)
    paint_tray(canvas, area, cards, 312)
    paint_banner(canvas, area, words)
    for sheet in (canvas, empty):
        sheet.fill(area, styles.PANEL)
    assert [canvas.strip(y) for y in range(11)] == [empty.strip(y) for y in range(11)]


def test_each_colour_of_chip_has_a_labelled_pile_where_there_is_room():
    canvas = blank(30, 5)
    paint_stack(canvas, canvas.region, 130 * CREDIT)
    assert sorted(word for word in text(canvas).split() if word.isdigit()) == ["100", "25", "5"]


@pytest.mark.parametrize(("credits", "label"), [(10, "10"), (40, "40"), (7.5, "7½"), (499, "499")])
def test_a_single_pile_is_marked_with_all_that_it_is_worth(credits, label):
    canvas = blank(5, 3)
    paint_stack(canvas, canvas.region, int(credits * CREDIT))
    assert re.findall(r"[\d½]+", text(canvas)) == [label]


def test_the_shoe_empties():
    def length(cards):
        canvas = blank(20, 4)
        paint_pile(canvas, canvas.region, cards, 312)
        white = canvas.theme.colour("face").rich_color
        return sum(len(run.text) for run in canvas.strip(1) if run.style.bgcolor == white)

    lengths = [length(cards) for cards in (312, 208, 104, 0)]
    assert all(more > fewer for more, fewer in pairwise(lengths))
    assert lengths[-1] == 0


@pytest.mark.parametrize(
    ("cards", "pile"), [(0, "      "), (26, "     ▄"), (169, "  ▂═══"), (312, "══════")]
)
def test_the_tray_fills_true_to_scale(cards, pile):
    canvas = blank(5, 7)
    paint_tray(canvas, canvas.region, cards, 312)
    assert "".join(line[2] for line in lines(canvas)[:-1]) == pile


def test_a_banner_is_as_large_as_fits_and_at_last_plain():
    rooms = [Size(200, 10), Size(120, 5), Size(60, 3), Size(30, 6), Size(20, 3)]
    assert [banner_size("Royal flush", room).height for room in rooms] == [8, 5, 3, 6, 1]
    canvas = blank(8, 3)
    paint_banner(canvas, canvas.region, "Hi")
    assert lines(canvas) == ["█  █ ▀█▀", "█▀▀█  █ ", "▀  ▀ ▀▀▀"]


def test_a_flourish_spares_the_hand_and_leaves_nothing_behind():
    def frame(progress):
        canvas = blank(40, 15)
        paint_flourish(canvas, Region(10, 5, 20, 5), progress)
        return lines(canvas)

    assert frame(0.5) == frame(0.5) != frame(0.6)
    assert "".join(line[10:30] for line in frame(0.5)[5:10]).isspace()
    assert "".join(frame(0) + frame(1)).isspace()


@pytest.mark.parametrize("size", [(80, 22), (120, 40), (200, 55)])
def test_a_jackpot_shows_the_hand(size):
    for progress in (0, 0.4, 1):
        canvas = blank(*size)
        paint_jackpot(
            canvas, canvas.region, progress, prize="+4,000", cards=parse_cards("Th Jh Qh Kh Ah")
        )
        assert all(index in text(canvas) for index in ("10♥", "J♥", "Q♥", "K♥", "A♥"))


@pytest.mark.parametrize(("shown", "first", "last"), [("f1", "f1", "f1"), ("1-5", "1", "5")])
def test_a_click_on_the_key_bar_presses_the_key_under_it(shown, first, last):
    paint_keys(canvas := blank(20, 1), [Key(shown, "Go")])
    assert canvas.action_at(1, 0) == press(first, "Go")
    assert canvas.action_at(len(shown), 0) == press(last, "Go")
