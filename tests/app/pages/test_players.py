from contextlib import ExitStack

import pytest

from casino_tui.app.casino_app import CasinoApp
from tests.profiles import LOW_PAIR_OR_FLUSH, poker_hand, saved_profile
from tests.ui.driver import playing


@pytest.fixture
def app(home):
    with saved_profile("Zoë") as profile:
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
    (home / "broken.sqlite3").write_text("?")
    with ExitStack() as profiles:

        def reopen(name):
            return profiles.enter_context(saved_profile(name))

        yield CasinoApp(reopen("default"), "players", reopen=reopen)


def test_the_dialog(looks_right, app):
    assert looks_right(app, "down")


async def test_a_player_is_chosen_found_or_made(app, home):
    async with playing(app) as player:
        assert "Who is playing?" not in await player.press("enter")  # as the same player
        app.go_to("players")
        await player.settle()
        await player.type("ZOË")
        assert "Credits 995" in await player.press("enter")
        app.go_to("players")
        await player.settle()
        assert "New player 'Zo ql'" in await player.type("Zo ql")
        assert "Credits 1,000" in await player.press("enter")
        assert (app.profile.player, (home / "Zo ql.sqlite3").exists()) == ("Zo ql", True)


async def test_a_refusal_is_told_and_play_goes_on(app):
    async with playing(app) as player:
        profile = app.profile
        assert "damaged" in await player.click("broken")
        await player.type("[/x")
        assert "'[/x' cannot name a profile" in await player.press("enter")
        assert "Who is playing?" not in await player.press("escape")
        assert app.profile is profile
