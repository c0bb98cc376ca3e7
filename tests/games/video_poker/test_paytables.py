"""The built-in pay tables, the lines that a hand makes, and the reader of users' files."""

from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tui.core import parse_cards
from casino_tui.games.video_poker.lines import Line, lines_of_ranks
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
    for row in rows("poker_paytables"):
        pays = [int(row["pay_per_coin"]) * coins for coins in (1, 2, 3, 4)]
        expected.setdefault(row["table"], {})[row["hand"]] = (*pays, int(row["pay_at_five_coins"]))

    built_in = {name: {row.line: row.pays for row in load_table(name).rows} for name in BUILT_IN}
    assert built_in == expected


@pytest.mark.parametrize(
    ("table", "cards", "line"),
    [
        ("jacks-9-6", "7c 7d Ah 4s 9c", None),
        ("jacks-9-6", "Jc Jd Ah 4s 9c", "jacks_or_better"),
        ("jacks-9-6", "Ah 2h 3h 4h 5h", "straight_flush"),
        ("jacks-9-6", "Qh Kd Ah 2h 3h", None),
        ("double-double-9-6", "Ac Ad Ah As 4c", "four_aces_with_2_3_4"),
        ("double-double-9-6", "Ac Ad Ah As 5c", "four_aces"),
        ("double-double-9-6", "3c 3d 3h 3s Ac", "four_2_3_4_with_ace_2_3_4"),
        ("double-double-9-6", "5c 5d 5h 5s Ac", "four_5_to_king"),
        ("deuces-full-pay", "2s 2d Kc Qc Jc", "wild_royal_flush"),
        ("deuces-full-pay", "2c 2d 2h 2s Ah", "four_deuces"),
        ("deuces-full-pay", "2c 2d 2h As Ad", "five_of_a_kind"),
        ("deuces-full-pay", "2c 2d 2h 5s 9s", "straight_flush"),
        ("deuces-full-pay", "2c 2d 2h 5s Ts", "four_of_a_kind"),
        ("deuces-full-pay", "Kc Kd Ah As 9c", None),
    ],
)
def test_the_line_that_pays_a_hand(table, cards, line):
    row = load_table(table).row_for(parse_cards(cards), 5)

    assert (row and row.line) == line


@pytest.mark.parametrize(
    ("pays", "line"),
    [
        ("two_pair = 2", "two_pair"),
        ("full_house = 2\nthree_of_a_kind = 3", "three_of_a_kind"),
        ("jacks_or_better = 3\nfull_house = 3", "full_house"),
        ("full_house = 0\nflush = 6", None),
    ],
)
def test_a_full_house_earns_the_best_paying_line_that_it_contains(pays, line):
    row = parse_table(f"[pays]\n{pays}", "Odd").row_for(parse_cards("4c 4d 4h Ks Kd"), 1)

    assert (row and row.line) == line


@cache
def lines_with_substitutes(ranks, suited):
    if len(set(ranks)) == 1:
        lines = {Line.FIVE_OF_A_KIND}
    else:
        lines = lines_of_ranks(ranks, suited=suited and len(set(ranks)) == 5, deuces_wild=False)
    if Line.ROYAL_FLUSH in lines:
        lines = lines - {Line.ROYAL_FLUSH, Line.NATURAL_ROYAL_FLUSH} | {Line.WILD_ROYAL_FLUSH}
    return lines | {Line.FLUSH} if suited else lines


@pytest.mark.parametrize("deuces", [1, 2, 3, 4])
def test_deuces_make_every_line_that_some_substitute_would(deuces):
    substitutes = list(combinations_with_replacement(range(2, 15), deuces))
    for naturals in combinations_with_replacement(range(3, 15), 5 - deuces):
        for suited in {deuces == 4, len(set(naturals)) == len(naturals)}:
            expected = {Line.FOUR_DEUCES} if deuces == 4 else set()
            for wilds in substitutes:
                expected |= lines_with_substitutes(tuple(sorted(naturals + wilds)), suited)

            ranks = naturals + (2,) * deuces
            assert lines_of_ranks(ranks, suited=suited, deuces_wild=True) == expected, ranks


def test_the_least_file(read):
    table = read(PLAIN)

    assert (table.name, table.deuces_wild) == ("corner bar", False)
    assert table.rows == (
        Row(Line.ROYAL_FLUSH, (250, 500, 750, 1000, 4000)),
        Row(Line.FOUR_2_3_4, (40, 80, 120, 160, 200)),
        Row(Line.FULL_HOUSE, (9, 18, 27, 36, 45)),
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


KEYS = st.sampled_from([*Line, "name", "deuces_wild", "pays", "Full House", "flush.x"])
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
