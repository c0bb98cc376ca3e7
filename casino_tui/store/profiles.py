"""Where each player's file lives, and who may write to it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Final

from casino_tui.core.errors import quote
from casino_tui.store.database import Database, StoreError, explained, side_files

DEFAULT_PROFILE: Final = "default"
_SUFFIX = ".sqlite3"
_LONGEST_NAME = 40
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def home() -> Path:
    if folder := os.environ.get("CASINO_HOME"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("casino-tui", appauthor=False)


class Profile:
    """One player's saved file."""

    def __init__(self, name: str = DEFAULT_PROFILE) -> None:
        # One spelling for é, however the keyboard composed it.
        self.name = unicodedata.normalize("NFC", name.strip())
        if not _is_plain(self.name):
            raise StoreError(
                f"{quote(name)} cannot name a profile in {home()}: use up to {_LONGEST_NAME} "
                "letters, digits, spaces and _ - . ' with a letter or digit first."
            )
        # Caps Lock must not lose a bankroll, and some file systems ignore case anyway.
        if self.name not in (known := _names()):
            alike = (each for each in known if each.casefold() == self.name.casefold())
            self.name = next(alike, self.name)
        self.path = home() / (self.name + _SUFFIX)

    def exists(self) -> bool:
        with explained(self.path):
            return self.path.exists()

    @contextmanager
    def playing(self) -> Iterator[Database]:
        with self._locked(), closing(Database.for_play(self.path)) as database:
            yield database

    def reading(self) -> "closing[Database]":
        return closing(Database.for_reading(self.path))

    def set_aside(self) -> Path:
        """Move the file, whatever its state, to a backup, and start a new one."""
        folder = self.path.parent / "backups"
        stem = f"{self.name}-{datetime.now():%Y%m%d-%H%M%S}"
        with self._locked(), explained(self.path):
            # Closing a sound file folds in the log that a killed game left, so the backup is whole.
            with suppress(StoreError):
                Database.for_play(self.path).close()
            folder.mkdir(exist_ok=True)
            names = (folder / f"{stem}{f'-{n}' if n else ''}{_SUFFIX}" for n in count())
            backup = next(name for name in names if not name.exists())
            self.path.rename(backup)
            for old, new in zip(side_files(self.path), side_files(backup), strict=True):
                if old.exists():
                    old.rename(new)
            Database.for_play(self.path).close()
        return backup

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # The operating system holds the lock, so it ends with the process, however that ends.
        from filelock import FileLock, Timeout

        lock = FileLock(self.path.with_suffix(".lock"))
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise StoreError(
                    f"{self.path} is in use by another game. "
                    "Quit that one, or play with --profile NAME or --practice."
                ) from None
        try:
            yield
        finally:
            lock.release()


def all_profiles() -> list[Profile]:
    return [Profile(name) for name in _names()]


def is_save(path: Path) -> bool:
    """Whether a file is named as a profile, its backup or one of its side files would be."""
    return path.suffix.lower().startswith(_SUFFIX)


def _names() -> list[str]:
    with explained(home()):
        return sorted(filter(_is_plain, (path.stem for path in home().glob(f"*{_SUFFIX}"))))


def _is_plain(name: str) -> bool:
    return (
        0 < len(name) <= _LONGEST_NAME
        and name[0].isalnum()
        and all(unicodedata.category(letter)[0] in "LMN" or letter in " _-.'’" for letter in name)
        and not _RESERVED_ON_WINDOWS.fullmatch(name)
    )
