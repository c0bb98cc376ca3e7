from itertools import product
from typing import get_args, get_type_hints

import pytest
from rich.color import Color as TerminalColor
from rich.color import ColorSystem
from textual.color import Color
from textual.filter import monochrome_style

from casino_tui.engine.settings import Settings
from casino_tui.ui.paint import styles
from casino_tui.ui.themes import THEMES, contrast, theme_for

DEPTHS = ("truecolor", "256", "standard")
WRITING = (styles.TEXT, styles.DIM, styles.GOLD, styles.WIN, styles.LOSS)
GROUNDS = (styles.FELT, styles.TABLE_TOP, styles.PANEL, styles.BAR, styles.GLASS)
SUITS = (styles.BLACK, styles.RED, styles.BLUE, styles.GREEN, styles.PURPLE)


def every_terminal():
    return [
        (theme_for(name, depth, grey), grey)
        for name, depth, grey in product(THEMES, DEPTHS, (False, True))
    ]


def too_faint(line_styles, least):
    """The pens that reach a terminal with less contrast than this."""
    found = []
    for (theme, grey), style in product(every_terminal(), line_styles):
        drawn = styles.rich_style(style, theme)
        drawn = monochrome_style(drawn) if grey else drawn
        ratio = contrast(Color.from_rich_color(drawn.color), Color.from_rich_color(drawn.bgcolor))
        if ratio < least:
            found.append((theme.name, theme.depth.name, grey, style, round(ratio, 1)))
    return found


def test_contrast_is_measured_as_wcag_does():
    assert contrast(Color(0, 0, 0), Color(255, 255, 255)) == pytest.approx(21)
    assert contrast(Color.parse("#767676"), Color(255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_the_option_offers_every_theme():
    assert get_args(get_type_hints(Settings)["theme"]) == tuple(THEMES)


def test_writing_keeps_a_contrast_of_four_and_a_half_on_every_ground():
    line_styles = [style.on(ground) for style in WRITING for ground in (*GROUNDS, styles.GLASS_LIT)]
    line_styles += [styles.HIGHLIGHT, *(styles.BLACK.on(paper) for paper in styles.CHART.values())]
    assert (
        too_faint([*line_styles, *(styles.hovered(style, True) for style in line_styles)], 4.5)
        == []
    )


def test_suits_keep_a_contrast_of_three_and_empty_places_show():
    assert (
        too_faint([suit.on(face) for suit in SUITS for face in (styles.FACE, styles.FACE_LIT)], 3)
        == []
    )
    assert too_faint([suit.on(styles.FACE_DULL) for suit in (styles.BLACK, styles.RED)], 3) == []
    assert too_faint([styles.FAINT.on(ground) for ground in GROUNDS], 1.8) == []


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("name", THEMES)
def test_writing_needs_no_help_to_be_read_given_enough_colours(name, depth):
    theme, least = theme_for(name, depth), 7 if name == "contrast" else 4.5
    for style, ground in product(WRITING, GROUNDS):
        assert contrast(theme.colour(style.role), theme.colour(ground.role)) >= least, (
            style,
            ground,
        )


def test_the_stylesheet_can_be_read_on_every_terminal():
    for (theme, _), style in product(every_terminal(), WRITING):
        colours = theme.to_color_system().generate() | theme.variables
        for role, ground in ((style.role, "panel"), (f"{style.role}-on-felt", "felt")):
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
    line_styles = [
        styles.HIGHLIGHT,
        styles.RED.on(styles.FACE),
        *(styles.TEXT.on(ground) for ground in GROUNDS),
    ]
    for (theme, grey), style in product(every_terminal(), line_styles):
        assert styles.rich_style(styles.hovered(style, True), theme).underline
        if not grey:
            assert (
                styles.rich_style(styles.hovered(style, False), theme).bgcolor
                != styles.rich_style(style, theme).bgcolor
            )
