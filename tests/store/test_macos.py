"""On macOS, fsync stops at the drive's own cache, and more must be asked for."""

import sys
from contextlib import closing
from types import SimpleNamespace

from casino_tui.store import folders
from casino_tui.store.database import Database


def test_a_file_is_flushed_to_the_drive(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC="flush", fcntl=lambda _, what: asked.append(what))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("os.fsync", lambda _: None)  # Windows refuses the way that a Mac asks
    folders.write_whole(tmp_path / "kept.txt", "kept")
    assert set(asked) == {"flush"}


def test_a_save_is_flushed_to_the_drive_at_a_checkpoint(tmp_path):
    with closing(Database.for_play(tmp_path / "save.db")) as db:
        assert [*db.rows("PRAGMA checkpoint_fullfsync")] == [(1,)]
