import json
import subprocess
import sys

import pytest

from casino_tui.games.catalog import GAMES


def test_a_showdown_names_every_winner(casino):
    hands = "Ah Ad Kh Kd Jc", "as,ac,ks,kc,10d", "A♠A♣K♠K♣J♦"
    assert json.loads(casino("showdown", hands[0], hands[1], "--json")) == {
        "hands": [
            {"cards": ["Ah", "Ad", "Kh", "Kd", "Jc"], "type": "two_pair", "score": 141311000000},
            {"cards": ["As", "Ac", "Ks", "Kc", "Td"], "type": "two_pair", "score": 141310000000},
        ],
        "winners": [0],
    }
    assert json.loads(casino("showdown", hands[0], hands[2], "--json"))["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["showdown", "Ah Kh Qh Jh 1x", "2c 3c 4c 5c 7d"], "1x"),
        (["showdown", "Ah Ah Qh Jh 9c", "2c 3c 4c 5c 7d"], "Ah"),
        (["showdown", "Ah Kh", "2c 3c 4c 5c 7d"], "five"),
        (["roulette"], "roulette"),
        (["blackjack", "--decks", "9"], "--decks"),
        (["blackjack", "--penetration", "nan"], "Penetration"),
        (["poker", "--table", "jacks"], "jacks"),
        (["poker", "--bet", "6"], "--bet"),
        (["poker", "--cards", "Ah Zz"], "Zz"),
        (["drill", "count", "--pace", "99"], "--pace"),
        *[(args, "need a terminal") for args in ([], ["drill", "poker"], *([g] for g in GAMES))],
    ],
)
def test_bad_input_gets_one_line_and_makes_no_file(casino, home, args, cause):
    assert cause in casino(*args, status=2)
    assert not home.exists()


def test_every_command_has_help(casino):
    listing = casino("--help").partition("Commands:\n")[2]
    assert "..." not in listing
    for line in listing.splitlines():
        assert casino(line.split()[0], "--help").startswith("Usage: casino")


def loaded_by(code):
    script = f"import atexit, sys\natexit.register(lambda: print(*sys.modules))\n{code}"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert output.returncode == 0, output.stderr
    return set(output.stdout.splitlines()[-1].split())


def test_no_analysis_command_loads_textual():
    modules = loaded_by("from casino_tui.cli import main; main(['--help'])")
    assert "casino_tui.cli.records" in modules
    assert "textual" not in modules


def test_no_screen_loads_numpy():
    modules = loaded_by(
        "import pkgutil, casino_tui.ui as ui\n"
        "for found in pkgutil.walk_packages(ui.__path__, 'casino_tui.ui.'): __import__(found.name)"
    )
    assert "casino_tui.ui.screens.drill" in modules
    assert "numpy" not in modules
