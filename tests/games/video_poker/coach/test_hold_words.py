import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.core import Card, Suit, parse_cards, standard_deck
from casino_tui.games.video_poker.coach.hold_words import describe_hold
from casino_tui.games.video_poker.paytables.machines import load_table

JACKS, DEUCES = load_table("jacks-9-6"), load_table("deuces-full-pay")


def words(table, held):
    kept = parse_cards(held)
    others = [card for card in standard_deck() if card not in kept and not table.is_wild(card)]
    return describe_hold(table, [*kept, *others][:5], (1 << len(kept)) - 1)


@pytest.mark.parametrize(
    ("held", "said"),
    [
        ("", "nothing"),
        ("Jh", "one high card"),
        ("Th", "one odd card"),
        ("Jh Ah", "two suited high cards"),
        ("Jh Ac", "two unsuited high cards"),
        ("Jh Qc Kd", "three unsuited high cards"),
        ("Th Kh", "two to a royal"),
        ("4h Kh", "two suited cards"),
        ("4h Kc", "odd cards"),
        ("2h 2c", "the low pair"),
        ("Th Tc", "the low pair"),
        ("Jh Jc", "the high pair"),
        ("Jh Jc Ad", "the pair and a kicker"),
        ("Jh Jc 4d 4s", "two pair"),
        ("4h 4c 4d", "three of a kind"),
        ("4h 4c 4d 4s", "four of a kind"),
        ("4h 4c 4d 4s Ac", "four of a kind and a kicker"),
        ("Th Jh Ah", "three to a royal"),
        ("Ah 2h 5h", "three to a straight flush"),
        ("9h Th Jh Qh", "four to a straight flush"),
        ("2h 7h 9h Kh", "four to a flush"),
        ("2h 3c 4d 5s", "four to an open straight"),
        ("Th Jc Qd Ks", "four to an open straight"),
        ("5h 6c 7d 9s", "four to an inside straight"),
        ("Jh Qc Kd As", "four to an inside straight"),
        ("Ah 2c 3d 4s", "four to an inside straight"),
        ("Kh Ac 2d 3s", "odd cards"),
        ("5h 6c 7d 8s 9s", "the pat straight"),
        ("2h 7h 9h Kh Ah", "the pat flush"),
        ("4h 4c 4d Ks Kc", "the pat full house"),
        ("Th Jh Qh Kh Ah", "the royal flush"),
        ("2h 7c 9h Kh Ah", "all five cards"),
    ],
)
def test_jacks_or_better(held, said):
    assert words(JACKS, held) == said


@pytest.mark.parametrize(
    ("held", "said"),
    [
        ("2h", "the deuce"),
        ("2h 2c", "two deuces"),
        ("2h 2c Ad", "two deuces and the ace"),
        ("2h 2c 2d 2s Ad", "four deuces and a kicker"),
        ("2h 4c Kd", "odd cards"),
        ("Ah", "one odd card"),
        ("Ah Ac", "the pair"),
        ("Jh Qh", "two to a royal"),
        ("2h 9c 9d", "three of a kind"),
        ("2h 2c 9c 9d", "four of a kind"),
        ("2h Tc Jc Ac", "four to a wild royal"),
        ("2h 2d 6c 7c", "four to a straight flush"),
        ("2h 6d 7c 8c", "four to a straight"),
        ("4h 5c 6d 7s", "four to an open straight"),
        ("3h 4c 5d 6s", "four to an inside straight"),  # only a seven or a wild card fills it
        ("2s 2d Kc Qc Jc", "the wild royal flush"),
        ("2s 2d 2h 9c 9d", "five of a kind"),
        ("2s 9c 9d Kc Kd", "the pat full house"),
    ],
)
def test_deuces_wild(held, said):
    assert words(DEUCES, held) == said


@given(
    st.sampled_from([JACKS, DEUCES]),
    st.lists(st.sampled_from(standard_deck()), min_size=5, max_size=5, unique=True),
    st.permutations(list(Suit)),
)
def test_the_words_depend_on_neither_order_nor_the_names_of_suits(table, cards, suits):
    renamed = dict(zip(Suit, suits, strict=True))
    mirrored = [Card(card.rank, renamed[card.suit]) for card in reversed(cards)]
    for mask in range(32):
        mirrored_mask = int(f"{mask:05b}"[::-1], 2)
        assert describe_hold(table, cards, mask) == describe_hold(table, mirrored, mirrored_mask)


def test_a_draw_is_not_named_for_a_hand_that_its_discards_rule_out():
    cards = parse_cards("Ah Kh Qh Jh 9c")
    assert describe_hold(JACKS, cards, 0b01110) == "three to a straight flush"
    assert describe_hold(JACKS, cards, 0b00111) == "three to a flush"
