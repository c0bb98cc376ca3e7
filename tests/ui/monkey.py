"""A player who presses, clicks and resizes at random, and is walked to every room in turn."""

from functools import partial
from itertools import cycle

from textual import events

from casino_tui.app.catalog import GAMES
from casino_tui.app.pages.lobby import Lobby
from casino_tui.app.palette import entries
from casino_tui.app.routes import ROUTES
from casino_tui.ui.page import ConfirmDialog
from casino_tui.ui.screen import CasinoScreen
from tests.ui.driver import SMALL

SIZES = [
    SMALL,
    SMALL,
    (81, 25),
    (100, 30),
    (112, 24),
    (120, 40),
    (200, 55),
    (80, 60),
    (60, 20),
    (1, 1),
]
STRAY_KEYS = "x tab f5 left_square_bracket left_shift ctrl+a é 0 H home end pagedown enter slash"


def places(app):
    """Where the palette leads: every table and page, and a drill of each game."""
    routes = [*GAMES, *(name for name, route in ROUTES.items() if route.title)]
    drills = [entry.run for entry in entries(app.screen) if entry.title.endswith(": Any hand")]
    return [*(partial(app.go_to, route) for route in routes), *drills]


async def back_to_the_lobby(player):
    if player.app.size.width < 80:
        await player.pilot.resize_terminal(*SMALL)
    for _ in range(12):
        if isinstance(player.app.screen, Lobby):
            return
        # Escape would take back the question of whether to drop what was typed.
        player.key("y" if isinstance(player.app.screen, ConfirmDialog) else "escape")
        await player.answered()
    raise AssertionError(f"{player.app.screen} is stuck")


async def one_step(player, whim):
    app, roll = player.app, whim.random()
    commands = app.screen.COMMAND_LIST if isinstance(app.screen, CasinoScreen) else ()
    staying = [each for each in commands if each.action not in ("back", "app.quit")]
    if roll < 0.01:
        await player.pilot.resize_terminal(*whim.choice(SIZES))
    elif roll < 0.15:
        start, end = ([whim.randrange(side) for side in app.size] for _ in range(2))
        player.mouse(events.MouseDown, *start)
        if whim.random() < 0.2:
            player.mouse(events.MouseMove, *(start := end))
        player.mouse(events.MouseUp, *start)
    elif roll < 0.17:
        wheel = whim.choice([events.MouseScrollDown, events.MouseScrollUp])
        player.mouse(wheel, *(whim.randrange(side) for side in app.size), button=0)
    elif roll < 0.24 or not staying:
        player.key(whim.choice(STRAY_KEYS.split()))
    elif roll < 0.32 or (app.screen.is_modal and roll < 0.45):
        player.key("escape" if len(app.screen_stack) > 2 else "space")
    else:
        # Mostly the game's own commands, which come first, and of them those that are open.
        open_now = [each for each in staying if each.when(app.screen)]
        chosen = whim.choice([*staying, *open_now[:4] * 6])
        player.key(whim.choice(list(chosen.actions())))
    await player.answered()


async def wander(player, whim, steps, stay):
    """Yields after each step."""
    app = player.app
    app.exit = lambda *args, **kwargs: None  # a key bar has a Quit to click
    await back_to_the_lobby(player)
    tour = cycle([None, *places(app)])
    for step in range(steps):
        if step % stay == 0:
            await back_to_the_lobby(player)
            if place := next(tour):
                app.call_later(place)
            await player.settle()
        else:
            await one_step(player, whim)
        yield step
    await back_to_the_lobby(player)
