"""What the pages have in common."""

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from casino_tui.engine.game import Deal
from tests.ui.driver import SMALL, after_an_evening, playing, practice_app


async def test_suits_can_be_letters():
    async with playing(practice_app("poker", cards="Ah Kd Qs Jc 9c")) as player:
        assert "♥" in await player.press("space")
        await player.press("o")
        await player.click("Suits as letters")
        assert not set("♣♦♥♠") & set(await player.press("enter"))


async def test_a_move_that_cannot_be_saved_is_not_played():
    async with playing(app := practice_app("poker")) as player:
        before = await player.press("space 1")
        app.profile.db.run("PRAGMA query_only = ON")
        assert "Not saved, so not done" in await player.press("space")
        assert await player.press("escape") == before


async def test_a_refund_is_announced():
    profile = practice_app().profile
    profile.tables["poker"].play(Deal((5,)))
    profile.db.run("UPDATE tables SET snapshot = ''")
    async with playing(CasinoApp(profile_in(profile.db, profile.launch_options))) as player:
        assert "A round was refunded" in player.text
        assert "Credits 1,000" in player.text


@pytest.mark.parametrize(
    ("room", "keys"),
    [
        ("poker", "o"),
        ("poker", "b"),
        ("poker", "t"),
        ("learn", ""),
        ("stats", "1"),
        ("history", ""),
    ],
)
async def test_a_page_outlasts_a_terminal_that_shrinks(room, keys):
    async with playing(after_an_evening(room)) as player:
        before = await player.press(keys)
        for size in ((1, 1), (40, 9), SMALL):
            await player.pilot.resize_terminal(*size)
            await player.settle()
        assert player.text == before


@pytest.mark.parametrize("keys", ["ctrl+p down", "question_mark", "o", "t"])
async def test_a_list_with_no_room_turns_no_page(keys):
    async with playing(app := practice_app("poker")) as player:
        await player.press(keys)
        await player.pilot.resize_terminal(1, 1)
        page = app.screen
        await player.press("pagedown pageup")
        assert app.screen is page
        assert app.return_code is None


async def test_the_options_in_the_lobby(reads_right):
    await reads_right(practice_app(), "o", SMALL)
