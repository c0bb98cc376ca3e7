"""Random keys, clicks and resizes on every screen."""

import asyncio
import gc
import os
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.catalog import GAMES
from casino_tui.app.routes import ROUTES
from casino_tui.core import Chance
from tests.profiles import audit, saved_profile, stack
from tests.ui.driver import after_an_evening, playing
from tests.ui.monkey import back_to_the_lobby, places, wander

OPENINGS = 2_000


def resident_memory():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


async def test_a_monkey_breaks_nothing(soak):
    steps, seen = 10_000 if soak else 300, set()
    with saved_profile() as profile:
        for game in GAMES:
            stack(profile, game)
        profile.chance = Chance(1)
        async with playing(app := CasinoApp(profile)) as player:
            async for _ in wander(player, Random(1), steps, 40 if soak else 16):
                seen.add(type(app.screen).__name__)
            assert app.fault is None
        audit(profile.db)
    expected = (route for name, route in ROUTES.items() if soak or route.title or name in GAMES)
    targets = (route.target.split(":")[1] for route in expected)
    assert seen >= {
        "PaletteScreen",
        *(name for name in targets if name[0].isupper()),
    }  # the classes


async def memory_over_a_tour():
    """After the first fifth, and at the end."""
    async with playing(app := after_an_evening()) as player:
        ways = ["question_mark", "o", "ctrl+p"]
        tour = zip(cycle(places(app)), cycle(ways))
        for number, (place, key) in enumerate(islice(tour, OPENINGS // 2)):
            if number == OPENINGS // 10:
                early = resident_memory()
            app.call_later(place)
            await player.settle()
            await player.press(key)
            await back_to_the_lobby(player)
        return early, resident_memory()


def test_memory_stays_flat_as_screens_open_and_close(soak):
    if not soak:
        pytest.skip("it takes minutes")
    # In a new process, as the room that earlier tests have freed would hide a leak.
    tour = [sys.executable, "-m", __name__]
    early, late = map(int, subprocess.check_output(tour, cwd=Path(__file__).parents[2]).split())
    print(f"Memory: {late / early:.3f} times the {early / 1e6:.0f} MB after the first fifth")
    assert late / early <= 1.05


if __name__ == "__main__":
    print(*asyncio.run(memory_over_a_tour()))
