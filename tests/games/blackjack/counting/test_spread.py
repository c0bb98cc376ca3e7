from math import exp, hypot, sqrt
from operator import attrgetter
from statistics import fmean, stdev

import numpy as np
import pytest
from msgspec.structs import replace

from casino_tui.core import Chance
from casino_tui.games.blackjack.counting.count import HI_LO, CountSystem
from casino_tui.games.blackjack.counting.earnings import AtCount, Earnings
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds import runs
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.rounds import Rounds
from casino_tui.games.blackjack.counting.odds.tally import Tally
from casino_tui.games.blackjack.counting.planning import chart_run
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.counting.spread import best_ramp, kelly_ramps
from casino_tui.games.blackjack.odds.basic import chart, chart_edge
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.reference import rows

USUAL = BlackjackRules()
TIGHT = BlackjackRules(decks=8, soft17="hit", surrender="none", penetration=0.8)


def reference(name, **table):
    return [
        AtCount(
            int(row.get("count") or row["true_count"]),
            *(float(row[column]) for column in ("share", "ev", "variance")),
            ev_error=float(row["ev_error"]),
        )
        for row in rows(name)
        if all(row[column] == str(value) for column, value in table.items())
    ]


def earnings(ramp, counts):
    bets = [(ramp.bet(row.count_at_bet), row) for row in counts]
    return Earnings(
        sum(row.share * bet * row.ev for bet, row in bets),
        sum(row.share * bet**2 * row.variance for bet, row in bets),
    )


def best(counts, least, most, *bankroll):
    ramps = kelly_ramps(counts, least, most)
    return best_ramp({ramp: earnings(ramp, counts) for ramp in ramps}, *bankroll)


def misses(row, known, rounds):
    """In standard errors of the difference, since the reference is a sample too."""
    their_rounds = known.variance / known.ev_error**2 / known.share
    both = sqrt(1 + rounds / their_rounds)  # for the figures whose error it does not give
    return (
        (row.share - known.share) / (both * row.share_error),
        (row.ev - known.ev) / hypot(row.ev_error, known.ev_error),
        (row.variance - known.variance) / (both * row.variance_error),
    )


def assert_matched(rules, system, theirs, rounds):
    book = Playbook.of(rules, Indices(chart(rules), None, (), system))
    tally = runs.Run.of(book, rounds, Chance(1)).tally()
    assert tally.rounds == rounds
    counts = range(theirs[0].count_at_bet, theirs[-1].count_at_bet + 1)
    ours = {row.count_at_bet: row for row in tally.by_count(counts)}
    common = [known for known in theirs if known.share * rounds > 1000]  # or errors are rough too
    found = np.array([misses(ours[known.count_at_bet], known, rounds) for known in common])
    # Among hundreds of figures, chance alone may put one 4 errors out. A bias moves many of them,
    # so it is looked for in the edges together: in their sum, and in their chi-square.
    edges = found[:, 1]
    assert abs(found).max() < 5
    assert abs(edges.sum()) < 4 * sqrt(len(edges))
    assert edges @ edges < len(edges) + 5 * sqrt(2 * len(edges))


def test_a_run_is_within_its_error_of_the_reference(soak):
    theirs = reference("blackjack_counts", decks=8, play="chart")
    assert_matched(TIGHT, HI_LO, theirs, 30_000_000 if soak else 300_000)


@pytest.mark.parametrize(
    ("system", "hands", "others", "hit_split_aces"),
    [
        ("ko", 1, 0, 0),
        ("omega-2", 1, 0, 0),
        ("hi-lo", 2, 0, 0),
        ("hi-lo", 1, 4, 0),
        ("hi-lo", 1, 0, 1),
    ],
)
def test_other_counts_and_tables_are_too(system, hands, others, hit_split_aces, soak):
    table = {"others": others, "hit_split_aces": hit_split_aces}
    theirs = reference("blackjack_systems", system=system, hands=hands, **table)
    rules = replace(USUAL, seats=hands, others=others, hit_split_aces=bool(hit_split_aces))
    assert_matched(rules, CountSystem.parse(system), theirs, 20_000_000 if soak else 200_000)


def test_the_indices_earn_as_much_as_the_published_ones():
    ramp, book = Ramp.parse(EXAMPLE), Playbook.of(USUAL, derive_indices(USUAL).best())
    priced = runs.Run.of(book, 500_000, Chance(1)).tally().price(ramp)
    won, error = priced.figure(lambda each: each.per_round)
    published = earnings(ramp, reference("blackjack_counts", decks=6, play="indices"))
    assert won == pytest.approx(published.per_round, abs=4 * error)
    assert error < priced.found.deviation / sqrt(50 * 500_000)  # the luck is out of it


@pytest.mark.parametrize("hole_card", ["peek", "none", "original-bets"])
def test_a_shuffle_after_every_round_gives_the_exact_edge(hole_card, soak):
    rules = BlackjackRules(decks=1, penetration=0, hole_card=hole_card, surrender="early-ten")
    run = chart_run(rules, 20_000_000 if soak else 100_000, Chance(1))
    (row,) = run.tally().by_count(range(1))
    assert row.ev == pytest.approx(chart_edge(rules), abs=3.5 * row.ev_error)


def test_a_seed_gives_the_same_rounds_on_any_number_of_cores():
    run, told = chart_run(replace(USUAL, penetration=0), 30_001, Chance(1)), []
    one, two = (run.tally(told.append, cores) for cores in (1, 2))
    assert (one.sums == two.sums).all()
    assert told[:3] == sorted(set(told))


def test_no_more_workers_are_asked_for_than_windows_can_wait_for(monkeypatch):
    asked = []

    def batches(batch, cores, on_cores=runs._batches):
        asked.append(cores)
        return on_cores(batch, 1)

    monkeypatch.setattr(runs, "_batches", batches)
    chart_run(USUAL, 1000, Chance(1)).tally(cores=128)
    assert asked == [61]


def test_the_errors_match_the_scatter_of_a_hundred_runs():
    ramp, run = Ramp.parse("-1:0 0:10 2:40 4:120"), chart_run(USUAL, 12_000, Chance(0))
    priced = [run._replace(seed=seed).tally().price(ramp) for seed in range(100)]
    for name in ("per_round", "deviation", "mean_bet"):
        values, errors = zip(*(each.figure(attrgetter(name)) for each in priced), strict=True)
        assert fmean(errors) == pytest.approx(stdev(values), rel=0.2), name


def test_a_ramp_weighs_the_counts_and_its_swings_are_those_of_the_real_results():
    counts = np.repeat([-30, 0, 0, 2, 2], [40, 25, 25, 6, 4])
    nets = np.repeat([-10, 10, -10, 15, -10], [40, 25, 25, 6, 4])
    rounds = Rounds(np.arange(100), counts, nets, luck=(counts == 2) * 0.1)
    found = Tally.of(rounds, rounds.shoes, HI_LO.counts).earnings(Ramp.parse("-1:0 0:10 2:2x100"))
    assert found == pytest.approx((5 - 1, 50 + 1_350 + 400 - 25, 25, 0.6))


def test_ruin_is_near_that_of_a_biased_coin():
    coin = Earnings(0.02, 1)
    assert coin.risk_of_ruin(50) == pytest.approx((49 / 51) ** 50, rel=0.002)
    assert coin.bankroll_for(exp(-2)) == pytest.approx(50)
    assert (coin.long_run, coin.score) == pytest.approx((2500, 400))
    losing = Earnings(-0.02, 1)
    assert (losing.risk_of_ruin(10**9), losing.bankroll_for(0.05), losing.score) == (1, None, 0)


@pytest.mark.parametrize("edge", [0.02, -0.02])
def test_ruin_on_a_trip_is_near_that_of_so_many_tosses(edge):
    alive = np.zeros(2051)
    alive[50] = 1
    for _ in range(2000):
        alive = np.convolve(alive, [(1 - edge) / 2, 0, (1 + edge) / 2], "same")
        alive[0] = 0
    assert Earnings(edge, 1).trip_ruin(50, 2000) == pytest.approx(1 - alive.sum(), rel=0.01)
    assert Earnings(edge, 1).trip_ruin(10**9, 2000) == 0


def test_the_best_ramp_needs_less_than_other_ramps_of_its_spread():
    counts = reference("blackjack_counts", decks=6, play="indices")
    found = best(counts, 10, 120)
    bets = [step.bet for step in found.steps]
    assert bets == sorted(bets)
    assert (found.bet(0), found.bet(10)) == (10, 120)
    for other in (EXAMPLE, "0:10 1:120", "0:10 1:20 2:40 3:60 4:80 5:100 6:120"):
        assert earnings(found, counts).score > earnings(Ramp.parse(other), counts).score


def test_a_ramp_is_sized_to_the_bankroll():
    counts = reference("blackjack_counts", decks=6, play="indices")
    for bankroll, ruin in ((12_000, 0.05), (30_000, 0.01)):
        found = earnings(best(counts, 10, 1000, bankroll, ruin), counts)
        assert 0.8 * ruin < found.risk_of_ruin(bankroll) <= ruin
    needed = earnings(best(counts, 10, 1000, 1000, 0.05), counts).bankroll_for(0.05)
    assert (
        earnings(best(counts, 10, 1000, needed + 1, 0.05), counts).risk_of_ruin(needed + 1) < 0.05
    )


def test_where_no_ramp_wins_the_best_loses_least():
    counts = reference("blackjack_counts", decks=8, play="chart")
    assert str(best(counts, 10, 12)) == "0:10 1:12"
    assert str(best(counts, 25, 25)) == "0:25"
