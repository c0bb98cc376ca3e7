"""Finding a machine by name, shorthand or search, and keeping one's own."""

import pytest

from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, NICKNAMES, VARIANTS, built_in
from casino_tui.games.video_poker.paytables.machines import (
    all_machines,
    find_table,
    load_table,
    search,
    warning,
)
from casino_tui.games.video_poker.paytables.own import as_text
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.paytables.reading.table import read_table

JACKS = built_in("jacks-9-6")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("9/6 DDB", "double-double-9-6"),
        ("8-5 Double Double Bonus Poker", "double-double-8-5"),
        ("JoB 9/5", "jacks-9-5"),
        ("8/5", "jacks-8-5"),
        ("9/7/5 Double Bonus", "double-bonus-9-7"),
        ("9/6 db", "double-bonus-9-6-5"),
        ("8/5 Aces & Eights", "aces-eights-8-5"),
        ("6/5 10s or better", "tens-6-5"),
        ("NSUD", "deuces-nsu"),
        ("Full-pay Deuces Wild", "deuces-full-pay"),
        ("25/15/9/4/4/3 Deuces Wild", "deuces-illinois"),
        ("16/13 deuces", "deuces-colorado"),
        ("Joker Poker", "joker-kings-20-7-5"),
        ("800/50/25/8/6/4/3/2/1", "jacks-8-6"),
        ("1-2-3-4-5-7-25-50-800", "jacks-7-5"),
        ("800-200-25-16-10-4-4-3-2-1", "deuces-nsu"),
    ],
)
def test_shorthand_for_a_built_in_table(text, name):
    assert load_table(text) is built_in(name)


def test_every_title_alias_and_nickname_finds_its_table():
    known = {built_in(name).name: name for name in BUILT_IN}
    known |= {each: name for name, nicknames in NICKNAMES.items() for each in nicknames.split(", ")}
    known |= {alias: v.tables.split()[0] for v in VARIANTS for alias in v.aliases.split(", ")}

    assert {text: load_table(text) for text in known} == {t: built_in(n) for t, n in known.items()}


@pytest.mark.parametrize(
    ("text", "pays"),
    [
        ("10/6 DDB", [800, 50, 400, 160, 160, 80, 50, 10, 6, 4, 3, 1, 1]),
        ("6/4 Jacks", [800, 50, 25, 6, 4, 4, 3, 2, 1]),
        ("940/50/25/9/5/4/3/2/1", [940, 50, 25, 9, 5, 4, 3, 2, 1]),
        ("20/12/10/4/4/3 deuces", [800, 200, 20, 12, 10, 4, 4, 3, 2, 1]),
    ],
)
def test_shorthand_for_other_pays_says_what_it_changed(text, pays):
    table, [note], _ = find_table(text)

    assert [row.pays[4] / 5 for row in table.rows] == pays
    assert note.startswith(f"Read '{text}' as ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("15/9 deuces", "Deuces Wild, full pay or Deuces Wild, Illinois"),
        ("9/6 keno", "No pay table or file"),
        ("", "No pay table or file"),
        ("999999/6 jacks", "over the limit"),
        ("/".join("9" * 12) + " jacks", "more pays than"),
    ],
)
def test_shorthand_that_names_no_one_table(text, cause):
    with pytest.raises(BadPayTable, match=cause):
        load_table(text)


@pytest.mark.parametrize("name", ["Corner bar", "../../x: 9/6 [b]", 'Café "Ünter"', "My 9/6 DDB"])
def test_ones_own_machine_is_kept_found_and_removed(name, home):
    kept = own.keep(JACKS, name)
    first = all_machines()[0]

    assert [path.parent for path in home.parent.rglob("*.toml")] == [home / "machines"]
    assert (kept.name, kept.rows, first.own.title) == (name, JACKS.rows, name)
    assert load_table(name.upper()) == load_table(first.name) == first.table == kept
    own.remove(first.own)
    assert not all_machines()[0].own


def test_a_machine_is_replaced_only_on_request():
    own.keep(JACKS, "Bar")
    with pytest.raises(own.NameTaken):
        own.keep(built_in("classic"), "bar")
    assert load_table("bar").rows == JACKS.rows

    own.keep(built_in("classic"), "bar", overwrite=True)
    assert load_table("bar").rows == built_in("classic").rows


@pytest.mark.parametrize(
    "name",
    [
        *("", " ?! ", "x" * 41, "Classic", "jacks 9 6", "Bonus Poker 8/5"),
        *("NSUD", "9/6 DDB", "10/6 ddb!", "15/9 deuces", "Aux", "com1", "NUL."),
    ],
)
def test_names_that_a_machine_cannot_have(name):
    with pytest.raises(BadPayTable, match="name"):
        own.keep(JACKS, name)


def test_a_damaged_machine_is_left_out_and_explained_when_named(home):
    own.keep(JACKS, "Bar")
    (home / "machines" / "bar.toml").write_text("Flush six")

    assert own.own_machines() == {}
    with pytest.raises(BadPayTable, match=r"bar\.toml"):
        load_table("Bar")


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")

    assert len(all_machines()) == len(BUILT_IN)
    with pytest.raises(BadPayTable, match="cannot be kept"):
        own.keep(JACKS, "Bar")


def test_searching():
    def found(query):
        families = search(query, all_machines())
        return {family: [each.name for each in machines] for family, machines in families.items()}

    assert sum(map(len, found("").values())) == len(BUILT_IN)
    assert found("9/6 ddb") == {"Double Double Bonus": ["double-double-9-6"]}
    assert found("UGLY ducks") == {"Deuces Wild": ["deuces-nsu", "deuces-illinois"]}
    assert found("6/9") == found("keno") == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Royal 4000\nFlush 30\nTwo pair 10", "coins = 5"),
        ("Royal 4000\nFlush 6\nTwo pair 2", "The royal's pay"),
        ("wild = 'deuces'\n[pays]\nfive_of_a_kind = 100\ntwo_pair = 1", 'wild = "joker"'),
        (as_text(built_in("double-bonus-10-7")).replace("pair:        1", "pair: 2"), "two pair:"),
    ],
)
def test_the_likely_cause_of_a_return_that_is_too_good(text, cause):
    table = read_table(text, as_written=True).table

    assert warning(table, 1.10) is None
    assert cause in warning(table, 1.11)


def test_the_keys_that_saves_hold_do_not_change():
    assert [JACKS.pays_key(1), JACKS.pays_key(5)] == ["f2e6ba69fdf8", "b59729a2c365"]
