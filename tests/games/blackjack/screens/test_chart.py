import pytest
from textual.geometry import Size

from casino_tui.engine.settings import Settings
from casino_tui.games.blackjack.coach.guide import chart_in_words
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.screens.chart_grid import COMPACT_WIDTH, Grid, paint_compact_chart
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell
from casino_tui.ui.paint.canvas import Canvas
from tests.ui.driver import LARGE, playing, practice_app


def table(**flags):
    return practice_app("blackjack", cards="8h 6c 8d Ts", **flags)


async def test_any_square_gives_its_rule_its_index_and_the_players_record():
    async with playing(table()) as player:
        assert "Always split eights." in await player.press("space b")
        assert "Split nines against 2 to 6, 8 and 9." in await player.press("down")
        assert "Always stay on hard 17 or more." in await player.press("right")
        assert "Surrender 15 against a ten." in await player.click("Rh")
        text = await player.press("i down")
        assert "16 v 10, no surrender: stay from 0, else hit." in text
        assert "▸R0" in text
        assert "Hard 16 against a ten: not met yet." in await player.press("a")


def test_the_look(looks_right):
    assert looks_right(table(), "space b", LARGE)


def test_the_words_cover_the_chart():
    words = chart_in_words(BlackjackRules())
    assert len(words) == len(set(words)) < 25
    assert {"Always split aces.", "Double 9 against 3 to 6.", "Stay on 12 against 4 to 6."} < {
        *words
    }


@pytest.mark.parametrize(
    ("height", "parts"), [(40, ["Hard", "Soft", "Pair"]), (12, ["Pair"]), (5, [])]
)
def test_the_compact_chart_keeps_the_lit_part_when_room_is_short(height, parts):
    canvas = Canvas(Size(COMPACT_WIDTH, height), Settings())
    grid = Grid(chart(BlackjackRules()), lit=Cell("pair", 8, 6))
    rows = paint_compact_chart(canvas, canvas.region, grid)
    names = [canvas.strip(y).text.split()[0] for y in range(rows)]
    assert [name for name in names if name.isalpha()] == parts
    assert ("Hard" in parts) == ({"4-8", "13", "17+"} <= {*names})
