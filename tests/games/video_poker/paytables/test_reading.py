"""Pay tables as people write them, and as they must not."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from casino_tui.games.video_poker.paytables.built_in import BUILT_IN
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.own import as_text, as_toml
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.names import read_line
from casino_tui.games.video_poker.paytables.reading.table import MAX_BYTES, read_table
from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import MAX_PAY, Row, Wild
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
        PLAIN.ljust(MAX_BYTES),
    ],
    ids=["upper", "spaces", "dashes", "quoted", "label", "float", "nbsp", "bom", "crlf", "64KiB"],
)
def test_other_ways_to_write_it_read_the_same(read, text):
    assert read(text) == read(PLAIN)


def test_four_deuces_make_deuces_wild(read):
    assert read("[pays]\nfour_deuces = 200").deuces_wild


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
        (f"[pays]\nflush = {MAX_PAY // 5 + 1}", "over the limit of 1,000,000"),
        ("[pays]\nflush = 6\nFlush = 5", "'Flush' is listed twice"),
        ("[pays]\nflush = 6\n[Pays]\nstraight = 4", "'pays' is listed twice"),
        ("[pays]\nflush = 6\nstraight = four", "line 3: 'straight' needs its pay"),
        ("flush = 6\n[pays]\nstraight = 4", "unknown setting 'flush'"),
        ("deuces_wild = false\n[pays]\nfour_deuces = 200", 'needs wild = "deuces"'),
        ('wild = "sevens"\n[pays]\nflush = 6', 'wild must be "none"'),
        ('wild = "joker"\ndeuces_wild = true\n[pays]\nflush = 6', "disagree"),
        ("coins = 6\n[pays]\nflush = 6", "coins must be 1 to 5"),
        ("[pays]\nroyal_flush = [250, 500, 750, 1,250, 4,700]", "commas"),
        ("Flush 6\nPair 1", "line 2: 'Pair' does not say which pairs pay"),
        ("Flush 6\nStriaght 4\nTwo pair 2", "line 2: unknown hand 'Striaght'"),
        ("Royl flush 800\nFlush 6", "line 1: unknown hand 'Royl flush'"),
        ("Hand,Pays\nQuinte,800\nFlush,6", "line 2: unknown hand 'Quinte'"),
        ("Flush 6\nStraight 4 on the old machine by the door of the bar\nTrips 3", "line 2"),
        ("Flush 6\nJacks or Beter 1", "line 2: unknown hand"),
        ("Full house,\nFlush,6", "line 1: 'Full house' needs its pay"),
        ("Flush 6 12 18\nStraight 4 8 12", "pays for 3 bets"),
        ("Flush 6.5\nStraight 4", "must pay a whole number"),
        ("Flush -6\nStraight 4", "negative"),
        ('{"Flush": 6, "Flush": 5}', "listed twice"),
        pytest.param("Flush 6\n" * 1000, "over 200 lines", id="too many lines"),
        pytest.param("[pays]\n" + "a." * 30_000 + "a = 1", "no line with", id="endless key"),
        ("", "no line with a hand and its pays"),
        pytest.param("[pays]\nflush.x = 0x" + "f" * 5000, "a list of five", id="unprintable"),
        pytest.param(PLAIN.ljust(MAX_BYTES + 1), "over 64 KiB", id="too long"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, text, cause):
    with pytest.raises(BadPayTable, match=r"corner bar\.toml") as refusal:
        read(text)

    assert cause in str(refusal.value)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadPayTable, match=tmp_path.name):
        load_table(str(tmp_path))


NAMES = {
    "royal_flush": ["Royal", "RF", "Royal Straight Flush"],
    "natural_royal_flush": ["Natural Royal", "Royal Flush (No Deuces)", "Royal flush w/o wilds"],
    "wild_royal_flush": ["Deuces Royal", "Royal Flush with Deuces", "Joker Royal", "Royal (wild)"],
    "four_deuces": ["4 Deuces"],
    "four_deuces_with_ace": ["4 Deuces w/ Ace", "Four deuces with an ace", "4 Deuces + A"],
    "four_deuces_with_joker": ["Five Wilds", "4 Deuces + Joker", "Four deuces with a joker"],
    "five_of_a_kind": ["5 of a Kind", "5K", "five-of-a-kind"],
    "five_3_4_5": ["5 3s, 4s, 5s", "Five of a Kind (3-5)"],
    "five_6_to_king": ["5 6s thru Ks", "5 of a kind 6-K"],
    "four_of_a_kind": [
        "4-of-a-Kind",
        "Quads",
        "4oak",
        "fourOfAKind",
        "Any four of a kind",
        "4 Kind",
    ],
    "four_aces": ["4 Aces", "Four A", "Quad aces", "Four of a Kind, Aces", "Aces four of a kind"],
    "four_2_3_4": ["4 2s,3s,4s", "Four 2’s – 4’s", "four_2s_4s", "4 twos, threes or fours"],
    "four_5_to_king": ["4 5s thru Ks", "Four fives through kings", "four_5s_ks", "4K (5 - King)"],
    "four_jack_queen_king": ["Four Js, Qs, Ks", "4 J-K", "Four face cards", "Four J/Q/K"],
    "four_aces_or_eights": ["Four Aces/8s", "4 aces & eights", "Four 8s or As"],
    "four_other": ["All other four of a kind", "4 of a kind (others)"],
    "four_aces_with_2_3_4": [
        "4 Aces w/any 2,3,4",
        "Four Aces, 2-4 kicker",
        "FOUR ACES WITH A 2, 3 OR 4",
        "4 As + 2-4 kicker",
    ],
    "four_2_3_4_with_ace_2_3_4": [
        "4 2s,3s,4s w/A,2,3,4",
        "Four 2-4 with A 2 3 4",
        "four-2s-4s-with-a-4",
    ],
    "four_jack_queen_king_ace": ["Four jacks or better", "Four J-A"],
    "four_twos_with_king": ["Four 2s with a king"],
    "three_of_a_kind": ["Trips", "3 of a kind or better", "3 of a kind"],
    "full_house_of_aces": ["Aces full"],
    "two_pair": ["2 Pairs", "Two Pair or Better"],
    "jacks_or_better": ["Pair of Jacks or Better", "Jacks+", "Pair (J-A)", "J's or higher"],
    "tens_or_better": ["10s or Better", "One pair, tens or better"],
    "pair_of_aces": ["Aces or better", "Pair of aces"],
    "any_pair": ["Any pair"],
}


@pytest.mark.parametrize("key", NAMES)
def test_the_names_of_a_hand(key):
    assert {name: read_line(name).key for name in NAMES[key]} == dict.fromkeys(NAMES[key], key)


def sheet(table, separator):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([["Jacks or Better 9/6", "", ""], ["Seen 3 May 2024"], ["", "", ""]])
    writer.writerow(["Hand", *(f"Coin {coins}" for coins in range(1, 6))])
    for row in table.rows:
        writer.writerows([[row.line.label, *(f"{pay:,}" for pay in row.pays)], [""] * 6])
    return text.getvalue()


def listed(table, form, separator=" "):
    return "\n".join(
        form.format(row.line.label, separator.join(map(str, row.pays))) for row in table.rows
    )


FORMS = {
    "editor": as_text,
    "toml": as_toml,
    **{f"sheet {each!r}": lambda table, each=each: sheet(table, each) for each in ",;\t|"},
    "spaces": lambda table: "Coins 1 2 3 4 5\n" + listed(table, "{} {}"),
    "bare commas": lambda table: listed(table, "{},{}", ","),
    "markdown": lambda table: "# Pays\n|---|---|\n" + listed(table, "| **{}** | {} |", " | "),
    "boxed": lambda table: "Full House Casino 2024\n" + listed(table, "│ {} │ {} │", " │ "),
    "leaders": lambda table: listed(table, "* {} ..... {}", " / "),
    "a cell a line": lambda table: listed(table, "{}\n{}", "\n"),
    "five coins first": lambda table: "\n".join(
        f"{row.line.label}: {row.pays[::-1]}" for row in table.rows
    ),
    "numbered": lambda table: "\n".join(
        f"{place}|{row.line.label}|{row.pays[0]}|{row.pays[4]}"
        for place, row in enumerate(table.rows, 1)
    ),
    "pays first": lambda table: listed(table, '{1},"{0}"', ","),
    "first and fifth": lambda table: "\n".join(
        f"x,{row.line.key},{row.pays[0]},{row.pays[4]}" for row in table.rows
    ),
    "json": lambda table: json.dumps({row.line.label.upper(): row.pays for row in table.rows}),
    "json records": lambda table: json.dumps(
        {"hands": [{"name": row.line.label, "pays": row.pays} for row in table.rows]}
    ),
    "five-coin column": lambda table: (
        "coins = 5\n" + "\n".join(f"{row.line.label} {row.pays[4]:,}" for row in table.rows)
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_alike_in_any_form(form):
    for table in map(load_table, BUILT_IN):
        if (table.name, form) != ("Deuces and Joker 12/9", "five-coin column"):
            assert read_table(FORMS[form](table), table.name).table == table


def test_a_table_with_any_pays_reads_back_from_its_own_text():
    for wild in Wild:
        deuces = load_table("bonus-deuces-9-4-4" if wild.deuces else "double-double-9-6")
        odd = [Row(row.line, (7, 7, 3, 2, 4)) for row in deuces.rows[:2] + deuces.rows[-5:]]
        table = replace(deuces, name='A "b" \\ é', rows=tuple(odd), joker=wild.joker)

        assert read_table(as_text(table), table.name, as_written=True) == Reading(table)
        assert read_table(as_toml(table)) == Reading(table)


@pytest.mark.parametrize(
    ("text", "pays", "note"),
    [
        ("Four 2 3 4 40\nFour deuces 200\nFlush 2", [1000, 200, 10], "deuces are wild"),
        ("Wild royal 100\nKings or better 1", [500, 5], "a joker is in the pack"),
        ("coins = 5\nRoyal 4 000\nFlush 30", [4000, 30], "250 a coin below five"),
        ("coins = 5\nRoyal 4,732\nFlush 30", [4732, 30], "250 a coin below five"),
    ],
)
def test_what_was_assumed_is_said(text, pays, note):
    table, notes, _ = read_table(text, as_written=True)

    assert [row.pays[4] for row in table.rows] == pays
    assert note in " ".join(notes)


def test_other_four_of_a_kind_leaves_out_a_rank_that_pays_less():
    table = read_table("Four aces 10\nOther four of a kind 25", as_written=True).table

    assert [row.line.key for row in table.rows] == ["four_2_to_king", "four_aces"]


HANDS = st.sampled_from([name for names in NAMES.values() for name in names])
OTHERS = st.sampled_from([
    *("[pays]", "name", "wild", "deuces_wild", "coins", "true", "joker", "Pair", "with", "nan"),
    *("5", "0", "-1", "4,000", "1e99", "9.5", "2%", "800:1", "9" * 30, "٣", "\0"),
    *'=:,;|"[]{}#\t\n\n\n',
])  # fmt: skip
SCRAPS = st.lists(HANDS | OTHERS, max_size=12).map(" ".join)
ROWS = st.lists(st.builds("{} {}".format, HANDS, st.integers(0, 999) | OTHERS), max_size=4)


@settings(max_examples=200)
@given(st.text() | SCRAPS | ROWS.map("\n".join))
def test_any_text_is_a_sound_table_or_is_refused(text):
    try:
        table = read_table(text, "Any", as_written=True).table
    except BadPayTable as refusal:
        assert len(str(refusal).splitlines()) == 1  # noqa: PT017 (either result will do)
    else:
        assert all(type(pay) is int and 0 <= pay <= MAX_PAY for r in table.rows for pay in r.pays)
        assert (
            read_table(as_toml(table)).table
            == read_table(as_text(table), table.name, as_written=True).table
        )


def test_pasted_text_has_the_limit_of_a_file():
    with pytest.raises(BadPayTable, match="over 64 KiB"):
        read_table("Flush 6 é".ljust(MAX_BYTES))
