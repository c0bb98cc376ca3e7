"""Making the file system refuse, as a real one does."""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

NOBODY = 65534


@contextmanager
def not_as_root():
    """Permissions do not bind the superuser."""
    if sys.platform == "win32" or os.geteuid():
        yield
        return
    os.setregid(NOBODY, NOBODY)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
        os.setregid(0, 0)


@contextmanager
def plain_home(monkeypatch):
    """A data folder that belongs to a player without privileges, who runs the block."""
    with not_as_root(), tempfile.TemporaryDirectory() as folder:
        if not _permissions_bind(Path(folder)):
            pytest.skip("Permissions do not bind a Wine that is run by root.")
        monkeypatch.setenv("CASINO_HOME", folder)
        yield Path(folder)


def _permissions_bind(folder):
    (trial := folder / "trial").touch(0o444)
    try:
        trial.write_text("")
    except PermissionError:
        return True
    finally:
        trial.chmod(0o644)
        trial.unlink()
    return False


def room_for(size):
    """For a child's `preexec_fn`: none of its files can grow past this, as on a full disk."""
    resource = pytest.importorskip("resource", reason="It needs a POSIX limit on a file's size.")
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def posix_only(needs):
    return pytest.mark.skipif(sys.platform == "win32", reason=f"It needs {needs}.")
