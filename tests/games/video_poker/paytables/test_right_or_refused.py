"""A pay table is read as the machine that it describes, or refused with the cause."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from casino_tui.games.video_poker.coach.analysis import checked
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.paytables.machines import find_table
from casino_tui.games.video_poker.paytables.own import as_text, as_toml
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.paytables.reading.table import read_file, read_table
from casino_tui.games.video_poker.state.paytable import Row, Wild

JACKS, DEUCES = built_in("jacks-9-6"), built_in("deuces-illinois")
JOKER, BONUS = built_in("joker-two-pair-20-10-6"), built_in("double-double-9-6")


def written(table, form="{hand} {pay}"):
    return "\n".join(
        form.format(
            hand=row.line.label,
            key=row.line.key,
            pay=row.pays[4] // 5,
            odds=row.pays[4] // 5 - 1,
            five=row.pays[4],
            pays=row.pays,
            cells="\t".join(map(str, row.pays)),
        )
        for row in table.rows
    )


def beside(*names):
    rows = zip(*(built_in(name).rows for name in names), strict=True)
    return "\n".join(
        "\t".join([each[0].line.label, *(str(row.pays[4] // 5) for row in each)]) for each in rows
    )


def same_machine(one, other):
    """At five coins, which is all that one column tells."""
    pays = [{row.line: row.pays[4] for row in table.rows} for table in (one, other)]
    return one.wild is other.wild and pays[0] == pays[1]


LISTED = written(JACKS)
NO_PAIRS = written(JOKER).replace("\nTwo pair 1", "")

READ = {
    "to one": (written(JACKS, "{hand} {odds} to 1"), JACKS, "Added the stake"),
    "for one": (written(JACKS, "{hand} - {pay}:1"), JACKS, "includes the stake"),
    "times": (written(JACKS, "{hand} x {pay}"), JACKS, ""),
    "times after": (written(JACKS, "{hand} {pay} ×"), JACKS, ""),
    "dashes": (written(DEUCES, "{hand} – {pay}").replace("– 15", "-15"), DEUCES, "deuces are"),
    "tight dashes": (written(DEUCES, "{hand} –{pay}"), DEUCES, ""),
    "joker title": ("# Joker Poker\n" + written(JOKER), JOKER, "from the title that a joker"),
    "joker toml": ("[pays]\n" + written(JOKER, "{key} = {pay}"), JOKER, "a joker"),
    "five coins": ("Hand;5 coins\n" + written(JACKS, "{hand};{five},00"), JACKS, "heading says"),
    "a heading": ("Pays for 5 coins\n" + written(DEUCES, "{hand} {five}"), DEUCES, "heading says"),
    "said": ("coins = 5\n[pays]\n" + written(DEUCES, "{key} = {five}"), DEUCES, "250 a coin"),
    "chances": (written(JACKS, "{hand} {pay} 1.15% 0.1036") + "\nTotal 1 0.99", JACKS, "left out"),
    "ways": (written(JACKS, "{hand}\t229475\t{pay}") + "\nNothing\t999\t0", JACKS, "left out"),
    "pays first": (written(JACKS, "{pay} {hand}") + "\nPage 2", JACKS, ""),
    "per coin twice": (written(JACKS, "{hand}|{pays[0]}|{pay}"), JACKS, "two columns"),
    "full royal": (LISTED.replace("800", "4,000"), JACKS, "4,000 for five coins"),
    "both royals": (LISTED.replace("800", "250 (800)"), JACKS, "4,000 for five coins"),
    "prose": (f"Straight from the floor:\n{LISTED}\nFlush is the one to watch.", JACKS, ""),
    "a pay again": (f"Four Queens Casino\n{LISTED}\nRoyal pays 4000 at max bet", JACKS, ""),
    "a pay in words": (f"Full house pays 9 on this one, I think.\n{LISTED}", JACKS, ""),
    "royal or royal": (LISTED.replace("800", "250/4000"), JACKS, "4,000 for five coins"),
    "html": (written(JACKS, "<tr><td>{hand}</td><td>{pay}</td></tr>"), JACKS, ""),
    "forum": ("Posts: 1234\n" + written(JACKS, "[b]{hand}[/b]____{pay} per coin"), JACKS, ""),
    "a cell a line": (written(BONUS, "{hand}\n{pay}").replace("h 2-4", "h 2,3,4"), BONUS, ""),
    "unmarked UTF-16": (LISTED.encode("utf-16-le").decode(), JACKS, ""),
    "a bar's name": (f"Joker's Tavern, no wild cards\nMachine 12\n{LISTED}\nMay 2024", JACKS, ""),
}


@pytest.mark.parametrize("form", READ)
def test_it_is_read_and_says_what_it_assumed(form):
    text, machine, note = READ[form]
    reading = checked(read_table(text))

    assert same_machine(reading.table, machine)
    assert note in " ".join(reading.notes)


def test_a_lone_royal_of_250_has_no_bonus():
    table, notes, _ = checked(read_table(LISTED.replace("800", "250")))

    assert table.rows[0].pays == (250, 500, 750, 1000, 1250)
    assert "no bonus" in notes[0]


def test_a_royal_that_is_said_to_be_for_one_coin_is():
    assert read_table("coins = 1\n" + LISTED.replace("800", "4000")).table.rows[0].pays[0] == 4000


REFUSED = {
    "five machines": (beside(*BUILT_IN[:5]), "compare machines"),
    "two machines": (beside("jacks-9-6", "jacks-8-5"), "compare machines"),
    "two royals": (written(JACKS, "{hand}|{pay}|{pay}").replace("|800\n", "|940\n"), "compare"),
    "slip": (written(JACKS, "{hand}\t{cells}").replace("\t45", "\t4"), "full house pays 9 for"),
    "jackpot": (LISTED.replace("Royal flush 800", "Jackpot 2012"), "unknown hand 'Jackpot'"),
    "extra jackpot": ("Mega 5000\n" + LISTED, "unknown hand 'Mega'"),
    "last line": (LISTED.replace("Jacks or better", "JJ+"), "line 9: unknown hand 'JJ+'"),
    "no pair": (LISTED.replace("Jacks or better 1", ""), "no pay for a pair"),
    "no royal": (LISTED.replace("Royal flush 800", ""), "no pay for a royal"),
    "cut short": (LISTED.replace("flush 50", "flush 5"), "straight flush pays less than"),
    "short royal": (LISTED.replace("800", "250") + "\nIt is 4,000 if you bet it all", "all five"),
    "progressive": (LISTED.replace("800", "4,732"), "Give all five"),
    "bonus in words": (f"{LISTED}\nNote that on this one, four aces pay 80 instead.", "four aces"),
    "other pay in words": (f"{LISTED}\nBy the door a flush only pays 7, I think.", "'flush"),
    "bare bonus": (f"Four aces\n{LISTED}", "'Four aces' needs its pay"),
    "pair in the title": ("Joker Poker, Kings or Better\n" + written(JOKER), "'Kings or Better'"),
    "treys": ("Deuces and Treys Wild\n" + written(DEUCES), "cannot be dealt"),
    "too good": (LISTED.replace("Two pair 2", "Two pair 3"), "too good to be true"),
    "five-coin toml": ("[pays]\n" + written(DEUCES, "{key} = {five}"), "one coin or for five"),
    "five-coin text": (written(JACKS, "{hand} {five}"), "one coin or for five"),
    "joker, no pairs": ("Joker Poker\n" + NO_PAIRS, "which cards are wild"),
    "no sign of wilds": (NO_PAIRS, "which cards are wild"),
    "wrong title": ("Deuces Wild\n" + LISTED, "which cards are wild"),
    "two jokers": ("Double Joker Poker\n" + written(JOKER), "cannot be dealt"),
    "sevens": ("7's Wild\n" + written(DEUCES).replace("deuces", "sevens"), "cannot be dealt"),
    "footnote": (written(JOKER) + "\nOne-eyed jacks are wild", "cannot be dealt"),
}


@pytest.mark.parametrize("form", REFUSED)
def test_it_is_refused_with_the_cause(form):
    text, cause = REFUSED[form]
    with pytest.raises(BadPayTable) as refusal:
        checked(read_table(text))

    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "row", ["800/50/25/9/4/3/2/1", "4000/250/125/45/30/20/15/10/5", "6/9", "25/20 jacks"]
)
def test_an_unlikely_row_of_pays_is_refused(row):
    with pytest.raises(BadPayTable):
        checked(find_table(row))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Café", "Bar 1¢", "Joe’s – £5"])
def test_a_file_reads_alike_in_any_encoding(tmp_path, encoding, name):
    (path := tmp_path / "pays.txt").write_text(f"name = {name}\n{LISTED}", encoding)
    table = read_file(path).table

    assert (table.name, same_machine(table, JACKS)) == (name, True)


def test_whatever_the_editor_kept_opens():
    rows = tuple(Row(row.line, tuple(5 * pay for pay in row.pays)) for row in DEUCES.rows[1:])
    table = replace(DEUCES, name="Sevens wild", rows=rows)

    assert checked(read_table(as_toml(table))).table == table
    assert read_table(as_text(table), table.name, as_written=True).table == table


def test_the_same_lines_are_the_same_machine_in_toml():
    lines = written(JOKER, "{key} = {pay}")

    assert read_table(lines).table == read_table(f"[pays]\n{lines}").table
    assert read_table(lines).table.wild is Wild.JOKER


LAYOUTS = [
    *("{hand} {pay}", "{hand}: {pay}", "{key} = {pay}", '"{hand}",{pay}', "{hand} x {pay}"),
    *("{hand} – {pay}", "{hand} ..... {pay} for 1", "{hand}\t{cells}", "| {hand} | {pay} |"),
    *("{hand};{pays[0]};{five}", "{hand} {pays}"),
]
TITLES = ["Deuces Wild", "Joker Poker", "Sevens Wild", "Double Joker", "Deuces and Joker Wild"]
MACHINES, PLACES = st.sampled_from(BUILT_IN).map(built_in), st.integers(0, 999)


def lose(lines, row, _at):
    return [*lines[:row], *lines[row + 1 :]]


def misspell(lines, row, at):
    line = lines[row]
    letters = [place for place, letter in enumerate(line) if letter.isalpha()]
    place = letters[at % len(letters)]
    return [*lines[:row], line[:place] + line[place + 1 :], *lines[row + 1 :]]


def cut_short(lines, row, at):
    return [*lines[:row], lines[row][: -1 - at % 6], *lines[row + 1 :]]


def add_column(lines, row, at):
    return [f"{line}\t{(at + place * row) % 50 + 1}" for place, line in enumerate(lines)]


def swap_columns(lines, _row, _at):
    rows = [line.split("\t") for line in lines]
    return ["\t".join([cells[0], *cells[2:], *cells[1:2]]) for cells in rows]


def retitle(lines, _row, at):
    return [TITLES[at % len(TITLES)], *lines]


def is_another_machine(table, machine, damage):
    """The only damage that can leave a complete machine: a bonus lost, or a big pay cut short."""
    pays, true = ({row.line: row.pays[4] for row in each.rows} for each in (table, machine))
    changed = [line for line in true if pays.get(line) != true[line]]
    if damage not in (lose, cut_short) or len(changed) != 1 or not pays.keys() <= true.keys():
        return False
    [line] = changed
    if line in pays:
        return table.wild is machine.wild and true[line] >= 50
    return line.needs_kicker or len(line.ranks) < 13


@settings(max_examples=60)
@given(MACHINES, st.sampled_from(LAYOUTS), st.booleans())
def test_a_known_machine_is_read_in_any_layout(machine, layout, has_title):
    text = f"{machine.name}\n" * has_title + written(machine, layout)

    assert same_machine(read_table(text).table, machine)


@settings(max_examples=300)
@given(
    MACHINES,
    st.sampled_from(LAYOUTS),
    st.sampled_from([lose, misspell, cut_short, add_column, swap_columns, retitle]),
    PLACES,
    PLACES,
)
def test_a_damaged_table_is_read_right_or_refused(machine, layout, damage, row, at):
    lines = written(machine, layout).splitlines()
    text = "\n".join(damage(lines, row % len(lines), at))
    with suppress(BadPayTable):
        reading = read_table(text)
        if not same_machine(reading.table, machine):
            assert is_another_machine(checked(reading).table, machine, damage)
