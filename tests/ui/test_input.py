"""A key meant for one hand never decides the next, and no key is lost or fatal."""

from itertools import count

import pytest
from textual import events
from textual.geometry import Size

from casino_tui.app.casino_app import CasinoApp
from casino_tui.coach.drills.quiz import Quiz
from casino_tui.core import parse_cards
from casino_tui.ui.question import Confirm
from tests.ui.driver import playing, practice_app

TWO_SEATS = "Th 5c 9d 9h 6d Ts 7c"
AGAINST_AN_ACE = "Th 5c Ad 9h 6d 8s"


def blackjack(cards, seats=2, **flags):
    return practice_app("blackjack", cards=cards, seats=seats, **flags)


async def hold(player, key):
    player.key(key)
    player.key(key, apart=0.66)
    return await player.press(*[key] * 20, apart=0.03)


@pytest.mark.parametrize(
    ("cards", "seats", "first", "key", "waiting"),
    [
        (TWO_SEATS, 2, "", "s", "Seat 2: You have 11"),
        (TWO_SEATS, 2, "", "S", "Seat 2: You have 11"),
        (TWO_SEATS, 2, "", "d", "Seat 2: You have 11"),
        (TWO_SEATS, 2, "", "r", "Seat 2: You have 11"),
        ("2h 5c 9d 3h 6d Ts 2c 3c 2d Kc", 2, "", "h", "Seat 2: You have 11"),
        (AGAINST_AN_ACE, 2, "", "y", "Seat 2: Insurance?"),
        (AGAINST_AN_ACE, 2, "", "n", "Seat 2: Insurance?"),
        ("8h 6c 8d Ts Tc 3d 9s", 1, "p", "s", "You have 11"),
        ("8h 6c 8d Ts 8c 3d 9s", 1, "", "p", "You have 16"),
    ],
)
async def test_a_held_key_decides_one_hand(cards, seats, first, key, waiting):
    async with playing(blackjack(cards, seats)) as player:
        await player.press("space", first)
        assert waiting in await hold(player, key)


@pytest.mark.parametrize(
    ("key", "pauses", "decides"),
    [("s", [0.08], False), ("s", [0.75], True), ("s", [0.4, 0.4], True), ("d", [0.01], True)],
)
async def test_a_second_press_counts_after_a_look_and_another_key_at_once(key, pauses, decides):
    async with playing(app := blackjack(TWO_SEATS)) as player:
        await player.press("space s")
        for pause in pauses:
            await player.press(key, apart=pause)
        assert app.screen.table.in_round != decides


async def test_a_held_key_decides_one_hand_in_the_shoe_test(monkeypatch):
    cards = parse_cards("8h 6c 8d Ts Tc 3d 9s")
    monkeypatch.setattr(
        "casino_tui.games.blackjack.screens.counting.whole_shoe.shoe_for_test", lambda *_: cards
    )
    async with playing(practice_app(room="shoe")) as player:
        await player.press("space space p")
        assert "You have 11" in await hold(player, "s")


async def test_quick_hits_on_one_hand_all_count():
    async with playing(blackjack("2h 9d 3h Ts 2c 3c", seats=1)) as player:
        assert "You have 10" in await player.press("space h h", apart=0.05)


async def test_a_double_click_decides_one_hand():
    async with playing(blackjack(TWO_SEATS)) as player:
        await player.press("space")
        x, y = player.find("STAY")
        for kind in (events.MouseDown, events.MouseUp) * 2:
            player.send(kind(None, x, y, 0, 0, 1, False, False, False), apart=0.05)
        assert "Seat 2: You have 11" in await player.settle()


async def test_a_held_key_answers_neither_the_coachs_warning_nor_the_offer_behind_it():
    async with playing(app := blackjack(AGAINST_AN_ACE, settings={"coach": "warn"})) as player:
        await player.press("space")
        await hold(player, "y")
        assert isinstance(app.screen, Confirm)
        assert "Seat 1: Insurance?" in await hold(player, "n")
        await player.press("y")
        assert "Seat 2: Insurance?" in await hold(player, "y")
        assert not isinstance(app.screen, Confirm)


@pytest.mark.parametrize("skew", [-1e6, 1e6])
async def test_a_new_button_is_timed_by_the_clock_of_the_events(monkeypatch, skew):
    async with playing(app := practice_app("poker")) as player:
        place = player.find("DEAL")

        async def click(time):
            monkeypatch.setattr("textual.message._time.get_time", count(time, 1e-6).__next__)
            for kind in (events.MouseDown, events.MouseUp):
                app.post_message(kind(None, *place, 0, 0, 1, False, False, False))
            await player.answered()
            return app.last_press.number

        assert [await click(skew + time) for time in (0, 0.2, 1)] == [1, 1, 2]
        monkeypatch.undo()


@pytest.mark.parametrize("key", ["pagedown", "pageup"])
async def test_a_list_may_lose_its_room_while_a_page_key_is_on_its_way(monkeypatch, key):
    async with playing(app := practice_app(room="learn")) as player:
        admit, steps = app._admit, app.focused

        def admit_and_shrink(event):
            admitted = admit(event)
            app._size = Size(1, 1)
            app.screen._refresh_layout(app._size)
            steps._clear_caches()
            return admitted

        monkeypatch.setattr(app, "_admit", admit_and_shrink)
        await player.press(key)
        assert app.is_running
        assert steps.highlighted == 0


async def test_answers_typed_while_the_first_question_is_worked_out_are_kept(monkeypatch):
    app = CasinoApp(practice_app().profile, "learn", subject="poker", source="close-calls")
    async with playing(app) as player:
        quiz = app.screen.quiz
        with monkeypatch.context() as slow:
            slow.setattr(Quiz, "question", lambda _: None)
            await player.press("1 2 space")
            await player.press("space space space", apart=0.03)  # held, so it stops at the next
            await player.press("question_mark")
            assert not hasattr(app.screen, "quiz")
            await player.press("escape")
        app.redraw()
        await player.settle()
        ((advice, choice, *_),) = quiz.answers
        assert set(advice.option(choice).cards) == {*advice.situation.cards[:2]}
