"""The quiz screen: drills, and Today's ten."""

import re
from datetime import date
from itertools import count
from types import SimpleNamespace

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.coach.drills.drill import DrillOptions
from tests.ui.driver import LARGE, playing, practice_app

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    monkeypatch.setattr("casino_tui.coach.drills.quiz.monotonic", count(0, 2.5).__next__)
    monkeypatch.setattr(
        "casino_tui.ui.open_profile.date", SimpleNamespace(today=lambda: date(2026, 3, 14))
    )


def drill_app(game, source, *options):
    about = {"subject": game, "source": source, "drill_options": DrillOptions(*options)}
    return CasinoApp(practice_app().profile, "learn", **about)


def keys_for(question, option):
    if not question.shows_cards:
        return KEYS[option.choice]
    slots = [str(question.situation.cards.index(card) + 1) for card in option.cards]
    return " ".join([*slots, "space"])


async def test_a_drill_typed_in_one_burst_ends_with_how_it_went():
    async with playing(drill_app("blackjack", "hard")) as player:
        text = await player.press("s space " * 20)
        drill = player.app.screen.quiz
        assert [answer.choice for answer in drill.answers] == ["stand"] * 20
        for words in (f"{drill.right} of 20", "2.5 seconds", "What to work on", "Credits 1,000"):
            assert words in text
        assert f"{drill.right} of 20" in await player.click("DONE")
        assert "will come back until learnt" in player.text


async def test_an_answer_is_explained_and_only_then_can_be_looked_up():
    async with playing(drill_app("blackjack", "soft")) as player:
        assert "Answer first" in await player.press("b")
        assert "not one of the choices" in await player.press("p")
        assert "Hold a card" not in await player.press("question_mark")
        assert "Cost" in await player.press("escape r")
        assert (await player.press("b")).startswith(" Chart")
        assert " 2 of 20" in await player.press("escape space")


@pytest.mark.parametrize("game", ["poker", "blackjack"])
async def test_a_test_marks_nothing_until_its_report_which_has_every_miss(game):
    async with playing(app := drill_app(game, "any", 4, True), LARGE) as player:
        for number in range(1, 5):
            text = await player.press("b")
            assert f" {number} of 4" in text
            assert "the answers come at the end" in text
            assert not set("✓≈✗") & set(text)
            question = app.screen.quiz.question()
            await player.press(keys_for(question, question.pick if number == 2 else question.rival))
        assert "1 of 4" in player.text
        assert "20 questions or more" in player.text
        assert re.findall(r"Question (\d)", await player.press("v")) == ["1", "3", "4"]
        assert "Test: " in await player.press("escape a")
        assert " 1 of 4" in player.text


async def test_a_held_key_answers_no_question_unseen():
    async with playing(drill_app("poker", "pairs")) as player:
        assert "The basic card" in await player.press("1 space b")
        await player.press("escape")
        player.key("space")
        for _ in range(10):
            player.key("space", apart=1 / 30)
        assert " 2 of 20" in await player.settle()
        assert len(player.app.screen.quiz.answers) == 1


async def test_a_drill_starts_again_at_another_table_and_leaves_the_real_one():
    async with playing(app := drill_app("blackjack", "any")) as player:
        await player.press("s t")
        await player.click("Decks")
        text = await player.press("escape")
        assert "7 decks" in text
        assert " 1 of 20   ·" in text
        assert "not your table's" in await player.press("escape")
        assert app.profile.tables["blackjack"].rules.decks == 6


async def test_a_drill_can_change_machine():
    async with playing(app := drill_app("poker", "pairs")) as player:
        await player.press("t")
        await player.type("jacks 8 5")
        assert (await player.press("enter")).startswith(" Pairs · Jacks or Better 8/5")
        assert app.profile.tables["poker"].rules.table.name == "Jacks or Better 9/6"


async def test_todays_ten_are_resumed_scored_once_and_shared():
    async with playing(app := practice_app()) as player:
        await player.press("t")
        for place in range(10):
            question = app.screen.quiz.question()
            await player.press(
                keys_for(question, question.pick if place else question.rival), "space"
            )
            if place == 2:
                assert "3 of 10 answered" in await player.press("escape")
                assert " 4 of 10" in await player.press("t")
        assert "9 of 10 right. At 10 credits a hand, the one miss would cost " in player.text
        assert "Copied" in await player.press("s")
        assert app.clipboard.startswith("casino-tui 2026-03-14 ✗✓✓✓✓✓✓✓✓✓ 9/10, gave up ")
        assert "9 of 10 right" in await player.press("space")
        assert app.clipboard in await player.press("t h 1")


def test_a_hold_explained(looks_right):
    assert looks_right(drill_app("poker", "pairs"), "1 space", LARGE)


@pytest.mark.parametrize(
    ("game", "keys"), [("poker", "1 2"), ("blackjack", "")], ids=["hold", "play"]
)
async def test_a_question(reads_right, game, keys):
    await reads_right(drill_app(game, "pairs"), keys)


async def test_todays_ten_shows_its_pays_and_its_costs_for_one_stake():
    async with playing(app := practice_app(room="today")) as player:
        assert all(words in player.text for words in ("Pays for a bet of 10", "8,000"))
        question = app.screen.quiz.question()
        text = await player.press(keys_for(question, question.rival))
        assert f"Costs {10 * question.margin:.2f}" in text
