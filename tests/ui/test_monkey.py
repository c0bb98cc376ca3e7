"""Random keys, clicks and resizes on every screen."""

import gc
import os
from pathlib import Path
from random import Random

from textual import events

from casino_tui.core import Chance
from casino_tui.ui.app import CasinoApp
from casino_tui.ui.pages.lobby import Lobby
from tests.ui.driver import SMALL, playing
from tests.visits import audit, saved_visit, stack

SIZES = [
    SMALL,
    SMALL,
    (81, 25),
    (100, 30),
    (112, 24),
    (120, 40),
    (160, 50),
    (80, 60),
    (60, 20),
    (1, 1),
]
STRAY_KEYS = ["x", "tab", "f5", "left_square_bracket", "left_shift", "ctrl+a", "é", "0", "H"]
TOUR = ["1", "2", "3", "4", "h", "s", "d", "d 1", "d right 1", "d left enter"]
EVERY_SCREEN = {
    *("Lobby", "PokerScreen", "BlackjackScreen", "DrawScreen", "KlondikeScreen", "HistoryScreen"),
    *("StatsScreen", "DrillsScreen", "HoldDrillScreen", "PlayDrillScreen", "CountScreen"),
    *("ChartScreen", "OptionsDialog", "MachinePicker", "Confirm", "Sheet"),
}
STAY = 40  # steps, before the monkey is walked to the next room


def resident_memory():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


async def one_step(player, whim):
    app, roll = player.app, whim.random()
    if roll < 0.01:
        await player.pilot.resize_terminal(*whim.choice(SIZES))
    elif roll < 0.15:
        x, y = whim.randrange(app.size.width), whim.randrange(app.size.height)
        app.post_message(events.Click(None, x, y, 0, 0, 1, False, False, False))
        for _ in range(2):  # from the app to the screen, and on to the widget under the pointer
            await player.pilot.pause(0)
    elif roll < 0.2:
        app.simulate_key(whim.choice(STRAY_KEYS))
    elif roll < 0.4:
        app.simulate_key("space")
    else:
        app.simulate_key(whim.choice(list(app.screen._bindings.key_to_bindings)))
    await player.pilot.pause(0)


async def back_to_the_lobby(player):
    if player.app.size.width < 80:
        await player.pilot.resize_terminal(*SMALL)
    for _ in range(5):
        player.app.simulate_key("escape")
    await player.pilot.pause(0)
    await player.pilot.pause(0)
    assert isinstance(player.app.screen, Lobby), "a screen is stuck"


async def test_a_monkey_breaks_nothing(soak):
    whim, steps, seen = Random(1), 100_000 if soak else 2_000, set()
    with saved_visit() as visit:
        for game in visit.tables:
            stack(visit, game)
        visit.chance = Chance(1)
        app = CasinoApp(visit)
        app.exit = lambda *args, **kwargs: None  # the lobby's key bar has a Quit to click
        async with playing(app) as player:
            for step in range(steps):
                if step % STAY == 0:
                    await back_to_the_lobby(player)
                    for key in TOUR[step // STAY % len(TOUR)].split():
                        app.simulate_key(key)
                if soak and step == steps // 10:
                    early = resident_memory()
                await one_step(player, whim)
                seen.add(type(app.screen).__name__)
            await back_to_the_lobby(player)
            assert app.fault is None
            if soak:
                growth = resident_memory() / early
                print(f"Memory: {growth:.2f} times the {early / 1e6:.0f} MB after the first tenth")
                assert growth <= 1.2
        audit(visit.db)
    assert seen >= EVERY_SCREEN
