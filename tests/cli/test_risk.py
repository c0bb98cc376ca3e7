import json
import re

import pytest


def outlook(casino, game, bankroll, bet, rounds, *flags):
    plan = ["--bankroll", bankroll, "--bet", bet, "--rounds", rounds]
    return json.loads(casino("risk", game, *plan, *flags, "--json"))


def test_one_last_hand_of_poker(casino):
    table = json.loads(casino("paytable", "jacks-9-6", "--json"))
    nothing, even = (table["frequencies"][line] for line in ("nothing", "jacks_or_better"))
    assert outlook(casino, "poker", "5.50", 5, 1) == {
        "broke": pytest.approx(nothing),
        "broke_margin": 0,
        "ahead": pytest.approx(1 - nothing - even),
        "mean": pytest.approx(0.5 + 5 * table["return"]),
        "percentiles": {"5": 0.5, "25": 0.5, "50": 0.5, "75": 5.5, "95": 15.5},
    }


def test_deep_pockets_lose_just_the_house_edge(casino):
    played = json.loads(casino("simulate", "blackjack", "--rounds", 1, "--json"))
    figures = outlook(casino, "blackjack", 10_000, 10, 100, "--seats", 2)
    assert figures["broke"] == 0
    assert figures["mean"] == pytest.approx(10_000 + 100 * 20 * (played["exact"] - 1))


def test_blackjack_states_its_error(casino):
    text = casino("risk", "blackjack", "--bankroll", 300, "--rounds", 1000)
    broke, margin = map(float, re.search(r"going broke +(\S+)% ± (\S+)%", text).groups())
    # Brownian motion with this drift and a deviation of 1.14 bets reaches the floor 44% of times.
    assert broke == pytest.approx(44, abs=1.5)
    assert 0 < margin < 1.5
    assert "95% error" in " ".join(text.split())


def test_a_sampled_answer_has_an_error_even_when_all_sessions_agree(casino):
    figures = outlook(casino, "poker", 5, 1, 100_000, "--table", "jacks-6-5")
    assert figures["broke"] == pytest.approx(1)
    assert figures["broke_margin"] > 0.001


def test_the_plot_accounts_for_everyone(casino):
    text = casino("risk", "poker", "--bankroll", 200, "--hands", 3, "--rounds", 50)
    assert "bet 3 × 5" in text
    bands = re.findall(r"^ *(?:broke|\S+ to \S+|\S+ or more) +<?(\S+)%", text, re.MULTILINE)
    assert len(bands) > 5
    assert sum(map(float, bands)) == pytest.approx(100, abs=0.1)
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("flag", ["--bankroll", "--bet", "--rounds"])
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
        (["poker", "--rounds", 100_001], "1 to 100,000 rounds"),
        (["poker", "--bankroll", 1_000_000_001], "up to 1,000,000,000"),
    ],
)
def test_a_plan_past_a_limit_is_refused(casino, args, cause):
    assert cause in casino("risk", *args, status=2)
