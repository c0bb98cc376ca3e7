"""A profile's save as a whole: opened in the present format, reset, restored or listed.

Upgrades and backups are rare, so they are imported only when needed.
"""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from casino_tui.cli.printing import progress_bar
from casino_tui.core.long_work import Progress, Report, no_progress
from casino_tui.core.money import Money
from casino_tui.store import history, ledger
from casino_tui.store.database import FORMAT, Database, StoreError, create_file
from casino_tui.store.profiles import Profile, all_profiles

_QUICK = 2_000  # rounds; with fewer, a bar would only flicker


class Standing(NamedTuple):
    balance: Money
    rounds: int


class Player(NamedTuple):
    name: str
    standing: Standing | None  # None if the file cannot be read


@contextmanager
def playing(profile: Profile, progress: Progress = progress_bar) -> Iterator[Database]:
    """Lock the save, and upgrade it if it is older."""
    with profile.locked():
        db = Database.for_play(profile.path)
        if db.format < FORMAT:
            progress = _if_slow(db, progress)
            db.close()
            _upgrade_file(profile.path, progress)
            db = Database.for_play(profile.path)
        with closing(db):
            yield db


@contextmanager
def reading(profile: Profile, only: Collection[str] | None = None) -> Iterator[Database]:
    """Leave the file as it is. Of an older one, a copy is upgraded: of `only` these tables."""
    with profile.reading() as db:
        if db.format == FORMAT:
            yield db
            return
        with (no_progress if only else _if_slow(db, progress_bar))() as report:
            report("Reading an older save", 0)
            copy = db.scratch_copy(only)
            _upgrade(copy, report)
    with closing(copy):
        yield copy


def reset(profile: Profile) -> Path | None:
    """Start afresh. Returns the backup of what there was."""
    from casino_tui.store import backups

    with profile.locked():
        return backups.replace(profile.path, create_file)


def restore(profile: Profile, backup: Database) -> Path | None:
    """Play on from a copy of this backup. Returns the backup of what it replaces."""
    from casino_tui.store import backups

    with profile.locked():
        return backups.replace(profile.path, backup.copy_to)


def standing(db: Database) -> Standing:
    """This reads any format as it is."""
    return Standing(ledger.balance(db), history.rounds_played(db))


def player(profile: Profile) -> Player:
    try:
        with profile.reading() as db:
            return Player(profile.name, standing(db))
    except StoreError:
        return Player(profile.name, None)


def profile_called(name: str) -> str:
    """The name as its profile spells it, whether or not there is one yet. A bad one is refused."""
    return Profile(name).name


def players() -> list[Player]:
    return [player(profile) for profile in all_profiles()]


def _upgrade(db: Database, report: Report) -> None:
    """The frozen steps, and then today's coach on data in today's format. All of it, or none."""
    from casino_tui.app.saves.filing import file_records
    from casino_tui.app.saves.upgrades import upgrade

    with db.transaction():
        upgrade(db, report)
        file_records(db, report)


def _upgrade_file(path: Path, progress: Progress) -> None:
    from casino_tui.store import backups

    with progress() as report:
        report("Backing up the save", 0)
        earlier = [each.path for each in backups.backups_in(path.parent)]
        backup = backups.back_up(path)
        with closing(Database.for_play(path)) as db:
            try:
                _upgrade(db, report)
            except StoreError:
                if backup not in earlier:
                    backup.unlink()  # the save is as it was, and needs the room for the next try
                raise


def _if_slow(db: Database, progress: Progress) -> Progress:
    return progress if history.last_round_id(db) > _QUICK else no_progress
