"""`profiles`, `reset` and `restore`: nothing that a player had is ever lost."""

import io
import shlex
import shutil
import subprocess
import sys
import unicodedata

import pytest

from casino_tui.app.saves import opening
from casino_tui.store.profiles import Profile
from tests.permissions import room_for
from tests.profiles import LOW_PAIR_OR_FLUSH, killed_profile, poker_hand, saved_profile
from tests.store.released import SAVES, install


def lose_hands(count, name="default"):
    with saved_profile(name) as profile:
        for _ in range(count):
            poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)


def lose_hands_and_be_killed(home, count):
    with killed_profile(home) as profile:
        for _ in range(count):
            poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)


def rounds(profile="default"):
    return opening.player(Profile(profile)).standing.rounds


def backups(home):
    return sorted((home / "backups").iterdir(), key=lambda path: (len(path.name), path.name))


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_profiles_and_backups_are_listed(casino, home):
    lose_hands(1)
    casino("reset", "--yes")
    lose_hands(2)
    (home / "broken.sqlite3").write_text("?")
    broken, default, _, _, backup = casino("profiles").splitlines()
    assert "cannot be read" in broken
    assert default.split() == ["default", "990", "credits", str(home / "default.sqlite3")]
    (only,) = backups(home)
    assert backup == f"{only.stem}  995 credits, 1 round"
    assert opening.players() == [("broken", None), ("default", (99_000, 2))]


def test_a_name_that_the_file_system_decomposed_is_found(casino, home):
    lose_hands(1)
    (home / "default.sqlite3").rename(home / unicodedata.normalize("NFD", "Zoë.sqlite3"))
    assert casino("profiles").split()[:2] == ["Zoë", "995"]
    assert "995 credits" in casino("stats", "--profile", "ZOË")
    casino("reset", "--profile", "zoë", "--yes")
    casino("restore", "--profile", "Zoë", "--yes")
    assert (rounds("Zoë"), len([*home.glob("*.sqlite3")])) == (1, 1)


@pytest.mark.parametrize("command", ["reset", "restore"])
def test_each_asks_first_and_waits_for_the_game_to_close(casino, monkeypatch, command):
    lose_hands(0)
    casino("reset", "--yes")
    lose_hands(1)
    with saved_profile():
        assert "in use" in casino(command, "--yes", status=2)
    for answer, status, left in (("", 2, 1), ("n\n", 0, 1), ("y\n", 0, 0)):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        casino(command, status=status)
        assert rounds() == left


def test_the_advice_undoes_each_in_turn(casino):
    lose_hands(3, "Ann O'Neil")
    said = casino("reset", "--profile", "ann o'neil", "--yes")
    lose_hands(1, "Ann O'Neil")
    for left in (3, 1, 3):
        said = casino(*shlex.split(said.partition("To undo this: casino")[2]), "--yes")
        assert rounds("Ann O'Neil") == left


def test_restore_is_right_whatever_a_killed_game_left(casino, home):
    lose_hands_and_be_killed(home, 5)
    casino("reset", "--yes")
    lose_hands_and_be_killed(home, 2)
    (first,) = backups(home)
    as_it_was = first.read_bytes()
    for left in (5, 2):
        casino("restore", "--yes")
        lose_hands(0)
        assert rounds() == left
    assert first.read_bytes() == as_it_was
    assert all(path.suffix == ".sqlite3" for path in backups(home))


def test_a_backup_moved_by_hand_does_not_take_a_killed_games_log(casino, home):
    lose_hands(5)
    casino("reset", "--yes")
    lose_hands_and_be_killed(home, 2)
    backups(home)[0].replace(home / "default.sqlite3")
    assert rounds() == 5
    lose_hands(1)
    assert rounds() == 6


def test_a_damaged_or_missing_save_is_restored(casino, home):
    lose_hands(2)
    casino("reset", "--yes")
    (sound,) = backups(home)
    (home / "default.sqlite3").write_text("Dear diary")
    casino("restore", "--yes")
    assert (rounds(), backups(home)[-1].read_text()) == (2, "Dear diary")
    lose_hands_and_be_killed(home, 1)
    (home / "default.sqlite3").unlink()
    casino("restore", sound.name, "--yes")
    assert rounds() == 2


def test_a_file_from_elsewhere_is_restored_to_the_profile_named(casino, tmp_path):
    copy = shutil.copy(SAVES / "format-1-full.sqlite3", tmp_path / "my save.db")
    assert "5,563 credits, 40 rounds" in casino("restore", copy, "--profile", "Ann", "--yes")
    with saved_profile("Ann") as profile:
        assert profile.tables["draw"].in_round
    assert [path.name for path in tmp_path.glob("my save*")] == ["my save.db"]


def test_a_backup_is_checked_first(casino, home, tmp_path, monkeypatch):
    monkeypatch.setattr("casino_tui.store.database._CHECK_UP_TO", 0)  # as if it were large
    data = install("format-1-full", home).read_bytes()
    assert "no backup" in casino("restore", "--yes", status=2)
    assert "no backup 'yesterday'" in casino("restore", "yesterday", "--yes", status=2)
    assert "directory" in casino("restore", tmp_path, "--yes", status=2)
    before = files_in(home)
    for spoilt in (b"", b"Dear diary", data[:-4096] + b"\xff" * 4096, data[: len(data) // 2]):
        (tmp_path / "bad").write_bytes(spoilt)
        assert "bad is damaged" in casino("restore", tmp_path / "bad", "--yes", status=2)
    assert files_in(home) == before


@pytest.mark.parametrize(("command", "room"), [("reset", 0), ("reset", 1), ("restore", 1)])
def test_a_full_disk_changes_nothing(casino, home, command, room):
    """With room for a new save, it is the backup of this larger one that fails."""
    lose_hands(0)
    casino("reset", "--yes")
    size = (home / "default.sqlite3").stat().st_size
    with saved_profile() as profile:
        profile.db.run("CREATE TABLE filler AS SELECT zeroblob(100000)")
    before = files_in(home)
    run = subprocess.run(
        [sys.executable, "-m", "casino_tui", command, "--yes"],
        capture_output=True,
        text=True,
        preexec_fn=room_for(room * size),
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert "the disk is full" in run.stderr
    assert {path: data for path, data in files_in(home).items() if path in before} == before
    assert [path.name for path in files_in(home).keys() - before if path.suffix == ".new"] == []
    assert len(backups(home)) == 1


def test_a_profile_keeps_its_first_spelling():
    lose_hands(0, "Zoë")
    assert Profile("ZOË").name == "Zoë"


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows cannot replace an open file.")
def test_a_reset_beside_a_reader_is_refused_and_leaves_no_backup(casino, home):
    lose_hands(1)
    with Profile().reading():
        assert "another program is using it" in casino("reset", "--yes", status=2)
    assert not (home / "backups").exists()
