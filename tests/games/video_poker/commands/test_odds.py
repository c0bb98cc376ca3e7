import io
import json
import subprocess
import sys

import pytest

from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.paytables.own import as_text

HAND = "Ah Kh Qh Jh 9c"


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_json_has_all_32_holds_best_first_with_cards_as_typed(casino):
    holds, card = json.loads(casino("hold", "jh 9C AH K♥ Qh", "--json")).values()
    printed = json.loads(casino("strategy", "--json"))["lines"][card["line"] - 1]

    # A royal, eight flushes, three straights and twelve high pairs.
    assert holds[0] == {"hold": ["Jh", "Ah", "Kh", "Qh"], "ev": (800 + 48 + 12 + 12) / 47}
    assert len({tuple(hold["hold"]) for hold in holds}) == 32
    assert holds == sorted(holds, key=lambda hold: -hold["ev"])
    assert card["hold"] == holds[0]["hold"]
    assert "to a royal" in printed["text"]


def test_fewer_coins_lose_the_royal_bonus(casino):
    shown = casino("hold", *HAND.split(), "--coins", 1)

    assert f"{(250 + 48 + 12 + 12) / 47:.6f}" in shown


def test_holds_are_ranked_with_their_chances(casino):
    shown = lines(casino("hold", HAND))

    assert "Ah Kh Qh Jh -- four to a royal 18.553191 best" in shown
    assert "Royal flush 2.1277% - -" in shown
    assert shown[-1] == "Hold four to a royal: Ah Kh Qh Jh."


@pytest.mark.parametrize(
    ("hand", "verdict"),
    [
        ("9c 9d 9h 9s 3c", "Hold four of a kind: 9c 9d 9h 9s. 2 holds tie for best."),
        ("2c 4d 7h 9s Tc", "Hold nothing."),
    ],
)
def test_the_verdict(casino, hand, verdict):
    assert lines(casino("hold", hand))[-1] == verdict


def test_one_table(casino):
    figures = json.loads(casino("paytable", "jacks-9-6", "--json"))
    shown = lines(casino("paytable", "jacks-9-6"))

    assert (round(figures["return"], 6), round(figures["variance"], 5)) == (0.995439, 19.51468)
    assert figures["frequencies"]["nothing"] == pytest.approx(0.545434669)
    assert "Royal flush 4,000 0.0025% 40,390.5 1.9807%" in shown
    assert shown[-1] == "Perfect play returns 99.5439%, with variance 19.51."
    assert shown[-2] == "The machine breaks even with a royal of 4,880."


@pytest.mark.parametrize(
    "pays", ["Royal = 0\nFlush = 200", "Royal = 800\nTwo pair = 3\nAny pair = 1"]
)
def test_the_break_even_royal_is_the_least_that_returns_the_stake(casino, tmp_path, pays):
    def figures(text):
        (tmp_path / "t.txt").write_text(f"[pays]\n{text}")
        return json.loads(casino("paytable", tmp_path / "t.txt", "--coins", 1, "--json"))

    royal, rest = figures(pays)["break_even_royal"], pays.partition("\n")[2]
    assert figures(f"Royal = {royal}\n{rest}")["return"] >= 1
    assert royal == 0 or figures(f"Royal = {royal - 1}\n{rest}")["return"] < 1


def test_tables_side_by_side(casino):
    names = ["jacks-9-6", "8/5 BP", "NSUD"]
    tables = json.loads(casino("paytable", *names, "--json"))["tables"]
    shown = lines(casino("paytable", *names))

    assert [table["table"] for table in tables] == names
    assert "Royal flush 4,000 4,000 4,000" in shown
    assert "Four aces - 400 -" in shown
    assert "Return 99.5439% 99.1660% 99.7283%" in shown


@pytest.mark.parametrize(
    "command",
    ["paytable -", "strategy - --level simple", "strategy - --level simple --format html"],
)
def test_what_was_assumed_is_printed(casino, monkeypatch, command):
    pasted = as_text(built_in("deuces-nsu")).partition("wild =")[0].encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pasted)))

    assert "Assumed from the hands that deuces are wild" in casino(*command.split())


def test_a_hand_with_the_joker(casino):
    shown = lines(casino("hold", "Jk Ah Kh Qh Jh", "--table", "deuces-joker-12-9"))

    assert shown[-1].endswith(": Ah Kh Qh Jh.")


def test_all_tables(casino):
    tables = json.loads(casino("paytable", "--json"))["tables"]

    assert [table["table"] for table in tables] == list(BUILT_IN)
    assert round(tables[0]["return"], 6) == 0.995439
    assert lines(casino("paytable"))[5] == "deuces-full-pay Deuces Wild, full pay 100.7620% 25.83"


def test_a_users_table_keeps_its_name_as_text_and_fits_80_columns(casino, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "[red]Bar[/] :smile:"\n[pays]\nThree of a Kind = 200000\nflush = 0')

    for command in (["hold", "7c 7d 7h Ks 2c", "--table", path], ["paytable", path]):
        shown = casino(*command)
        assert shown.startswith("[red]Bar[/] :smile:, 5 coins")
        assert max(map(len, shown.splitlines())) <= 80
        assert "…" not in shown


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["hold", "Ah Kh"], "five cards, not 2"),
        (["hold", "Ah Ah Qh Jh 9c"], "Repeated card Ah"),
        (["hold", "Ah Kh Qh Jh 9x"], "'9x'"),
        (["hold", HAND, "--coins", 6], "--coins"),
        (["hold", HAND, "--table", "keno"], "casino paytable lists them"),
        (["hold", "Jk Ah Kh Qh Jh"], "Jacks or Better 9/6 has no joker"),
        (["paytable", "lost.toml"], "'lost.toml'"),
        (["paytable", "--coins", 0], "--coins"),
    ],
)
def test_refusals_name_the_cause(casino, args, cause):
    assert cause in casino(*args, status=2)


def test_textual_is_not_imported():
    command = [sys.executable, "-X", "importtime", "-m", "casino_tui", "hold", HAND]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "numpy" in imports
    assert "textual" not in imports
