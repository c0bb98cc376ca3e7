"""Where the casino keeps things on this computer, and reading and writing plain files."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TextIO

RESERVED_ON_WINDOWS: Final = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def data_folder() -> Path:
    if folder := os.environ.get("CASINO_HOME"):
        return typed_path(folder)
    from platformdirs import user_data_path

    return user_data_path("casino-tui", appauthor=False)


def typed_path(text: str) -> Path:
    """A shell leaves `~` as it is in quotes and after `=`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown user)


def write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with writing_whole(path) as file:
        file.write(text)


@contextmanager
def writing_whole(path: Path) -> Iterator[TextIO]:
    """A failure or a kill leaves all of the old file or all of the new. A link is followed."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield file
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    """Rename a finished file, and wait until a power cut can lose neither its name nor its data."""
    # Windows syncs only what is open for writing; elsewhere the draft may be read-only by now.
    _sync(draft, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    draft.replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        _sync(folder, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # whose fsync stops at the drive's own cache
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def decode(data: bytes) -> str:
    """UTF-16 by its byte order mark, or UTF-8, or else Windows-1252.

    The order is fixed, as a guess from the letters goes wrong on a file of a few lines.
    """
    # Slow to import, and not needed for the first frame.
    from logging import getLogger

    from bs4.dammit import UnicodeDammit

    getLogger("bs4.dammit").disabled = True  # it complains on standard error of an empty file
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
