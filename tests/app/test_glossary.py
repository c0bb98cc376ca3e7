from itertools import groupby
from pathlib import Path

import pytest

from casino_tui.app.catalog import GAMES
from casino_tui.app.glossary import EVERY_GAME, glossary, terms_in
from casino_tui.coach.advice import SLIP
from casino_tui.core import evaluate, parse_cards
from casino_tui.core.money import format_credits
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.video_poker.state.paytable import COINS
from tests.ui.driver import playing, practice_app

PAGE = Path(__file__).parents[2] / "docs" / "glossary.md"
HEADINGS = {EVERY_GAME: "At every table", "poker draw": "Poker hands, from best to worst"}


def manual_page():
    parts = [
        "# Glossary\n\nOn any screen, `?` explains the words that it shows. Here are all of them."
    ]
    for section, terms in groupby(glossary(), lambda term: term.section):
        title = HEADINGS.get(section) or GAMES[section].TITLE
        rows = "\n".join(f"| {term.word} | {term.meaning} |" for term in terms)
        parts.append(f"## {title}\n\n| Word | Meaning |\n|---|---|\n{rows}")
    return "\n\n".join(parts) + "\n"


def test_the_manual_has_the_same_words_as_the_help():
    assert PAGE.read_text(encoding="utf-8") == manual_page(), "Run `make glossary`."


@pytest.mark.parametrize(
    ("game", "shown", "word"),
    [
        ("poker", "Jacks or Better 9/6", "9/6, 8/5"),
        ("poker", "At 1 coin", "Coin"),
        ("poker", "Return at 5 coins 99.54%", "Return"),
        ("poker", "Full house 9 18", "Full house"),
        ("draw", "Rock shows a flush", "Flush"),
        ("poker", "Two suited high cards", "Suited"),
        ("poker", "Two suited high cards", "High card"),
        ("poker", "Four to an open straight", "Open straight"),
        ("poker", "4 to an inside straight", "Inside straight"),
        ("poker", "(line 11)", "Line"),
        ("poker", "This machine returns 98.37%", "Return"),
        ("poker", "Cost 3.20", "Cost"),
        ("blackjack", "dealer stands on soft 17 · 3:2", "Soft 17"),
        ("blackjack", "dealer stands on soft 17 · 3:2", "3:2"),
        ("blackjack", "Hole card ‹ peek ›", "Peek"),
        ("blackjack", "Surrender ‹ late ›", "Late surrender"),
        ("blackjack", "Resplit aces", "Resplit"),
        ("blackjack", "Bet ramp", "Ramp"),
        ("draw", "Shark small blind", "Blinds"),
        ("draw", "You dealer", "Dealer button"),
        ("draw", "blinds 1/2 · bets 2/4", "Bets 2/4"),
        ("blackjack", "You have 7/17.", "Soft and hard"),
        ("klondike", "DAILY DEAL", "Daily deal"),
        ("klondike", "Pass 1 of 3", "Pass"),
        ("klondike", "Vegas stakes", "Vegas stakes"),
    ],
)
def test_a_word_is_known_as_screens_show_it(game, shown, word):
    assert word in [term.word for term in terms_in(shown, [game])]


def test_the_figures_in_meanings_are_those_of_the_games():
    meanings, vegas = {term.word: term.meaning for term in glossary()}, KlondikeRules()
    assert f"less than {SLIP:.0%} " in meanings["Slip"]
    assert f"bet {COINS[0]} to {COINS[-1]}," in meanings["Coin"]
    assert f"pay {format_credits(vegas.price)} credits" in meanings["Vegas stakes"]
    assert f"get {format_credits(vegas.card_pay)} for" in meanings["Vegas stakes"]


def test_each_example_is_the_hand_that_it_shows_and_beats_the_next():
    hands = [term for term in glossary() if term.section == "poker draw"]
    values = [evaluate(parse_cards(term.meaning.split(": ")[1].rstrip("."))) for term in hands]
    assert values == sorted(set(values), reverse=True)
    assert [value.type.label for value in values] == [term.word for term in hands]


def test_no_word_is_found_within_another_or_at_another_game():
    assert terms_in("Whitehot patterns in a spotless shoe", ["poker", "draw"]) == []
    assert terms_in("blinds 1/2 · bets 2/4", ["poker"]) == []
    assert terms_in("dealer stands on 17", ["draw"]) == []
    assert terms_in("Close calls", ["draw"]) == terms_in("First betting round", ["poker"]) == []
    assert [term.word for term in terms_in("Beat the dealer", ["blackjack", "draw"])] == ["Dealer"]


async def test_the_help_explains_what_is_on_the_screen_and_nothing_else():
    async with playing(practice_app("blackjack")) as player:
        table = await player.press("question_mark")
        assert "Soft 17. An ace" in table
        assert "Resplit" not in table
        assert "Waste" not in table
        assert "Resplit. Split again" in await player.press("escape t question_mark")


if __name__ == "__main__":
    PAGE.write_text(manual_page(), encoding="utf-8")
