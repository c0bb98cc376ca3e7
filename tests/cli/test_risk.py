import json
import re

import pytest

from tests.profiles import LOW_PAIR_OR_FLUSH, poker_hand, saved_profile


def outlook(casino, game, bankroll, bet, rounds, *flags):
    plan = ["--bankroll", bankroll, "--bet", bet, "--rounds", rounds]
    return json.loads(casino("risk", game, *plan, *flags, "--json"))


def test_one_last_hand_of_poker(casino):
    table = json.loads(casino("paytable", "jacks-9-6", "--json"))
    nothing, even = (table["frequencies"][line] for line in ("nothing", "jacks_or_better"))
    figures = outlook(casino, "poker", "5.50", 5, 1)
    assert figures["broke"] == pytest.approx(nothing)
    assert figures["ahead"] == pytest.approx(1 - nothing - even)
    assert figures["mean"] == pytest.approx(0.5 + 5 * table["return"])
    assert figures["percentiles"] == {"5": 0.5, "25": 0.5, "50": 0.5, "75": 5.5, "95": 15.5}
    assert figures["broke_margin"] == figures["mean_margin"] == 0


def test_deep_pockets_lose_just_the_house_edge(casino):
    table = ("--penetration", 0)
    played = json.loads(casino("simulate", "blackjack", "--rounds", 1, *table, "--json"))
    figures = outlook(casino, "blackjack", 10_000, 10, 100, "--seats", 2, *table)
    assert (played["expected"], played["expected_margin"]) == (played["exact"], 0)
    assert figures["broke"] == figures["cost_per_hour_margin"] == 0
    assert figures["mean"] == pytest.approx(10_000 + 100 * 20 * (played["exact"] - 1))


def test_the_cut_card_counts(casino):
    table = "blackjack --decks 1 --soft17 hit --surrender none --bet 100 --ruin 5% --rounds 200"
    dealt, off_the_top = trip(casino, table), trip(casino, f"{table} --penetration 0")

    assert off_the_top["cost_per_hour"] == pytest.approx(4.40, abs=0.005)
    assert dealt["cost_per_hour"] == pytest.approx(18, abs=2 + dealt["cost_per_hour_margin"])
    assert dealt["cost_per_hour"] - dealt["cost_per_hour_margin"] > 10
    assert dealt["mean_margin"] > 1.9 * dealt["cost_per_hour_margin"]  # over two hours
    for name in ("broke", "ahead", "mean", "return", "cost_per_hour"):
        assert dealt[f"{name}_margin"] > 0
    assert dealt["percentiles_margin"].keys() == dealt["percentiles"].keys()


def test_the_longest_trip_at_one_hand_is_exact(casino):
    figures = trip(casino, "poker --rounds 100000 --ruin 1%")
    assert (figures["bankroll_needed"], figures["bankroll_needed_margin"]) == (16_570, 0)
    assert 0.0099 < figures["broke"] <= 0.01


def test_blackjack_states_its_error(casino):
    text = casino("risk", "blackjack", "--bankroll", 300, "--rounds", 1000)
    broke, margin = map(float, re.search(r"going broke +(\S+)% ± (\S+)%", text).groups())
    # Brownian motion with this drift and a deviation of 1.14 bets reaches the floor 44% of times.
    assert broke == pytest.approx(44, abs=2)
    assert 0 < margin < 1.5
    figures = [line for line in text.splitlines() if re.match(r"Chance|Aver|Cost|.*(most|█)", line)]
    assert len(figures) > 12
    assert all(" ± " in line for line in figures)
    assert max(map(len, text.splitlines())) <= 80
    assert "95% error" in " ".join(text.split())


def test_a_sampled_answer_has_an_error_even_when_all_sessions_agree(casino):
    figures = outlook(casino, "poker", 50, 5, 100_000, "--table", "jacks-6-5", "--hands", 10)
    assert figures["broke"] == pytest.approx(1)
    assert figures["broke_margin"] > 0.001


def test_the_plot_accounts_for_everyone(casino):
    text = casino("risk", "poker", "--bankroll", 200, "--hands", 3, "--rounds", 50)
    assert "bet 3 × 5" in text
    bands = re.findall(r"^ *(?:broke|\S+ to \S+|\S+ or more) +<?(\S+)%", text, re.MULTILINE)
    assert len(bands) > 5
    assert sum(map(float, bands)) == pytest.approx(100, abs=0.1)
    assert max(map(len, text.splitlines())) <= 80


def trip(casino, flags):
    return json.loads(casino("risk", *flags.split(), "--json"))


def test_money_is_credits_times_the_denomination(casino):
    credits = outlook(casino, "poker", 200, 5, 300)
    money = trip(casino, "poker --denomination 25c --bankroll $50 --hours 0.5 --per-hour 600")

    assert (money["rounds"], money["broke"]) == (300, credits["broke"])
    assert money["mean"] == pytest.approx(credits["mean"] / 4)
    assert money["cost_per_hour"] == pytest.approx(600 * 1.25 * (1 - 0.99543904))


def test_cashback_adds_its_share_of_every_bet(casino):
    figures = trip(casino, "poker --table joker --rounds 50 --per-hour 50 --cashback 0.5%")

    gain = 50 * 5 * (1.006462966 - 1 + 0.005)
    assert figures["cost_per_hour"] == pytest.approx(-gain)
    assert figures["mean"] == pytest.approx(1000 + gain, abs=0.011)


def test_the_bankroll_needed_is_just_enough(casino):
    plan = "poker --denomination 0.25 --hours 1 --cashback 0.3%"
    figures = trip(casino, f"{plan} --ruin 5%")
    less = trip(casino, f"{plan} --bankroll {figures['bankroll_needed'] - 1.25}")

    assert figures["bankroll"] == figures["bankroll_needed"]
    assert figures["broke"] <= 0.05 < less["broke"]


def test_ones_own_mistakes_count_on_request(casino):
    with saved_profile() as profile:
        for _ in range(20):
            poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
        profile.coach.wait()
    cost = json.loads(casino("stats", "--json"))["games"]["poker"]["mistake_cost"]
    figures = trip(casino, "poker --mistakes --rounds 10")

    assert 0 < figures["mistakes"] == pytest.approx(cost / (20 * 5))
    assert figures["cost_per_hour"] == pytest.approx(600 * 5 * (1 - 0.99543904 + cost / 100))
    assert "  mistakes  " in casino("risk", "poker", "--mistakes", "--rounds", 10)


@pytest.mark.parametrize(
    "flag", ["--bankroll", "--bet", "--rounds", "--denomination", "--per-hour", "--ruin"]
)
@pytest.mark.parametrize("value", ["nan", "inf", "0", "-5", "", "1e400", "0.001", "9" * 30])
def test_a_figure_that_is_no_amount_is_refused(casino, flag, value):
    assert flag[2:] in casino("risk", "blackjack", flag, value, status=2)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "Name the game"),
        (["poker", "--bet", 6], "1 to 5 credits"),
        (["blackjack", "--bet", 501], "1 to 500 credits"),
        (["blackjack", "--bankroll", 9], "takes 10, more than the bankroll of 9"),
        (["poker", "--bankroll", 49, "--hands", 10], "takes 50"),
        (["poker", "--hours", 2, "--rounds", 5], "not both"),
        (["poker", "--hours", 200], "not '120000'"),
        (["poker", "--cashback", 0.5], "with its sign"),
        (["poker", "--mistakes"], "you have made 0"),
        (
            ["poker", "--denomination", 5, "--bankroll", 20],
            "takes 25, more than the bankroll of 20",
        ),
        (["poker", "--rounds", 100_001], "1 to 100,000 rounds"),
        (["poker", "--bankroll", 1_000_000_001], "up to 1,000,000,000"),
    ],
)
def test_a_plan_past_a_limit_is_refused(casino, args, cause):
    assert cause in casino("risk", *args, status=2)
