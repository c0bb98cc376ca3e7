import json
import subprocess
import sys
from pathlib import Path

import pytest

import casino_tui
from casino_tui.app.catalog import GAMES

PACKAGE = Path(casino_tui.__file__).parent
CASINO = (sys.executable, "-m", "casino_tui")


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
        (["blakjack"], "Did you mean blackjack?"),
        (["--practice", "reset", "--yes"], "--practice does not go before reset"),
        (["--seed", "1", "simulate", "poker"], "--seed"),
        (["drill", "poker", "--cards", "Ah"], "--cards"),
        (["advise", "16", "--up", "T"], "depend on the cards"),
        (["blackjack", "--decks", "9"], "--decks"),
        (["blackjack", "--penetration", "nan"], "Penetration"),
        (["poker", "--table", "jocks"], "jocks"),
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


SCREEN_MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for pattern in (
        "ui/**/*.py",
        "app/*.py",
        "app/drills/*.py",
        "app/pages/**/*.py",
        "games/*/screens/**/*.py",
    )
    for path in PACKAGE.glob(pattern)
    if (path.stem, sys.platform) != ("posix_driver", "win32")
]


def loaded_by(code):
    script = f"import atexit, sys\natexit.register(lambda: print(*sys.modules))\n{code}"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert output.returncode == 0, output.stderr
    return set(output.stdout.splitlines()[-1].split())


def test_no_analysis_command_loads_textual():
    modules = loaded_by("from casino_tui.app.main import main; main(['--help'])")
    assert "casino_tui.app.commands.stats" in modules
    assert "textual" not in modules


def test_a_sum_loads_neither_the_coach_nor_the_other_games():
    modules = loaded_by("from casino_tui.app.main import main; main(['advise', 'T6', '--up', 'T'])")
    assert "casino_tui.games.blackjack.odds" in modules
    assert not modules & {"casino_tui.coach", "casino_tui.games.video_poker.state"}


def test_a_table_starts_without_the_other_games():
    modules = loaded_by(
        "import asyncio\n"
        "from casino_tui.app.casino_app import CasinoApp\n"
        "from casino_tui.app.saves.playing import LaunchOptions, open_profile\n"
        "async def start():\n"
        "    with open_profile(LaunchOptions(game='draw')) as profile:\n"
        "        async with CasinoApp(profile, 'draw').run_test() as pilot: await pilot.pause()\n"
        "asyncio.run(start())"
    )
    assert "casino_tui.games.draw.screens.table" in modules
    assert not {f"casino_tui.games.{game}.state" for game in ("blackjack", "klondike")} & modules


def test_no_screen_loads_numpy():
    modules = loaded_by("\n".join(f"import {name}" for name in SCREEN_MODULES))
    assert {"casino_tui.app.drills.screen", "casino_tui.games.draw.screens.table"} <= modules
    assert "numpy" not in modules


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("args", [["stats"], ["export"], ["hold", "AhKhQhJh9c"]])
def test_output_that_cannot_be_written_gets_one_line(args):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*CASINO, *args], stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.stderr == "casino: Cannot use standard output: No space left on device.\n"
    assert run.returncode == 2


def test_redirected_output_keeps_its_suits_whatever_the_code_page(monkeypatch, warm_cache):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "♠" in subprocess.check_output([*CASINO, "strategy"]).decode("utf-8")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (["paytable", "jacks or better 8/5"], ["paytable", "jacks-8-5"]),
        (["risk", "poker", "--bankroll", "1,200"], ["risk", "poker", "--bankroll", "1200"]),
        (["advise", "T6", "--up", "T", "--penetration", "75%"], ["advise", "T 6", "--up", "T"]),
    ],
)
def test_what_the_screens_show_can_be_typed(casino, typed, clean):
    assert casino(*typed) == casino(*clean)
