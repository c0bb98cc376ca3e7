"""What can be wrong with a saved file, in words that name it and the way out."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from casino_tui.core.errors import CasinoError

NO_ACCESS: Final = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
NO_ROOM: Final = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}

_FULL = "the disk is full or failing. Nothing is lost: free some space and try again."
_IN_USE = "another program is using it. Close that program and try again."


class StoreError(CasinoError):
    """A saved file that cannot be used now."""


class Damaged(StoreError):
    def __init__(self, path: Path | None, cause: object) -> None:
        super().__init__(
            f"{path} is damaged or is not a casino save ({cause}). Run `casino restore` or "
            "`casino reset` on this profile; both keep the file as a backup."
        )
        self.cause = cause


class TooNew(StoreError):
    def __init__(self, path: Path, version: int) -> None:
        super().__init__(
            f"{path} was saved by a newer release (format {version}), and is left untouched. "
            "Upgrade casino-tui, or play with another --profile."
        )


class InUse(StoreError):
    def __init__(self, path: Path | None) -> None:
        super().__init__(f"Cannot use {path}: {_IN_USE}")


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the errors of SQLite and of the file system into words for the player."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            cause = _FULL
        else:
            other = f" ({error.filename})" if error.filename not in (None, str(path)) else ""
            cause = f"{error.strerror}{other}. Mend that, or set CASINO_HOME to another folder."
        raise StoreError(f"Cannot use {path}: {cause}") from error
    except sqlite3.Error as error:
        code = code_of(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(path, error) from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise InUse(path) from error
        if code in NO_ROOM:
            cause = _FULL
        elif code in NO_ACCESS:
            cause = "it cannot be written. Mend its permissions, or set CASINO_HOME elsewhere."
        else:
            cause = f"{error}. Nothing was changed; another --profile may still work."
        raise StoreError(f"Cannot use {path}: {cause}") from error


def code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
