from math import exp, hypot, sqrt
from statistics import fmean, stdev

import pytest

from casino_tui.core import Chance
from casino_tui.games.blackjack.counting.odds import runs
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.counting.spread import (
    SHOWN_COUNTS,
    AtCount,
    best_ramp,
    by_count,
    play_rounds,
    price,
    shoes_dealt,
)
from casino_tui.games.blackjack.odds import chart
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.reference import rows

USUAL = BlackjackRules()
TIGHT = BlackjackRules(decks=8, soft17="hit", surrender="none", penetration=0.8)


def reference(rules, play):
    return [
        AtCount(
            int(row["true_count"]),
            round(float(row["share"]) * 300_000_000),
            *(float(row[name]) for name in ("share", "ev", "variance")),
        )
        for row in rows("blackjack_counts")
        if (int(row["decks"]), row["play"]) == (rules.decks, play)
    ]


@pytest.mark.parametrize(("rules", "play"), [(USUAL, "indices"), (TIGHT, "chart")])
def test_a_run_is_within_its_error_of_the_reference(rules, play, soak):
    rounds = 50_000_000 if soak else 1_000_000
    tally = play_rounds(rules, rounds, Chance(1), lambda *_: None, indices=play == "indices")
    ours, theirs = by_count(tally, SHOWN_COUNTS), reference(rules, play)
    assert sum(row.rounds for row in ours) == rounds
    for row, known in zip(ours, theirs, strict=True):
        # A shoe stays at a count for several rounds, so the shares vary more than a coin's would.
        assert row.share == pytest.approx(known.share, abs=12 * sqrt(known.share / rounds))
        if play == "chart" or not soak:  # the reference has other indices, and fewer
            assert row.ev == pytest.approx(known.ev, abs=3.5 * hypot(row.ev_error, known.ev_error))
    ramp = Ramp.parse("1:1 2:4 3:8 4:12")
    assert price(ramp, ours).per_round > price(ramp, theirs).per_round - 3 * price(ramp, ours).error


def test_a_seed_gives_the_same_rounds_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(runs, "_BATCH", 50)
    told = []
    one, two = (
        runs.tally_rounds(USUAL, chart(USUAL), 9_001, Chance(1), cores=cores, progress=told.append)
        for cores in (1, 2)
    )
    assert one == two
    assert told[:5] == sorted(set(told))


def test_the_errors_cover_the_scatter_of_repeated_runs():
    ramp, shoes = Ramp.parse("-1:0 0:10 2:40 4:120"), shoes_dealt(USUAL, 20_000)
    tallies = (runs.tally_rounds(USUAL, chart(USUAL), 20_000, Chance(seed)) for seed in range(20))
    priced = [price(ramp, by_count(tally), shoes) for tally in tallies]
    for figure in ("deviation", "mean_bet"):
        scatter = stdev(getattr(each, figure) for each in priced)
        assert 0.8 < fmean(getattr(each, f"{figure}_error") for each in priced) / scatter < 3


def test_the_bankroll_is_as_unsure_as_the_win():
    coin = price(Ramp.parse("0:1"), by_count({0: {1.0: 510_000, -1.0: 490_000}}))
    assert coin.bankroll_error(0.05) == pytest.approx(coin.bankroll_for(0.05) / 20, rel=0.002)
    assert coin.long_run_error == pytest.approx(coin.long_run / 10, rel=0.002)
    assert coin.ruin_error(50) == pytest.approx(exp(-1.9) - exp(-2), rel=0.01)


def test_a_ramp_weighs_the_counts():
    tally = {-30: {-1.0: 40}, 0: {1.0: 25, -1.0: 25}, 2: {1.5: 6, -1.0: 4}}
    prospect = price(Ramp.parse("-1:0 0:10 2:100"), by_count(tally))
    assert prospect.per_round == pytest.approx(5)
    assert prospect.deviation == pytest.approx(sqrt(50 + 1_350 + 400 - 25))
    assert prospect.error == pytest.approx(prospect.deviation / 10)
    assert (prospect.mean_bet, prospect.played) == pytest.approx((15, 0.6))


def test_ruin_is_near_that_of_a_biased_coin():
    prospect = price(Ramp.parse("0:1"), by_count({0: {1.0: 51, -1.0: 49}}))
    assert prospect.risk_of_ruin(50) == pytest.approx((49 / 51) ** 50, rel=0.002)
    assert prospect.bankroll_for(exp(-2)) == pytest.approx(50, rel=0.002)
    losing = price(Ramp.parse("0:1"), by_count({0: {1.0: 49, -1.0: 51}}))
    assert (losing.risk_of_ruin(10**9), losing.bankroll_for(0.05)) == (1, None)


def test_the_best_ramp_needs_less_than_other_ramps_of_its_spread():
    counts = reference(USUAL, "indices")
    best = best_ramp(counts, 10, 120)
    bets = [bet for _, bet in best.steps]
    assert bets == sorted(bets)
    assert (best.bet(0), best.bet(10)) == (10, 120)
    for other in ("1:10 2:40 3:80 4:120", "0:10 1:120", "0:10 1:20 2:40 3:60 4:80 5:100 6:120"):
        assert price(best, counts).score > price(Ramp.parse(other), counts).score


def test_where_no_ramp_wins_the_best_loses_least():
    assert str(best_ramp(reference(TIGHT, "chart"), 10, 12)) == "0:10 1:12"
    assert str(best_ramp(reference(TIGHT, "chart"), 25, 25)) == "0:25"
