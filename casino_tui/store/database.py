"""Opening a saved file safely, and saying plainly what is wrong when that fails."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final, Self

from casino_tui.core.errors import CasinoError

# Raise it with any change that an earlier release could not read, also in a game or a setting.
FORMAT: Final = 1
APPLICATION_ID: Final = int.from_bytes(b"Csno")

# Checking every page of a larger file would slow the start; there, SQLite reports damage as it
# meets it.
_CHECK_UP_TO = 2_000_000
_NO_ACCESS = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
_START_AFRESH = "Restore a backup, or run `casino reset` on this profile to set the file aside."


class StoreError(CasinoError):
    """A saved file that cannot be used now. The message names it, and the way out."""


class Database:
    """One connection. Every SQLite error leaves it as a StoreError."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self._connection = connection
        self._path = path

    @classmethod
    def in_memory(cls) -> Self:
        return cls(_create(":memory:"), None)

    @classmethod
    def for_play(cls, path: Path) -> Self:
        """Open a file for writing, or make it. The caller holds the profile's lock."""
        with explained(path):
            if not path.exists():
                _make_file(path)
            # Look before opening it for writing, which alone could change a foreign file.
            with closing(_connect(path, "mode=ro" if _has_log(path) else "immutable=1")) as glance:
                _check(glance, path)
            connection = _connect(path, "mode=rw")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            return cls(connection, path)

    @classmethod
    def for_reading(cls, path: Path) -> Self:
        """A steady picture of a file that a game may be writing to."""
        with explained(path):
            if not path.exists():
                return cls.in_memory()
            try:
                return cls(_begin_reading(path, "mode=ro"), path)
            except sqlite3.OperationalError as error:
                # In a read-only folder SQLite cannot make its side files, and nobody is playing.
                if _code(error) not in _NO_ACCESS or _has_log(path):
                    raise
                return cls(_begin_reading(path, "immutable=1"), path)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with explained(self._path), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def run(self, sql: str, *values: object) -> int:
        """Change something. Returns the id of the row, if one was inserted."""
        with explained(self._path):
            return self._connection.execute(sql, values).lastrowid or 0

    def rows(self, sql: str, *values: object) -> Iterator[Sequence[Any]]:
        with explained(self._path):
            # Not `yield from`, which would touch the cursor when a reader stops early.
            for row in self._connection.execute(sql, values):  # noqa: UP028
                yield row

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next(self.rows(sql, *values), (None,))[0]

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """For reading stored JSON, which is only unreadable in a damaged file."""
        try:
            yield
        except (ValueError, TypeError) as error:
            raise _damaged(self._path, error) from error


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the errors of SQLite and of the file system into words for the player."""
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"Cannot use {path}: {error.strerror}. Mend that folder, or set CASINO_HOME to another."
        ) from error
    except sqlite3.Error as error:
        code = _code(error)
        if code in _NO_ROOM:
            cause = "the disk is full or failing. Nothing is lost: free some space and try again."
        elif code in _NO_ACCESS:
            cause = "it cannot be written. Mend its permissions, or set CASINO_HOME elsewhere."
        elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            cause = "another program is writing to it. Close that program and try again."
        elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _damaged(path, error) from error
        else:
            cause = f"{error}. Nothing was changed; another --profile may still work."
        raise StoreError(f"Cannot use {path}: {cause}") from error


def side_files(path: Path) -> list[Path]:
    """SQLite's write-ahead log and its index, which belong to the file while they exist."""
    return [path.with_name(path.name + ending) for ending in ("-wal", "-shm")]


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _damaged(path: Path | None, cause: object) -> StoreError:
    return StoreError(f"{path} is damaged or is not a casino save ({cause}). {_START_AFRESH}")


def _has_log(path: Path) -> bool:
    return side_files(path)[0].exists()


def _connect(path: Path, how: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{how}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=1)


def _begin_reading(path: Path, how: str) -> sqlite3.Connection:
    connection = _connect(path, how)
    try:
        connection.execute("BEGIN")
        _check(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _check(connection: sqlite3.Connection, path: Path) -> None:
    def pragma(name: str) -> Any:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("application_id") != APPLICATION_ID:
        raise _damaged(path, "it lacks the casino's mark")
    if (version := pragma("user_version")) > FORMAT:
        raise StoreError(
            f"{path} was saved by a newer release (format {version}), and is left untouched. "
            "Upgrade casino-tui, or play with another --profile."
        )
    if version != FORMAT:
        raise _damaged(path, f"format {version} is unknown")
    if path.stat().st_size <= _CHECK_UP_TO and pragma("quick_check(1)") != "ok":
        raise _damaged(path, "it fails SQLite's check")


def _create(target: str | Path) -> sqlite3.Connection:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    connection = sqlite3.connect(target, isolation_level=None)
    connection.executescript(
        f"PRAGMA journal_mode = OFF; BEGIN; {schema}"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT;"
        "PRAGMA journal_mode = WAL;"
    )
    return connection


def _make_file(path: Path) -> None:
    """Made aside and then renamed, so that a kill never leaves half a file."""
    draft = path.with_name(path.name + ".new")
    for leftover in (draft, *side_files(draft)):
        leftover.unlink(missing_ok=True)
    for orphan in filter(Path.exists, side_files(path)):
        # The log of a file that was moved away would corrupt the new one.
        orphan.replace(orphan.with_name(orphan.name + ".orphan"))
    _create(draft).close()
    draft.replace(path)
