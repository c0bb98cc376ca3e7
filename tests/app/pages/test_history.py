from textual import events

from casino_tui.app.pages.history.story import outcome_of
from casino_tui.store.history import every_round
from tests.app.pages.records import with_records
from tests.long_history import repeat_history
from tests.ui.camera import rows_of
from tests.ui.driver import LARGE, SMALL, playing, practice_app


def test_the_page(looks_right):
    assert looks_right(with_records("history"), "down", LARGE)


async def test_the_list_and_a_round_with_its_grade(reads_right):
    await reads_right(with_records("history"), "1 m enter")


async def test_a_new_player_has_no_rounds_yet():
    async with playing(practice_app()) as player:
        assert "No rounds yet" in await player.press("h down end pagedown enter")
        assert "No round matches" in await player.press("w")


async def test_filters_combine_by_key_and_by_click():
    async with playing(app := with_records()) as player:
        rounds = list(every_round(app.profile.db))

        def newest(game=None, meets=lambda played: True):
            *_, last = (each for each in rounds if game in (None, each.game) and meets(each))
            return f"Round {last.id}:"

        assert "Round 44:" in await player.press("h down")
        assert newest("draw") in await player.press("3")
        assert newest("blackjack") in await player.press("left")
        assert newest("blackjack", lambda each: each.big_win) in await player.click("Big wins")
        await player.click("All")
        both = newest(None, lambda each: each.big_win and each.mistakes)
        assert both in await player.press("m")
        assert "[✓] Mistakes" in player.text
        assert "Round 44:" in await player.press("m w down")  # the clicks left it the arrows


async def test_a_long_history_is_walked_both_ways_without_a_gap():
    app = with_records("history")
    repeat_history(app.profile.db, 5)
    async with playing(app) as player:
        for number in range(225 - 17, 225 - 7 * 17, -17):
            assert f"Round {number}:" in await player.press("pagedown")
        assert len(app.screen.window.rounds) == 17
        assert "Round 1:" in await player.press("end")
        assert "Round 70:" in await player.press("pageup pageup pageup pageup up")
        assert "Round 225:" in await player.press("home")
        for _ in range(3):
            player.mouse(events.MouseScrollDown, 40, 10)
        assert "Round 219:" in await player.settle()


async def test_the_mouse_chooses_opens_and_turns_the_page_and_a_resize_keeps_the_choice():
    async with playing(with_records("history"), LARGE) as player:
        assert "Round 42:" in await player.click_at(20, 7)
        assert "esc Close" in await player.click_at(20, 7)
        await player.press("escape")
        assert "Round 9:" in await player.click("older")
        await player.pilot.resize_terminal(*SMALL)
        assert "Round 9:" in await player.settle()
        assert "▸" in player.text


async def test_each_row_names_its_hand_and_no_card_faces_touch():
    async with playing(app := with_records("history"), LARGE) as player:
        rows = rows_of(app)
        for played, line in zip(
            app.screen.window.rounds, player.text.splitlines()[4:], strict=False
        ):
            assert outcome_of(played)[:9] in line[:80]
    face = app._colours.colour("face").rich_color
    assert not any(each.style.bgcolor == face for strip in rows for each in strip.crop(0, 80))


async def test_an_unknown_game_and_a_name_that_looks_like_markup_are_listed():
    app = with_records()
    for table in ("rounds", "rules"):
        app.profile.db.run(f"UPDATE {table} SET game = '[/rummy]' WHERE game = 'poker'")
    app.profile.db.run("UPDATE rules SET description = '[b]Mine[/'")
    async with playing(app, LARGE) as player:
        assert "Round 45 · [/Rummy]" in await player.press("h")
        assert "[b]Mine[/" in await player.press("enter")


async def test_a_window_that_grows_at_the_oldest_round_fills_with_newer_ones():
    async with playing(app := with_records("history")) as player:
        await player.press("end up")
        await player.pilot.resize_terminal(*LARGE)
        assert "Round 2:" in await player.settle()
        window = app.screen.window
        assert [each.id for each in window.rounds] == [*range(window.height, 0, -1)]
