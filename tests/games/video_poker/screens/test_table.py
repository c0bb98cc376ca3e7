from threading import Event

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from casino_tui.engine.game import Deal
from tests.profiles import LOW_PAIR_OR_FLUSH
from tests.ui.driver import LARGE, playing, practice_app

ROYAL_DRAW = "Ah Kh Qh Jh 9c  Th"
MISTAKE = "space 1 2 space"


def machine(cards=LOW_PAIR_OR_FLUSH, **flags):
    return practice_app("poker", cards=cards, **{"bet": 5} | flags)


async def test_a_royal_by_key_fills_the_screen_until_the_next_key():
    async with playing(machine(ROYAL_DRAW)) as player:
        text = await player.press("M enter")
        assert "Credits 995" in text
        assert "DRAW" in text
        assert (await player.press("1 2 3 4 5 5")).count("HELD") == 4
        text = await player.press("space")
        assert "Royal flush pays 4,000" in text
        assert "Credits 4,995" in text
        assert "Full house" not in text
        text = await player.press("escape")
        assert "▸ Royal flush" in text
        assert "PAID 4,000" in text
        assert "HELD" not in await player.press("space")


async def test_only_a_short_bet_that_the_player_chose_is_priced():
    async with playing(practice_app("poker", cards="2c 5d 8h Js Kc")) as player:
        assert "this machine returns" not in await player.press("space")
        assert "At 1 coin this machine returns" in await player.press("space plus minus space")


async def test_a_royal_by_mouse_and_a_short_bet_priced_once():
    async with playing(machine(ROYAL_DRAW, bet=1)) as player:
        await player.click(" + ")
        assert "At 2 coins this machine returns 98.37%" in await player.click("DEAL")
        for card in ("A♥", "K♥", "Q♥", "J♥"):
            await player.click(card)
        assert "Royal flush pays 500" in await player.click("DRAW")
        assert "PAID 500" in await player.click_at(40, 10)
        assert "98.37%" not in await player.click("DEAL")
        assert "98.37%" not in await player.press("l 1")


async def test_a_dealt_winner_is_thrown_away_only_when_that_is_meant():
    async with playing(machine("Jh Js 3c 5d 8h  7c 7d Ah 4s 9c")) as player:
        assert "▸ Jacks or better" in await player.press("space")
        assert "Nothing is held" in await player.press("space")
        text = await player.press("y")
        assert "No score: a pair must be jacks or better." in text
        assert "Credits 995" in text


async def test_a_key_that_does_not_apply_says_why():
    async with playing(machine()) as player:
        assert "Deal first" in await player.press("1")
        assert "The bet here is 1 to 5" in await player.press("plus")
        assert "Hints come with the cards" in await player.press("c")
        assert "no decision to look back on" in await player.press("v")
        assert "The bet cannot change" in await player.press("space m")
        assert "The table cannot change" in await player.press("t")


async def test_the_round_waits_in_the_lobby_and_on_a_small_terminal():
    async with playing(machine()) as player:
        before = await player.press("space 1 3")
        assert "Round open" in await player.press("l")
        assert await player.press("1") == before

        await player.pilot.resize_terminal(60, 20)
        assert "Too small: 60x20" in await player.press("2 space")
        await player.pilot.resize_terminal(80, 24)
        assert await player.settle() == before


async def test_keys_typed_through_the_animation_all_count_and_end_it():
    async with playing(app := machine(ROYAL_DRAW, settings={"animation": True})) as player:
        text = await player.press("space 1 2 3 4 space 1")
        assert "Credits 4,995" in text
        assert "PAID 4,000" in text
        assert not app.screen.animation.is_playing


async def test_nothing_tells_of_a_draw_before_its_cards(monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    async with playing(machine(ROYAL_DRAW, settings={"animation": True}), LARGE) as player:
        text = await player.press("space 1 2 3 4 space")
        assert "0 rounds" in text
        assert "10♥" not in text
        assert "+3,995" in await player.press("1")


async def test_a_broke_player_is_offered_more_and_a_held_space_does_not_take_it():
    async with playing(machine(credits=0.5)) as player:
        assert "Out of credits" in await player.press("space space space")
        assert "Credits 1,000.50" in await player.press("y")


async def test_ten_hands_that_lose_are_not_celebrated():
    async with playing(machine("", hands=10, seed=2)) as player:
        text = await player.press("space space")
        assert "4 of 10 hands paid 20 of the 50 bet: down 30." in text
        assert "PAID 20" in text
        assert "★" not in text
        assert "WIN" not in text


async def mistake_awaiting_its_grade(app, player):
    """The coach is kept busy until the event that this returns is set."""
    busy, gate = Event(), Event()
    app.profile.coach.compute(lambda: busy.set() or gate.wait(10))
    assert busy.wait(10)
    for key in MISTAKE.split():
        player.key(key)
    await player.answered()
    return gate


async def test_the_coach_reviews_a_mistake_and_the_card_keeps_the_score():
    async with playing(app := machine()) as player:
        gate = await mistake_awaiting_its_grade(app, player)
        assert "Working it out" in player.text
        gate.set()
        text = await player.settle()
        assert "✗ Hold 4♥ 9♥ J♥ 2♥. Any heart makes a flush (6× the bet), 1 time in 5." in text
        assert "Costs 1.95 credits" in text
        assert "was  9♥" in text
        assert "◂ you" in await player.press("v")
        lit = next(line for line in (await player.press("escape b")).splitlines() if "▸" in line)
        assert "9. 4 to a flush" in lit
        assert "0/1 ✗" in lit
        assert "How to read it" in await player.press("e")
        assert "Last hand:  4♥  4♣  9♥  J♥  2♥ Hold 4♥" in await player.press("b space")


async def test_a_grade_that_comes_after_a_change_of_machine_lights_no_line():
    async with playing(app := machine(), LARGE) as player:
        gate = await mistake_awaiting_its_grade(app, player)
        app.screen.change_rules(hands=3)
        gate.set()
        text = await player.settle()
        assert "Coach, on the last hand" in text
        assert "▸ 8." not in text


@pytest.mark.parametrize("look", ["c", "b escape"])
async def test_a_hold_after_a_hint_or_a_look_at_the_card_is_not_counted(look):
    async with playing(machine()) as player:
        text = await player.press("space", look, "1 3 4 5 space")
        assert "(hinted)" in text
        assert "100%" not in text


async def test_the_card_at_the_side_lights_a_line_only_on_a_hint_or_after_the_draw():
    async with playing(machine(), LARGE) as player:
        assert "▸" not in (text := await player.press("space 1"))
        assert " 9. 4 to a flush" in text
        assert "▸ 9. 4 to a flush" in await player.press("c")
        assert "▸" not in await player.press("escape")
        assert "▸ 9. 4 to a flush" in await player.press("space")
        lit = (await player.press("space")).count
        assert not any(lit(f"▸{line:>2}. ") for line in range(1, 25))


async def test_a_hold_reads_no_records_and_repaints_two_rows():
    async with playing(app := machine(), (200, 55)) as player:
        await player.press(MISTAKE, "space")
        before, statements = app.screen.surface.canvas, []
        app.profile.db._connection.set_trace_callback(statements.append)
        await player.press("3")
        assert statements
        assert not [each for each in statements if "rounds" in each or "totals" in each]
        assert len(app.screen.surface.canvas.rows_changed_since(before)) == 2


async def test_the_coach_can_be_off():
    async with playing(machine(settings={"coach": "off"}), LARGE) as player:
        text = await player.press(MISTAKE)
        assert "The coach is off" in text
        assert "1.95" not in text


async def test_a_warning_asks_before_a_mistake_and_quitting_does_not_unsee_it():
    async with playing(app := machine(settings={"coach": "warn"})) as player:
        assert "Are you sure?" in await player.press(MISTAKE, "space")
        assert profile_in(app.profile.db, app.profile.launch_options).tables["poker"].hinted
        assert "Flush pays 30" in await player.press("n 2 3 4 5 space")
    async with playing(machine(settings={"coach": "warn"})) as player:
        assert "Costs 1.95 credits" in await player.press(MISTAKE, "y")


async def test_no_stake_is_taken_for_a_table_that_the_player_has_not_seen():
    first = machine().profile
    first.tables["poker"].play(Deal((5,)))
    second = profile_in(first.db, first.launch_options._replace(flags={"hands": 10, "bet": 5}))
    async with playing(CasinoApp(second, "poker")) as player:
        assert "under the rules that it was dealt with" in player.text
        text = await player.press("1 2 space space")
        assert "BET 5 × 10" in text
        assert "Credits 995" in text
        assert "Credits 945" in await player.press("space")


SCENES = {
    "hint": ({}, "space 1 c"),
    "card": ({}, "space b"),
    "ten_hands": ({"hands": 10}, "space 1 3 4 5 space"),
}


@pytest.mark.parametrize(("flags", "keys"), SCENES.values(), ids=SCENES)
async def test_each_phase(reads_right, flags, keys):
    await reads_right(machine(**flags), keys)


def test_a_large_machine(looks_right):
    assert looks_right(machine(), "space 1 3 4 5 space", LARGE)
