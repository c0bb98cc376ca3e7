from itertools import combinations_with_replacement, product

import pytest
from msgspec.structs import replace

from casino_tui.coach.advice import Verdict
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.odds.decision import values
from casino_tui.games.blackjack.odds.results import prospects
from casino_tui.games.blackjack.state.actions import ANSWERS, SURRENDER_ANSWERS, Action
from tests.games.blackjack.positions import decide
from tests.ui.frames import coach_says

EUROPE = {"hole_card": "none"}
TWO_DECKS = {"decks": 2, "surrender": "none"}


def remark(decision, choice, grade_by="chart"):
    return advise_play(decision, grade_by).at_stake(10 * CREDIT).grade(choice).remark


@pytest.mark.parametrize(
    ("hand", "up", "choice", "rule"),
    [
        ("T 4", "6", "hit", "Stay on 13 to 16 against 2 to 6."),
        ("T 4", "6", "stand", "Right: stay on 13 to 16 against 2 to 6."),
        ("T 2", "3", "stand", "Hit 12 against 2 and 3."),
        ("T 8", "A", "hit", "Always stay on hard 17 or more."),
        ("5 3", "5", "double", "Always hit 8 or less."),
        ("6 5", "T", "hit", "Double 11 against 2 to 10."),
        ("2 4 5", "6", "stand", "Always hit 11 or less when you cannot double."),
        ("T 5", "T", "hit", "Surrender 15 against a ten."),
        ("T 3 3", "9", "stand", "Hit 12 to 16 against 7 to ace when you cannot surrender."),
        ("A 7", "9", "stand", "Hit soft 18 against 9 to ace."),
        ("A 4", "5", "hit", "Double soft 15 and 16 against 4 to 6."),
        ("8 8", "T", "hit", "Always split eights."),
        ("9 9", "8", "stand", "Split nines against 2 to 6, 8 and 9."),
        ("4 4", "2", "split", "Hit, and split fours only against 5 and 6."),
        ("T T", "6", "split", "Stay, and never split tens."),
        ("5 5", "9", "hit", "Double 10 against 2 to 9."),
    ],
)
def test_the_rule_is_said_as_players_say_it(hand, up, choice, rule):
    assert remark(decide(hand, up), choice).rule == rule


def test_the_rule_follows_the_table():
    assert remark(decide("6 5", "9", **EUROPE), "hit").rule == "Double 10 and 11 against 2 to 9."


@pytest.mark.parametrize(
    ("hand", "up", "choice", "rules", "reason"),
    [
        # Of the 309 cards unseen, 119 bust a 13: the nines, and all but one of the tens.
        ("T 3", "6", "hit", {}, "busts 42% of the time with a 6, and a hit busts you 39%."),
        ("T 6", "7", "stand", {}, "with a 7. On average hitting loses 4.09, and staying 4.76."),
        ("A 2", "2", "stand", {}, "One card cannot bust you"),
        ("6 5", "T", "hit", {}, ": worth a second bet of 10."),
        ("T 2", "3", "double", {}, ": not worth a second bet of 10."),
        ("T 6", "T", "hit", {}, "loses only 5 of your 10; hitting loses 5.35 on average."),
        ("T 4", "T", "surrender", {}, "always loses 5 of your 10; hitting loses 4.63 on average."),
        ("T T", "6", "split", {}, "As it is, it wins 80% of the time. On average staying wins"),
        (
            "7 7",
            "9",
            "split",
            {},
            "You will probably lose against a 9, and a split risks two bets.",
        ),
        ("8 8", "7", "stand", {}, "On average splitting wins 3.19, and staying loses 4.80."),
        ("6 5", "T", "double", EUROPE, "blackjack 8% of the time, and it would take both bets."),
    ],
)
def test_a_mistake_gets_its_reason(hand, up, choice, rules, reason):
    assert reason in remark(decide(hand, up, **rules), choice).reason


@pytest.mark.parametrize("rules", [{}, EUROPE], ids=str)
@pytest.mark.parametrize(("hand", "up"), [("T 6", "A"), ("A 6", "T"), ("4 5", "3"), ("T T", "7")])
def test_the_chances_add_up_to_the_values(hand, up, rules):
    decision = decide(hand, up, **rules)
    plays, worth = prospects(decision).plays, values(decision)
    for play, stake in ((Action.STAND, 1), (Action.HIT, 1), (Action.DOUBLE, 2)):
        assert stake * (plays[play].win - plays[play].lose) == pytest.approx(worth[play])


def test_it_is_said_where_values_include_the_dealers_blackjack():
    def says_so(up, **rules):
        return "blackjack" in advise_play(decide("T 6", up, **rules), "chart").VALUES_ARE

    assert says_so("T", **EUROPE)
    assert not says_so("9", **EUROPE)
    assert not says_so("T")


@pytest.mark.parametrize(
    ("hand", "choice", "rule"),
    [
        ("T 5", "play_on", "Surrender 14 and 15 against 10 and ace."),
        ("T 9", "surrender", "Always play on with hard 18 or more."),
    ],
)
def test_the_question_of_early_surrender(hand, choice, rule):
    asked = replace(decide(hand, "A", surrender="early"), allowed=SURRENDER_ANSWERS)
    said = remark(asked, choice)
    assert said.rule == rule
    assert "5 of your 10; playing on " in said.reason


def test_a_tie_with_the_chart_is_called_one():
    fair_bet = replace(decide("9 8", "A", shoe="T 5 5"), allowed=ANSWERS)
    assert remark(fair_bet, "insure").rule == "Fine here: insuring is just as good."


def test_an_exception_is_called_fine_before_the_rule_that_it_breaks():
    said = remark(decide("T 2", "4"), "hit").text()
    assert said == "Fine here: 10♠ 2♠ is an exception. The usual rule: stay on 12 against 4 to 6."


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        # 96 of the 309 cards unseen are tens: 10 * 96 / 309 - 5 * 213 / 309.
        ("9 8", "which comes only 31% of the time: on average it loses 0.34."),
        # And here 95: 15 * 214 / 309.
        ("A T", "playing on wins 15 unless the dealer has blackjack: 10.39 on average."),
    ],
)
def test_insurance_is_priced_in_the_players_stake(hand, reason):
    assert reason in remark(replace(decide(hand, "A"), allowed=ANSWERS), "insure").reason


@pytest.mark.parametrize("rules", [{}, EUROPE], ids=["peek", "europe"])
def test_every_remark_is_whole_at_the_smallest_table_for_the_largest_bet(rules, soak):
    ranks = "A23456789T"
    hands = [
        " ".join(pair) for pair in combinations_with_replacement(ranks, 2) if pair != ("A", "T")
    ]
    for hand, up in list(product([*hands, "T 3 3"], ranks))[:: 1 if soak else 19]:
        advice = advise_play(decide(hand, up, **rules), "chart").at_stake(500 * CREDIT)
        for option in advice.options:
            said = advice.grade(option.choice).remark.text()
            assert said in coach_says(advice, option.choice, (80, 22), reviews_are_old=True)


def test_decks_judged_to_the_nearest_half_are_right_too():
    # A running count of 3 with 89 cards unseen is +1; over a deck and a half, it is +2.
    removed = "2 2 3 3 7 7 7 8 8 8 9 9"
    decision = replace(decide("9 8", "A", removed=removed, **TWO_DECKS), allowed=ANSWERS)
    advice = advise_play(decision, "count")
    assert advice.picks == (Action.DECLINE, Action.INSURE)
    assert "+1, or +2 with the decks judged" in advice.grade("insure").remark.spoiler


@pytest.mark.parametrize("grade_by", ["chart", "count", "perfect"])
@pytest.mark.parametrize(
    ("hand", "up", "allowed"), [("T 6", "T", None), ("T 3", "2", None), ("T 9", "A", ANSWERS)]
)
def test_without_its_spoiler_no_remark_tells_the_count(hand, up, allowed, grade_by):
    def said(removed):
        decision = decide(hand, up, removed=removed, **TWO_DECKS)
        advice = advise_play(replace(decision, allowed=allowed or decision.allowed), grade_by)
        grades = {each.choice: advice.grade(each.choice) for each in advice.options}
        return {
            choice: (grade.verdict is Verdict.RIGHT, grade.remark.text(spoilers=False))
            for choice, grade in grades.items()
        }

    assert said("2 3 4 5 6 " * 3) == said("2 3 4 5 6 " * 5)
