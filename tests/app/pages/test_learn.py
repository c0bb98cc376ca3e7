from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.palette import entries
from tests.ui.driver import playing, practice_app


async def test_one_key_takes_a_newcomer_along_the_path():
    async with playing(app := practice_app()) as player:
        path = app.profile.path("blackjack")
        first, second, third, *_ = (each.step for each in path.steps)
        assert f"Next: {first.title}" in await player.press("d right")
        assert "Get nearer to 21" in await player.press("space")
        assert f"✓ 1 {first.title}" in await player.press("space h s space d space escape")
        assert (await player.press("n")).startswith(f" {second.title}")
        path.mark_done(second)
        await player.press("escape")
        await player.click(f"Next: {third.title}")
        drill = app.screen.quiz
        assert (drill.topic.name, drill.study.grade_by) == (third.name, third.grade_by)


async def test_a_game_with_no_drills_has_its_lesson_and_then_its_table():
    async with playing(practice_app(room="learn")) as player:
        assert "0 of 1 mastered" in await player.press("left")
        assert "the same at every table" in await player.press("t")
        await player.press("tab space")
        assert "Which game would you like?" in player.text


async def test_every_drill_is_open_by_key_by_click_and_from_the_palette():
    async with playing(app := practice_app(room="learn")) as player:
        assert (await player.press("right tab enter")).startswith(" Close calls · 6 decks")
        assert "No mistakes on record" in await player.press("escape down space")
        await player.click("Counting")
        await player.click("Running count by pairs", nth=-1)
        assert not player.text.startswith(" Learn")
        await player.press("escape")
        await player.click("Video Poker")
        assert (await player.click("Three to a royal")).startswith(" Three to a royal")
        offered = {entry.title: entry.run for entry in entries(app.screen)}
        assert {"Learn", "Today's ten"} < offered.keys()
        offered["Blackjack drill: Soft totals"]()
        assert (await player.settle()).startswith(" Soft totals")


async def test_the_lists_say_more_where_there_is_room_and_never_scroll_for_it():
    async with playing(app := practice_app(room="learn")) as player:
        for size, says_more in ((80, 24), False), ((100, 30), True), ((120, 40), True):
            await player.pilot.resize_terminal(*size)
            assert ("Look up the best hold." in await player.settle()) == says_more
            assert not any(each.max_scroll_y for each in app.screen.query("OptionList"))


async def test_a_drill_that_cannot_start_says_why():
    app = CasinoApp(practice_app().profile, "learn", subject="poker", source="mistakes")
    async with playing(app) as player:
        assert "No mistakes on record" in player.text


def test_the_look_of_learn(looks_right):
    assert looks_right(practice_app(room="learn"), "right")
