import pytest

from casino_tui.app.catalog import GAMES
from casino_tui.app.palette import entries
from casino_tui.engine.game import Deal
from tests.ui.driver import LARGE, SMALL, playing, practice_app


async def test_each_door_opens_by_its_key_by_the_arrows_and_by_a_click():
    doors = {str(place): game.TITLE for place, game in enumerate(GAMES.values(), 1)}
    async with playing(practice_app()) as player:
        for key, title in (doors | {"d": "Learn", "t": "Today's ten"}).items():
            assert (await player.press(key)).startswith(f" {title}")
            await player.press("escape")
            assert (await player.click(title)).startswith(f" {title}")
            await player.press("l")
        assert (await player.press("up left enter")).startswith(" Blackjack")
        assert "Who is playing?" in await player.press("escape p")


async def test_the_palette_starts_with_places_and_names_each_once():
    async with playing(app := practice_app()):
        titles = [entry.title for entry in entries(app.screen)]
        assert titles[:5] == ["Learn", "Today's ten", "History", "Stats", "Players"]
        assert titles.index("Klondike (Solitaire)") < titles.index("Play 4")


async def test_the_lobby_says_where_the_player_left_off_and_waits_there():
    app = practice_app()
    app.profile.tables["draw"].play(Deal())
    async with playing(app) as player:
        assert "You left a round of Five-Card Draw open today." in player.text
        assert "● Round open" in player.text
        assert (await player.press("enter")).startswith(" Five-Card Draw")


def test_the_look_of_the_lobby(looks_right):
    assert looks_right(practice_app(), size=LARGE)


@pytest.mark.parametrize("size", [SMALL, (50, 12)], ids=["small", "too_small"])
async def test_smaller_lobbies(reads_right, size):
    await reads_right(practice_app(), size=size)
