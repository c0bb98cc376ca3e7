import asyncio
import re
from types import SimpleNamespace

import pytest
from textual import events

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.games.klondike.state.piles import COLUMNS
from casino_tui.games.klondike.state.view import Phase
from casino_tui.store import rounds
from tests.games.klondike.deals import DEAD_END, laid
from tests.ui.driver import LARGE, SMALL, playing, practice_app
from tests.ui.tables.deals import ENDING, OPENING, seeded_klondike

SHORT_WIN = 29
TO_A_LOSS = "7 5 5 1 space w 1 space"  # at seed 0; the fourth move loses the deal
LONGEST = "3d 4d 5d 6d 7d 8d | Ks Qh Js Th 9s 8h 7s 6h 5s 4h 3s 2h As"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still until a test moves it."""
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr("casino_tui.core.stopwatch.monotonic", lambda: now.seconds)
    return now


def at_position(*columns, waste="", stock="", home="", settings=None, **rules):
    """The app on coming back to a bought deal, with the cards as `laid` puts them."""
    rules = {"auto_home": False} | rules
    first = practice_app("klondike", settings=settings, **rules).profile
    first.tables["klondike"].play(Deal())
    game = laid(*columns, waste=waste, stock=stock, home=home, **rules).game
    saved = rounds.load_table(first.db, "klondike")._replace(snapshot=game.snapshot())
    rounds.save_table(first.db, "klondike", saved)
    return CasinoApp(profile_in(first.db, first.launch_options), "klondike")


def won_by_a_turn(**settings):
    return at_position("Ks", "Kd", "Kc", stock="Kh", home="Qh Qs Qd Qc", settings=settings)


def with_longest_pile():
    columns = "9d", "2c | Tc 9h", "", "3c 4c | Qs", "5c 6c | Kc", LONGEST
    stock = "2s 4s 6s 8s Ts 3h 5h 7h Jh Kh Ah 2d"
    return at_position(*columns, waste="Kd Td Jd", stock=stock, home="Ad")


def view(app):
    return app.profile.tables["klondike"].view()


def column(app, number):
    return " ".join(map(str, view(app).up[COLUMNS[number - 1]]))


def status(screen):
    return screen.splitlines()[-2].strip()


def key_bar(screen):
    return screen.splitlines()[-1]


# By key


async def test_a_seeded_deal_is_won_through_the_keys_and_pays_260():
    async with playing(app := seeded_klondike()) as player:
        screen = await player.press(OPENING, ENDING)
        assert "You win 208: 260 paid, on a deal of 52" in screen
        assert (
            status(await player.press("c"))
            == "Every card is home: you win 208.  Space deals a new one."
        )
        assert "Credits 1,208" in screen
        assert app.profile.balance == (1000 - 52 + 260) * CREDIT


async def test_space_buys_a_deal_and_then_turns_the_stock():
    async with playing(seeded_klondike(auto_home=False)) as player:
        for key in "1whucg":
            assert status(await player.press(key)) == "Deal first."
        screen = await player.press("space")
        assert all(words in screen for words in ("Credits 948", "24 left", "Pass 1/3", "-52"))
        assert "21 left" in await player.press("enter")
        assert "space Redeal" in key_bar(await player.press("space " * 7))
        assert "Pass 2/3" in await player.press("space")


async def test_one_key_picks_up_and_another_puts_down_the_part_that_fits():
    async with playing(app := at_position("9h 8s 7d", "9d", "Tc")) as player:
        screen = await player.press("1")
        assert status(screen) == "The nine of hearts and its run: press 2 or 3."
        assert "▾ 2 ▾   ▾ 3 ▾" in screen
        await player.press("2")
        assert (column(app, 1), column(app, 2)) == ("9h", "9d 8s 7d")


async def test_cards_go_back_when_refused_or_on_their_own_key():
    async with playing(app := at_position("9h", "Td", "", "Ts", waste="3c")) as player:
        before = view(app)
        assert status(await player.press("1 2")) == "Only a black nine goes on the ten of diamonds."
        assert status(await player.press("3")) == "Column 3 is empty."
        assert "Put down" not in key_bar(await player.press("1 1"))
        assert "three of clubs: nowhere to go" in status(await player.press("1 W"))
        assert view(app) == before


async def test_h_sends_home_the_card_in_hand_or_else_the_lowest():
    async with playing(app := at_position("3h", "Ad", "3s", home="2h 2s")) as player:
        await player.press("3 h")
        assert [column(app, number) for number in (1, 2, 3)] == ["3h", "Ad", ""]
        await player.press("h")
        assert [column(app, number) for number in (1, 2)] == ["3h", ""]
        assert status(await player.press("h h")) == "No card can go home now."


async def test_an_ace_goes_up_comes_down_and_goes_up_again():
    async with playing(at_position("Ah", "2s")) as player:
        for keys, net in [("1 a", -47), ("a 2", -52), ("h", -47)]:
            screen = await player.press(keys)
            assert f"Net   {net}" in screen
            assert f"Credits {1000 + net}" in screen


async def test_undo_is_offered_until_a_card_is_turned_up():
    async with playing(app := at_position("9h", "Ts", stock="2c 3c 4c")) as player:
        assert "u Undo" in key_bar(await player.press("1 2"))
        await player.press("u")
        assert column(app, 1) == "9h"
        assert "u Undo" not in key_bar(await player.press("1 2 space"))
        assert "past a card turned up" in status(await player.press("u"))


async def test_relaxed_play_is_free_and_undoes_a_turn():
    async with playing(seeded_klondike(relaxed=True)) as player:
        dealt = await player.press("space")
        assert "Credits 1,000" in dealt
        assert "Net" not in dealt
        assert await player.press("space u") == dealt


async def test_the_hint_names_its_keys_or_says_that_there_is_no_move():
    async with playing(at_position("Ts", waste="9d")) as player:
        screen = await player.press("c")
        assert status(screen) == "Move the nine of diamonds to column 1. Press w, 1."
        assert "▾ 1 ▾" in screen
        assert status(await player.press("w 1 c")).startswith("No moves left.")


async def test_play_goes_on_after_the_last_pass():
    async with playing(app := at_position("2c | 9h", "Ts", stock="3c", draw=1)) as player:
        screen = await player.press("space")
        assert status(screen).startswith("That was your last pass")
        assert "space" not in key_bar(screen)
        await player.press("space 1 2")
        assert column(app, 2) == "Ts 9h"


async def test_giving_up_asks_first_and_keeps_what_was_earned():
    async with playing(app := at_position("Ah", stock="9c")) as player:
        assert "It has paid 5" in await player.press("h g space")
        await player.press("n")
        assert view(app).phase is Phase.PLAYING
        assert "You lose 47" in await player.press("g y")
        await player.press("space")
        assert view(app).phase is Phase.PLAYING


@pytest.mark.parametrize(("keys", "credits"), [("", 953), ("t up right enter", 948)])
async def test_automatic_moves_can_be_switched_off(keys, credits):
    # An ace is dealt to the first column, and nothing else that can go home.
    cards = "Ah 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd 3s 4s 5s 6s"
    async with playing(practice_app("klondike", cards=cards)) as player:
        assert f"Credits {credits}" in await player.press(keys, "space")


async def test_a_player_who_cannot_buy_a_deal_is_offered_credits():
    async with playing(seeded_klondike(credits=51)) as player:
        assert "Out of credits" in await player.press("space")


async def test_the_deal_waits_while_the_player_is_in_the_lobby():
    async with playing(seeded_klondike()) as player:
        screen = await player.press("space space")
        assert "Round open" in await player.press("l")
        assert await player.press("enter") == screen


# Winning


@pytest.mark.parametrize("animation", [False, True])
async def test_space_held_down_through_a_win_buys_nothing(animation):
    async with playing(app := won_by_a_turn(animation=animation)) as player:
        await player.press("space " * 6, apart=0.5)
        assert (view(app).phase, app.profile.balance) == (Phase.WON, (948 + 20) * CREDIT)
        await player.press("space")
        assert view(app).phase is Phase.PLAYING


async def test_the_celebration_plays_out_to_the_same_picture_as_without_animation():
    async with playing(won_by_a_turn()) as player:
        still = await player.press("space")
    async with playing(won_by_a_turn(animation=True)) as player, asyncio.timeout(20):
        await player.press("space")
        while await player.settle() != still:
            await asyncio.sleep(0.1)
        assert "Every card is home" in player.text


# The coach


async def follow_hints(player):
    while keys := re.search(r"Press (\w+(?:, \w)?)\.$", status(await player.press("c"))):
        await player.press(keys[1].replace(",", ""))


async def test_the_keys_that_the_hints_name_win_a_winnable_deal():
    async with playing(app := practice_app("klondike", seed=SHORT_WIN, winnable=True)) as player:
        assert "Winnable" in await player.press("space c")
        await follow_hints(player)
        assert view(app).phase is Phase.WON
        await player.press("l s")
        assert re.search(r"winnable +1 +0 +1 +0 +0 +- +-", await player.click("Klondike"))


async def test_with_stakes_a_hint_sets_no_solver_to_work(monkeypatch):
    monkeypatch.delattr("casino_tui.games.klondike.coach.review.solve")
    async with playing(seeded_klondike()) as player:
        screen = await player.press("space c")
        assert "Press 7, 3." in screen
        assert "Winnable" not in screen


async def test_a_hint_offers_the_way_back_from_a_lost_position():
    async with playing(app := practice_app("klondike", seed=0, relaxed=True)) as player:
        await player.press("space")
        assert "Press u to undo" in status(await player.press("b"))
        assert status(await player.press(TO_A_LOSS, "c")) == (
            "This deal can no longer be won. Press b to go back 2 moves, to where it can."
        )
        assert "Winnable" in await player.click("GO BACK")
        assert view(app).moves == 3
        assert "GO BACK" not in player.text


@pytest.mark.parametrize("relaxed", [False, True])
async def test_a_dead_end_is_announced_and_one_key_ends_the_deal(relaxed):
    async with playing(practice_app("klondike", cards=DEAD_END, relaxed=relaxed)) as player:
        assert "No moves left" not in await player.press("space " * 8)
        screen = await player.press("space")
        assert status(screen).startswith("No moves left. Press g to end the deal")
        assert ("UNDO" in screen) == relaxed
        limit = "" if relaxed else " in 3 passes"
        assert f"No way of playing could have won it{limit}." in await player.press("g")
        assert "No moves left" in await player.press("l h")


async def test_the_sign_of_a_dead_end_leaves_a_long_column_to_be_read():
    longest = "2d 3d 4d 5d 6d Ad | Ks Qh Js Th 9s 8h 7s 6h 5s"
    async with playing(at_position("Kc", "Kd", "Kh", longest, "3c", "3s")) as player:
        assert all(words in player.text for words in ("END THE DEAL", "6♥", "5♠"))


async def test_the_losing_move_is_shown_and_the_win_can_be_watched():
    async with playing(app := practice_app("klondike", seed=0)) as player:
        table = await player.press("space", TO_A_LOSS, "g y")
        assert all(words in table for words in ("Move 4 lost", "hidden cards"))
        balance = app.profile.balance
        assert "✗ 1 ✗" in await player.click("SHOW ME")
        assert status(await player.press("right")).startswith("1 of ")
        assert "space Pause" in await player.press("space")
        assert "Home   52" in await player.press("right " * 150)
        assert (await player.press("escape"), app.profile.balance) == (table, balance)


async def test_a_deal_that_only_needed_the_stock_turned_is_reviewed():
    app = at_position(stock="Kc", home="Kh Kd Qc Ks", auto_home=True, draw=1)
    async with playing(app) as player:
        assert "Turning the stock would have led to a win." in await player.press("g y")


async def test_stacked_cards_are_not_passed_off_as_winnable():
    async with playing(practice_app("klondike", cards=DEAD_END, winnable=True)) as player:
        assert "Not every deal can be won" in player.text
        for keys, game in [("", "relaxed"), ("space", "relaxed"), ("g y space", "winnable")]:
            assert f"draw 3 · {game}" in await player.press(keys)


async def test_a_random_deal_is_not_passed_off_as_winnable_when_it_is_played_again():
    async with playing(seeded_klondike()) as player:
        assert "draw 3 · winnable" in await player.press("space g y r 1")
        assert "draw 3 · relaxed" in await player.press("p")


async def test_a_new_player_is_asked_once_which_game_and_only_from_the_lobby():
    async with playing(practice_app("klondike")) as player:
        assert "Which game" not in player.text
    async with playing(practice_app()) as player:
        assert "Which game" in await player.press("4")
        assert "Every deal can be won" in await player.press("enter")
        assert "Which game" not in await player.press("l 4")


async def test_the_clock_runs_only_at_the_table(clock):
    async with playing(seeded_klondike()) as player:
        for keys, seconds in [("space", 61), ("space l", 500), ("enter", 4)]:
            await player.press(keys)
            clock.seconds += seconds
        assert "1 move · 1:05" in await player.press("g y")


async def test_the_deal_of_the_day_takes_no_stake_and_leaves_the_rules():
    async with playing(seeded_klondike()) as player:
        screen = await player.press("d")
        assert all(words in screen for words in ("deal of", "Credits 1,000"))
        assert "no record" not in screen
        assert "DEAL FOR 52" in await player.press("g y")
        assert "sets no record" in status(await player.press("d"))


# By mouse


async def test_a_click_makes_the_obvious_move():
    app = at_position("9h 8s 7d", "9d", "Ac", "Jd", stock="4c 3c 2c")
    async with playing(app) as player:
        await player.click("8♠")
        assert column(app, 2) == "9d 8s 7d"
        assert status(await player.click("J♦")) == "The jack of diamonds has nowhere to go."
        await player.click("A♣")
        await player.click_at(5, 4)  # the stock
        await player.click("4♣")  # any card of the fan stands for the top one
        assert view(app).cards_home == 2


async def test_a_click_on_the_card_that_a_hint_marks_makes_that_move():
    async with playing(app := at_position("9c | 4d 3s", "5c", home="2s", stock="Qc")) as player:
        assert "four of diamonds to column 2" in status(await player.press("c"))
        await player.click("3♠")  # without the hint, it would go home
        assert column(app, 2) == "5c 4d 3s"


async def test_a_click_on_a_key_picks_up_so_that_the_mouse_can_choose_a_column():
    async with playing(app := at_position("9h", "Ts", "Tc")) as player:
        await player.click(" 1 ", nth=0)
        await player.click("10♣")
        assert column(app, 3) == "Tc 9h"


async def test_cards_are_dragged_and_seen_to_move():
    app = at_position("9h 8s 7d", "9d", "Tc", "Ac", waste="6c", home="Ah")
    async with playing(app) as player:
        x, y = player.find("8♠")
        player.mouse(events.MouseDown, x, y)
        player.mouse(events.MouseMove, x + 6, y + 9)
        assert "▾ 2 ▾" in await player.settle()
        assert (player.find("8♠"), player.find("7♦")) == ((x + 6, y + 9), (x + 6, y + 10))
        player.mouse(events.MouseUp, x + 6, y + 9)
        await player.settle()
        assert column(app, 2) == "9d 8s 7d"

        # The whole run would fit, but it is not what was dragged.
        refusal = await player.drag(player.find("7♦"), player.find("10♣"))
        assert status(refusal) == "The seven of diamonds does not go there."
        await player.drag(player.find("6♣"), player.find("7♦"))
        await player.drag(player.find("A♣"), player.find("A♥"))
        assert (column(app, 2), view(app).cards_home) == ("9d 8s 7d 6c", 2)


async def test_the_arrows_pick_up_put_down_and_send_home():
    async with playing(app := at_position("9h", "Ts", "Ac", stock="4c 3c 2d")) as player:
        assert "[ 1 ]" in await player.press("right")
        await player.press("enter right down right up left left left left enter")
        assert (column(app, 2), view(app).cards_home) == ("Ts 9h", 1)
        assert "0 left" in player.text


async def test_the_stakes_are_explained_and_a_finished_deal_is_played_again_for_none():
    async with playing(app := seeded_klondike()) as player:
        assert "takes 11 to come" in player.text
        await player.click("OTHER GAME")
        assert "relaxed" in (await player.click("Relaxed")).splitlines()[0]
        await player.press("r 2 space")
        dealt, balance = view(app).up, app.profile.balance
        await player.press("g y p")
        assert (view(app).up, app.profile.balance) == (dealt, balance)


async def test_a_deal_is_bought_and_given_up_by_mouse():
    async with playing(seeded_klondike()) as player:
        await player.click("DEAL FOR 52")
        await player.click("g Give up")
        assert "You gave up" in await player.click("GIVE UP (Y)")


# The look


@pytest.mark.parametrize("size", [SMALL, (200, 24), (80, 50), (116, 31), LARGE, (160, 50)])
async def test_every_card_of_the_longest_pile_can_be_read(size):
    async with playing(with_longest_pile(), size) as player:
        lines = player.text.splitlines()
        top = next(y for y, line in enumerate(lines) if "K♠" in line)
        x = lines[top].index("K♠")
        strip = " ".join(line[x - 1 : x + 12] for line in lines[top:-2])
        assert " ".join(re.findall(r"\w+[♠♥]", strip)).startswith(
            "K♠ Q♥ J♠ 10♥ 9♠ 8♥ 7♠ 6♥ 5♠ 4♥ 3♠ 2♥ A♠"
        )


async def test_escape_puts_a_card_back_before_it_leaves():
    async with playing(at_position("2c | 9h 8s", "Tc")) as player:
        before = player.text
        assert await player.press("1 escape") == before
        assert "Round open" in await player.press("escape")


async def test_without_colour_or_suit_symbols_all_is_told_by_shape(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(at_position("2c | 9h 8s", "Tc", settings={"letters": True})) as player:
        screen = await player.press("1")
        assert all(shape in screen for shape in ("9h", "8s", "▾ 2 ▾"))
        assert not set("♣♦♥♠") & set(screen)


@pytest.mark.parametrize(
    "keys",
    ["", "space space c", OPENING + " 3", OPENING + " g", OPENING + " g y", "question_mark"],
    ids=["ready", "hint", "holding", "asking", "given_up", "help"],
)
async def test_the_table(reads_right, keys):
    await reads_right(seeded_klondike(), keys)


async def test_a_win(reads_right):
    await reads_right(won_by_a_turn(), "space")


async def test_the_longest_pile(reads_right):
    await reads_right(with_longest_pile())


def test_a_large_terminal(looks_right):
    assert looks_right(seeded_klondike(), OPENING + " c", LARGE)
