import json
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.own import as_toml
from tests.strategy_cards import card_for

NAME = "<b>*[red]Tom & Co|"


@pytest.fixture
def named(tmp_path):
    """9/6 Jacks, under a name that is markup of every sort."""
    path = tmp_path / "mine.toml"
    path.write_text(as_toml(replace(load_table("jacks-9-6"), name=NAME)))
    return path


def test_json_has_the_lines_with_their_examples(casino):
    figures = json.loads(casino("strategy", "deuces-joker-12-9", "--json"))
    card = card_for("deuces-joker-12-9")
    assert (figures["return"], figures["perfect_return"]) == (card.payback, card.perfect_payback)
    assert len(figures["lines"]) == len(card.lines)
    assert figures["lines"][0]["text"] == "5 wild cards: The wild cards alone"
    for line in figures["lines"]:
        assert len(line["example"]["cards"]) == 5
        assert set(line["example"]["hold"]) <= set(line["example"]["cards"])


def test_the_text_gives_each_line_a_row_of_80_columns(casino):
    rows = casino("strategy", "triple-double-9-7").splitlines()
    assert max(map(len, rows)) <= 80
    for line in card_for("triple-double-9-7").lines:
        (row,) = (row for row in rows if row.startswith(f"{line.number:>2}  {line.text[:30]}"))
        assert sum(map(row.count, "♣♦♥♠")) == 5


def test_the_perfect_card_lists_its_rules(casino):
    figures = json.loads(casino("strategy", "--level", "perfect", "--json"))
    assert figures["return"] == pytest.approx(figures["perfect_return"], abs=1e-14)
    assert figures["exceptions"]
    for rule in figures["exceptions"]:
        cards = rule["example"]["cards"]
        by_level = {
            level: json.loads(casino("hold", *cards, "--level", level, "--json"))["card"]
            for level in ("basic", "perfect")
        }
        cited = {"line": rule["line"], "exception": rule["name"], "hold": rule["example"]["hold"]}
        assert by_level["perfect"] == cited
        assert by_level["basic"]["line"] == rule["line"]
        assert by_level["basic"]["hold"] != rule["example"]["hold"]


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_an_exception_is_printed_under_its_line_with_its_worth(casino, form):
    printed = casino("strategy", "--level", "perfect", "--format", form)
    parts = ["Suited JT", "Hold KJ, not suited JT with a flush penalty", "1 deal in 2,063"]
    places = [printed.index(part) for part in (*parts, "Suited QT", "Flush penalty:")]
    assert places == sorted(places)


def test_hold_says_how_the_card_that_is_asked_for_plays(casino):
    said = casino("hold", "2d 8h Td Jd Ks", "--level", "perfect")
    assert "The perfect card holds Jd Ks, by exception" in said
    assert said.rstrip().endswith("Hold KJ, not suited JT with a flush penalty")


def test_the_simple_card_is_shorter(casino):
    simple = json.loads(casino("strategy", "--level", "simple", "--json"))
    assert len(simple["lines"]) < len(card_for("jacks-9-6").lines)


def test_a_name_stays_text_in_every_format(casino, named):
    assert casino("strategy", named).startswith(NAME)
    assert casino("strategy", named, "--format", "markdown").startswith(
        r"# \<b\>\*\[red\]Tom \& Co\|"
    )
    page, texts = HTMLParser(), []
    page.handle_data = texts.append
    page.feed(casino("strategy", named, "--format", "html"))
    assert f"{NAME}: basic strategy, 5 coins" in texts
    assert {line.text for line in card_for("jacks-9-6").lines} <= {text.strip() for text in texts}


@pytest.mark.parametrize("args", [["nowhere"], ["--coins", 6], ["--level", "expert"]])
def test_bad_input_gets_one_line(casino, args):
    assert str(args[-1]) in casino("strategy", *args, status=2)
