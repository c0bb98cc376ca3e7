import json
import re

import pytest

from tests.ui.driver import LARGE, playing, practice_app

SPLIT = "8h 6c 8d Ts  3c Kd Ah 9c"
TWELVE_CARDS = "Ah 9c Ad 8s  Ac As Ah Ad 6c Ac As Ah Ad 2c"
# Three seats of eights, which each split to four hands.
TWELVE_HANDS = "8h 8d 8c 6s 8h 8d 8c Ts " + "8s 8h Tc 9d Ah 7c " * 3 + "Kd"


def table(cards=SPLIT, **flags):
    return practice_app("blackjack", cards=cards, **flags)


@pytest.mark.parametrize(
    ("cards", "keys", "result", "credits"),
    [
        ("Ah 9c Kd 8s", "", "Blackjack!", "1,015"),
        ("6h 9c 5d 8s Kh", "D", "You Win!", "1,020"),
        ("Th 6c 3d Ts Kh", "s", "Dealer Busts!", "1,010"),
        ("Th 9c 9d Ts", "s", "Push!", "1,000"),
        ("Th 9c 8d Ts", "s", "You Lose!", "990"),
        ("Th 7c 6d 4s Kh", "h", "You Bust!", "990"),
        ("Th Tc 6d 9s", "r", "Surrendered", "995"),
        ("Th Ac 9d Ks", "y", "Insurance wins 10", "1,000"),
        ("Ah Ac Kd Ks", "y", "You win 10", "1,010"),
    ],
)
async def test_each_way_a_round_can_end(cards, keys, result, credits):
    async with playing(table(cards)) as player:
        text = await player.press("space", keys)
        assert result in text
        assert f"Credits {credits}" in text


async def test_live_totals_and_the_dealers_card():
    async with playing(table("Ah 9c 6d Ks")) as player:
        text = await player.press("space")
        assert "7/17" in text
        assert "Dealer shows 9" in text
        assert "K" not in text


async def test_a_split_by_mouse():
    async with playing(table()) as player:
        for words in ("DEAL", "SPLIT", "DOUBLE", "STAY"):
            text = await player.click(words)
        assert "Credits 1,030" in text


@pytest.mark.parametrize("animation", [False, True])
async def test_hitting_thirty_times_ends_one_hand_and_its_result_stays(animation):
    async with playing(table("Th 7c 2d 4s 3h Kh", settings={"animation": animation})) as player:
        text = await player.press("space", "h " * 30)
        assert "You Bust!" in text
        assert "You lose 10." in text
        assert "Credits 990" in text


async def test_each_seat_has_its_own_bet():
    async with playing(table("", seats=3)) as player:
        assert "Credits 858" in await player.press("plus right 1 2 5 right 2 space")


async def test_a_pause_starts_a_new_bet_and_backspace_mends_one(monkeypatch):
    async with playing(table()) as player:
        assert "Bet 25 " in await player.press("2 5")
        monkeypatch.setattr("casino_tui.ui.tables.blackjack.screen.monotonic", lambda: 1e12)
        assert "Bet 50 " in await player.press("5 0")
        assert "Bet 57 " in await player.press("backspace 7")


async def test_the_key_bar_does_not_give_away_a_dealers_blackjack(monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    bars = set()
    for hole in ("As", "5s"):
        async with playing(table(f"9h Kc 7d {hole}", settings={"animation": True})) as player:
            bars.add((await player.press("space")).splitlines()[-1])
    assert len(bars) == 1


async def test_a_double_that_cannot_be_paid_for_is_refused_and_not_advised():
    async with playing(table("6h 9c 5d 8s", credits=10)) as player:
        assert "A double takes 10, and you have 0." in await player.press("space d")
        assert "▸ Hit" in await player.press("c")


async def test_the_house_edge_follows_the_rules():
    async with playing(table()) as player:
        assert "0.33%" in await player.press("t")
        assert "0.53%" in await player.press("down right")
        assert "dealer hits soft 17" in await player.press("enter")


async def test_the_chart_lights_the_present_cell_and_counts_as_a_hint():
    async with playing(table()) as player:
        assert "▸P" in await player.press("space b")
        assert "(hinted)" in await player.press("b p")


async def test_the_count_panel_shows_the_exact_edge_while_the_player_bets(casino):
    async with playing(table("2h 6c 3d 5s 4h 6d", decks=1)) as player:
        assert re.search(r"Running count +\+3", await player.press("k space"))
        text = await player.press("s")
        assert re.search(r"Running count +\+6", text)
    edge = json.loads(casino("edge", "--decks", 1, "--removed", "2 6 3 5 4 6", "--json"))
    assert f"{edge['player_ev']:+.2%}" in text


async def test_the_count_is_asked_for_now_and_then():
    naturals = "Ah 9c Kd 8s " * 5
    async with playing(table(naturals, settings={"count_quiz": True})) as player:
        assert "What is the running count?" in await player.press("space " * 6)
        assert "Right: the running count is -10" in await player.press("minus 1 0 enter")


SCENES = {
    "betting": ({"seats": 2}, ""),
    "hint": ({}, "space p c"),
    "insurance": ({"cards": "Th Ac 9d 5s"}, "space"),
    "paid_with_the_count": ({}, "k space p d s"),
    "twelve_cards": ({"cards": TWELVE_CARDS}, "space" + " h" * 10),
    "twelve_hands": (
        {"cards": TWELVE_HANDS, "seats": 3, "decks": 8},
        "space" + " p p p s s s s" * 3,
    ),
    "rules": ({}, "t"),
    "chart": ({}, "space b"),
    "own_accuracy": ({}, "space p h s b a"),
    "help": ({}, "question_mark"),
}


@pytest.mark.parametrize(("flags", "keys"), SCENES.values(), ids=SCENES)
async def test_each_phase(reads_right, flags, keys):
    await reads_right(table(**flags), keys)


def test_a_large_table(looks_right):
    assert looks_right(table(), "k space p d c", LARGE)


async def test_the_dealer_about_to_play(reads_right, monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    await reads_right(table(settings={"animation": True}), "space s")
