from collections import Counter

import pytest

from casino_tui.core import Chance
from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.games.klondike.coach.lines import follow
from casino_tui.games.klondike.solver import search
from casino_tui.games.klondike.solver.search import Search, solve
from casino_tui.games.klondike.state.packed.tableau import is_dead_end
from casino_tui.games.klondike.state.view import GiveUp, Phase, SendHome, Undo
from tests.games.klondike.deals import dealt
from tests.games.klondike.solver.plain_search import can_be_won, is_stuck, small_puzzle
from tests.reference import rows

DEALS = rows("klondike_deals")


def assert_wins(game, plays):
    """With the table's own automatic moves, and with every move made by hand."""
    spelt = list(follow(game.copy(), plays, by_hand=True))
    assert isinstance(spelt[-1].move, SendHome)
    assert spelt[-1].view.cards_home == 51
    list(follow(game, plays))
    assert game.phase is Phase.WON


@pytest.mark.parametrize("draw", [1, 3])
def test_no_verdict_differs_from_the_reference_and_every_line_wins(draw, soak):
    verdicts, deals = Counter(), DEALS if soak else DEALS[:80]
    for deal in deals:
        game = dealt(cards=deal["cards"], relaxed=True, draw=draw, auto_home=True).game
        winnable, plays = finish(solve(game.puzzle(), 80_000 if soak else 1_500))
        verdicts[winnable] += 1
        assert winnable in (None, deal[f"draw{draw}_winnable"] == "1"), deal["cards"]
        if winnable:
            assert_wins(game, plays)
    assert verdicts[None] <= len(deals) * (0.05 if soak else 0.3)
    assert verdicts[False] >= 3


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("draw", [1, 3])
def test_a_line_wins_from_the_middle_of_a_deal(relaxed, draw, soak):
    won = 0
    for seed in range(400 if soak else 24):
        player, whim = (
            dealt(seed, relaxed=relaxed, draw=draw, auto_home=seed % 2 == 0),
            Chance(seed),
        )
        for _ in range(seed % 12):
            moves = player.game.legal_moves(99 * CREDIT)
            player.play(whim.choice([move for move in moves if move not in (Undo(), GiveUp())]))
        if (verdict := finish(solve(player.game.puzzle(), 1_000))).winnable:
            assert_wins(player.game, verdict.plays)
            won += 1
    assert won


@pytest.mark.parametrize("redeals", [0, 1, 2, None])
@pytest.mark.parametrize("draw", [1, 3])
def test_small_positions_agree_with_a_search_that_cuts_nothing(draw, redeals, soak):
    verdicts = Counter()
    for seed in range(3_000 if soak else 80):
        puzzle = small_puzzle(seed, draw, redeals)
        if (expected := can_be_won(puzzle, 50_000 if soak else 1_500)) is not None:
            assert finish(solve(puzzle, 10**6)).winnable == expected, seed
            verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) >= 3


@pytest.mark.parametrize("redeals", [0, None])
def test_a_dead_end_is_where_no_series_of_moves_gets_anywhere(redeals, soak):
    verdicts = Counter()
    for seed in range(5_000 if soak else 300):
        puzzle = small_puzzle(seed, 3, redeals)
        expected = is_stuck(puzzle)
        assert is_dead_end(puzzle) == expected, seed
        verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) >= 3


def test_forgetting_keeps_memory_bounded_and_the_verdicts_right(monkeypatch):
    monkeypatch.setattr(search, "MEMORY", 200)
    searched = []

    def goes_on(positions):
        assert len(searching._lost) <= 200 + 64
        searched.append(positions)
        return positions < 2_000

    for deal in DEALS[:12]:
        searching = Search(dealt(cards=deal["cards"], relaxed=True).game.puzzle(), goes_on)
        assert finish(searching.run()).winnable in (None, deal["draw3_winnable"] == "1")
    assert max(searched) >= 2_000


def test_a_search_that_is_cut_short_does_not_know():
    puzzle = dealt(cards=DEALS[2]["cards"], relaxed=True).game.puzzle()
    assert finish(solve(puzzle, 10)) == (None, ())
