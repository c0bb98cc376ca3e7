import re

from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.ui.driver import playing, practice_app


async def test_a_rule_changes_by_key_and_by_click_and_the_edge_follows():
    async with playing(app := practice_app("blackjack", penetration=0.65)) as player:
        table = app.profile.tables["blackjack"]
        assert re.search(r"perfect play +0\.33%", await player.press("t"))
        assert re.search(r"perfect play +0\.53%", await player.press("down right"))
        await player.press("end up up right")
        assert table.rules.penetration == 0.7
        await player.click("Decks")
        assert table.rules.decks == 7
        await player.click("‹")
        assert table.rules.decks == 6

        assert "✓ European" in await player.click("European")
        assert table.rules.hole_card == "none"
        await player.press("slash")
        await player.type("2D H17")
        await player.press("enter escape")
        assert (table.rules.decks, table.rules.das) == (2, False)
        assert player.text.startswith(" Blackjack · 2 decks")
        assert table.rules != BlackjackRules()


async def test_a_typed_value_is_refused_until_it_is_right_and_is_never_markup():
    async with playing(app := practice_app(settings={"count": False})) as player:
        await player.press("o")
        await player.press("down " * (player.find("Bet ramp")[1] - player.find("Coach")[1]), "e")
        await player.type("[/]q")
        assert "'[/]q' is not" in await player.press("enter")
        await player.press("ctrl+u")
        await player.type("1:5 3:40")
        assert "1:5 3:40" in await player.press("enter")
        assert app.profile.preferences[CountSettings].ramp == "1:5 3:40"


def test_the_look_of_the_options(looks_right):
    assert looks_right(practice_app("klondike"), "o down")


def test_the_look_of_the_rules(looks_right):
    assert looks_right(practice_app("blackjack"), "t")
