import json
from collections import Counter
from itertools import combinations

import pytest

from casino_tui.core import (
    CardError,
    HandType,
    evaluate,
    parse_cards,
    showdown,
    standard_deck,
    totals,
)
from tests.reference import rows


def test_every_hand_falls_into_the_known_counts():
    values = Counter(map(evaluate, combinations(standard_deck(), 5)))
    types = Counter()
    for value, hands in values.items():
        types[value.type] += hands

    assert len(values) == 7_462
    assert [types[kind] for kind in HandType] == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
    ]


def test_the_reference_showdowns():
    showdowns = rows("poker_showdowns")
    assert len(showdowns) == 300
    for row in showdowns:
        hands = parse_cards(row["hand_a"]), parse_cards(row["hand_b"])
        assert [evaluate(hand).type.name.lower() for hand in hands] == [
            row["type_a"],
            row["type_b"],
        ]
        assert showdown(hands) == {"a": [0], "b": [1], "tie": [0, 1]}[row["winner"]]


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        ("Ah As Kd Kc Jh", 141_311_000_000),
        ("Ah As Kd Kc Th", 141_310_000_000),
        ("4h 4s 2d 2c 9h", 40_209_000_000),
        ("Ah 2s 3d 4c 5h", 50_000_000_000),
        ("Qh Ks Ad 2c 3h", 141_312_030_200),
        ("2h 2s 2d Ac Ah", 21_400_000_000),
    ],
)
def test_scores(cards, score):
    assert evaluate(parse_cards(cards)).score == score


@pytest.mark.parametrize(("first", "second"), list(combinations(range(5), 2)))
def test_a_card_twice_is_no_hand(first, second):
    cards = parse_cards("2h 5s 8d Jc Kh")
    cards[second] = cards[first]
    with pytest.raises(CardError, match="Repeated card"):
        evaluate(cards)


def test_the_command_names_the_winner(casino):
    printed = casino("showdown", "Ks Qs Js Ts 8s", "Ah 6h 4h 3h 2h")
    assert printed.endswith("Hand 2 wins.\n")


def test_the_command_names_every_winner_in_json(casino):
    hands = ["Ah As Kd Kc Jh", "2c 3c 4c 5c 7d", "Ad Ac Kh Ks Js"]
    result = json.loads(casino("showdown", *hands, "--json"))
    assert result["winners"] == [0, 2]
    assert result["hands"][0] == {
        "cards": hands[0].split(),
        "type": "two_pair",
        "score": 141_311_000_000,
    }


@pytest.mark.parametrize(("hand", "cause"), [("Ah Kh", "has 2"), ("Ah Kh Qh Jh Xh", "Xh")])
def test_the_command_refuses_a_bad_hand(casino, hand, cause):
    assert cause in casino("showdown", hand, status=2)


def test_cards_may_come_from_any_iterable():
    hand = parse_cards("Ah Kc Ah Kd 2c", 2)
    assert totals(iter(hand[:2])) == (11, 21)
    assert evaluate(iter(parse_cards("7h 7c 7d Kd 2c"))).type is HandType.THREE_OF_A_KIND
    for wrong in (hand, hand[1:]):
        with pytest.raises(CardError):
            evaluate(iter(wrong))
