"""Files that released versions saved. They are never made again, and must always open whole.

In a "full" file no field of a game, rule, setting or lesson has its default, so that none can be
lost unseen. Those that no one moment of play shows together were set by hand before saving.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

SAVES = Path(__file__).with_name("saves")


def install(name, home):
    """Make a copy of one of the files the default profile."""
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(SAVES / f"{name}.sqlite3", home / "default.sqlite3"))


def rows_in(path, query):
    """What a closed file holds, read without the casino's help."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(query).fetchall()
