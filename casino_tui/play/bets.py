"""The bet at each seat of a table, from one round to the next."""

from msgspec import Struct

from casino_tui.games.game import AnyGame
from casino_tui.play.settings import Remembered
from casino_tui.store.database import Database


class _SavedBets(Struct, frozen=True, forbid_unknown_fields=True):
    bets: tuple[int, ...] = ()


class Bets:
    """A flag sets every seat for one run. Only a seat that the player changes is saved."""

    def __init__(self, db: Database, game: type[AnyGame], flag: int | None) -> None:
        self._saved = Remembered(db, f"{game.NAME}.bets", _SavedBets, {})
        self._opening, self._flag = game.OPENING_BET, flag
        self._changed: set[int] = set()

    def at(self, seat: int) -> int:
        return self._flag if self._flag and seat not in self._changed else self._up_to(seat)[seat]

    def change(self, seat: int, credits: int) -> None:
        bets = self._up_to(seat)
        bets[seat] = credits
        self._saved.change(bets=tuple(bets))
        self._changed.add(seat)

    def _up_to(self, seat: int) -> list[int]:
        bets = self._saved.value.bets
        return [*bets, *[self._opening] * (seat + 1 - len(bets))]
