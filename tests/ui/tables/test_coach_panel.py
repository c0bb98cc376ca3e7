"""The coach's panel, which the video poker and blackjack tables share."""

import pytest
from msgspec.structs import replace

from casino_tui.coach.advice import Verdict
from casino_tui.coach.coach import CategoryTotal
from casino_tui.core import Chance
from casino_tui.engine.game import Deal
from casino_tui.records.logbook import Round
from casino_tui.store.history import StepGrade
from casino_tui.ui.paint.advice import price
from tests.profiles import play, stack
from tests.ui.driver import playing, practice_app
from tests.ui.frames import QUIET_COACH, painted_coach


def reviews_of_random_play(game, grade_by, rounds):
    profile, whim = practice_app(credits=100_000).profile, Chance(1)
    table = stack(profile, game, **({"bet": 5} if game == "poker" else {"decks": 2}))
    profile.coach.grading[game] = grade_by
    for _ in range(rounds):
        play(profile, game, Deal(table.bets))
        while table.in_round:
            play(profile, game, whim.choice(table._game.legal_moves(table.balance)))
        profile.coach.wait()
        yield from profile.coach.reviews(game)
    profile.coach.leave()


@pytest.mark.parametrize(("game", "grade_by"), [("poker", "basic"), ("blackjack", "perfect")])
def test_every_remark_is_shown_whole_and_a_hidden_count_stays_hidden(game, grade_by):
    for review in reviews_of_random_play(game, grade_by, rounds=25):
        remark = review.grade.remark._replace(aside="")
        coach = replace(QUIET_COACH, is_on=True, in_round=True, reviews=[review])
        for size in ((80, 22), (112, 22)):
            assert remark.text() in painted_coach(coach, size)
            hidden = painted_coach(replace(coach, spoilers=False), size)
            assert remark.text(spoilers=False) in hidden
            assert "count" not in hidden


def test_a_slip_is_told_from_a_blunder_without_colour():
    assert "".join(words for words, _ in price(Verdict.SLIP, 3)) == "A slip. Costs 0.03 credits"
    assert "".join(words for words, _ in price(Verdict.MISTAKE, 163)) == "Costs 1.63 credits"


async def test_every_mistake_of_a_round_can_be_read_after_it():
    app = practice_app("blackjack", seats=3, cards="6h 5h Tc 6s 5d 5c 9c Ks 9h")
    async with playing(app) as player:
        text = await player.press("space s s s")
        assert "Double 11 against" in text
        assert "Double 10 against" in text
        assert "✗ ✗ ✓" in text
        assert "One more card wins" in await player.press("v")


def test_a_refunded_round_has_no_cards_and_is_listed_all_the_same():
    refunded = Round(1, "poker", 0, "", "", 500, 500, ["refunded"], [], [])
    records = replace(QUIET_COACH.records, last_rounds=[refunded])
    assert "Refunded" in painted_coach(replace(QUIET_COACH, records=records), (120, 38))


def test_the_marks_of_a_long_round_leave_no_scrap_of_the_accuracy():
    review, *_ = reviews_of_random_play("blackjack", "perfect", rounds=2)
    records = replace(QUIET_COACH.records, accuracy=CategoryTotal("", 1000, 0, 0))
    coach = replace(QUIET_COACH, is_on=True, in_round=True, records=records)
    assert "1,000 of 1,000 right (100%)" in painted_coach(
        replace(coach, reviews=[review] * 2), (120, 38)
    )
    assert "Accuracy" not in painted_coach(replace(coach, reviews=[review] * 8), (120, 38))


def test_a_bet_off_the_ramp_is_listed_as_a_mistake_with_no_price():
    off_ramp = StepGrade(0, False, False, 0, "", Verdict.MISTAKE)
    played = Round(1, "blackjack", 0, "", "", 500, 500, ["refunded"], [], [off_ramp])
    records = replace(QUIET_COACH.records, last_rounds=[played])
    assert "Refunded ✗" in painted_coach(
        replace(QUIET_COACH, is_on=True, records=records), (120, 38)
    )
