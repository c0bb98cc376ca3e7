from datetime import date, timedelta

import pytest

from casino_tui.coach.advice import Verdict
from casino_tui.coach.daily import LENGTH, DailyTen, read_score
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import IllegalMove
from casino_tui.store.drills import DailyAnswer, add_answer
from tests.drills import ask, run
from tests.profiles import saved_profile

DAY = date(2026, 3, 14)


def fill(db, day, answers=LENGTH):
    for place in range(answers):
        add_answer(db, day, place, DailyAnswer(Verdict.RIGHT, 0))


def test_everyone_gets_the_same_ten_on_a_date_whatever_their_settings():
    with saved_profile() as profile:
        ten = run(DailyTen(profile.coach, DAY))
        tomorrow = ask(DailyTen(profile.coach, DAY + timedelta(days=1)))
    flags = {"decks": 1, "soft17": "hit"}
    grading = {"poker": "simple", "blackjack": "count"}
    with saved_profile(seed=7, game="blackjack", flags=flags, grading=grading) as profile:
        again = run(DailyTen(profile.coach, DAY), miss=range(LENGTH))
    for one, other in zip(ten, again, strict=True):
        assert (one.decision, one.options, one.picks) == (
            other.decision,
            other.options,
            other.picks,
        )
    assert [type(each.decision).__name__ for each in ten] == ["HoldDecision"] * 5 + [
        "PlayDecision"
    ] * 5
    assert all(0.02 <= each.margin <= 0.2 for each in ten)
    assert tomorrow.decision not in [each.decision for each in ten]


def test_the_ten_can_be_resumed_and_are_scored_once_by_the_value_given_up():
    with saved_profile() as profile:
        ten = DailyTen(profile.coach, DAY)
        first = ask(ten)
        ten.answer(first.rival.choice)
        ten.go_on()
        second = ask(ten)
    with saved_profile() as profile:
        ten = DailyTen(profile.coach, DAY)
        resumed, *_, last = run(ten, miss={LENGTH - 1})
        assert resumed == second
        lost = first.margin + last.options[0].value - last.options[-1].value
        assert ten.score.given_up == pytest.approx(10 * CREDIT * lost)
        line = f"casino-tui 2026-03-14 ✗✓✓✓✓✓✓✓✓✗ 8/10, gave up {10 * lost:.2f} credits"
        assert ten.score.share_line() == line

        again = DailyTen(profile.coach, DAY)
        assert (again.finished, again.question(), again.score) == (True, None, ten.score)
        with pytest.raises(IllegalMove, match="no more questions"):
            again.answer("hit")


def test_a_streak_stands_until_a_whole_day_is_missed():
    with saved_profile() as profile:
        for back, answers in ((4, LENGTH), (3, LENGTH - 1), (2, LENGTH), (1, LENGTH), (0, LENGTH)):
            fill(profile.db, DAY - timedelta(days=back), answers)
        scores = [read_score(profile.db, DAY + timedelta(days=ahead)) for ahead in range(3)]
        assert [score.streak for score in scores] == [3, 3, 0]
        assert scores[0].share_line().endswith("10/10, gave up nothing, 3 days in a row")
