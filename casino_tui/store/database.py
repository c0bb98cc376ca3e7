"""Opening a saved file safely."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final, Self

from casino_tui.store import files
from casino_tui.store.errors import (
    NO_ACCESS,
    NO_ROOM,
    Damaged,
    InUse,
    StoreError,
    TooNew,
    code_of,
    explained,
)
from casino_tui.store.folders import put_in_place

__all__ = ["FORMAT", "Database", "StoreError"]

# Raise it with any change that an earlier release could not read, and add to `upgrades`.
FORMAT: Final = 3
APPLICATION_ID: Final = int.from_bytes(b"Csno")

# Checking every page of a larger file would slow the start; there, SQLite reports damage as it
# meets it.
_CHECK_UP_TO = 2_000_000

_WITH_LOG, _FILE_ALONE = "mode=ro", "immutable=1"


class Database:
    """One connection, to a save of this format or an older one. Its errors are StoreErrors."""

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
            if not files.exists(path):
                with files.draft_of(path) as draft:
                    create_file(draft)
                    files.disown_log(path)
                    put_in_place(draft, path)
            files.check_writable(path)
            if _has_foreign_log(path):
                files.disown_log(path)
            # Look before opening it for writing, which alone could change a foreign file.
            cls.at_rest(path).close()
            connection = _connect(path, "mode=rw")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's fsync is not enough
            return cls(connection, path)

    @classmethod
    def for_reading(cls, path: Path) -> Self:
        """A steady picture of a file that a game may be writing to."""
        with explained(path):
            if not files.exists(path):
                return cls.in_memory()
            if _has_foreign_log(path):
                return cls(_begin_reading(path, _FILE_ALONE), path)
            try:
                return cls(_begin_reading(path, _WITH_LOG), path)
            except sqlite3.OperationalError as error:
                # Where SQLite cannot make its side files, nobody is playing.
                if code_of(error) not in NO_ACCESS | NO_ROOM or files.has_log(path):
                    raise
                return cls.at_rest(path)

    @classmethod
    def at_rest(cls, path: Path) -> Self:
        """Read a file that nobody is writing to, and leave nothing new beside it."""
        with explained(path):
            path.open("rb").close()  # SQLite would not say why it cannot
            how = _WITH_LOG if files.has_log(path) else _FILE_ALONE
            return cls(_begin_reading(path, how), path)

    @property
    def format(self) -> int:
        return int(self.value("PRAGMA user_version"))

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

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with explained(self._path):
            self._connection.executemany(sql, rows)

    def run_script(self, script: str) -> None:
        """Unlike `executescript`, this does not commit the open transaction."""
        statement = ""
        for part in script.split(";"):
            statement += part + ";"
            if sqlite3.complete_statement(statement):
                self.run(statement)
                statement = ""

    def rows(self, sql: str, *values: object) -> Iterator[tuple[Any, ...]]:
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
            raise Damaged(self._path, error) from error

    def check_whole(self) -> None:
        """Read every page, however large the file."""
        with explained(self._path):
            _check_pages(self._connection, self._path)

    def fold_log(self) -> None:
        """Move all that the log holds into the file itself."""
        if self.value("PRAGMA wal_checkpoint(TRUNCATE)"):
            raise InUse(self._path)

    def copy_to(self, path: Path) -> None:
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            self._connection.backup(copy)

    def scratch_copy(self, only: Collection[str] | None = None) -> "Database":
        """A copy in a temporary file that goes when it is closed; if asked, of some tables only."""
        # The empty name is SQLite's own temporary file, which not even a kill leaves behind.
        copy = Database(sqlite3.connect("", isolation_level=None), self._path)
        copy.run("PRAGMA journal_mode = OFF")
        if only is None:
            with explained(self._path):
                self._connection.backup(copy._connection)
            return copy
        query = "SELECT name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%'"
        for name, definition in self.rows(query):
            copy.run(definition)
            for row in self.rows(f"SELECT * FROM {name}") if name in only else ():
                copy.run(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
        copy.run(f"PRAGMA user_version = {self.format}")
        return copy


def create_file(path: Path) -> None:
    _create(path).close()


def _connect(path: Path, how: str) -> sqlite3.Connection:
    uri = f"{files.uri(path.absolute())}?{how}"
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
        raise Damaged(path, "it lacks the casino's mark")
    if (version := pragma("user_version")) > FORMAT:
        raise TooNew(path, version)
    if version < 1:
        raise Damaged(path, f"format {version} is unknown")
    if path.stat().st_size <= _CHECK_UP_TO:
        _check_pages(connection, path)


def _check_pages(connection: sqlite3.Connection, path: Path | None) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged(path, "it fails SQLite's check")


def _has_foreign_log(path: Path) -> bool:
    """Whether another save was moved over this one, and lies beside a killed game's log.

    SQLite would apply the log all the same. The moment when its account was opened tells one save
    from another.
    """

    def opened_at(how: str) -> object:
        try:
            with closing(_connect(path, how)) as connection:
                return connection.execute("SELECT at FROM ledger WHERE id = 1").fetchone()
        except sqlite3.Error:
            return None

    return files.has_log(path) and len({*map(opened_at, (_FILE_ALONE, _WITH_LOG))} - {None}) > 1


def _create(target: str | Path) -> sqlite3.Connection:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    connection = sqlite3.connect(target, isolation_level=None)
    connection.executescript(
        f"PRAGMA journal_mode = OFF; BEGIN; {schema}"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT;"
        "PRAGMA journal_mode = WAL;"
    )
    return connection
