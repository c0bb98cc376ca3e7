import re
from itertools import count

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.palette import entries
from casino_tui.core.long_work import finish
from casino_tui.games.blackjack.coach.analysis import taught_steps
from casino_tui.games.blackjack.counting.count import Count
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.screens.ask_count import AskCount, Entry
from casino_tui.games.blackjack.screens.plays import buttons_for
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.ui.driver import playing, practice_app

ASKED = "What is the running count?"


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    monkeypatch.setattr("casino_tui.core.stopwatch.monotonic", count().__next__)


def typed(number):
    keys = " ".join(f"{number:g}").replace("-", "minus").replace(".", "full_stop")
    return f"{keys} enter"


@pytest.mark.parametrize(
    ("step", "keys", "number"),
    [
        (1, "12-", -12),
        (1, "-3⌫⌫4", 4),
        (1, "↓↓↑", -1),
        (1, "98765", 987),
        (0.5, "2.5", 2.5),
        (0.5, "2.0", 2),
        (0.5, ".", 0.5),
        (0.5, "↓↑↑↑", 1),
        (0.5, "-1.", -1.5),
    ],
)
def test_a_number_is_typed_or_stepped(step, keys, number):
    entry = Entry(step)
    for key in keys:
        entry.edit(key)
    assert entry.number() == number


async def test_a_deck_goes_by_at_its_pace_and_is_checked():
    async with playing(CasinoApp(practice_app().profile, "count-pairs", pace=0.001)) as player:
        screen = player.app.screen
        await player.press("space")
        for _ in range(1_000):
            if player.app.screen is not screen:
                break
            await player.pilot.pause(0.02)
        assert ASKED in await player.press("space")  # which answers nothing
        right = screen.counting.count
        text = await player.press(typed(right + 1))
        assert "✗ The running count is" in text
        assert "Held back" in text
        assert "By key" in await player.press("minus " * 9)
        await player.press("space " * 25)
        assert "A new personal best" in await player.press(typed(screen.counting.count))


@pytest.mark.parametrize("route", ["tray", "true-count", "indices"])
async def test_a_run_of_flashcards_explains_a_miss_and_ends_in_a_score(route):
    async with playing(practice_app(room=route)) as player:
        await player.press("space")
        first, *rest = player.app.screen.run.cards

        def keys(card, *, right=True):
            if route != "indices":
                return typed(card.right_answers[0] + (not right))
            wrong = [play for play in card.decision.allowed if play not in card.right_answers]
            return buttons_for((card.right_answers if right else wrong)[:1])[0].keys

        assert f"✗ {first.why[:40]}" in await player.press(keys(first, right=False))
        text = await player.press("space", *map(keys, rest))
        assert "19 of 20 in 20.0 s" in text
        assert first.why[:40] in text


async def test_the_true_count_drill_offers_no_start_to_a_system_without_one():
    async with playing(practice_app(room="true-count", settings={"system": "ko"})) as player:
        assert "start" not in (await player.settle()).casefold()
        assert "Counting system" in await player.click("CHOOSE A SYSTEM")


async def test_the_whole_shoe_hides_the_count_and_ends_in_a_report():
    app = practice_app("blackjack", room="shoe", penetration=0.5, settings={"count": True})
    async with playing(app, (160, 50)) as player:
        text = await player.press("space space k c b")
        assert "Keep the count" in text
        assert "True count" not in text
        assert "Basic strategy" not in text
        assert "The shoe is kept" in await player.press("escape")
        await player.press("space")
        table = player.app.screen
        for _ in range(200):
            if isinstance(player.app.screen, AskCount):
                await player.press(typed(Count.of(table.table.view().unseen).running))
            if player.app.screen is not table:
                break
            for key in ("n", "s") if table.table.in_round else ("space",):
                player.key(key)
            await player.answered()
        text = await player.settle()
        assert "4 of 4 right" in text
        assert "You chose stay with" in await player.press("v")
        assert app.profile.balance == 100_000


async def test_as_in_a_casino_there_are_others_and_no_help_and_no_key_hurries_the_dealer(
    monkeypatch,
):
    monkeypatch.setattr("casino_tui.games.blackjack.screens.counting.whole_shoe._DEALERS_BEAT", 60)
    async with playing(practice_app("blackjack", room="shoe", decks=2)) as player:
        assert "As in a casino: 4 other players" in await player.click("AS IN A CASINO")
        await player.press("space")
        assert "ramp" not in await player.press("space")
        table = player.app.screen
        await player.press("s h space")
        assert sum(len(hand.cards) for hand in table.view.others + table.view.hands) == 1
        table.before_action()
        text = await player.press("w")
        assert len(table.view.others) >= 4
        assert not re.search(r"Dealer (shows|has|busts)|You have|▸ \d", text)


@pytest.mark.parametrize(
    ("route", "keys"),
    [
        ("count", "minus minus minus minus space"),
        ("tray", "space 9 enter"),
        ("true-count", "space minus 2"),
        ("indices", "space"),
        ("shoe", ""),
    ],
)
def test_the_look(looks_right, route, keys):
    assert looks_right(practice_app(room=route), keys)


async def test_a_beginner_is_not_told_of_counting_until_they_use_it():
    async def mentions(player):
        texts = [player.text]
        for key in ("o", "question_mark right", "b"):
            texts.append(await player.press(key))
            await player.press("escape")
        told = ("k Count", "Bet ramp", "hide the count", "i Indices")
        offered = {entry.title for entry in entries(player.app.screen) if entry.offered}
        return [
            *(words in text for words, text in zip(told, texts, strict=True)),
            "Index plays" in offered,
        ]

    async with playing(practice_app("blackjack"), (160, 48)) as player:
        assert not any(await mentions(player))
        assert "Running count" in await player.press("k")
        assert all(await mentions(player))


async def test_the_path_first_asks_for_the_system_and_the_set():
    async with playing(app := practice_app(room="learn")) as player:
        await player.click("Counting")
        assert "Counting system" in await player.press("n")
        text = await player.press("right down down right enter")
        assert "The KO count" in text
        assert "discard tray" not in text
        assert app.profile.preferences[CountSettings].method.indices.name == "illustrious"


@pytest.mark.parametrize(("system", "count"), [("halves", -2), ("ko", -21)])
async def test_the_table_shows_and_asks_for_the_players_own_count(system, count):
    settings = {"system": system, "count_quiz": True}
    app = practice_app("blackjack", cards="Th 7c 9d Ts", settings=settings)
    async with playing(app) as player:
        text = await player.press("space s k")
        assert re.search(rf"Running count +{count} ", text)
        assert ("True count" in text) == (system == "halves")
        app.screen._since_quiz = 99
        assert ASKED in await player.press("k space")
        said = count - (0.5 if system == "halves" else 1)
        assert f"count is {count}, not {said:g}." in await player.press(typed(said))


async def test_a_set_is_changed_in_the_chart_and_shown_beside_the_table():
    app = practice_app("blackjack", settings={"system": "ko"})
    app.profile.coach.grading["blackjack"] = "count"

    def kept():
        return app.profile.preferences[CountSettings].method.indices

    async with playing(app, (160, 48)) as player:
        assert "The chart with KO indices" in player.text
        best = finish(taught_steps(BlackjackRules(), app.profile.preferences[CountSettings].method))
        await player.press("b")
        assert "KO · your own indices" in await player.press("plus")
        assert kept().insurance == best.insurance + 1
        await player.press("down x")
        assert {p.choice for p in kept().plays} == {
            p.choice for p in best.plays if p.cell != ("hard", 16, 10)
        }
        assert "Press x to add one" in await player.press("minus")
        assert "16 v 10" in await player.press("x minus")
        own = kept()
        assert "Replace your own indices?" in await player.press("s n plus")
        await player.press("n s s")
        assert kept() == own


async def test_an_index_of_three_characters_fits_the_narrowest_square():
    async with playing(practice_app("blackjack", settings={"system": "ko"})) as player:
        assert re.search(r"T,T .*\+\d\d", await player.press("b i down"))
