from functools import partial
from time import sleep

import pytest

from casino_tui.games.game import Deal
from casino_tui.games.video_poker.reader import load_table
from casino_tui.ui.app import CasinoApp
from casino_tui.visit import Visit
from tests.ui.driver import LARGE, playing, practice_app
from tests.visits import LOW_PAIR_OR_FLUSH

ROYAL_DRAW = "Ah Kh Qh Jh 9c  Th"
MISTAKE = "m space 1 2 space"


def machine(cards=LOW_PAIR_OR_FLUSH, **flags):
    return practice_app("poker", cards=cards, **flags)


async def test_the_bet_goes_at_the_deal_and_the_final_hand_is_paid():
    async with playing(machine(ROYAL_DRAW)) as player:
        assert "DEAL" in player.text
        text = await player.press("M enter")
        assert "Credits 995" in text
        assert "DRAW" in text
        assert (await player.press("1 2 3 4 5 5")).count("HELD") == 4
        text = await player.press("space")
        assert "Royal flush pays 4,000" in text
        assert "Credits 4,995" in text
        assert "HELD" not in await player.press("space")


async def test_the_same_by_mouse():
    async with playing(machine(ROYAL_DRAW)) as player:
        for words in (" + ", "DEAL", "│A ", "│K ", "│Q ", "│J "):
            await player.click(words)
        assert "Royal flush pays 500" in await player.click("DRAW")


async def test_a_dealt_winner_that_is_thrown_away_pays_nothing():
    async with playing(machine("Jh Js 3c 5d 8h  7c 7d Ah 4s 9c")) as player:
        assert "▸ Jacks or better" in await player.press("space")
        text = await player.press("space")
        assert "No score: a pair must be jacks or better." in text
        assert "Credits 999" in text


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("1", "Deal first"),
        ("minus", "The bet here is 1 to 5"),
        ("c", "Hints come with the cards"),
        ("v", "no decision to look back on"),
        ("space m", "The bet cannot change"),
        ("space t", "The table cannot change"),
    ],
)
async def test_a_key_that_does_not_apply_says_why(keys, reason):
    async with playing(machine()) as player:
        assert reason in await player.press(keys)


async def test_the_round_waits_in_the_lobby_and_on_a_small_terminal():
    async with playing(machine()) as player:
        before = await player.press("space 1 3")
        assert "Round open" in await player.press("l")
        assert await player.press("1") == before

        await player.pilot.resize_terminal(60, 20)
        assert "Too small: 60x20" in await player.press("2 space")
        await player.pilot.resize_terminal(80, 24)
        assert await player.settle() == before


async def test_keys_typed_through_the_animation_all_count():
    async with playing(machine(ROYAL_DRAW, settings={"animation": True})) as player:
        assert "Credits 4,995" in await player.press("m space 1 2 3 4 space 1")


async def test_help_twice_and_escape_twice():
    async with playing(machine()) as player:
        assert "Help · Video Poker" in await player.press("question_mark question_mark")
        assert "Press space to deal" in await player.press("escape")
        assert "Play money, perfect play" in await player.press("escape")


async def test_a_broke_player_is_offered_more_and_a_held_space_does_not_take_it():
    async with playing(machine(credits=0.5)) as player:
        assert "Out of credits" in await player.press("space space space")
        assert "Credits 1,000.50" in await player.press("y")


async def test_the_picker_shows_returns_and_changes_the_machine():
    async with playing(machine(bet=5)) as player:
        assert "99.54%" in await player.press("t")
        await player.click("Deuces Wild, full pay")
        text = await player.press("right enter space")
        assert "Deuces Wild, full pay · 3 hands" in text
        assert "Credits 985" in text


async def test_the_coach_reviews_a_mistake_and_ranks_all_the_holds():
    async with playing(machine()) as player:
        text = await player.press(MISTAKE)
        assert "Hold four to a flush, not the low pair: 1.21 against 0.82." in text
        assert "1.95" in text
        assert "◂ you" in await player.press("v")
        assert "32 " in await player.press("pagedown pagedown")


async def test_a_review_can_be_asked_for_before_the_grade_is_in():
    async with playing(app := machine()) as player:
        app.visit.coach.submit(partial(sleep, 0.3), urgent=True)
        assert "◂ you" in await player.press(MISTAKE, "v")


async def test_a_hinted_hold_is_marked_and_not_counted():
    async with playing(machine()) as player:
        assert "1.21" in await player.press("space c")
        text = await player.press("1 3 4 5 space")
        assert "(hinted)" in text
        assert "100%" not in text


async def test_the_coach_can_be_off():
    async with playing(machine(settings={"coach": "off"})) as player:
        assert "four to a flush" not in await player.press(MISTAKE)


async def test_quitting_at_a_warning_does_not_unsee_the_answer():
    async with playing(app := machine(settings={"coach": "warn"})) as player:
        await player.press(MISTAKE)
    assert Visit(app.visit.db, app.visit.plan).tables["poker"].hinted


async def test_no_stake_is_taken_for_a_table_that_the_player_has_not_seen():
    first = machine().visit
    first.tables["poker"].play(Deal((1,)))
    second = Visit(first.db, first.plan._replace(flags={"hands": 10}))
    async with playing(CasinoApp(second, "poker")) as player:
        assert "under the rules that it was dealt with" in player.text
        text = await player.press("1 2 space space")
        assert "Bet 1 × 10" in text
        assert "Credits 999" in text
        assert "Credits 989" in await player.press("space")


async def test_a_warning_asks_before_a_mistake_and_only_then():
    async with playing(machine(settings={"coach": "warn"})) as player:
        assert "Are you sure?" in await player.press(MISTAKE, "space")
        assert "Flush pays 30" in await player.press("n 2 3 4 5 space")
    async with playing(machine(settings={"coach": "warn"})) as player:
        assert "Accuracy 0% of 1" in await player.press(MISTAKE, "y")


SCENES = {
    "ready": ({}, ""),
    "holding": ({}, "m space 1 2"),
    "hint": ({}, "m space c"),
    "won": ({}, "m space 1 3 4 5 space"),
    "lost": ({}, MISTAKE),
    "review": ({}, f"{MISTAKE} v"),
    "warning": ({"settings": {"coach": "warn"}}, MISTAKE),
    "picker": ({}, "m t"),
    "broke": ({"credits": 0}, "space"),
    "ten_hands": ({"hands": 10, "table": load_table("double-double-9-6")}, "space 1 3 4 5 space"),
    "deuces_in_four_colours": (
        {
            "cards": "2s 2d Kc Qc Jc",
            "table": load_table("deuces-full-pay"),
            "settings": {"four_colour": True, "theme": "light"},
        },
        "space",
    ),
}


@pytest.mark.parametrize(("flags", "keys"), SCENES.values(), ids=SCENES)
async def test_each_phase(reads_right, flags, keys):
    await reads_right(machine(**flags), keys)


def test_a_large_machine(looks_right):
    assert looks_right(machine(ROYAL_DRAW), "m space 1 2 3 4 space", LARGE)


async def test_a_large_hint(reads_right):
    await reads_right(machine(hands=3), "m space 1 c", LARGE)


async def test_the_draw_about_to_come(reads_right, monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    await reads_right(machine(settings={"animation": True}), MISTAKE)
