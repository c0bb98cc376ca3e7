"""One folder and one catalog entry make a game. The catalog is read once, so it takes a process."""

import json
import subprocess
import sys
from datetime import date

from casino_tui.coach.daily import DailyTen
from tests.drills import run
from tests.profiles import saved_profile

ADD_IT = """
from casino_tui.app.catalog import CATALOG
from tests.high_low import ENTRY
CATALOG[ENTRY.name] = ENTRY
"""
AN_EVENING = """
import asyncio, json
from casino_tui.app.casino_app import CasinoApp
from tests.app.test_new_game import questions_of_a_day
from tests.profiles import saved_profile, stack
from tests.ui.driver import playing

async def evening(seen):
    with saved_profile(settings={"animation": False}) as profile:
        stack(profile, "high-low", "3h Ks")
        async with playing(CasinoApp(profile)) as player:
            seen["lobby"] = player.text
            seen["dealt"] = await player.press("5 space")
    with saved_profile(settings={"animation": False}) as profile:
        async with playing(CasinoApp(profile)) as player:
            seen["graded"] = await player.press("5 down")
            seen["history"] = await player.press("escape h")
            player.app.go_to("learn", subject="high-low", source="any")
            seen["asked"] = await player.settle()
            seen["answered"] = await player.press("up")
    print(json.dumps(seen | {"daily": questions_of_a_day()}))

asyncio.run(evening({}))
"""


def with_the_game(code):
    command = [sys.executable, "-c", ADD_IT + code]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def casino_with_the_game(*args):
    return with_the_game(f"from casino_tui.app.main import main; main({list(args)})")


def questions_of_a_day():
    with saved_profile(practice=True) as profile:
        return [str(each.decision.cards) for each in run(DailyTen(profile.coach, date(2027, 1, 5)))]


def test_it_gets_its_commands():
    assert "--grade-by" in casino_with_the_game("high-low", "--help")
    assert "--source" in casino_with_the_game("drill", "high-low", "--help")


def test_it_gets_its_tile_saves_history_grades_and_drill(warm_cache):
    seen = json.loads(with_the_game(AN_EVENING))
    assert "…" not in seen["lobby"]
    for words in ("High or Low", "Five-Card Draw", "Call the next", "chase the", "the pot"):
        assert words in seen["lobby"]
    assert "Credits 999" in seen["dealt"]
    assert "Call higher. It wins 86% of the time." in seen["graded"]
    assert "3♥" in seen["history"]
    assert "Higher or lower?" in seen["asked"]
    assert "of the time." in seen["answered"]
    assert seen["daily"] == questions_of_a_day()

    stats = json.loads(casino_with_the_game("stats", "--json"))["games"]["high-low"]
    assert (stats["rounds"], stats["mistakes"]) == (1, 1)
