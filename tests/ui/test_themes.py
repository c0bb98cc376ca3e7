from itertools import product
from typing import get_args, get_type_hints

import pytest
from rich.color import Color as TerminalColor
from rich.color import ColorSystem
from textual.color import Color
from textual.filter import monochrome_style

from casino_tui.play.settings import Settings
from casino_tui.ui.paint import ink
from casino_tui.ui.themes import THEMES, contrast, theme_for

DEPTHS = ("truecolor", "256", "standard")
WRITING = (ink.TEXT, ink.DIM, ink.GOLD, ink.WIN, ink.LOSS)
GROUNDS = (ink.FELT, ink.BAIZE, ink.PANEL, ink.BAR, ink.GLASS)
SUITS = (ink.BLACK, ink.RED, ink.BLUE, ink.GREEN, ink.PURPLE)


def every_terminal():
    return [
        (theme_for(name, depth, grey), grey)
        for name, depth, grey in product(THEMES, DEPTHS, (False, True))
    ]


def too_faint(pens, least):
    """The pens that reach a terminal with less contrast than this."""
    found = []
    for (theme, grey), pen in product(every_terminal(), pens):
        style = ink.style(pen, theme)
        style = monochrome_style(style) if grey else style
        ratio = contrast(Color.from_rich_color(style.color), Color.from_rich_color(style.bgcolor))
        if ratio < least:
            found.append((theme.name, theme.depth.name, grey, pen, round(ratio, 1)))
    return found


def test_contrast_is_measured_as_wcag_does():
    assert contrast(Color(0, 0, 0), Color(255, 255, 255)) == pytest.approx(21)
    assert contrast(Color.parse("#767676"), Color(255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_the_option_offers_every_theme():
    assert get_args(get_type_hints(Settings)["theme"]) == tuple(THEMES)


def test_writing_keeps_a_contrast_of_four_and_a_half_on_every_ground():
    pens = [pen.on(ground) for pen in WRITING for ground in (*GROUNDS, ink.GLASS_LIT)]
    pens += [ink.HIGHLIGHT, *(ink.BLACK.on(paper) for paper in ink.CHART.values())]
    assert too_faint([*pens, *(ink.hovered(pen, True) for pen in pens)], 4.5) == []


def test_suits_keep_a_contrast_of_three_and_empty_places_show():
    assert (
        too_faint([suit.on(face) for suit in SUITS for face in (ink.FACE, ink.FACE_LIT)], 3) == []
    )
    assert too_faint([suit.on(ink.FACE_DULL) for suit in (ink.BLACK, ink.RED)], 3) == []
    assert too_faint([ink.FAINT.on(ground) for ground in GROUNDS], 1.8) == []


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("name", THEMES)
def test_writing_needs_no_help_to_be_read_given_enough_colours(name, depth):
    theme, least = theme_for(name, depth), 7 if name == "contrast" else 4.5
    for pen, ground in product(WRITING, GROUNDS):
        assert contrast(theme.colour(pen.role), theme.colour(ground.role)) >= least, (pen, ground)


def test_the_stylesheet_can_be_read_on_every_terminal():
    for (theme, _), pen in product(every_terminal(), WRITING):
        colours = theme.to_color_system().generate() | theme.variables
        for role, ground in ((pen.role, "panel"), (f"{pen.role}-on-felt", "felt")):
            ratio = contrast(Color.parse(colours[role]), Color.parse(colours[ground]))
            assert ratio >= 4.5, (theme.name, theme.depth, role)


@pytest.mark.parametrize("name", THEMES)
def test_the_colours_chosen_for_256_and_16_are_those_sent(name):
    for role, (_, of_256, of_16) in THEMES[name].items():
        sent = theme_for(name, "standard").colour(role).rich_color.downgrade(ColorSystem.STANDARD)
        assert sent.number == of_16
        sent = theme_for(name, "256").colour(role).rich_color.downgrade(ColorSystem.EIGHT_BIT)
        chosen = TerminalColor.from_ansi(of_256)
        # Rich can miss a grey by one step of its 24.
        assert sent.get_truecolor() == pytest.approx(chosen.get_truecolor(), abs=10), role


def test_whatever_can_be_clicked_answers_the_pointer():
    pens = [ink.HIGHLIGHT, ink.RED.on(ink.FACE), *(ink.TEXT.on(ground) for ground in GROUNDS)]
    for (theme, grey), pen in product(every_terminal(), pens):
        assert ink.style(ink.hovered(pen, True), theme).underline
        if not grey:
            assert (
                ink.style(ink.hovered(pen, False), theme).bgcolor != ink.style(pen, theme).bgcolor
            )
