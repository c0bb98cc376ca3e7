"""Each of a player's files is its own machine, and the table follows the one in play."""

import pytest
from msgspec.structs import replace

from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw
from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.built_in import built_in
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.own import as_toml
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from tests.profiles import saved_profile

FULL, SHORT, POOR = map(built_in, ("jacks-9-6", "jacks-8-5", "jacks-6-5"))


@pytest.fixture
def put(home):
    def write(file, table, title="Bar"):
        path = home / "machines" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(as_toml(replace(table, name=title)), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    "other", ["bar.toml~", "bar.txt", "bar.toml.bak", "bar copy.toml", "z.toml"]
)
def test_a_name_finds_its_toml_file(put, other):
    put("bar.toml", FULL)
    put(other, POOR)
    assert load_table("bar") == load_table("Bar") == replace(FULL, name="Bar")


@pytest.mark.parametrize("files", [("bar.csv", "bar.txt"), ("one.toml", "two.toml")])
def test_a_true_clash_is_named_and_each_file_still_opens(put, files):
    put(files[0], FULL)
    put(files[1], POOR)
    with pytest.raises(BadPayTable, match="'{}' or '{}'".format(*files)):
        load_table("bar")
    assert [load_table(file).rows for file in files] == [FULL.rows, POOR.rows]
    for name, machine in own.own_machines().items():
        table = machine.reading.table
        assert load_table(name) == load_table(table.name) == table


def test_an_editors_copy_does_not_bring_back_a_removed_machine(put):
    put("bar.toml", FULL)
    put("bar.toml~", POOR)
    own.remove(own.own_machines()["bar"])
    assert own.own_machines() == {}


@pytest.mark.parametrize(
    "names", [("Bar $1", "Bar 1¢", "Bar 1"), ("Bar .25", "Bar 25"), ("दिन", "दान")]
)
def test_names_that_differ_only_in_signs_are_different_machines(names):
    kept = [own.keep(table, name) for table, name in zip((FULL, SHORT, POOR), names, strict=False)]
    assert list(map(load_table, names)) == kept


def test_another_machine_is_not_taken_for_the_one_named():
    own.keep(FULL, "Bar $1")
    with pytest.raises(BadPayTable, match="No pay table"):
        load_table("Bar 1¢")
    with pytest.raises(BadPayTable, match=r"is the file of 'Bar \$1'"):
        own.keep(POOR, "bar-1", overwrite=True)


@pytest.mark.parametrize("title", ["NSUD", "10/6 DDB"])
def test_a_machine_kept_under_a_name_that_is_now_refused_opens_and_can_be_changed(put, title):
    put(f"{own.slug(title)}.toml", FULL, title)
    assert load_table(title).rows == FULL.rows
    own.keep(POOR, title, opened=own.own_machines()[own.slug(title)])
    assert load_table(title).rows == POOR.rows


def test_an_edit_counts_from_the_next_round_and_after_a_restart(put):
    put("bar.toml", FULL)
    with saved_profile() as profile:
        table = profile.tables["poker"]
        table.change_rules(table=load_table("bar"))
        table.play(Deal((5,)))
    put("bar.toml", SHORT)
    with saved_profile() as profile:
        table = profile.tables["poker"]
        table.play(Draw())
        assert table.round_rules.table.rows == FULL.rows
        table.play(Deal((5,)))
        path = put("bar.toml", POOR)
        table.play(Draw())
        assert table.round_rules.table.rows == SHORT.rows
        table.play(Deal((5,)))
        assert table.round_rules.table.rows == POOR.rows
    path.unlink()
    with saved_profile() as profile:
        assert profile.tables["poker"].rules.table.rows == POOR.rows


@pytest.mark.parametrize("played", ["bar.toml", "bar copy.toml"])
@pytest.mark.parametrize("edited", ["bar.toml", "bar copy.toml"])
def test_the_table_follows_its_own_file_of_two_with_one_title(put, played, edited):
    paid = POOR if played == edited else FULL
    put("bar.toml", FULL)
    put("bar copy.toml", FULL)
    with saved_profile() as profile:
        profile.tables["poker"].change_rules(table=load_table(played))
    put(edited, POOR)
    with saved_profile() as profile:
        assert profile.tables["poker"].rules.table.rows == paid.rows


def test_a_table_from_elsewhere_is_not_swapped_for_a_machine_of_its_name(put):
    put("bar.toml", POOR)
    put("mine.toml", POOR, FULL.name)
    with saved_profile(game="poker", flags={"table": replace(SHORT, name="Bar")}) as profile:
        assert not profile.tables["poker"].follow_files()
        assert profile.tables["poker"].rules.table.rows == SHORT.rows
    with saved_profile() as profile:
        assert profile.tables["poker"].rules.table == FULL


def test_a_machine_named_by_a_flag_is_followed_for_that_run_alone(put):
    put("bar.toml", SHORT)
    with saved_profile(game="poker", flags={"table": load_table("bar")}) as profile:
        put("bar.toml", POOR)
        assert profile.tables["poker"].follow_files()
        assert profile.tables["poker"].rules.table.rows == POOR.rows
    with saved_profile() as profile:
        assert profile.tables["poker"].rules.table == FULL


def test_a_machine_is_followed_when_its_file_is_given_a_new_title(put):
    put("bar.toml", FULL)
    with saved_profile() as profile:
        profile.tables["poker"].change_rules(table=load_table("bar"))
    put("bar.toml", POOR, "By the door")
    with saved_profile() as profile:
        assert profile.tables["poker"].rules.table == replace(POOR, name="By the door")
