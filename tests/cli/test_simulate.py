import json
import re
import subprocess
import sys

import pytest

from tests.terminal import Terminal


def test_a_seed_plays_the_same_rounds(casino):
    first, again, other = (
        json.loads(casino("simulate", "poker", "--rounds", 400, "--seed", seed, "--json"))
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert (first["rounds"], first["exact"]) == (400, pytest.approx(0.995439, abs=1e-6))
    assert first["interval"][1] - first["return"] == pytest.approx(1.96 * 19.514676**0.5 / 20)


def test_the_flags_set_the_machine(casino):
    text = casino("simulate", "poker", "--rounds", 1, "--table", "jacks-8-5", "--hands", 3)
    assert "8/5 · 3 hands · bet 5 · 1 round\n" in text
    assert "97.30%" in text
    assert "an interval takes 100 rounds" in text


def test_blackjack_is_set_beside_the_chart_and_the_best_play(casino):
    text = casino("simulate", "blackjack", "--rounds", 200, "--seed", 1, "--seats", 3)
    assert "95% interval" in text
    assert "Exact, by the chart   99.67%" in text
    assert "Exact, best play" in text
    assert re.search(r"Expected +99\.\d\d% ± 0\.0\d% +by the chart, to the cut card", text)
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "Name the game"),
        (["poker", "--rounds", 0], "--rounds"),
        (["blackjack", "--rounds", 10_000_001], "--rounds"),
        (["poker", "--coins", 6], "--coins"),
        (["poker", "--seed", "x"], "--seed"),
        (["blackjack", "--decks", 9], "--decks"),
    ],
)
def test_bad_input_is_refused(casino, args, cause):
    assert cause in casino("simulate", *args, status=2)


def test_only_a_terminal_gets_a_progress_bar():
    command = [sys.executable, "-m", "casino_tui", "simulate", "poker", "--rounds", "200"]
    with Terminal(command) as terminal:
        assert terminal.exit_code() == 0
        assert b"Playing" in terminal.raw
    piped = subprocess.run(command, capture_output=True, text=True, check=True)
    assert piped.stderr == ""
    assert "Playing" not in piped.stdout
