"""A backup is on the disk before its save changes, and is made once."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from casino_tui.app.saves import opening, upgrades
from casino_tui.store import files
from casino_tui.store.backups import back_up
from casino_tui.store.database import FORMAT, StoreError
from casino_tui.store.profiles import Profile
from tests.profiles import saved_profile
from tests.store.released import install

KILLED_IN_AN_UPGRADE = """
import os
from casino_tui.app.saves import opening, upgrades

def die(save):
    save.db.run("CREATE TABLE filler AS SELECT zeroblob(9000000)")  # enough to reach the log
    os._exit(9)

upgrades._STEPS[opening.FORMAT] = [die]
with opening.playing(opening.Profile()):
    pass
"""


def test_a_reset_waits_for_its_backup_and_the_folder(home, monkeypatch):
    with saved_profile():
        pass
    steps, rename = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(os.fstat(file).st_ino))
    monkeypatch.setattr(Path, "replace", lambda old, new: steps.append(rename(old, new)))
    backup, save = opening.reset(Profile()), Profile().path

    def synced(path):
        cannot = sys.platform == "win32" and path.is_dir()
        return [] if cannot else [path.stat().st_ino]

    assert steps == [
        *(*synced(home), *synced(backup), backup, *synced(backup.parent)),
        *(*synced(save), save, *synced(home)),
    ]


def test_interrupted_upgrades_leave_one_backup(home):
    before = install("format-1-full", home).read_bytes()
    for _ in range(2):
        killed = subprocess.run([sys.executable, "-c", KILLED_IN_AN_UPGRADE], check=False)
        assert killed.returncode == 9
    with saved_profile() as profile:
        assert profile.db.format == FORMAT
    assert [path.read_bytes() for path in (home / "backups").iterdir()] == [before]


def test_a_failed_upgrade_removes_no_earlier_backup(home, monkeypatch):
    def fail(save):
        raise StoreError("The disk is full.")

    earlier = back_up(install("format-1-full", home))
    monkeypatch.setitem(upgrades._STEPS, FORMAT, [fail])
    with pytest.raises(StoreError, match="full"), saved_profile():
        pass
    assert list((home / "backups").iterdir()) == [earlier]


def test_a_stray_log_does_not_replace_an_earlier_one(tmp_path):
    save = tmp_path / "default.sqlite3"
    for moves in ("first", "second"):
        files.log_of(save).write_text(moves)
        files.disown_log(save)
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == ["first", "second"]
