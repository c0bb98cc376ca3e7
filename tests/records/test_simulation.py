from itertools import islice

import pytest

from casino_tui.core import Chance
from casino_tui.games.blackjack.counting.planning import blackjack_results, blackjack_rounds
from casino_tui.games.blackjack.odds.basic import chart_edge
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.video_poker.odds.planning import poker_round, poker_rounds
from casino_tui.games.video_poker.odds.returns import payback
from casino_tui.games.video_poker.paytables.reading.table import read_table
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.records.risk.simulation import estimate
from casino_tui.records.risk.walk import deviation

# With no jackpot to wait for, a few thousand rounds pin the return down.
FLAT = "[pays]\nflush = 2\nstraight = 2\nthree_of_a_kind = 2\ntwo_pair = 2\njacks_or_better = 1"


@pytest.mark.parametrize(("hands", "wild"), [(1, "false"), (3, "true")])
def test_the_machine_pays_what_the_odds_say(hands, wild):
    table = read_table(f"deuces_wild = {wild}\n{FLAT}", "flat").table
    results = list(islice(poker_rounds(PokerRules(table=table, hands=hands), 2, Chance(1)), 6_000))
    low, high = estimate(results, 2 * hands).interval
    assert low < payback(table, 2) < high
    assert high - low < 0.045
    exact = estimate(results, 2 * hands, deviation(poker_round(table, 2, hands)))
    assert exact.interval == pytest.approx((low, high), abs=0.0005)


def test_the_shoe_pays_what_the_odds_say(soak):
    # A dealer who busts this often is told from an ordinary one in a few thousand rounds.
    odd, rounds = {"dealer_stands_on": 20}, 3_000
    if soak:
        odd, rounds = {"blackjack_pays": "6:5", "soft17": "hit"}, 36_000
    rules = BlackjackRules(decks=8, penetration=0.5, **odd)
    low, high = estimate(islice(blackjack_rounds(rules, 5, Chance(1)), rounds), 5).interval
    assert low < 1 + chart_edge(rules) < high
    assert not low < 1 + chart_edge(BlackjackRules()) < high


def test_the_interval_of_a_coin_toss():
    played = estimate([200, -200] * 5_000, 2)
    assert played.payback == 1
    assert played.interval == pytest.approx((0.9804, 1.0196), abs=1e-5)


def test_a_few_rounds_get_no_interval():
    assert estimate([100, -100, 100, 100], 1) == (1.5, None)


def test_the_fast_engine_gives_results_in_money():
    results = blackjack_results(BlackjackRules(blackjack_pays="6:5"), 5, 30_000, Chance(1))
    assert results.total() == 30_000
    assert results[600] / 30_000 == pytest.approx(0.045, abs=0.004)  # a blackjack
    assert {-1_000, -500, -250, 0, 500, 1_000} < set(results)
