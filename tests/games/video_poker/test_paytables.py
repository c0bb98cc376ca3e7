"""The built-in pay tables, the lines that a hand makes, and the reader of users' files."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tui.games.video_poker.lines import Line
from casino_tui.games.video_poker.paytable import Row
from casino_tui.games.video_poker.reader import (
    BUILT_IN,
    MOST_BYTES,
    MOST_PAY,
    BadPayTable,
    load_table,
    parse_table,
)
from tests.reference import rows

PLAIN = "[pays]\nroyal_flush = [250, 500, 750, 1000, 4000]\nfull_house = 9\nfour_2_3_4 = 40\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "corner bar.toml"
        path.write_bytes(text.encode(encoding))
        return load_table(str(path))

    return read


def test_the_built_in_tables_pay_as_the_reference_says():
    expected = {}
    for row in rows("poker_paytables") + rows("machines_paytables"):
        pays = [int(row["pay_per_coin"]) * coins for coins in (1, 2, 3, 4)]
        expected.setdefault(row["table"], {})[row["hand"]] = (*pays, int(row["pay_at_five_coins"]))

    built_in = {
        name: {row.line.key: row.pays for row in load_table(name).rows} for name in BUILT_IN
    }
    assert built_in == expected


def test_the_least_file(read):
    table = read(PLAIN)

    assert (table.name, table.deuces_wild) == ("corner bar", False)
    assert table.rows == (
        Row(Line.load("royal_flush"), (250, 500, 750, 1000, 4000)),
        Row(Line.load("four_2_3_4"), (40, 80, 120, 160, 200)),
        Row(Line.load("full_house"), (9, 18, 27, 36, 45)),
    )


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.upper(),
        PLAIN.replace("_", " ").title(),
        PLAIN.replace("_", "-"),
        PLAIN.replace("full_house", '"Full  House"'),
        PLAIN.replace("four_2_3_4", "Four 2s-4s"),
        PLAIN.replace("= 9", "= 9.0  # it was 10 last year"),
        PLAIN.replace("_", " ").replace(" ", "\N{NO-BREAK SPACE}"),
        "\N{BYTE ORDER MARK}" + PLAIN,
        PLAIN.replace("_", " ").replace("\n", "\r\n"),
        PLAIN.ljust(MOST_BYTES),
    ],
    ids=["upper", "spaces", "dashes", "quoted", "label", "float", "nbsp", "bom", "crlf", "64KiB"],
)
def test_other_ways_to_write_it_read_the_same(read, text):
    assert read(text) == read(PLAIN)


def test_a_line_that_needs_wild_cards_makes_deuces_wild(read):
    assert read("[pays]\nfive_of_a_kind = 15").deuces_wild


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[pays]\nfull_horse = 9", "unknown hand 'full_horse'"),
        ("[pays]\nflush = -6", "'flush' has a negative pay"),
        ("[pays]\nflush = [6, 12, -18, 24, 30]", "'flush' has a negative pay"),
        ("[pays]\nflush = 6.5", "'flush' must pay a whole number"),
        ("[pays]\nflush = nan", "'flush' must pay a whole number"),
        ("[pays]\nflush = true", "'flush' must pay a whole number"),
        ('[pays]\nflush = "6"', "'flush' must pay a number without quotes"),
        ("[pays]\nflush = [6, 12]", "a list of five"),
        (f"[pays]\nflush = {MOST_PAY // 5 + 1}", "over the limit of 1,000,000"),
        ("[pays]\nflush = 6\nFlush = 5", "'Flush' is listed twice"),
        ("[pays]\nflush = 6\n[Pays]\nstraight = 4", "'pays' is listed twice"),
        ("[pays]\nflush: 6", "line 2"),
        ("flush = 6\n[pays]\nstraight = 4", "unknown setting 'flush'"),
        ("deuces_wild = false\n[pays]\nfour_deuces = 200", "needs deuces_wild = true"),
        ("", "needs a [pays] section"),
        pytest.param("[pays]\nflush.x = 0x" + "f" * 5000, "a list of five", id="unprintable"),
        pytest.param(PLAIN.ljust(MOST_BYTES + 1), "over 64 KiB", id="too long"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, text, cause):
    with pytest.raises(BadPayTable, match=r"corner bar\.toml") as refusal:
        read(text)

    assert cause in str(refusal.value)


def test_a_file_in_another_encoding_is_refused(read):
    with pytest.raises(BadPayTable, match="save it as UTF-8"):
        read(PLAIN, "utf-16")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadPayTable, match=tmp_path.name):
        load_table(str(tmp_path))


KEYS = st.sampled_from(
    ["flush", "four_deuces", "name", "deuces_wild", "pays", "Full House", "flush.x"]
)
VALUES = st.recursive(
    st.integers(-1, 2 * MOST_PAY).map(str)
    | st.floats().map(str)
    | st.sampled_from(["true", '"9"', "{}", "2020-01-01", "0xff"]),
    lambda values: st.lists(values, min_size=4, max_size=5).map(lambda v: f"[{', '.join(v)}]"),
)
SETTINGS = st.lists(st.builds("{} = {}".format, KEYS, VALUES), max_size=2).map("\n".join)


@settings(max_examples=200)
@given(st.text() | st.builds("{}\n[pays]\n{}".format, st.just("") | SETTINGS, SETTINGS | st.text()))
def test_any_text_is_a_sound_table_or_is_refused(text):
    with suppress(BadPayTable):
        table = parse_table(text, "Any")

        assert table.rows
        assert all(type(pay) is int and 0 <= pay <= MOST_PAY for r in table.rows for pay in r.pays)
