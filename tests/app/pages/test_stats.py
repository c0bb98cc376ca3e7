import pytest
from textual import events
from textual.geometry import Size

from casino_tui.app.catalog import GAMES
from casino_tui.app.pages.tabs import paint_tabs, short_title
from casino_tui.engine.settings import Settings
from casino_tui.ui.paint.canvas import Canvas
from tests.app.pages.records import with_records
from tests.ui.driver import SMALL, playing, practice_app


def test_the_page(looks_right):
    assert looks_right(with_records("stats"), "1", (160, 45))


@pytest.mark.parametrize("keys", ["", "3", "5"], ids=["bankroll", "draw", "progress"])
async def test_each_sort_of_page(reads_right, keys):
    await reads_right(with_records("stats"), keys, SMALL)


async def test_a_new_player_has_no_rounds_yet_on_any_page():
    async with playing(practice_app()) as player:
        await player.press("s")
        for _ in range(6):
            assert "No rounds yet" in await player.press("right")


@pytest.mark.parametrize(
    ("page", "room"), [("history", 80 - 2 - 2 * len(" [ ] Mistakes ")), ("stats", 80 - 2)]
)
def test_five_games_fit_among_the_tabs(page, room):
    games = [*map(short_title, [*GAMES, "three_card_poker"])]
    labels = ["All", *games] if page == "history" else ["Bankroll", *games, "Progress"]
    canvas = Canvas(Size(room, 1), Settings())
    paint_tabs(canvas, canvas.region, labels, 0)
    assert all(label[:8] in canvas.strip(0).text for label in labels)
    assert {canvas.action_at(x, 0) for x in range(room)} >= {f"show({len(labels) - 1})"}


async def test_pages_turn_scroll_and_follow_the_window():
    async with playing(with_records()) as player:
        assert "Cards home, on average" in await player.press("s left left")
        assert "By machine or table" not in await player.click("Blackjack")
        assert "Where the result" not in await player.click("▼ more")
        assert "By machine or table" in await player.press("end")
        await player.pilot.resize_terminal(200, 55)
        text = await player.settle()
        assert ("House edge" in text, "By machine or table" in text) == (True, True)
        assert "…" not in text
        await player.pilot.resize_terminal(20, 6)
        await player.press("5 0")


async def test_a_page_scrolls_alike_by_wheel_key_and_click():
    async with playing(with_records("stats")) as player:
        top = await player.press("2")
        player.mouse(events.MouseScrollDown, 40, 10)
        wheeled = await player.settle()
        assert await player.press("home") == top != wheeled
        assert await player.press("down down") == wheeled
        assert await player.press("pageup") == top != await player.press("pagedown")
        assert await player.click("▲ more") == top
