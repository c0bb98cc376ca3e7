"""The screen of any game: it turns keys into moves, and shows the frames that come back."""

from collections import deque
from typing import Any, Generic

from textual.timer import Timer

from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.game import Deal, IllegalMove, MoveT, ViewT
from casino_tui.play.table import Played, Table, TableFrame
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import runs, width_of
from casino_tui.ui.screens.dialogs import Confirm
from casino_tui.ui.screens.options import OptionsDialog
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import Room
from casino_tui.visit import GRANT, Visit

_BEAT = 0.055  # seconds
_COUNTING_STEPS = 8


class TableScreen(Room, Generic[MoveT, ViewT]):
    """Paint from `self.view`. A refused move raises, and the app shows the reason."""

    BINDINGS = [bind("t", "rules")]

    def __init__(self, visit: Visit, table: Table[Any, MoveT, ViewT]) -> None:
        super().__init__(visit)
        self.table = table
        self._now = TableFrame(table.view(), table.balance)
        self._shots: deque[TableFrame[ViewT]] = deque()
        self._timer: Timer | None = None
        self._result_is_up = False
        if table.rules_differ and visit.plan.flags:
            self.remark = "This round goes on under the rules that it was dealt with."

    @property
    def view(self) -> ViewT:
        """The table as it is shown, which during an animation is behind the game."""
        return self._shown.view

    @property
    def animating(self) -> bool:
        return bool(self._shots)

    def heading(self) -> tuple[str, str]:
        return self.table.game_type.TITLE, self.table.round_rules.summary()

    def shown_balance(self) -> Money:
        return self._shown.balance

    def allows(self, move: Deal | MoveT) -> bool:
        return self.table.refusal(move) is None

    def play(self, move: Deal | MoveT) -> Played[ViewT]:
        settings = self.visit.settings
        played = self.visit.coach.play(self.table, move, frames=settings.animation)
        before = played.frames[-1].balance if played.frames else self._now.balance
        self.look_again()
        self._result_is_up = not self.table.in_round
        if settings.animation:
            self._shots.extend(played.frames + self._counting_up(before))
            self._wait_for_next_shot()
        return played

    def deal(self) -> None:
        """Open a round at the chosen bets, or offer more credits to a player who is broke."""
        if self.table.rules_differ:
            # No stake is taken for a table that the player has not seen.
            self.change_rules()
            self.remark = f"Now {self.table.rules.summary()}. Space deals."
        elif self.table.is_broke:
            self._offer_credits()
        else:
            self.play(Deal(self.table.bets))

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        # A key too many must not wipe out the result of the round.
        both = [*runs(self.status()), (" ", ink.TEXT), *runs(self.remark)]
        if self._result_is_up and width_of(both) <= self.size.width - 2:
            self.remark = both

    def look_again(self) -> None:
        """Show the table as it is now."""
        if self._timer:
            self._timer.stop()
        self._shots.clear()
        self._now, self._timer = TableFrame(self.table.view(), self.table.balance), None

    def before_action(self) -> None:
        super().before_action()
        if self.animating:
            self.look_again()

    def action_rules(self) -> None:
        if self.table.in_round:
            raise IllegalMove("The table cannot change until this round is over.")
        self.open_rules()

    def open_rules(self) -> None:
        OptionsDialog(self, "Table rules", self.table.rules, self.change_rules).open()

    def change_rules(self, **changes: object) -> None:
        self.table.change_rules(**changes)
        self.look_again()

    @property
    def _shown(self) -> TableFrame[ViewT]:
        return self._shots[0] if self._shots else self._now

    def _offer_credits(self) -> None:
        offer = (
            f"You have {format_credits(self.table.balance)}, which is too little to play here. "
            f"Take {format_credits(GRANT)} more? They never count as winnings."
        )
        Confirm(self, "Out of credits", offer, self._top_up, yes="Top up", no="Not now").open()

    def _top_up(self) -> None:
        self.visit.top_up()
        self.look_again()
        self.remark = f"Here are {format_credits(GRANT)} credits. Press space to deal."

    def _counting_up(self, before: Money) -> list[TableFrame[ViewT]]:
        won = (self._now.balance - before) // CREDIT
        steps = min(won, _COUNTING_STEPS)
        return [
            TableFrame(self._now.view, before + won * n // steps * CREDIT) for n in range(1, steps)
        ]

    def _wait_for_next_shot(self) -> None:
        if self._shots:
            shot = self._shots[0]
            self._timer = self.app.set_timer(_BEAT * shot.beats, lambda: self._advance(shot))

    def _advance(self, shot: TableFrame[ViewT]) -> None:
        # A key may have skipped this shot after its timer had already fired.
        if self._shots and self._shots[0] is shot:
            self._shots.popleft()
            self._wait_for_next_shot()
            self.redraw()
