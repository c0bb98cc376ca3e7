import json
import re
import sys

import pytest

from casino_tui.app.main import main
from casino_tui.games.blackjack.counting.settings import CountSettings
from tests.profiles import saved_profile
from tests.terminal import Terminal

RAMP = "1:10 2:40 3:80 4:120"
QUICK = ("spread", "--play", "chart", "--seed", 1, "--rounds")


def test_the_indices_are_listed_for_people_and_for_programs(casino):
    figures = json.loads(casino("indices", "--json"))
    assert figures["insurance"] == 3
    assert figures["plays"][0] == {
        "hand": "16",
        "up": "T",
        "at_or_above": "stand",
        "below": "hit",
        "index": 0,
    }
    assert {"16", "A7", "TT"} < {play["hand"] for play in figures["plays"]}
    text = casino("indices")
    assert "Take insurance from +3 up." in text
    assert "  1    16  T      0  Stay         Hit" in text
    assert max(map(len, text.splitlines())) <= 80


def test_the_indices_of_any_count_go_to_a_file_and_come_back(casino, tmp_path):
    ko = ("indices", "--system", "KO", "--indices")
    figures = json.loads(casino(*ko, "illustrious", "--json"))
    assert (figures["system"], len(figures["plays"])) == ("ko", 21)
    assert figures["betting_correlation"] > figures["insurance_correlation"] > 0.7
    (file := tmp_path / "mine.csv").write_text(casino(*ko, "illustrious", "--format", "csv"))
    assert json.loads(casino(*ko, file, "--json")) == figures
    assert "KO count, from -20" in casino(*ko, file)
    assert "Cannot read" in casino(*ko, tmp_path, status=2)


def test_a_spread_is_priced_from_its_counts(casino):
    flags = ("--ramp", "0:0 1:10 4:100", "--per-hour", 60, "--bankroll", "2.5k")
    figures = json.loads(casino(*QUICK, "200,000", *flags, "--json"))
    counts = figures["by_count"]
    assert [row["true_count"] for row in counts] == list(range(-10, 11))
    assert sum(row["share"] for row in counts) == pytest.approx(1)
    won = sum(row["share"] * row["ev"] * row["bet"] for row in counts)
    assert figures["per_round"] == pytest.approx(won)
    text = casino(*QUICK, "2e5", *flags)
    assert f"Win an hour, 60 rounds        {60 * won:+.2f} ± " in text
    assert f"Risk of ruin with 2,500       {figures['risk_of_ruin']:.2%} ± " in text
    assert all(figures[f"{name}_error"] > 0 for name in ("deviation", "mean_bet", "risk_of_ruin"))
    assert all(row["share_error"] > 0 < row["variance_error"] for row in counts)
    assert "      0      out" in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [
        (("1", "--min-bet", 5, "--max-bet", 50), "Too close to call"),
        (("999", "--ramp", "0:0 1:10", "--penetration", 0), "It never bets"),
        (("99k", "--ramp", "0:10", "--blackjack-pays", "6:5"), "It loses to the table"),
    ],
)
def test_the_verdict_claims_no_more_than_the_run_shows(casino, flags, verdict):
    assert verdict in casino(*QUICK, *flags)


def test_a_losing_ramp_has_no_errors_of_nothing_and_no_note_on_figures_that_it_lacks(casino):
    text = casino(*QUICK, "20k", "--ramp", "0:1", "--table", "CSM 1:1", "--bankroll", 500)
    assert "Risk of ruin with 500         100.00%\n" in text
    assert "Average bet                   1.00\n" in text
    assert "SCORE" not in text


def test_the_command_for_a_kept_ramp_counts_as_the_plan_did(capsys):
    count = "--system zen --true-count round"
    with pytest.raises(SystemExit):
        main([*map(str, QUICK), "1", "--ramp", RAMP, "--keep", *count.split()])
    assert f"casino blackjack {count} --grade-by count" in capsys.readouterr().err


def test_the_best_ramp_is_not_priced_on_the_run_that_found_it(casino):
    found = json.loads(casino(*QUICK, "99k", "--min-bet", 5, "--max-bet", 60, "--json"))
    on_that_run = json.loads(casino(*QUICK, "99k", "--ramp", found["ramp"], "--json"))
    assert found["per_round"] != on_that_run["per_round"]


def test_two_hands_of_another_count_are_priced_for_a_trip(casino):
    flags = ("--system", "ko", "--ramp", "RC<=-5:10 -4:40 +3 or more:2x80", "--others", 2)
    trip = ("--bankroll", 3000, "--hours", 20)
    figures = json.loads(casino(*QUICK, "100k", *flags, *trip, "--json"))
    counts = {row["true_count"]: row for row in figures["by_count"]}
    assert max(counts, key=lambda count: counts[count]["share"]) == -20
    assert (counts[3]["bet"], counts[3]["hands"]) == (80, 2)
    assert counts[3]["variance"] > 2 * counts[2]["variance"]
    assert 0 < figures["trip_ruin"] < figures["risk_of_ruin"]
    assert figures["score"] == pytest.approx(
        1e6 * (figures["per_round"] / figures["deviation"]) ** 2
    )
    text = casino(*QUICK, "100k", *flags, *trip)
    assert f"within 20 hours             {figures['trip_ruin']:.2%} ± " in text
    assert max(map(len, text.splitlines())) <= 80


def test_a_ramp_that_is_found_fits_the_bankroll_or_says_what_would_do(casino):
    bets = (*QUICK, "200k", "--min-bet", 10, "--max-bet", 500, "--bankroll")
    figures = json.loads(casino(*bets, "40k", "--ruin", "2%", "--json"))
    assert 0.015 < figures["risk_of_ruin"] <= 0.02
    needed = re.search(r"The\ssafest\sneeds\s([\d,]+)", casino(*bets, 1000, "--keep"))[1]
    assert json.loads(casino(*bets, needed, "--json"))["fits_bankroll"]
    assert "Give --ramp" in casino("spread", status=2)


def test_a_ramp_is_kept_and_then_stands_in_for_the_flag(casino):
    found = json.loads(casino(*QUICK, "50k", "--min-bet", 5, "--max-bet", 60, "--keep", "--json"))
    with saved_profile() as profile:
        assert profile.preferences[CountSettings].ramp == found["ramp"]
        assert "in use" in casino("spread", "--ramp", RAMP, "--keep", status=2)
    assert f"Ramp: {found['ramp']}" in casino(*QUICK, 1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "Give --ramp"),
        (("--ramp", "10 40"), "not a step"),
        (("--ramp", "1: 1 unit, 2: 4 units"), "write 4 units as 40"),
        (("--ramp", RAMP, "--min-bet", 5), "not both"),
        (("--max-bet", 5), "both --min-bet and --max-bet"),
        (("--min-bet", 50, "--max-bet", 5), "more than"),
        (("--ramp", RAMP, "--rounds", "2,000,000,001"), "1 to 2,000,000,000"),
        (("--ramp", RAMP, "--rounds", "1.5"), "whole number"),
        (("--ramp", RAMP, "--bankroll", "nan"), "--bankroll"),
        (("--ramp", RAMP, "--seats", 2), "leave out --seats"),
        (("--ramp", "3:2x80", "--others", 6), "no room for 2 hands"),
        (("--ramp", RAMP, "--hours", 4), "Give a --bankroll"),
        (("--ramp", "1:1000", "--keep"), "limit of 500"),
    ],
)
def test_a_bad_question_is_refused_before_any_work(casino, flags, cause):
    assert cause in casino("spread", *flags, status=2)


def test_ctrl_c_ends_a_long_run_cleanly():
    command = (sys.executable, "-m", "casino_tui", *map(str, QUICK), "2000m", "--ramp", RAMP)
    with Terminal(command) as terminal:
        terminal.wait_for("Dealing", timeout=60)
        terminal.watch(0.3)
        terminal.send("\x03")
        assert terminal.exit_code(timeout=30) == 130
        assert not terminal.text().strip()


def test_only_the_players_own_table_brings_their_own_count(casino):
    with saved_profile() as profile:
        profile.change_settings(system="ko", indices="illustrious")
    assert json.loads(casino("indices", "--json"))["system"] == "hi-lo"
    assert json.loads(casino("indices", "--table", "mine", "--json"))["system"] == "ko"
    assert "Hi-Lo true count" in casino("chart", "--indices")
    mine = casino("chart", "--table", "mine", "--indices")
    assert mine == casino("chart", "--system", "ko", "--indices", "illustrious")
    assert "KO running count" in mine


def test_a_kept_ramp_is_priced_by_the_system_that_it_was_kept_for(casino):
    def ramp_of(*flags):
        return json.loads(casino("spread", "--play", "chart", "--rounds", "2k", "--json", *flags))[
            "ramp"
        ]

    with saved_profile() as profile:
        profile.change_settings(ramp="1:10 2:40")
        profile.change_settings(system="ko", ramp="-25:5 0:50")
    assert (ramp_of(), ramp_of("--system", "hi-lo")) == ("-25:5 0:50", "1:10 2:40")
