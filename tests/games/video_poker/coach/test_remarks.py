import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tui.coach.advice import Verdict, faces
from casino_tui.core.cards import parse_any_cards
from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.games.video_poker.coach import analysis, cards
from casino_tui.games.video_poker.coach.tutor import VideoPokerTutor
from casino_tui.games.video_poker.odds.strategy import derivation
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.games.video_poker.strategy.card import Level
from casino_tui.store.cache import remember
from tests.strategy_cards import card_for

JACKS, TRIPLE, WILD = "jacks-9-6", "triple-double-9-7", "deuces-joker-12-9"
NSU = "deuces-nsu"
SPOILED, UNSPOILED = "Jh Th Kc 3h 6d", "Jh Th Kc 3s 6d"
TUTOR = VideoPokerTutor()


def advice(dealt, grade_by="basic", table=JACKS):
    hand = parse_any_cards(dealt) if isinstance(dealt, str) else dealt
    return TUTOR.advise(HoldDecision(PokerRules(table=load_table(table)), 5, tuple(hand)), grade_by)


def line(text, table=JACKS):
    return next(line.number for line in card_for(table).lines if line.text == text)


def test_a_mistake_gets_the_cards_then_both_draws_then_the_line_and_its_exact_cost():
    grade = advice("4h 7h 9h Kh 4c").grade("4h 4c")
    assert grade.remark.rule == "Hold 4♥ 7♥ 9♥ K♥."
    assert grade.remark.reason == (
        "Any heart makes a flush (6× the bet), 1 time in 5. "
        "With 4♥ 4♣, another 4 makes three of a kind (3×), which comes 1 time in 8."
    )
    assert grade.remark.aside == f"Strategy line {line('4 to a flush')}."
    # Nine flushes and three kings, against the 0.823682 of any low pair.
    assert grade.cost == pytest.approx(5 * CREDIT * ((9 * 6 + 3) / 47 - 0.823682), abs=0.001)


@pytest.mark.parametrize(
    ("table", "dealt", "held", "said"),
    [
        (JACKS, "5c 6d 7h 8s 2d", "", "Any 4 or 9 makes a straight (4× the bet), 1 time in 6."),
        (JACKS, "Ks Js 2c 8c 6c", "2c 8c 6c", "two more clubs make a flush (6×), 1 time in 24."),
        (JACKS, "4d 4c 5s 6s 7h", "4d 5s 6s 7h", "Overall that hold pays 17% less."),
        (JACKS, "Jh Jc Ad 4s 7s", "Jh Jc Ad", "in 8. With J♥ J♣ A♦, it comes only 1 time in 12."),
        (JACKS, "Ah Kh Qh Jh 3h", "Ah Kh Qh Jh 3h", "The 10 of hearts makes a royal flush (800×"),
        (JACKS, "Ah Kh Qh Jh 3h", "Ah Kh Qh Jh 3h", "With all five, you keep a flush (6×)."),
        (JACKS, "Kc Tc 4d 7h 2s", "Kc", "Three more clubs make a flush (6× the bet)"),
        (JACKS, "2c 5d 9h 4s 7s", "2c 5d 9h 4s 7s", "With all five, nothing can pay."),
        (JACKS, "9s 9c Ts Td 3h", "9s 9c Ts Td", "another 9 or 10 makes a full house (9×), 1 time"),
        (TRIPLE, "As Kc Th Ks Ac", "As Kc Ks Ac", "Four of a kind (at least 160× the bet)"),
        (TRIPLE, "Ah Ac Ad 3s 9h", "Ah Ac Ad", "four aces with 2-4 (800× the bet), 1 time in 47."),
        (TRIPLE, "Ah Ac Ad As 9h", "Ah Ac Ad As", "any 2, 3 or 4 makes four aces with 2-4"),
        (
            WILD,
            "4c 6s 6c 7c 3c",
            "4c 6c 7c 3c",
            "The 5 of clubs (or a wild) makes a straight flush",
        ),
        (WILD, "2c 2d 2h 9s 5c", "2c 2d 2h", "another deuce makes four deuces"),
        (WILD, "Jk Ah Kh Qh Jh", "Jk Ah Kh Qh Jh", "The 10 of hearts makes a royal flush"),
    ],
)
def test_a_remark_names_what_matters(table, dealt, held, said):
    assert said in advice(dealt, table=table).grade(held).remark.text()


@pytest.mark.parametrize(
    ("grade_by", "held", "verdict"),
    [
        ("basic", "Jh Th", Verdict.RIGHT),
        ("basic", "Jh Kc", Verdict.BEST),
        ("perfect", "Jh Th", Verdict.SLIP),
        ("perfect", "Jh Kc", Verdict.RIGHT),
        ("basic", "", Verdict.MISTAKE),
    ],
)
def test_the_discard_that_tips_the_answer_is_named_with_what_it_spoils(grade_by, held, verdict):
    grade = advice(SPOILED, grade_by).grade(held)
    assert grade.verdict is verdict
    assert "3♥" in grade.remark.text()
    assert "spoils flushes" in grade.remark.text()
    assert "spoils" not in advice(UNSPOILED, grade_by).grade(held).remark.text()


@pytest.mark.parametrize("held", ["Jh Th", "Jh Kc", ""])
def test_perfect_play_cites_the_exception_and_points_at_the_penalty_card(held):
    assert advice(SPOILED, "perfect").grade(held).remark.reason == (
        f"Exception {line('Suited JT')}a: hold KJ, not suited JT with a flush penalty. "
        "The penalty card is the 3♥, which spoils flushes."
    )
    assert "Exception" not in advice(SPOILED, "basic").grade(held).remark.text()


def test_an_exception_can_have_two_penalty_cards():
    remark = advice("Kd Td 2d 9s 3h", "perfect").grade("Kd Td").remark
    assert remark.reason.endswith("The penalty cards are the 2♦ and 9♠.")


def test_no_card_that_an_exception_keeps_is_called_a_penalty_card():
    table = "double-bonus-10-7"
    for exception in card_for(table, "perfect").exceptions:
        for example in exception.examples:
            given = advice(example.cards, "perfect", table)
            _, _, pointed_at = given.explain().reason.partition("The penalty card")
            assert not any(faces([held]) in pointed_at for held in example.hold)


def test_to_follow_an_exception_that_does_not_fit_is_named_as_that():
    given = advice(UNSPOILED, "perfect")
    assert "a does not fit here: hold KJ, not" in given.grade("Jh Kc").remark.reason
    assert "Exception" not in given.grade("6d").remark.text()


def test_the_gradings_differ_where_the_cards_do():
    hand = "4d 5h 6s 9s Ts"
    assert advice(hand, "simple").picks == ("",)
    assert advice(hand, "basic").picks == ("6s 9s Ts",)
    assert advice(hand, "simple").grade("6s 9s Ts").verdict is Verdict.BEST


def test_four_of_a_kind_is_right_with_or_without_a_card_that_makes_no_odds():
    assert set(advice("4c 4d 4h 4s 7s").picks) == {"4c 4d 4h 4s", "4c 4d 4h 4s 7s"}


@pytest.mark.parametrize(
    ("table", "grade_by"),
    [(JACKS, "basic"), (TRIPLE, "basic"), (WILD, "basic"), (JACKS, "perfect"), (NSU, "perfect")],
)
@settings(max_examples=20)
@given(data=st.data())
def test_every_hold_gets_a_remark_and_neither_the_card_nor_the_best_is_blamed(
    data, table, grade_by
):
    pack = st.sampled_from(load_table(table).pack())
    given = advice(data.draw(st.lists(pack, min_size=5, max_size=5, unique=True)), grade_by, table)
    assert all(given.grade(option.choice).remark.text().endswith(".") for option in given.options)
    assert given.grade(given.options[0].choice).correct
    assert grade_by == "perfect" or given.grade(given.by_card.choice).verdict is Verdict.RIGHT
    assert (
        TUTOR.category(given.category.key)
        == given.category
        == TUTOR.category_of(given.decision, grade_by)
    )


@pytest.mark.parametrize(
    "key", ["the-low-pair", "pat:line=nonsense", "draw:size=99", "alike:x", ""]
)
def test_any_saved_key_has_words(key):
    assert TUTOR.category(key).words == key.replace("-", " ")


def test_a_short_bet_is_priced_only_where_it_costs_something():
    notice = analysis.short_bet_notice(load_table(JACKS), 1)
    assert all(figure in notice for figure in ("98.37%", "99.54%", "1.17"))
    assert analysis.short_bet_notice(load_table(JACKS), 5) == ""


def test_a_card_on_disk_is_not_derived_again(monkeypatch):
    card = card_for(JACKS)
    remember(cards._key(card.table, 5, Level.BASIC), card)
    monkeypatch.setattr(cards, "_at_hand", {})
    monkeypatch.delattr(derivation, "derive_card")
    assert finish(cards.strategy_card(card.table, 5, Level.BASIC)) == card
