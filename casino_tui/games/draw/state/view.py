"""What the player at a five-card draw table can see and do."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.cards import Card
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.events import Noted
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.rules import DrawRules

PLAYER = 0  # the player's seat; the others follow clockwise


DrawMove: TypeAlias = Action | Hold | Draw


class Blind(StrEnum):
    SMALL = auto()
    BIG = auto()


class SeatView(Struct, frozen=True, kw_only=True):
    """Amounts are chips, which are whole credits."""

    name: str
    manner: str  # how a computer player tends to play
    stack: int
    cards: tuple[Card | None, ...] = ()  # None is face down
    button: bool = False
    blind: Blind | None = None
    bet: int = 0
    staked: int = 0
    won: int = 0
    drew: int | None = None
    folded: bool = False
    all_in: bool = False
    said: str = ""  # its last blind, bet, call, check or fold in this round
    title: str = ""  # of the hand, if it is in sight
    made: frozenset[int] = frozenset()  # the slots that make that hand

    @property
    def profit(self) -> int:
        return self.won - self.staked


class DrawView(Struct, frozen=True, kw_only=True):
    rules: DrawRules
    seats: tuple[SeatView, ...]
    stage: Stage | None = None  # None before the first deal
    actor: int | None = None
    turn: Turn | None = None  # when it is the player's, to bet
    held: frozenset[int] = frozenset()
    may_hold: bool = False
    pot: int = 0
    pots: tuple[int, ...] = ()  # the main pot first
    log: tuple[Noted, ...] = ()
    result: str = ""  # who won
    verdict: str = ""  # and why

    @property
    def player(self) -> SeatView:
        return self.seats[PLAYER]

    @property
    def net(self) -> Money:
        return self.player.profit * CREDIT

    def pot_after_call(self, call: int) -> int:
        """What the player could then take, which is less than the whole for a short all-in."""
        stake = self.player.staked + call
        return call + sum(min(seat.staked, stake) for seat in self.seats)

    def chance_needed(self, call: int) -> float:
        """How often a call must win to break even, if nobody puts in any more."""
        return call / self.pot_after_call(call)


def affordable(turn: Turn, balance: Money) -> Turn:
    """The bankroll is shared, so since the deal the player may have lost chips at another table."""
    return replace(turn, stack=min(turn.stack, balance // CREDIT))
