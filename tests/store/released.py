"""Files that released versions saved. They are never made again, and must always open whole.

In a "full" file no field of a game, rule, setting or lesson has its default, so that none can be
lost unseen. Those that no one moment of play shows together were set by hand before saving.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from casino_tui.store import history
from casino_tui.store.database import Database
from tests.long_history import repeat_history

SAVES = Path(__file__).with_name("saves")


def install(name, home, profile="default"):
    """Make a copy of one of the files the save of a profile."""
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(SAVES / f"{name}.sqlite3", home / f"{profile}.sqlite3"))


def rows_in(path, query):
    """What a closed file holds, read without the casino's help."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(query).fetchall()


def install_long(rounds, home, profile="default"):
    """A format 1 save with about this many rounds."""
    path = install("format-1-full", home, profile)
    with closing(Database.for_play(path)) as db:
        db.run("DELETE FROM decisions WHERE correct IS NULL")
        repeat_history(db, rounds // history.rounds_played(db))
    return path
