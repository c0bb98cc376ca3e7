"""Where each player's file lives, and who may write to it."""

import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from casino_tui.core.errors import quote
from casino_tui.store import files
from casino_tui.store.database import Database
from casino_tui.store.errors import StoreError, explained
from casino_tui.store.folders import RESERVED_ON_WINDOWS, data_folder

DEFAULT_PROFILE: Final = "default"
_LOCK = ".lock"
_LONGEST_NAME = 40


class Profile:
    """One player's saved file. `app.saves` opens it in the present format."""

    def __init__(self, name: str = DEFAULT_PROFILE) -> None:
        if not _is_plain(spelt := files.composed(name.strip())):
            raise StoreError(
                f"{quote(name)} cannot name a profile in {data_folder()}: use up to "
                f"{_LONGEST_NAME} letters, digits, spaces and _ - . ' with a letter or digit first."
            )
        self.path = data_folder() / (spelt + files.SUFFIX)
        with suppress(OSError):  # reported when the file is used, which practice never does
            known = files.saves_in(data_folder())
            if spelt not in [each.stem for each in known]:  # as text: Windows' paths ignore case
                self.path = next((each for each in known if self.is_called(each.stem)), self.path)

    @property
    def name(self) -> str:
        return files.composed(self.path.stem)

    def is_called(self, name: str) -> bool:
        return files.same_name(name, self.name)

    def exists(self) -> bool:
        with explained(self.path):
            return files.exists(self.path)

    def reading(self) -> "closing[Database]":
        """The file as it is, in whichever format."""
        return closing(Database.for_reading(self.path))

    @contextmanager
    def locked(self) -> Iterator[None]:
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock = self.path.with_suffix(_LOCK).open("ab")
        with lock:
            with explained(self.path):
                if not files.try_lock(lock.fileno()):
                    raise StoreError(
                        f"{self.path} is in use by another game. "
                        "Quit that one, or play with --profile NAME or --practice."
                    )
            yield


def all_profiles() -> list[Profile]:
    with explained(data_folder()):
        names = [files.composed(path.stem) for path in files.saves_in(data_folder())]
    return [Profile(name) for name in sorted(set(names), key=str.casefold) if _is_plain(name)]


def is_save(path: Path) -> bool:
    """Whether a file is a profile's own: a save or a backup, one of its side files, or a lock."""
    if path.suffix.lower().startswith(files.SUFFIX):
        return True
    if not files.exists(path):
        return path.suffix == _LOCK and path.parent == data_folder().resolve()
    saves = files.saves_in(data_folder())
    # By identity, as a link may have any name.
    own = [
        *saves,
        *(save.with_suffix(_LOCK) for save in saves),
        *files.saves_in(data_folder() / "backups"),
    ]
    return any(map(path.samefile, filter(files.exists, own)))


def _is_plain(name: str) -> bool:
    return (
        0 < len(name) <= _LONGEST_NAME
        and name[0].isalnum()
        and all(unicodedata.category(letter)[0] in "LMN" or letter in " _-.'’" for letter in name)
        and not RESERVED_ON_WINDOWS.fullmatch(name)
    )
