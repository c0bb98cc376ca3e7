"""The rules that a player last played a game by, read from the save without sitting down."""

from contextlib import suppress

from casino_tui.games.catalog import GAMES
from casino_tui.games.codec import Unreadable
from casino_tui.games.rules import Rules
from casino_tui.play.settings import Remembered
from casino_tui.store.database import Database
from casino_tui.store.rounds import load_table


def last_rules(db: Database, rules_type: type[Rules]) -> Rules:
    """Those of the last round, flags included; before any, those that the table is set to."""
    (game,) = (game for game in GAMES.values() if game.RULES is rules_type)
    if saved := load_table(db, game.NAME):
        with suppress(Unreadable):
            played: Rules = game.restore(saved.snapshot).rules
            return played
    return Remembered(db, f"{game.NAME}.rules", rules_type, {}).value
