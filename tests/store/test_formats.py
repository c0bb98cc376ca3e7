"""A file of each released format stays here for good, and must always open whole."""

import json
import shutil
from pathlib import Path

import pytest

from casino_tui.coach.drills.drill import Drill
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action
from casino_tui.games.draw import betting
from casino_tui.games.holding import Draw
from casino_tui.games.klondike.view import GiveUp, Turn
from casino_tui.store import history
from casino_tui.store.database import FORMAT
from tests.visits import audit, play, saved_visit

SAVES = Path(__file__).with_name("saves")


@pytest.fixture
def format_1(home):
    home.mkdir()
    shutil.copy(SAVES / "format-1.sqlite3", home / "default.sqlite3")


def test_the_present_format_has_its_file():
    assert (SAVES / f"format-{FORMAT}.sqlite3").exists()


@pytest.mark.parametrize(
    ("game", "moves", "cards", "net"),
    [
        ("poker", [Draw()], "2s 2d Kc Qc Jc / 2s 2d Kc Qc 6c / 2s 2d Kc Qc Ad", 135),
        ("blackjack", [Action.DOUBLE, Action.STAND], "8h 3c Kd / 8d Ah v 6c Ts 9c", 75),
        ("draw", [Draw(), betting.Action.CALL], "Ah Ad Kh Kd Js", 10),
        ("klondike", [Turn(), GiveUp()], "3 home As Ad Ac", -37),
    ],
)
def test_the_open_round_of_each_game_plays_out(format_1, game, moves, cards, net):
    with saved_visit() as visit:
        play(visit, game, *moves)
        *_, last = (played for played in history.every_round(visit.db) if played.game == game)
        assert (last.cards, last.net) == (cards, net * CREDIT)
        audit(visit.db)


def test_settings_and_lessons_are_kept(format_1):
    with saved_visit() as visit:
        poker, blackjack = visit.tables["poker"], visit.tables["blackjack"]
        assert (visit.settings.theme, visit.settings.coach) == ("light", "warn")
        assert poker.rules.summary() == "Deuces Wild, not so ugly · 3 hands"
        assert poker.hinted
        assert (poker.bets, blackjack.bets, blackjack.rules.soft17) == ((5,), (25,), "hit")
        assert Drill(visit, "poker", "mistakes").question_now().kind == "four to a flush"
        asked = Drill(visit, "blackjack", "mistakes").question_now()
        assert asked.kind == "a pair of eights against a ten"


def test_the_records_are_kept(format_1, casino):
    stats = json.loads(casino("stats", "--json"))
    assert (stats["balance"], stats["topped_up"]) == (1849.5, 1000)
    assert stats["games"]["poker"]["costliest"][0]["kind"] == "four to a flush"
    rounds = json.loads(casino("export", "--format", "json"))
    assert [(row["outcome"], row["net"]) for row in rounds] == [
        ("no_score", -5),
        ("blackjack", 7.5),
        ("given_up", -47),
        ("folded", 0),
    ]
