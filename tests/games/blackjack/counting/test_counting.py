import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.core import parse_cards
from casino_tui.games.blackjack.counting.count import (
    HI_LO,
    SYSTEM_NAMES,
    BadSystem,
    Count,
    CountSystem,
)
from casino_tui.games.blackjack.counting.ramp import BadRamp, Ramp
from casino_tui.games.blackjack.state.actions import full_shoe, shoe_without
from casino_tui.store.codec import from_json, to_json


def test_the_cards_seen_and_the_cards_unseen_give_the_same_count():
    seen = parse_cards("2h 6c 7d 9s Th Kd Ac 5s 4s 3s")
    assert HI_LO.running_count(seen) == 2
    assert Count.of(shoe_without(seen, 2)) == Count(2, 94, HI_LO)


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
    assert (count.value, count.fair_counts) == (fair[0], fair)


@pytest.mark.parametrize(
    ("rounding", "counts"),
    [("floor", [-2, -1, 0, 1]), ("truncate", [-1, 0, 0, 1]), ("round", [-2, 0, 1, 1])],
)
def test_a_true_count_is_made_whole_in_three_ways(rounding, counts):
    system = CountSystem.parse("halves", rounding)
    assert [Count(running, 104, system).value for running in (-3, -0.5, 1, 2.5)] == counts


def test_an_unbalanced_count_is_played_by_its_running_count():
    ko = CountSystem.parse("KO")
    assert [Count.of(full_shoe(decks), ko).value for decks in (1, 2, 6, 8)] == [0, -4, -20, -28]
    assert Count.of(shoe_without(parse_cards("7h 2c Kd 7s"), 6), ko).fair_counts == (-18,)


@pytest.mark.parametrize("text", [*SYSTEM_NAMES, "-1,1,1,1,1,1,0.5,0,0,-1"])
def test_a_system_reads_back_from_its_name_and_from_a_save(text):
    system = CountSystem.parse(text, "round")
    assert system.name == text
    assert from_json(CountSystem, to_json(system)) == system


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hi-Opt II", "hi-opt-2"),
        ("omega2", "omega-2"),
        ("Zen Count", "zen"),
        ("−1, +½, 1, 1, 1½, 1, .5, 0, -1/2, -1", "halves"),
    ],
)
def test_a_system_is_read_as_people_write_it(text, name):
    assert CountSystem.parse(text).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("red-8", "Unknown count 'red-8'"),
        ("1 1 1", "ten tags"),
        ("-1 1 1 1 1 1 0 0 0 nan", "whole number or a half"),
        ("0 0 0 0 0 0 0 0 0 0", "higher than the tens"),
        ("1 1 1 1 1 0 0 0 -1 -1", "end with the ace"),
        ("1 9 9 9 9 9 9 9 9 1", "too far from 0"),
    ],
)
def test_a_bad_system_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadSystem, match=cause):
        CountSystem.parse(text)


@pytest.mark.parametrize(
    ("text", "ramp"),
    [
        ("TC<=1:10 TC4+:100", "1:10 4:100"),
        ("≤0: 15, +3 or more: 150", "0:15 3:150"),
        ("TC < 1: sit out; TC 1-2: $25; TC > 2: 2 x $80", "0:0 1:25 3:2x80"),
        ("0 or less = 5, ≤2 = 20, ≥3 = 80×2", "0:5 1:20 3:2x80"),
        ("Below +1: 10, true count 1: 20, over 2: 50.", "0:10 1:20 3:50"),
        ("-3 to -1: 5 0: 2 hands of 10", "-3:5 0:2x10"),
    ],
)
def test_a_ramp_is_read_as_guides_write_it(text, ramp):
    assert str(Ramp.parse(text)) == ramp


def test_a_ramp_bets_on_no_hand_one_or_two():
    ramp = Ramp.parse("-24:0 -4:10 3:2x80", CountSystem.parse("ko"))
    assert [ramp.bets(count) for count in (-5, -4, 3)] == [(), (10,), (80, 80)]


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
        ("1:10 2 = lots", "'2 = lots' is not a step"),
        ("−40=2", "count in '−40=2'"),
        ("1.5:10", "whole count"),
        ("1:7.5", "whole bet"),
        ("1:10 +1:20", "two bets for a true count of \\+1"),
        ("1:0 2:0", "never plays"),
        ("1:-10", "not from 0"),
        ("1:" + "9" * 900, "not from 0"),
        ("TC<=one:10", "'TC<=one:10' is not a step"),
        ("1:4x10", "hands in '1:4x10'"),
        ("1-3:10 2:20", "two bets"),
        ("40:2", "not from -20 to \\+20"),
        ("1:10 " * 300, "at most 1,000 characters"),
    ],
)
def test_a_bad_ramp_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadRamp, match=cause):
        Ramp.parse(text, HI_LO)


@given(st.text("0123:,-+= .$²x", max_size=12))
def test_any_text_is_a_ramp_that_reads_back_or_a_refusal(text):
    try:
        ramp = Ramp.parse(text)
    except BadRamp:
        return
    assert Ramp.parse(str(ramp)) == ramp


@given(st.lists(st.integers(1, 3), min_size=len(HI_LO.counts), max_size=len(HI_LO.counts)))
def test_the_shortest_ramp_makes_the_same_bets(bets):
    ramp = Ramp.of(dict(zip(HI_LO.counts, bets, strict=True)))
    assert [ramp.bet(count) for count in HI_LO.counts] == bets
