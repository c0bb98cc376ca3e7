import pytest
from textual.geometry import Region

from casino_tui.core.cards import JOKER, parse_cards, standard_deck
from casino_tui.ui.paint import faces, styles
from casino_tui.ui.paint.canvas import content_of
from casino_tui.ui.paint.card import (
    LARGE,
    SIZES,
    SMALL,
    Look,
    paint_card,
    paint_column,
    paint_fan,
    with_cards,
)
from casino_tui.ui.paint.panel import wrap
from tests.ui.paint.sheets import blank, lines, style_at, text


def painted(card, size, look=Look.PLAIN, **settings):
    canvas = blank(size.width + 2, size.height + 2, **settings)
    paint_card(canvas, 1, 1, card, size, look)
    return canvas


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_names_itself_and_keeps_to_its_place(size):
    for card in (*standard_deck(), JOKER):
        top, *face, bottom = lines(painted(card, size))
        assert faces.index_of(card) in "".join(face).replace("JOKER", "Jk")
        assert (top + bottom + "".join(line[0] + line[-1] for line in face)).isspace()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_lit_card_and_a_back_are_told_by_shape(size):
    (king,) = parse_cards("Kh")
    looks = [painted(king, size), painted(king, size, Look.LIT), painted(None, size)]
    assert len(set(map(text, looks))) == 3


def test_a_card_has_as_many_pips_as_its_rank():
    for card in parse_cards("2h 3h 4h 5h 6h 7h 8h 9h Th"):
        window = [line[8:] for line in lines(painted(card, LARGE))]
        assert "".join(window).count("♥") == card.rank


def test_suits_can_be_letters_or_in_four_colours():
    (card,) = parse_cards("7d")
    assert not any("♦" in text(painted(card, size, letters=True)) for size in SIZES)
    for four_colour, colour in ((False, "red"), (True, "blue")):
        canvas = painted(card, SMALL, four_colour=four_colour)
        assert style_at(canvas, 2, 1).color == canvas.theme.colour(colour).rich_color


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_covered_cards_still_show_rank_and_suit(size):
    cards = parse_cards("Th 9s Qd")
    for step in (1, 2):
        canvas = blank(size.width, size.height + 2 * step)
        paint_column(canvas, 0, 0, [(card, Look.PLAIN) for card in cards], size, step)
        assert all(index in text(canvas) for index in ("10♥", "9♠", "Q♦"))
    canvas = blank(size.width + 6, size.height)
    paint_fan(canvas, canvas.region, cards, size)
    assert all(mark in text(canvas) for mark in ("10", "♥", "9", "♠", "Q♦"))


def test_a_fan_too_long_for_its_area_takes_lines():
    canvas = blank(12, 3)
    paint_fan(canvas, Region(0, 0, 12, 3), parse_cards("2h 3h 4h 5h 6h"), SMALL)
    assert text(canvas).split() == ["2♥", "3♥", "4♥", "5♥", "6♥"]


def test_cards_among_words_are_shown_as_cards_and_keep_their_punctuation():
    advice = with_cards("Hold 4♥ 10♥, not Jk. Jkl is no card.")
    assert [words for words, style in advice if style.paper is styles.FACE] == ["4♥", "10♥", "Jk"]
    wrapped = ["".join(words for words, _ in line) for line in wrap(advice, 11)]
    assert wrapped == ["Hold 4♥", "10♥, not", "Jk. Jkl is", "no card."]


def test_a_long_word_of_wide_letters_is_broken_by_its_width():
    assert ["".join(words for words, _ in line) for line in wrap("漢字漢字漢", 5)] == [
        "漢字",
        "漢字",
        "漢",
    ]


def test_text_for_a_widget_is_never_markup():
    canvas = blank(1, 1, letters=True)
    content = content_of(with_cards("[b]Hold[/] 4♥"), canvas.settings, canvas.theme)
    assert content.plain == "[b]Hold[/] 4h"
    assert content.spans[-1].style.background == canvas.theme.colour("face")
