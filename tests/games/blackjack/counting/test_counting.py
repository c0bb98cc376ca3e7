import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.core import parse_cards
from casino_tui.games.blackjack.counting.count import Count, running_count
from casino_tui.games.blackjack.counting.ramp import RAMP_COUNTS, BadRamp, Ramp
from casino_tui.games.blackjack.state.actions import shoe_without


def test_the_cards_seen_and_the_cards_unseen_give_the_same_count():
    seen = parse_cards("2h 6c 7d 9s Th Kd Ac 5s 4s 3s")
    assert running_count(seen) == 2
    assert Count.of(shoe_without(seen, 2)) == (2, 94)


@pytest.mark.parametrize(
    ("running", "unseen", "fair"),
    [
        (-1, 300, (-1,)),
        (5, 300, (0,)),
        (6, 104, (3,)),
        (6, 110, (2, 3)),
        (6, 91, (3, 4)),
        (2, 5, (20, 4)),
        (0, 0, (0,)),
    ],
)
def test_the_true_count_is_floored_and_may_be_judged_by_half_decks(running, unseen, fair):
    count = Count(running, unseen)
    assert (count.true, count.fair_counts) == (fair[0], fair)


def test_a_ramp_serves_every_count():
    ramp = Ramp.parse("4:120 -1:0 0:10 2:40")
    assert [ramp.bet(count) for count in (-30, -1, 0, 1, 2, 3, 4, 30)] == [
        *(0, 0, 10, 10),
        *(40, 40, 120, 120),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "-1:10 2:100 3:1000",
        " -1:10,2:100,3:1,000 ",
        "−1: $10, +2: $100, 3+: $1,000.00",
        "-1=10; 2 = 100\n3=1000",
    ],
)
def test_a_ramp_is_read_as_people_type_it(text):
    assert str(Ramp.parse(text)) == "-1:10 2:100 3:1000"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("10 40 80", "'10' is not a step"),
        ("1:10 2:", "'2:' is not a step"),
        ("TC<=1:10", "'TC<=1:10' is not a step"),
        ("1:10 2 = lots", "'2 = lots' is not a step"),
        ("−40=2", "count in '−40=2'"),
        ("1.5:10", "whole true count"),
        ("1:7.5", "whole bet"),
        ("1:10 +1:20", "two bets for a true count of \\+1"),
        ("1:0 2:0", "never plays"),
        ("1:-10", "not from 0"),
        ("1:" + "9" * 900, "not from 0"),
        ("40:2", "not from -20 to \\+20"),
        ("1:10 " * 300, "at most 1,000 characters"),
    ],
)
def test_a_bad_ramp_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadRamp, match=cause):
        Ramp.parse(text)


@given(st.text("0123:,-+= .$²x", max_size=12))
def test_any_text_is_a_ramp_that_reads_back_or_a_refusal(text):
    try:
        ramp = Ramp.parse(text)
    except BadRamp:
        return
    assert Ramp.parse(str(ramp)) == ramp


@given(st.lists(st.integers(1, 3), min_size=len(RAMP_COUNTS), max_size=len(RAMP_COUNTS)))
def test_the_shortest_ramp_makes_the_same_bets(bets):
    ramp = Ramp.of(dict(zip(RAMP_COUNTS, bets, strict=True)))
    assert [ramp.bet(count) for count in RAMP_COUNTS] == bets
