"""All that the blackjack table shows at one moment."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from casino_tui.games.blackjack.counting.count import Count
from casino_tui.games.blackjack.screens.chart_grid import Grid
from casino_tui.games.blackjack.state.view import BlackjackView, Outcome, Phase
from casino_tui.ui.paint.advice import CoachFrame
from casino_tui.ui.paint.bars import Key

# In seconds. Chips slide after any round that moved some, and a rare win goes on for longer.
_PAYING: Final = 0.45
_CHEERING: Final = 1.3


class CountPanel(NamedTuple):
    seen: Count
    next_edge: str


class BlackjackFrame(Struct, frozen=True):
    view: BlackjackView
    bets: tuple[int, ...]  # of the next round
    seat: int  # the one whose bet is being set
    buttons: Sequence[Key]
    counting: CountPanel | None
    coach: CoachFrame
    chart: Grid | None = None  # None while it is being worked out, or has no room
    celebration: float | None = None
    new_bets: bool = False  # the player has turned from the last round's result to the next bets
    totals: bool = True  # a casino leaves the adding to the player

    @property
    def paid(self) -> float:
        """How far the chips have slid, from 0 to 1."""
        if self.celebration is None:
            return 1
        return min(self.celebration * celebration_time(self.view) / _PAYING, 1)


def cheer(view: BlackjackView) -> str:
    """The words for a round that is over, if its win is a rare one."""
    if view.phase is not Phase.BETTING or view.net <= 0:
        return ""
    if any(hand.outcome is Outcome.BLACKJACK for hand in view.hands):
        return "Blackjack!"
    # Three opening bets take a split and a double, or the like.
    opening = {hand.seat: hand.opening_bet for hand in view.hands}
    return "Big win!" if view.net >= 3 * sum(opening.values()) else ""


def celebration_time(view: BlackjackView) -> float:
    if cheer(view):
        return _CHEERING
    return _PAYING if any(hand.net for hand in view.hands + view.others) else 0
