from itertools import count

import pytest

from casino_tui.coach.counting.count import running_count
from casino_tui.ui.app import CasinoApp
from tests.ui.driver import playing, practice_app

POKER, BLACKJACK, COUNT = "d 3", "d right 3", "d left enter"
BY_KEY = "minus " * 5


@pytest.fixture(autouse=True)
def steady_pace(monkeypatch):
    monkeypatch.setattr("casino_tui.coach.drills.quiz.monotonic", count(0, 2.5).__next__)


async def test_twenty_answers_end_with_accuracy_pace_and_what_to_work_on():
    async with playing(practice_app()) as player:
        text = await player.press(BLACKJACK, "s space " * 20)
        assert f"{player.app.screen.drill.right} of 20" in text
        assert "2.5 seconds a decision" in text
        assert "What to work on" in text
        assert "Credits 1,000" in text
        assert " 1 of 20" in await player.press("a")
        assert "of 20 right" in await player.press("escape")


async def test_a_hold_is_explained():
    async with playing(practice_app()) as player:
        text = await player.press(POKER, "1 2 3 4 5 space")
        assert "Not the best" in text
        assert "against" in text


async def test_own_mistakes_say_when_there_are_none():
    app = CasinoApp(practice_app().visit, "drills", subject="poker", source="mistakes")
    async with playing(app) as player:
        assert "No mistakes on record yet" in player.text


@pytest.mark.parametrize(("slip", "verdict"), [(0, "✓ Right"), (1, "✗ The running count is")])
async def test_the_count_of_a_deck_is_checked(slip, verdict):
    async with playing(practice_app()) as player:
        await player.press(COUNT, BY_KEY, "space")
        seen = player.app.screen._run
        assert "What is the running count?" in await player.press("space " * 52)
        answer = " ".join(str(running_count(seen.seen) + slip)).replace("-", "minus")
        assert verdict in await player.press(answer, "enter")


async def test_a_deck_goes_by_at_its_pace():
    async with playing(CasinoApp(practice_app().visit, "count", pace=0.001)) as player:
        await player.press("space")
        for _ in range(500):
            if "What is the running count?" in player.text:
                break
            await player.pilot.pause(0.02)
        assert "What is the running count?" in player.text


SCENES = {
    "menu": "d",
    "hold": f"{POKER} 1 2",
    "hold_answered": f"{POKER} 1 2 space",
    "play": BLACKJACK,
    "play_answered": f"{BLACKJACK} h",
    "summary": BLACKJACK + " s space" * 20,
    "counting": f"{COUNT} {BY_KEY} space space",
    "count_asked": f"{COUNT} {BY_KEY}" + " space" * 52,
    "count_checked": f"{COUNT} {BY_KEY}" + " space" * 52 + " 1 enter",
}


@pytest.mark.parametrize("keys", SCENES.values(), ids=SCENES)
async def test_each_phase(reads_right, keys):
    await reads_right(practice_app(), keys)
