from collections import Counter
from itertools import product
from math import floor, prod, sqrt

import pytest

from casino_tui.games.video_poker.odds.planning import TooSpreadOut, poker_round
from casino_tui.games.video_poker.odds.returns import analyse
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.reading.table import read_table
from casino_tui.records.risk.outlook import Distribution, quantile
from casino_tui.records.risk.walk import (
    Walk,
    count_losses,
    count_paths,
    deviation,
    mean,
    sample_losses,
    sample_paths,
    sessions_to_sample,
    with_mean,
)

ROUND = {-200: 0.1, -100: 0.4, -50: 0.05, 0: 0.1, 100: 0.25, 150: 0.1}


def broke(chances, stake=100):
    return sum(chance for balance, chance in chances.items() if balance < stake)


@pytest.mark.parametrize("bankroll", [100, 275, 400])
def test_counting_agrees_with_every_path_written_out(bankroll):
    expected = Counter()
    for path in product(ROUND, repeat=5):
        balance = bankroll
        for result in path:
            balance += result if balance >= 100 else 0
        expected[balance] += prod(ROUND[result] for result in path)
    counted = count_paths(ROUND, bankroll, Walk(100, 5))
    assert {end: chance for end, chance in counted.items() if chance} == pytest.approx(
        dict(expected)
    )


def test_a_long_walk_meets_the_gamblers_ruin():
    chances = count_paths({-100: 0.4, 100: 0.6}, 300, Walk(100, 2_000))
    assert broke(chances) == pytest.approx((0.4 / 0.6) ** 3, abs=1e-9)


@pytest.mark.parametrize("result", [-100, 0, 100])
def test_a_round_with_one_result(result):
    ends = count_paths({result: 1.0}, 300, Walk(100, 9))
    assert ends == pytest.approx({max(0, 300 + 9 * result): 1.0})


def test_sampling_agrees_with_counting():
    counted = count_paths(ROUND, 2_000, Walk(100, 60))
    sampled = sample_paths(ROUND, 2_000, Walk(100, 60), 50_000, seed=1)
    assert 0.2 < broke(counted) < 0.8
    assert broke(sampled) == pytest.approx(broke(counted), abs=3 * 0.5 / sqrt(50_000))
    assert mean(sampled) == pytest.approx(mean(counted), abs=3 * deviation(counted) / sqrt(50_000))


@pytest.mark.parametrize("drift", [0, 0.7, -1.3, 130])
@pytest.mark.parametrize("bankroll", [100, 1_275])
def test_leaps_agree_with_one_round_at_a_time(bankroll, drift):
    results, rounds = {-100: 0.55, 0: 0.2, 100: 0.15, 200: 0.09, 2_500: 0.01}, 150
    live, ends = {bankroll: 1.0}, Counter()
    for number in range(rounds):
        after, extra = Counter(), floor((number + 1) * drift) - floor(number * drift)
        for (balance, chance), (result, share) in product(live.items(), results.items()):
            after[balance + result + extra] += chance * share
        ends.update({end: chance for end, chance in after.items() if end < 100})
        live = {end: chance for end, chance in after.items() if end >= 100 and chance > 1e-18}

    counted = count_paths(results, bankroll, Walk(100, rounds, drift))
    ends.update(live)
    assert [counted.get(end, 0) for end in ends] == pytest.approx(list(ends.values()), abs=1e-10)


def test_only_long_plans_at_many_hands_are_sampled():
    one, ten = (poker_round(load_table("jacks-9-6"), 5, hands) for hands in (1, 10))
    assert sessions_to_sample([one], Walk(500, 100_000)) == 0
    assert sessions_to_sample([ten], Walk(5_000, 100)) == 0
    assert sessions_to_sample([ten], Walk(5_000, 100_000)) == 1_000


def test_a_sample_is_shifted_to_the_right_mean():
    chances = with_mean({-100: 50, 100: 50}, -10)
    assert chances == pytest.approx({-100: 0.55, 100: 0.45})


@pytest.mark.parametrize(("name", "coins"), [("jacks-9-6", 5), ("joker-two-pair-20-10-6", 2)])
@pytest.mark.parametrize("hands", [1, 3])
def test_a_round_of_poker_has_the_return_of_its_table(name, coins, hands):
    chances = poker_round(load_table(name), coins, hands)
    assert sum(chances.values()) == pytest.approx(1)
    assert 1 + mean(chances) / (100 * coins * hands) == pytest.approx(
        analyse(load_table(name), coins).payback
    )


def test_each_further_hand_adds_the_same_covariance():
    one, three, ten = (
        (deviation(poker_round(load_table("jacks-9-6"), 5, hands)) / 500) ** 2 / hands
        for hands in (1, 3, 10)
    )
    assert one == pytest.approx(analyse(load_table("jacks-9-6"), 5).variance)
    assert (three - one) / 2 == pytest.approx((ten - one) / 9, rel=1e-5)
    assert three > one + 1


def test_ten_royals_at_once_are_about_as_rare_as_a_dealt_one():
    chances = poker_round(load_table("jacks-9-6"), 5, 10)
    assert chances[(40_000 - 50) * 100] == pytest.approx(4 / 2_598_960, rel=1e-6)


def test_a_huge_pay_at_many_hands_is_refused():
    table = read_table("[pays]\nroyal_flush = 100001\ntwo_pair = 2").table
    with pytest.raises(TooSpreadOut, match="10 hands"):
        poker_round(table, 5, 10)


@pytest.mark.parametrize("drift", [0, 7.3, -11.9, 260])
def test_a_drift_is_added_to_every_round(drift):
    walk = Walk(100, 40, drift)
    counted, sampled = count_paths(ROUND, 10**6, walk), sample_paths(ROUND, 10**6, walk, 20_000, 1)

    assert mean(counted) == pytest.approx(10**6 + 40 * (mean(ROUND) + drift), abs=1)
    assert mean(sampled) == pytest.approx(mean(counted), abs=3 * deviation(counted) / sqrt(20_000))


@pytest.mark.parametrize("drift", [0, 7.3, -11.9, -170])
@pytest.mark.parametrize("risk", [0.01, 0.3])
def test_the_bankroll_needed_is_the_least_within_the_risk(risk, drift):
    walk = Walk(100, 80, drift)
    needed = 100 + quantile(count_losses(ROUND, walk), 1 - risk)

    assert broke(count_paths(ROUND, needed, walk)) <= risk
    assert broke(count_paths(ROUND, needed - 50, walk)) > risk


def test_the_margins_of_sampled_losses_cover_the_counted_ones():
    walk = Walk(100, 200, 3.5)
    counted = Distribution([count_losses(ROUND, walk)], None, 0)
    sampled = [Distribution([sample_losses(ROUND, walk, 1_000, n)], None, 1_000) for n in range(40)]
    for read in (lambda losses: losses.quantile(0.95), lambda losses: losses.chance(least=4_000)):
        truth, figures = read(counted), list(map(read, sampled))
        assert truth.margin == 0
        assert sum(abs(value - truth.value) <= margin for value, margin in figures) >= 35
        assert max(margin for _, margin in figures) < truth.value / 10
