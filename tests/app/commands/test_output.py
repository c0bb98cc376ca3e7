"""`--output` writes as any tool does, but never over a save."""

import os
import shutil
import subprocess
import sys

import pytest

from casino_tui.app.commands.export import opened
from casino_tui.core.errors import CasinoError
from tests.permissions import plain_home, posix_only
from tests.profiles import saved_profile


def write(path, text="new"):
    with opened(str(path)) as out:
        out.write(text)


@posix_only("/dev/fd")
def test_a_log_that_the_shell_appends_to_is_kept(tmp_path):
    (log := tmp_path / "log").write_text("old\n")
    command = [sys.executable, "-m", "casino_tui", "export", "--format", "json"]
    with log.open("a") as appending:
        subprocess.run([*command, "-o", "/dev/stdout"], stdout=appending, check=True)
        write(f"/dev/fd/{appending.fileno()}")
    assert log.read_text() == "old\n[\n]\nnew"


@posix_only("POSIX modes and symbolic links")
def test_a_file_keeps_its_mode_and_its_symbolic_links(tmp_path):
    (file := tmp_path / "rounds.csv").write_text("old and long")
    file.chmod(0o600)
    (tmp_path / "soft").symlink_to(file)
    write(tmp_path / "soft")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_file_keeps_its_hard_links(tmp_path):
    (file := tmp_path / "rounds.csv").write_text("old and long")
    os.link(file, tmp_path / "hard")
    write(tmp_path / "hard", "newer")
    assert file.read_text() == "newer"


def test_a_read_only_file_is_refused(monkeypatch):
    with plain_home(monkeypatch) as folder:
        (file := folder / "rounds.csv").write_text("old")
        file.chmod(0o444)
        with pytest.raises(CasinoError, match="Permission denied"):
            write(file)
        assert file.read_text() == "old"


def test_a_failure_leaves_the_earlier_file(tmp_path):
    (file := tmp_path / "rounds.csv").write_text("old")
    with pytest.raises(TypeError):
        write(file, None)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_profiles_own_files_are_refused_by_any_name(home, tmp_path):
    with saved_profile():
        pass
    os.link(home / "default.sqlite3", tmp_path / "hard.csv")
    own = [home / name for name in ("default.lock", "Ann.lock", "default.sqlite3-wal")]
    if sys.platform != "win32":  # where making one takes a privilege
        own.append(tmp_path / "soft.csv")
        own[-1].symlink_to(home / "default.lock")
    for path in (*own, tmp_path / "hard.csv"):
        with pytest.raises(CasinoError, match="saved game"):
            write(path)


def test_a_path_may_start_with_a_tilde_that_the_shell_left(casino, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    with saved_profile():
        pass
    casino("export", "--output=~/r.csv")
    assert "game" in (tmp_path / "r.csv").read_text()
    shutil.copy(tmp_path / "home" / "default.sqlite3", tmp_path / "copy.sqlite3")
    assert "restored" in casino("restore", "~/copy.sqlite3", "--yes")


def test_no_file_but_the_one_named_is_touched(tmp_path):
    (other := tmp_path / ".rounds.csv.part").write_text("mine")
    write(tmp_path / "rounds.csv")
    assert other.read_text() == "mine"


def test_the_null_device_takes_it_all():
    command = [sys.executable, "-m", "casino_tui", "export", "-o", os.devnull]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b""
