"""How the present stay at a table has gone, and where the last one ended."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from casino_tui.coach.advice import format_cost
from casino_tui.core.money import up_or_down
from casino_tui.core.words import counted
from casino_tui.engine.game import AnyGame
from casino_tui.store import rounds, totals
from casino_tui.store.database import Database
from casino_tui.store.totals import Tally

__all__ = ["LeftOff", "Sitting", "Tally", "left_off"]


class Sitting:
    """Make one on sitting down. It counts the rounds that finish from then on."""

    def __init__(self, db: Database, game: type[AnyGame]) -> None:
        self._db, self._game = db, game
        self._before = totals.tally(db, game.NAME)

    def so_far(self) -> Tally:
        return totals.tally(self._db, self._game.NAME).since(self._before)

    def summary(self, *, with_grades: bool = True) -> str:
        """One line, or none if no round was finished."""
        played = self.so_far()
        if not played.rounds:
            return ""
        parts = [counted(played.rounds, "round")]
        if played.staked:
            parts.append(up_or_down(played.net))
        if with_grades and played.mistakes:
            mistakes = counted(played.mistakes, "mistake")
            parts.append(f"{mistakes} costing {format_cost(played.cost)}")
        elif with_grades and played.decisions and not played.cost:
            parts.append("no mistakes")
        return f"{self._game.TITLE}: {', '.join(parts)}."


class LeftOff(NamedTuple):
    game: type[AnyGame]
    day: date
    in_round: bool

    def summary(self, today: date | None = None) -> str:
        title, when = self.game.TITLE, _when(self.day, today or date.today())
        if self.in_round:
            return f"You left a round of {title} open {when}."
        return f"You last played {title} {when}."


def left_off(db: Database, games: Mapping[str, type[AnyGame]]) -> LeftOff | None:
    match rounds.last_table(db):
        case game, played_at, in_round if game in games:
            return LeftOff(games[game], date.fromtimestamp(played_at), in_round)
    return None


def _when(day: date, today: date) -> str:
    match (today - day).days:
        case 0:
            return "today"
        case 1:
            return "yesterday"
        case days if 1 < days < 7:
            return f"on {day:%A}"
    return f"on {day.day} {day:%B}" + ("" if day.year == today.year else f" {day.year}")
