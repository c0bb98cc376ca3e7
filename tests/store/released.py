"""Files that released versions saved. They are never made again, and must always open whole.

In a "full" file no field of a game, rule, setting or lesson has its default, so that none can be
lost unseen. Those that no one moment of play shows together were set by hand before saving.
The JSON beside it is what that release exported, and how its open rounds played on.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from casino_tui.engine.holding import Draw
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.draw.state import betting
from casino_tui.games.klondike.state.view import GiveUp
from casino_tui.records.logbook import last_rounds
from casino_tui.store import history
from casino_tui.store.database import Database
from tests.long_history import repeat_history
from tests.profiles import play

SAVES = Path(__file__).with_name("saves")
FULL_FILES = sorted(path.stem for path in SAVES.glob("*-full.sqlite3"))

_PLAIN_MOVES = {
    "poker": Draw(),
    "blackjack": Action.STAND,
    "draw": betting.Action.CALL,
    "klondike": GiveUp(),
}


def install(name, home, profile="default"):
    """Make a copy of one of the files the save of a profile."""
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(SAVES / f"{name}.sqlite3", home / f"{profile}.sqlite3"))


def play_on(profile, game):
    """The cards and the result of the open round, once it is played out."""
    while profile.tables[game].in_round:
        play(profile, game, _PLAIN_MOVES[game])
    (last,) = last_rounds(profile.db, game, 1)
    return [last.cards, last.net]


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
