"""Copies of a save, kept whenever it is replaced or upgraded. The caller holds its lock."""

import filecmp
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from casino_tui.store import files
from casino_tui.store.database import Database
from casino_tui.store.errors import Damaged, InUse, StoreError, TooNew, explained
from casino_tui.store.folders import put_in_place, sync_folder

_STAMP = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(?P<owner>.+)-(?P<stamp>\d{8}-\d{6})(-(?P<number>\d{1,5}))?")


class Backup(NamedTuple):
    made_at: datetime
    number: int  # among those of the same second
    owner: str  # the stem of the save's file
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    def is_called(self, name: str) -> bool:
        return files.same_name(name.removesuffix(files.SUFFIX), self.name)


def backups_in(home: Path) -> list[Backup]:
    """The newest first."""
    found = []
    with explained(home / "backups"):
        for path in files.saves_in(home / "backups"):
            if match := _NAME.fullmatch(path.stem):
                with suppress(ValueError):  # no such date
                    made_at = datetime.strptime(match["stamp"], _STAMP)
                    found.append(Backup(made_at, int(match["number"] or 0), match["owner"], path))
    return sorted(found, reverse=True)


def back_up(save: Path) -> Path:
    """Copy a closed save byte for byte, whatever its state, unless its newest backup is that."""
    with explained(save):
        if files.has_log(save):
            with suppress(Damaged, TooNew), closing(Database.for_play(save)) as db:
                db.fold_log()
        newest = next((each for each in backups_in(save.parent) if each.owner == save.stem), None)
        if newest and _is_copy(newest.path, save):  # left by an attempt that was interrupted
            sync_folder(newest.path.parent)
            return newest.path
        backup = _next_name(save, newest)
        backup.parent.mkdir(exist_ok=True)
        sync_folder(save.parent)
        with files.draft_of(backup.with_name(save.name)) as draft:
            shutil.copy(save, draft)
            if files.has_log(save):  # it could not be folded in, so it goes along
                shutil.copy(files.log_of(save), files.log_of(draft))
                put_in_place(files.log_of(draft), files.log_of(backup))
            put_in_place(draft, backup)
    return backup


def replace(save: Path, write: Callable[[Path], None]) -> Path | None:
    """Put a newly written file in a save's place. Returns the backup of what was there.

    Only the last step changes the save, and it is a rename, which needs no room and cannot be
    half done.
    """
    with explained(save), files.draft_of(save) as draft:
        write(draft)
        if files.exists(save):
            _check_not_open(save)
            backup = back_up(save)
            draft.chmod(save.stat().st_mode | 0o600)
            files.remove_side_files(save)
        else:
            backup = None
            files.disown_log(save)
        put_in_place(draft, save)
    return backup


def open_checked(backup: Path) -> Database:
    """A backup that has been read from end to end and found sound."""
    try:
        db = Database.at_rest(backup)
        try:
            db.check_whole()
        except StoreError:
            db.close()
            raise
    except Damaged as error:
        raise StoreError(
            f"{backup} is damaged or is not a casino save ({error.cause}), so nothing was "
            "changed. Name another backup: casino profiles lists them."
        ) from error
    return db


def _check_not_open(save: Path) -> None:
    """Windows replaces no file that a program has open, and will not even rename one to itself."""
    if sys.platform == "win32":
        try:
            save.rename(save)
        except PermissionError as error:
            raise InUse(save) from error


def _next_name(save: Path, newest: Backup | None) -> Path:
    """One that sorts after all the others, even if the clocks have gone back."""
    when, number = datetime.now().replace(microsecond=0), 0
    if newest and newest.made_at >= when:
        when, number = newest.made_at, newest.number + 1
    name = f"{save.stem}-{when:{_STAMP}}{f'-{number}' if number else ''}{files.SUFFIX}"
    return save.parent / "backups" / name


def _is_copy(backup: Path, save: Path) -> bool:
    if files.has_log(save) or files.has_log(backup):
        return False
    filecmp.clear_cache()  # which goes by sizes and times
    with suppress(OSError):  # a backup that cannot be read is none
        return filecmp.cmp(backup, save, shallow=False)
    return False
