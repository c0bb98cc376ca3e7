"""A save on disk: one file, and while a game is open or after one was killed, SQLite's log."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Final
from urllib.parse import quote

SUFFIX: Final = ".sqlite3"


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not take a folder that cannot be read for an empty one."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def saves_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix == SUFFIX)
    except FileNotFoundError:
        return []


def composed(name: str) -> str:
    """One spelling for é, however the keyboard or the file system composed it."""
    return unicodedata.normalize("NFC", name)


def same_name(one: str, other: str) -> bool:
    """Caps Lock must not lose a bankroll, and some file systems ignore case anyway."""
    return composed(one).casefold() == composed(other).casefold()


def uri(path: PurePath) -> str:
    """SQLite takes no host, so the server of a Windows network folder stays in the path."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def side_files(path: Path) -> list[Path]:
    """The write-ahead log and its index, which belong to the file while they exist."""
    return [log_of(path), path.with_name(path.name + "-shm")]


def has_log(path: Path) -> bool:
    """Whether some of the save may be in its log alone."""
    try:
        return log_of(path).stat().st_size > 0
    except FileNotFoundError:
        return False


def disown_log(path: Path) -> None:
    """The log of a file that was moved away would corrupt the one that takes its place."""
    if has_log(path):
        names = (path.with_name(f"{path.name}-wal.orphan{number or ''}") for number in count())
        log_of(path).rename(next(name for name in names if not exists(name)))
    remove_side_files(path)


def remove_side_files(path: Path) -> None:
    for each in side_files(path):
        each.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """SQLite makes side files as read-only as the save, and they stay so when it is mended."""
    path.open("r+b").close()
    for each in filter(exists, side_files(path)):
        if not each.stat().st_mode & 0o200:
            each.chmod(path.stat().st_mode)
        each.open("r+b").close()


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A place to make a file whole before it is renamed, so that a kill never leaves half of it."""
    draft = path.with_name(path.name + ".new")

    def clear() -> None:
        draft.unlink(missing_ok=True)
        remove_side_files(draft)

    clear()
    try:
        yield draft
    finally:
        with suppress(OSError):
            clear()


def try_lock(descriptor: int) -> bool:
    """The operating system holds the lock until the file is closed, however the process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 0, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
