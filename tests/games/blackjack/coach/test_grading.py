"""Rounds at a table of two decks with no surrender, as a seed deals them. `_` is a deal."""

import pytest

from casino_tui.coach.advice import Verdict
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.state.actions import Action
from tests.profiles import play, saved_profile, stack

MOVES = dict(zip("shdpryno", Action, strict=True)) | {"_": Deal((10,))}


@pytest.fixture
def profile():
    with saved_profile() as profile:
        yield profile


def last_review(profile, grade_by, seed, keys):
    profile.coach.grading["blackjack"] = grade_by
    stack(profile, "blackjack", seed=seed, decks=2, surrender="none")
    play(profile, "blackjack", *(MOVES[key] for key in keys))
    profile.coach.wait()
    return profile.coach.review("blackjack")


@pytest.mark.parametrize(
    ("seed", "keys", "category", "spoiler"),
    [
        (218, "_s_s_hs", "hard:16:10", "stay from 0 up, or else hit. The count is +4."),
        (269, "_s_d_d_d_s_s_y", "insurance", "Insure from +2 up. The count is +4."),
    ],
)
def test_an_index_play_is_right_for_a_counter(profile, seed, keys, category, spoiler):
    _, advice, grade = last_review(profile, "count", seed, keys)
    assert (advice.category.key, grade.verdict, grade.cost) == (category, Verdict.RIGHT, 0)
    assert grade.remark.text(spoilers=False) == "Right for the count."
    assert grade.remark.spoiler.endswith(spoiler)


def test_a_play_that_only_the_shoe_favours_is_not_knowing_the_chart(profile):
    grade = last_review(profile, "chart", 381, "_s_hs_d_s_s").grade
    assert grade.verdict is Verdict.BEST
    assert grade.remark.text(spoilers=False) == (
        "Fine here: the cards left in the shoe favour staying. "
        "The usual rule: hit 12 against 2 and 3."
    )


def test_a_mistake_is_drilled_with_its_shoe_and_the_count(profile):
    _, at_table, grade = last_review(profile, "perfect", 381, "_s_hs_d_s_h")
    assert (at_table.pick.choice, grade.correct) == (Action.STAND, False)
    asked = profile.drill("blackjack", "mistakes").question_now()
    assert (asked.category, asked.pick.choice) == (at_table.category, Action.STAND)
    assert asked.situation.note == at_table.situation.note
    assert asked.situation.note.startswith("True count +")


def test_every_mistake_of_a_round_keeps_its_remark(profile):
    stack(profile, "blackjack", "6h Th Tc 6s 5d Td 9c Ks 9h", seats=3)
    play(profile, "blackjack", Deal((10, 10, 10)), *[Action.STAND] * 3)
    assert [review.grade.remark.rule for review in profile.coach.reviews_now("blackjack")] == [
        "Double 11 against 2 to 10.",
        "Right: stay, and never split tens.",
        "Right: always stay on hard 17 or more.",
    ]
