"""The finished rounds, a page at a time: as quick with a million as with thirty."""

from casino_tui.games.catalog import GAMES
from casino_tui.games.game import Game
from casino_tui.store import history
from casino_tui.store.database import Database
from casino_tui.store.history import Filter, Mark, Round

__all__ = ["Filter", "Logbook", "Mark", "Round", "game_title", "last_rounds", "outcome_labels"]

_EVERY_ROUND = Filter()


class Logbook:
    """The rounds that meet a filter. Every list of them has the newest first."""

    def __init__(self, db: Database, only: Filter = _EVERY_ROUND) -> None:
        self._db, self.only = db, only

    def newest(self, rows: int) -> list[Round]:
        return self.before(history.last_round_id(self._db) + 1, rows)

    def oldest(self, rows: int) -> list[Round]:
        return self.after(0, rows)

    def before(self, round_id: int, rows: int) -> list[Round]:
        return history.rounds_before(self._db, self.only, round_id, rows)

    def after(self, round_id: int, rows: int) -> list[Round]:
        return history.rounds_after(self._db, self.only, round_id, rows)


def last_rounds(db: Database, game: str, rows: int) -> list[Round]:
    return history.rounds_before(db, Filter(game), history.last_round_id(db) + 1, rows)


# A later release may have saved rounds of a game that this one does not have.


def game_title(game: str) -> str:
    return GAMES[game].TITLE if game in GAMES else game.replace("_", " ").title()


def outcome_labels(played: Round) -> list[str]:
    return [*map(GAMES.get(played.game, Game).outcome_label, played.outcomes)]
