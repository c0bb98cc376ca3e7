import pytest
from msgspec.structs import replace

from casino_tui.coach.advice import Verdict
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.odds import prospects, values
from casino_tui.games.blackjack.state.actions import ANSWERS, SURRENDER_ANSWERS, Action
from tests.games.blackjack.positions import decide

EUROPE = {"hole_card": "none"}
TWO_DECKS = {"decks": 2, "surrender": "none"}


def remark(decision, choice, grade_by="chart"):
    return advise_play(decision, grade_by).grade(choice).remark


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
        ("T 6", "7", "stand", {}, "busts only 26% of the time with a 7: staying loses 74%"),
        ("A 2", "2", "stand", {}, "One card cannot bust you"),
        ("6 5", "T", "hit", {}, ": worth twice the bet."),
        ("T 2", "3", "double", {}, ": not worth twice the bet."),
        ("T 6", "T", "hit", {}, "worse than giving up half."),
        ("T 4", "T", "surrender", {}, "better than giving up half."),
        ("T T", "6", "split", {}, "As one hand it wins 80% and loses 10%; split"),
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
    assert "than giving up half" in said.reason


def test_a_tie_with_the_chart_is_called_one():
    fair_bet = replace(decide("9 8", "A", shoe="T 5 5"), allowed=ANSWERS)
    assert remark(fair_bet, "insure").reason == "Insuring is just as good here."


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
