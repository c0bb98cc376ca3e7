"""Hints at the table. Without stakes they follow a winning line; with stakes nothing peeks."""

from collections.abc import Hashable
from typing import NamedTuple, Never

from casino_tui.coach.coach import Coach
from casino_tui.engine.table import Table
from casino_tui.games.klondike.coach.hint import Hint, describe, suggest
from casino_tui.games.klondike.coach.review import advise
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import CardMove, KlondikeMove, KlondikeView


class Advice(NamedTuple):
    hint: Hint | None = None
    is_lost: bool = False
    was_hopeless: bool = False  # from the deal
    moves_back: int = 0  # to a table that can be won

    @property
    def move(self) -> CardMove | None:
        return self.hint.move if self.hint else None


class Adviser:
    """It keeps to one line for as long as the player does, so that hints never go in circles."""

    def __init__(
        self, coach: Coach, table: Table[KlondikeRules, KlondikeMove, KlondikeView, Never]
    ):
        self._coach, self._table = coach, table
        self._line: dict[Hashable, CardMove] = {}
        self._way_back: dict[Hashable, int] = {}  # from the last table that was found lost

    @property
    def moves_back(self) -> int:
        """How far to undo, if the hint has found this table lost."""
        if not (self._way_back and self._table.in_round):
            return 0
        return self._way_back.get(self._table.snapshot, 0)

    def knows_a_win(self, view: KlondikeView) -> bool:
        return self._table.in_round and self._key(view) in self._line

    def advice(self) -> Advice | None:
        """None while the solver is at work."""
        view = self._table.view()
        if view.rules.relaxed and not self.knows_a_win(view):
            snapshot = self._table.snapshot
            if (found := self._coach.compute(advise, snapshot)) is None:
                return None
            if found.line:
                self._line = {self._key(ply.view): ply.move for ply in found.line}
            if found.winnable is False:
                self._way_back = {snapshot: found.moves_back}
                return Advice(None, True, found.was_winnable is False, found.moves_back)
        if self.knows_a_win(view):
            return Advice(describe(view, self._line[self._key(view)]))
        return Advice(suggest(view, self._table.balance))

    def _key(self, view: KlondikeView) -> Hashable:
        """Where the cards lie in this round. A line is good whichever pass it is."""
        return self._table.round_id, *view.up.values(), *view.down.values()
