"""A cursor that pages through the finished rounds, newest first, without scanning them."""

from casino_tui.store import history
from casino_tui.store.database import Database
from casino_tui.store.history import Mark, Round

__all__ = ["Logbook", "Mark", "Round"]


class Logbook:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.chosen: Round | None = None
        self.to_newest()
        self._top = self.chosen.id if self.chosen else 0

    def page(self, rows: int) -> list[Round]:
        """The rounds in sight, scrolled no further than it takes to show the chosen one."""
        if self.chosen is None:
            return []
        newer = history.rounds_after(self._db, self.chosen.id, rows - 1)
        self._top = min(max(self._top, self.chosen.id), (newer or [self.chosen])[-1].id)
        return history.rounds_back_from(self._db, self._top, rows)

    def move(self, rows: int) -> None:
        """Toward older rounds, or for a negative number toward newer."""
        if self.chosen and rows > 0:
            self._choose_last(history.rounds_back_from(self._db, self.chosen.id - 1, rows))
        elif self.chosen:
            self._choose_last(history.rounds_after(self._db, self.chosen.id, -rows))

    def to_newest(self) -> None:
        self._choose_last(history.rounds_back_from(self._db, history.last_round_id(self._db), 1))

    def to_oldest(self) -> None:
        self._choose_last(history.rounds_after(self._db, 0, 1))

    def _choose_last(self, rounds: list[Round]) -> None:
        self.chosen = rounds[-1] if rounds else self.chosen
