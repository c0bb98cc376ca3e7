import json
import subprocess
import sys

import pytest

from casino_tui.app.main import main
from casino_tui.app.saves.playing import open_profile
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.open_profile import LaunchOptions
from tests.cli.output import lines
from tests.reference import rows

# With these gone from one deck, T 6 against an ace leaves a five and a ten.
ALL_BUT_TWO = "AAA 2222 3333 4444 555 666 7777 8888 9999 " + "T" * 14


def advice(casino, *args):
    return json.loads(casino("advise", *args, "--json"))


def flags_of(row):
    flags = []
    for name in (option.name for option in BlackjackRules.OPTIONS if option.name in row):
        flag = name.replace("_", "-")
        flags.append(
            {"yes": f"--{flag}", "no": f"--no-{flag}"}.get(row[name], f"--{flag}={row[name]}")
        )
    return flags


def test_json_has_the_reference_values_of_the_legal_plays(casino):
    for row in rows("blackjack_hands")[::25]:
        hand = (row["player"], "--up", row["up"], "--removed", row["removed"])
        plays = {
            play: float(row[play]) for play in ("stand", "hit", "double", "split") if row[play]
        }
        rules = {name: value for name, value in row.items() if name != "double"}
        assert advice(casino, *hand, *flags_of(rules), "--surrender", "none") == {
            "best": max(plays, key=plays.get),
            "ev": pytest.approx(plays, abs=1e-9),
        }


def test_suits_and_pictures_change_nothing(casino):
    plain = advice(casino, "T 6", "--up", "T")

    assert plain["best"] == "surrender"
    assert advice(casino, "kh", "6♠", "--up", "10c") == plain


def test_plays_are_ranked(casino):
    shown = lines(casino("advise", "T 6", "--up", "T"))

    assert shown[-6:] == [
        "Surrender -0.500000 best",
        "Hit -0.534676 0.034676",
        "Stay -0.540954 0.040954",
        "Double -1.069351 0.569351",
        "",
        "Surrender.",
    ]


def test_a_departure_from_the_chart_is_pointed_out(casino):
    verdict = lines(casino("advise", "4 4 4 4", "--up", "T"))[-1]

    assert verdict.startswith("Stay. The chart")
    assert verdict.endswith("says hit.")


@pytest.mark.parametrize(
    ("hand", "flags", "plays"),
    [
        ("8 8", [], "stand hit double split surrender"),
        ("8 8", ["--max-hands", 1, "--double", "9-11"], "stand hit surrender"),
        ("8 8", ["--split-hands", 3], "stand hit double split"),
        ("8 8", ["--split-hands", 4, "--no-das"], "stand hit"),
        ("A A", ["--split-hands", 2, "--resplit-aces"], "stand split"),
        ("A 5", ["--split-hands", 2], "stand"),
        ("5 3 2", ["--seats", 3, "--penetration", 0.5], "stand hit"),
        ("7 7 7", [], "stand"),
    ],
)
def test_only_legal_plays_are_valued(casino, hand, flags, plays):
    assert list(advice(casino, hand, "--up", "A", *flags)["ev"]) == plays.split()
    assert "best" in casino("advise", hand, "--up", "A", *flags)


@pytest.mark.parametrize(("pays", "value"), [("3:2", 1.5), ("6:5", 1.2)])
def test_a_natural_is_worth_its_pay(casino, pays, value):
    hand = ("A K", "--up", "T", "--blackjack-pays", pays)

    assert advice(casino, *hand) == {"best": "stand", "ev": {"stand": value}}
    assert f"A blackjack pays {pays}." in casino("advise", *hand)


def test_ace_and_ten_after_a_split_is_a_plain_21(casino):
    assert 0.8 < advice(casino, "A K", "--up", 6, "--split-hands", 2)["ev"]["stand"] < 1


def test_insurance_is_valued_only_where_it_is_offered(casino):
    full = casino("advise", "9 7", "--up", "A", "--decks", 1)
    rich = casino("advise", "T 6", "--up", "A", "--decks", 1, "--removed", ALL_BUT_TWO)

    assert f"is worth {16 / 49 - 33 / 49 / 2:+.6f}: decline it." in full
    assert "is worth +0.250000: take it." in rich
    assert "Insurance" not in casino("advise", "9 7", "--up", "T")
    assert "Insurance" not in casino("advise", "9 4 3", "--up", "A")


@pytest.mark.parametrize(
    ("hand", "up", "best"),
    [("10-6", "10", "surrender"), ("A-6", "3", "double"), ("6-6-4-Ace", "Ace", "stand")],
)
def test_hands_are_read_as_players_write_them(casino, hand, up, best):
    assert advice(casino, hand, "--up", up)["best"] == best


@pytest.mark.parametrize(
    ("flags", "includes"),
    [
        (["--hole-card", "none"], True),
        (["--hole-card", "original-bets"], True),
        (["--surrender", "early"], True),
        (["--surrender", "early-ten"], False),
    ],
)
def test_it_says_when_the_dealers_blackjack_is_included(casino, flags, includes):
    hand, natural = ("T 9", "--up", "A"), 95 / 309 * includes
    peeked = advice(casino, *hand)["ev"]["stand"]

    assert ("include the dealer's blackjack" in casino("advise", *hand, *flags)) == includes
    assert advice(casino, *hand, *flags)["ev"]["stand"] == pytest.approx(
        (1 - natural) * peeked - natural
    )


def test_the_peek_can_give_the_next_card_away(casino):
    values = advice(casino, "T 6", "--up", "A", "--decks", 1, "--removed", ALL_BUT_TWO)["ev"]

    assert (values["hit"], values["double"]) == pytest.approx((-1, -2))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["T 6"], "--up"),
        (["soft 18", "--up", 9], "give those"),
        (["T 6", "--up", 5, "--table", "6D X17"], "'X17'"),
        (["T 6", "--up", 5, "--table", "mine", "--profile", "nobody"], "no profile 'nobody'"),
        (["T", "--up", 5], "at least two cards, not 1"),
        (["", "--up", 5], "at least two cards, not 0"),
        (["T 6 9", "--up", 5], "bust, with 25"),
        (["T 1", "--up", 5], "Unknown card '1'"),
        (["T 6", "--up", "5 5"], "one card, not 2"),
        (["T 6", "--up", ""], "one card, not 0"),
        (["T 6", "--up", 5, "--removed", "x"], "Unknown card 'x'"),
        (["A A A", "--up", "A", "--removed", "A", "--decks", 1], "aces: 5 are given"),
        (["T 6", "--up", 5, "--removed", "K" * 96], "6 decks have only 96"),
        (["T 6", "--up", "A", "--decks", 1, "--removed", f"{ALL_BUT_TWO} 5"], "dealer blackjack"),
        (["T 6", "--up", "A", "--decks", 1, "--removed", f"{ALL_BUT_TWO} 5 T"], "hole card"),
        (["8 8", "--up", 5, "--split-hands", 3, "--max-hands", 2], "--max-hands 2"),
        (["T 6", "--up", 5, "--decks", 9], "--decks"),
    ],
)
def test_bad_input_is_refused(casino, args, cause):
    assert cause in casino("advise", *args, status=2)


@pytest.mark.parametrize("command", ["edge", "edge --json", "chart", "advise T 6 --up T"])
def test_a_figure_that_penetration_cannot_change_says_so(command, capsys):
    def printed(*flags):
        with pytest.raises(SystemExit):
            main([*command.split(), *flags])
        return capsys.readouterr()

    usual, half = printed(), printed("--penetration", "0.5")
    assert (half.out, usual.err) == (usual.out, "")
    assert "the figures are for a full shoe" in half.err


def test_the_edge_names_its_shoe(casino):
    assert "from a full shoe." in casino("edge", "--penetration", 0.5)
    assert "from a full shoe less the cards removed." in casino("edge", "--removed", "5 5")


def test_the_edge_is_the_reference_one(casino):
    row = rows("blackjack_edges")[0]
    value = float(row["player_ev"])

    assert json.loads(casino("edge", *flags_of(row), "--json")) == {
        "player_ev": pytest.approx(value, abs=1e-9)
    }
    assert f"The player has an edge of {value:.4%}." in casino("edge", *flags_of(row))


@pytest.mark.parametrize(
    "flags",
    [["--table", "6D H17 DAS LS"], ["--soft17", "h17"], ["--decks", 6, "--table", "AC H17"]],
)
def test_a_table_is_given_in_shorthand_and_changed_by_flags(casino, flags):
    edge = json.loads(casino("edge", *flags, "--json"))["player_ev"]

    assert edge == pytest.approx(-0.005272, abs=1e-6)


def test_mine_is_the_table_last_played_even_by_flag(casino):
    with open_profile(
        LaunchOptions(profile="ann", game="blackjack", flags={"decks": 2})
    ) as profile:
        profile.table(Blackjack).play(Deal((1,)))
    hand = ("advise", "T 6", "--up", 5, "--table", "mine")

    assert casino(*hand).startswith("6 decks")
    assert casino(*hand, "--profile", "ann").startswith("2 decks")
    assert casino("--profile", "ann", *hand, "--soft17", "hit").startswith("2 decks · dealer hits")


def test_the_edge_follows_the_cards_removed(casino):
    assert "The house has" in casino("edge", "--decks", 1, "--removed", "AAAA")
    assert "Too many aces" in casino("edge", "--decks", 1, "--removed", "AAAAA", status=2)


def test_textual_is_not_loaded():
    command = [sys.executable, "-X", "importtime", "-m", "casino_tui", "advise", "T6", "--up", "T"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "numpy" in imports
    assert "textual" not in imports
