"""Each fault gets a message that names the file and the way out, and loses nothing."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from casino_tui.app.catalog import GAMES
from casino_tui.app.saves import opening
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw
from casino_tui.store.database import StoreError
from casino_tui.store.files import uri
from casino_tui.store.profiles import Profile
from tests.permissions import plain_home, posix_only, room_for
from tests.profiles import audit, play_at_random, saved_profile, stack


def refusal():
    with pytest.raises(StoreError) as error, saved_profile():
        pass
    assert "default.sqlite3" in str(error.value)
    return str(error.value)


@pytest.fixture
def save(home):
    with saved_profile() as profile:
        play_at_random(profile, "poker", rounds=3)
    return home / "default.sqlite3"


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def test_a_second_game_is_refused_until_the_first_ends():
    with saved_profile():
        assert "in use by another game" in refusal()
        with saved_profile("other"), saved_profile(practice=True):
            pass
    with saved_profile() as profile:
        assert profile.balance == 1000 * CREDIT


def test_a_full_disk_in_mid_round_drops_only_that_move():
    with saved_profile() as profile:
        table = stack(profile, "poker", hands=10)
        profile.db.run("PRAGMA max_page_count = 1")  # no page more than it has

        def play_on():
            for _ in range(100):
                before[:] = table.view(), table.balance
                table.play(Draw() if table.in_round else Deal((1,)))

        before = []
        with pytest.raises(StoreError, match=r"default\.sqlite3: the disk is full"):
            play_on()
        assert [table.view(), table.balance] == before
        audit(profile.db)

        profile.db.run("PRAGMA max_page_count = 100000")
        play_on()
        audit(profile.db)


def test_a_file_that_turns_read_only_in_mid_round_keeps_the_round():
    with saved_profile() as profile:
        table = stack(profile, "poker")
        table.play(Deal((5,)))
        dealt = table.view()
        profile.db.run("PRAGMA query_only = ON")
        with pytest.raises(StoreError, match="cannot be written"):
            table.play(Draw())
        assert table.view() == dealt
    with saved_profile() as profile:
        assert (profile.tables["poker"].view(), profile.balance) == (dealt, 995 * CREDIT)


def test_a_read_only_folder_can_be_read_but_not_played_in(monkeypatch):
    with plain_home(monkeypatch) as folder:
        with saved_profile() as profile:
            profile.top_up()
        for path in (*folder.iterdir(), folder):
            path.chmod(0o555)
        assert "CASINO_HOME" in refusal()
        assert opening.player(Profile()).standing.balance == 2000 * CREDIT


def test_a_save_that_was_read_only_plays_once_it_is_mended(monkeypatch):
    with plain_home(monkeypatch) as folder:
        with saved_profile() as profile:
            profile.top_up()
        (folder / "default.sqlite3").chmod(0o444)
        assert "Permission denied" in refusal()
        assert opening.player(Profile()).standing  # reading leaves read-only side files
        (folder / "default.sqlite3").chmod(0o644)
        with saved_profile() as profile:
            profile.top_up()
            assert profile.balance == 3000 * CREDIT


@posix_only("a POSIX mode that shuts a folder")
@pytest.mark.parametrize("command", ["profiles", "stats", "export", "reset", "restore"])
def test_a_folder_that_cannot_be_read_is_not_taken_for_empty(casino, monkeypatch, command):
    casino(command, "--help")  # the code itself may be where only root can read it
    with plain_home(monkeypatch) as folder:
        folder.chmod(0)
        assert "Permission denied" in casino(command, status=2)


def test_a_save_on_a_full_disk_can_be_read(save):
    command = [sys.executable, "-m", "casino_tui", "export", "--format", "json"]
    assert len(json.loads(subprocess.check_output(command, preexec_fn=room_for(0)))) == 3


def test_a_network_folder_on_windows_is_no_host_to_sqlite():
    assert uri(PureWindowsPath(r"\\nas\my games\a.db")) == "file:////nas/my%20games/a.db"
    assert uri(PureWindowsPath(r"C:\Users\Zoë\a.db")) == "file:///C:/Users/Zo%C3%AB/a.db"


def test_a_snapshot_that_cannot_be_read_is_put_aside(monkeypatch):
    with saved_profile() as profile:
        stack(profile, "poker").play(Deal((5,)))
        snapshot = profile.db.value("SELECT snapshot FROM tables")
    monkeypatch.setattr(GAMES["poker"], "view", lambda game: {}["a bug"])
    with saved_profile() as profile:
        assert profile.balance == 1000 * CREDIT
        kept = list(profile.db.rows("SELECT snapshot, cause FROM put_aside"))
        assert kept == [(snapshot, "KeyError('a bug')")]
        audit(profile.db)


def test_a_file_where_the_folder_should_be(home):
    home.write_text("shopping list")
    assert "CASINO_HOME" in refusal()
    assert home.read_text() == "shopping list"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"Dear diary, " * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
    ids=["empty", "text", "cut_short", "overwritten"],
)
def test_a_damaged_file_is_never_overwritten(save, spoil):
    save.write_bytes(damaged := spoil(save.read_bytes()))
    assert "casino reset" in refusal()
    assert save.read_bytes() == damaged


def test_another_programs_database_is_left_alone(home):
    home.mkdir()
    run_sql(path := home / "default.sqlite3", "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert "not a casino save" in refusal()
    assert path.read_bytes() == before


def test_a_save_from_a_newer_release_is_left_untouched(save):
    run_sql(save, "PRAGMA user_version = 99")
    before = save.read_bytes()
    assert "newer release" in refusal()
    assert save.read_bytes() == before


@pytest.mark.parametrize("name", ["../x", "[red]", "a/b", "a\\b", "", ".", "NUL", "x" * 41, "a\0"])
def test_a_name_that_is_not_plain_is_refused(home, name):
    with pytest.raises(StoreError, match="cannot name a profile"):
        Profile(name)
    assert not home.exists()


@pytest.mark.parametrize("name", ["Zoë Ann", "O'Neil", "玩家", "v1.2"])
def test_names_with_spaces_and_accents_work(home, name):
    with saved_profile(name):
        assert (home / f"{name}.sqlite3").exists()


def test_a_folder_may_have_any_name(home, monkeypatch):
    name = "50% of #1" + "?mode=ro" * (sys.platform != "win32")  # which allows no ? in a name
    monkeypatch.setenv("CASINO_HOME", str(folder := home / name))
    with saved_profile() as profile:
        play_at_random(profile, "poker", rounds=1)
    assert (folder / "default.sqlite3").exists()
