import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.core import Card, CardError, Rank, Suit, parse_cards, standard_deck, totals
from casino_tui.core.cards import JOKER, format_cards, parse_any_cards


@pytest.mark.parametrize(
    "text",
    ["Ah Tc", "AH TC", "ah tc", "Ah 10c", "A♥ 10♣", "Ah,Tc", " Ah,  Tc\n", "Ah10c", "A♥️T♧"],
)
def test_cards_read_as_people_type_them(text):
    assert parse_cards(text) == [Card(Rank.ACE, Suit.HEARTS), Card(Rank.TEN, Suit.CLUBS)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Ah Zx", "Zx"),
        ("1h", "1h"),
        ("Ah K", "K"),
        ("11c", "11c"),
        ("AhKhQx", "Qx"),
        ("Ah ah", "Ah"),
    ],
)
def test_a_bad_card_is_named(text, named):
    with pytest.raises(CardError, match=named):
        parse_cards(text)


def test_a_shoe_holds_a_card_once_for_each_deck():
    assert len(parse_cards("Ah Ah", decks=2)) == 2
    with pytest.raises(CardError, match="Repeated card Ah"):
        parse_cards("Ah Ah Ah", decks=2)


@given(st.text() | st.text("0123456789TJQKAtjqkacdhsCDHS♣♦♥♠ ,ſK\u0660"))
def test_any_text_is_cards_or_one_clear_line(text):
    try:
        cards = parse_cards(text)
    except CardError as error:
        message = str(error)
        assert message.isprintable()
        assert len(message) < 500
    else:
        assert parse_cards(format_cards(cards)) == cards


def test_a_card_is_a_value():
    card = standard_deck()[7]
    assert copy.deepcopy(card) is pickle.loads(pickle.dumps(card)) is card
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("Ah As", (2, 12)),
        ("Ah As Kd", (12,)),
        ("Ah Kd", (11, 21)),
        ("Ah 2c 4d", (7, 17)),
        ("Ah 6c Td", (17,)),
        ("Kh Qd 2c", ()),
        ("Ah " * 11, (11, 21)),
        ("Ah " * 21, (21,)),
        ("Ah " * 22, ()),
    ],
)
def test_blackjack_totals(cards, expected):
    assert totals(parse_cards(cards, decks=22)) == expected


def test_the_joker_is_read_only_where_it_is_asked_for():
    ace, ten = parse_cards("Ah Tc")
    for text in ("Ah Jk Tc", "ahjk10c", "Ah, Joker, Tc"):
        assert parse_any_cards(text) == [ace, JOKER, ten]
    with pytest.raises(CardError, match="Unknown card 'Jk'"):
        parse_cards("Ah Jk")
    with pytest.raises(CardError, match="Repeated card Jk"):
        parse_any_cards("Jk Ah Jk")


def test_there_is_one_joker_and_it_is_no_card_of_the_52():
    assert not isinstance(JOKER, Card)
    assert pickle.loads(pickle.dumps(JOKER)) is JOKER
