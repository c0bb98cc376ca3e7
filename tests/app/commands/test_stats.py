import csv
import io
import json

import pytest

from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.records.export import write_csv
from casino_tui.store.history import Round
from tests.profiles import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_profile, stack


@pytest.fixture
def evening():
    """A flush for 30, a mistake that loses 5, a natural on 5, and a round left open."""
    with saved_profile() as profile:
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
        stack(profile, "blackjack", "Ah 9c Kd 8s  Th 9d 6c 8c")
        play(profile, "blackjack", Deal((5,)), Deal((10,)))
        profile.coach.wait()
        yield profile


def test_stats_count_finished_rounds_while_the_game_is_open(casino, evening):
    stats = json.loads(casino("stats", "--json"))
    assert stats["balance"] == 1000 + 25 - 5 + 7.5 - 10
    figures = {
        name: (game["rounds"], game["staked"], game["returned"], game["best_win"])
        for name, game in stats["games"].items()
    }
    assert figures == {
        "poker": (2, 10, 30, 25),
        "blackjack": (1, 5, 12.5, 7.5),
        "draw": (0, 0, 0, 0),
        "klondike": (0, 0, 0, 0),
    }
    assert stats["games"]["poker"]["hands"] == {"flush": 1, "no_score": 1}


def test_the_result_is_split_into_parts_that_add_up(casino, evening):
    poker = json.loads(casino("stats", "--json"))["games"]["poker"]
    assert poker["accuracy"] == 0.5
    assert poker["result"] == {"house_edge": -0.05, "mistakes": -1.95, "luck": 22}
    assert poker["costliest"] == [{"kind": "four to a flush", "cost": poker["mistake_cost"]}]


def test_stats_in_words(casino, evening):
    text = casino("stats")
    assert text.startswith("1,017.50 credits after 3 rounds")
    assert "1 of 2" in text
    assert "1,030 ┤" in text


def test_a_new_player_has_empty_records_and_no_file(casino, home):
    assert json.loads(casino("stats", "--json"))["balance"] == 1000
    assert json.loads(casino("export", "--format", "json")) == []
    assert "No profiles yet" in casino("profiles")
    assert not home.exists()


def test_json_and_csv_tell_the_same_rounds(casino, evening):
    rounds = json.loads(casino("export", "--format", "json"))
    assert [(row["game"], row["net"], row["mistakes"]) for row in rounds] == [
        ("poker", 25, 0),
        ("poker", -5, 1),
        ("blackjack", 7.5, 0),
    ]
    assert rounds[1]["moves"].startswith("Dealt 4h 4c 9h Jh 2h | Hold 4h 4c |")
    assert rounds[1]["grades"].startswith("Hold 4♥ 9♥ J♥ 2♥.")

    text = casino("export", "--format", "csv")
    assert text.startswith("\ufeffround,time,")
    for row, same in zip(csv.DictReader(io.StringIO(text[1:])), rounds, strict=True):
        assert row | {"time": ""} == {name: str(x) for name, x in same.items()} | {"time": ""}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", ' "=1', "a;=1", "a\n=1"])
def test_no_cell_becomes_a_formula(text):
    out = io.StringIO()
    write_csv([Round(1, "poker", 0, text, "", 500, 0, [], [], [])], out)
    (row,) = csv.DictReader(io.StringIO(out.getvalue()))
    assert row["rules"].replace("'", "") == text
    for separator in ",;\t\n":
        for cell in row["rules"].split(separator):
            assert not cell.lstrip(' "').startswith(tuple("=+-@"))
    assert row["net"] == "-5.0"


def test_the_file_name_chooses_the_format(casino, evening, tmp_path):
    casino("export", "--output", tmp_path / "rounds.json")
    assert len(json.loads((tmp_path / "rounds.json").read_text())) == 3


def test_an_export_that_cannot_be_written_says_where(casino, evening, home):
    assert "nowhere" in casino("export", "--output", home / "nowhere" / "a.csv", status=2)
    assert "saved game" in casino("export", "--output", home / "default.sqlite3", status=2)


@pytest.mark.parametrize("command", ["stats", "export", "reset"])
def test_a_misspelt_profile_is_no_new_player(casino, command):
    assert "no profile 'nobody'" in casino(command, "--profile", "nobody", status=2)
    assert "cannot name a profile" in casino("--profile", "../x", command, status=2)


def test_a_mistake_counts_once_its_round_is_over(casino):
    def blackjack():
        profile.coach.wait()
        return json.loads(casino("stats", "--json"))["games"]["blackjack"]

    with saved_profile() as profile:
        stack(profile, "blackjack", "6h 6c 5d Ts 2c")
        play(profile, "blackjack", Deal((10,)), Action.HIT)
        assert (blackjack()["mistakes"], blackjack()["result"]["mistakes"]) == (0, 0)
        play(profile, "blackjack", Action.STAND)
        assert blackjack()["mistakes"] == 1
