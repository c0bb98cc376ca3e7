from collections import Counter

import pytest

from casino_tui.core import Chance, Deck, DeckError


@pytest.fixture
def deck():
    return Deck({"stock": "abcde", ("stock", 1): "xyz"})


def test_dealing_takes_from_the_top(deck):
    assert deck.deal("stock", ("hand", 2), 2) == ("e", "d")
    assert deck.look(("stock", 0)) == ("a", "b", "c")
    assert deck.look(("hand", 2)) == ("e", "d")
    assert deck.look("hand") == ()


def test_a_packet_keeps_its_order(deck):
    deck.slide(("stock", 1), "stock", 2)
    assert "".join(deck.look("stock")) == "abcdeyz"


def test_one_chosen_card_moves(deck):
    deck.transfer("b", "stock", "board")
    assert ("".join(deck.look("stock")), deck.look("board")) == ("acde", ("b",))


@pytest.mark.parametrize(
    "move",
    [
        lambda deck: deck.deal("stock", "hand", 6),
        lambda deck: deck.deal("stock", "hand", -1),
        lambda deck: deck.deal("nowhere", "hand"),
        lambda deck: deck.transfer("x", "stock", "hand"),
        lambda deck: deck.deal("stock", ["hand", 1], 5),
        lambda deck: deck.slide("stock", ("hand", [1])),
        lambda deck: deck.transfer("a", "stock", ["hand", 1]),
        lambda deck: deck.stack("stock", "aa"),
    ],
)
def test_a_move_that_cannot_be_done_changes_nothing(deck, move):
    before = deck.piles()
    with pytest.raises(DeckError):
        move(deck)
    assert deck.piles() == before


def test_looking_gives_no_hold_on_the_cards(deck):
    deck.piles().clear()
    assert deck.look("stock") == tuple("abcde")


def test_a_shuffle_touches_one_pile(deck):
    deck.shuffle("stock", Chance(1))
    assert deck.look("stock") != tuple("abcde")
    assert sorted(deck.look("stock")) == list("abcde")
    assert deck.look(("stock", 1)) == tuple("xyz")


def is_uniform(shuffle):
    """Chi-squared over the 24 orders of four cards; a fair shuffle passes 999 times in 1,000."""
    chance, orders, each = Chance(7), Counter(), 500
    for _ in range(24 * each):
        cards = list("abcd")
        shuffle(chance, cards)
        orders[tuple(cards)] += 1
    return len(orders) == 24 and sum((n - each) ** 2 / each for n in orders.values()) < 49.7


def test_every_order_is_as_likely():
    assert is_uniform(Chance.shuffle)


def test_the_same_check_catches_the_usual_biased_shuffle():
    def swap_with_any(chance, cards):
        for place in range(len(cards)):
            other = chance.below(len(cards))
            cards[place], cards[other] = cards[other], cards[place]

    assert not is_uniform(swap_with_any)


def test_without_a_seed_no_two_shuffles_are_alike():
    assert len({Chance().below(1 << 128) for _ in range(20)}) == 20
