"""Every command works by key and by click, from the key bar, the help and the palette."""

from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from textual import events
from textual.app import App

from casino_tui.app.palette import entries
from casino_tui.ui.commands import PALETTE
from casino_tui.ui.paint.geometry import fits
from casino_tui.ui.screen import CasinoScreen
from tests.ui.camera import rows_of
from tests.ui.driver import LARGE, after_an_evening, playing, practice_app
from tests.ui.monkey import wander


async def keys_delivered(player, act):
    """The keys that reach Textual, and go no further, when the player does something."""
    delivered, deliver = [], App.on_event

    async def spy(app, event):
        if isinstance(event, events.Key):
            delivered.append(event.key)
        else:
            await deliver(app, event)

    with patch.object(App, "on_event", spy):
        await act()
        await player.answered()
    return delivered


async def check(player, screen):
    bindings, lines = screen.active_bindings, player.text.splitlines()
    for command in screen.open_commands():
        where, key = (type(screen).__name__, command.label), command.family[0]
        # By key: the screen runs its action, or else a widget has one.
        assert key in bindings, where
        if command.action and bindings[key].node is screen:
            owner, _, name = command.action.split("(")[0].rpartition(".")
            assert hasattr(player.app if owner else screen, f"action_{name}"), where
            assert screen.action_of(key) == command.actions()[key], where
        # A click on the key bar, the help and the palette all press that key.
        if (column := lines[-1].find(f" {command.shown} {command.label_on(screen)}")) >= 0:
            click = partial(player.click_at, column + len(command.shown) + 2, len(lines) - 1)
            assert await keys_delivered(player, click) == [key], (where, lines[-1])
        if command.help and command is not PALETTE and len(command.family) < 10:
            offers = (entry.run for entry in entries(screen))
            run = next((run for run in offers if getattr(run, "args", ()) == (command, key)), None)
            assert run is None or await keys_delivered(player, run) == [key], where
            assert run or any(e.title.startswith(command.label_on(screen)) for e in entries(screen))


async def test_every_open_command_of_every_screen(soak):
    checked = set()
    async with playing(app := after_an_evening()) as player:
        async for _ in wander(player, Random(2), 3_000 if soak else 120, stay=6):
            screen = app.screen
            at_rest = not app.profile.settings.animation  # or the key bar would move
            if isinstance(screen, CasinoScreen) and fits(app.size) and at_rest:
                state = type(screen), *(command.label for command in screen.open_commands())
                if state not in checked:
                    checked.add(state)
                    await player.settle()
                    await check(player, screen)
    assert len({state[0] for state in checked}) >= 10


@pytest.mark.parametrize(
    ("opening", "words", "by_key"),
    [("question_mark right", "Bet the most", "down " * 5), ("ctrl+p", "Bet the most", "m a x")],
    ids=["help", "palette"],
)
async def test_a_command_runs_from_a_list_by_key_and_by_click(opening, words, by_key):
    async with playing(app := practice_app("poker")) as player:
        await player.press(opening, by_key, "enter")
        assert app.profile.tables["poker"].bets == (5,)
        await player.press("minus", opening)
        await player.pilot.pause(0.3)
        await player.click(words)
        assert app.profile.tables["poker"].bets == (5,)
        assert len(app.screen_stack) == 2


async def test_the_palette_changes_the_theme_and_goes_anywhere():
    async with playing(app := practice_app("blackjack")) as player:
        await player.press("ctrl+p l i g h t enter")
        assert app.theme == app.profile.settings.theme == "light"
        assert (await player.press("ctrl+p s o l i t a enter")).startswith(" Klondike")
        assert (await player.press("escape")).startswith(" Lobby")


async def test_leaving_a_table_sums_up_the_sitting():
    async with playing(practice_app("blackjack", cards="Ah 9c Kd 8s")) as player:
        assert "Blackjack: 1 round, up 15." in await player.press("space escape")


@pytest.mark.parametrize("page", ["", "right"], ids=["words", "keys"])
@pytest.mark.parametrize("keys", ["down " * 20, "pagedown pagedown", "end"])
async def test_a_page_of_the_help_scrolls_by_key(page, keys):
    async with playing(practice_app("blackjack")) as player:
        top = await player.press("question_mark", page, "home")
        assert await player.press(keys) != top
        assert await player.press("home") == top


async def test_the_help_keeps_its_page_when_the_window_changes():
    async with playing(practice_app("blackjack")) as player:
        rules = await player.press("question_mark left")
        await player.pilot.resize_terminal(120, 40)
        assert "Pictures count 10, and an ace 1 or" in await player.settle()
        await player.pilot.resize_terminal(80, 24)
        assert await player.settle() == rules


async def test_the_table_behind_the_help_follows_the_theme():
    async with playing(app := practice_app("blackjack"), LARGE) as player:
        await player.press("question_mark right left ctrl+p l i g h t enter")
        title_bar = rows_of(app)[0]
        await player.press("escape question_mark")
        assert rows_of(app)[0] == title_bar


def test_the_look_of_the_help(looks_right):
    assert looks_right(practice_app("blackjack"), "question_mark")


def test_the_look_of_the_palette(looks_right):
    assert looks_right(practice_app("poker"), "ctrl+p t h e m e down")
