import json
import re

from tests.cli.output import lines


def test_the_chart_reads_without_colour(casino):
    text = casino("chart")

    assert "\x1b" not in text
    assert {
        "Hard 2 3 4 5 6 7 8 9 T A",
        "11 Dh Dh Dh Dh Dh Dh Dh Dh Dh H",
        "12 H H S S S H H H H H",
        "16 S S S S S H H Rh Rh Rh",
        "A,7 S Ds Ds Ds Ds S S H H H",
        "9,9 P P P P P S P P S S",
        "Ds double, or else stay",
    } <= set(lines(text))


def test_hitting_soft_17_changes_the_well_known_cells(casino):
    stand, hit = (json.loads(casino("chart", "--soft17", it, "--json")) for it in ("stand", "hit"))
    changed = {
        f"{row} v {up}": code
        for kind, block in hit.items()
        for row, cells in block.items()
        for up, code in cells.items()
        if code != stand[kind][row][up]
    }

    assert changed == {
        "11 v A": "Dh",
        "15 v A": "Rh",
        "17 v A": "Rs",
        "A,7 v 2": "Ds",
        "A,8 v 6": "Ds",
        "8,8 v A": "Rp",
    }


def test_a_terminal_gets_colour_unless_it_declines(casino, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "48;" in casino("chart")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;" not in casino("chart")


def test_with_no_hole_card_the_chart_stakes_less_against_a_ten_or_an_ace(casino):
    chart = json.loads(casino("chart", "--table", "european", "--json"))

    assert [chart["hard"]["11"][up] for up in "9TA"] == ["Dh", "H", "H"]
    assert [chart["pair"]["8,8"][up] for up in "9TA"] == ["P", "H", "H"]
    assert [chart["pair"]["A,A"][up] for up in "9TA"] == ["P", "P", "H"]


def test_early_surrender_gives_up_the_well_known_hands(casino):
    hard = json.loads(casino("chart", "--surrender", "early", "--json"))["hard"]

    def given_up(up):
        return [int(total) for total, cells in hard.items() if cells[up].startswith("R")]

    assert given_up("T") == [14, 15, 16]
    assert given_up("A") == [5, 6, 7, 12, 13, 14, 15, 16, 17]


def test_every_format_has_the_same_cells(casino):
    chart = json.loads(casino("chart", "--json"))
    codes = [code for block in chart.values() for row in block.values() for code in row.values()]
    markdown, html = (casino("chart", "--format", form) for form in ("markdown", "html"))
    rows = re.findall(r"^\| \*\*.*?\*\* \| (.*) \|$", markdown, re.MULTILINE)

    assert " | ".join(rows).split(" | ") == codes
    assert re.findall(r"<td[^>]*>(\w+)", html) == codes
    assert html.isascii()


def test_a_counters_indices_stand_in_their_cells(casino):
    text = casino("chart", "--indices")

    assert re.search(r"^  12  H \+\d +H \+\d ", text, re.MULTILINE)
    assert "Insurance: take it from +3 up." in text
    assert max(map(len, text.splitlines())) <= 80
