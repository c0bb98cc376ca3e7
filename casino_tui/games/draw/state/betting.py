"""One round of fixed-limit betting, and who can win which chips."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from casino_tui.games.draw.state.rules import CAP


class Action(StrEnum):
    FOLD = auto()
    CALL = auto()  # a check, when nothing is owed
    RAISE = auto()  # a bet, when there is none yet


class Seat(Struct, forbid_unknown_fields=True):
    """One player's part in a hand. All of it is public."""

    stack: int
    bet: int = 0  # in this round
    staked: int = 0  # in the whole hand, this round included
    acted: bool = False  # in this round; posting a blind is not acting
    raises: int = 0  # in this round, an opening bet included
    raised_early: bool = False  # before the draw
    drew: int | None = None
    folded: bool = False
    shown: bool = False
    won: int = 0

    @property
    def can_bet(self) -> bool:
        return self.stack > 0 and not self.folded

    def put_in(self, chips: int) -> None:
        self.stack -= chips
        self.bet += chips
        self.staked += chips


class Turn(Struct, frozen=True):
    """The choice in front of the player who is to bet."""

    stack: int
    bet: int
    high: int  # the bet to match
    full_raise: int  # what a raise would make it, given the chips
    no_raise: str | None  # why the table allows none, whatever the stack

    @property
    def owed(self) -> int:
        return self.high - self.bet

    @property
    def call(self) -> int:
        return min(self.owed, self.stack)

    @property
    def raise_to(self) -> int:
        return min(self.full_raise, self.bet + self.stack)

    @property
    def actions(self) -> list[Action]:
        return [action for action in Action if not self.refusal(action)]

    def refusal(self, action: Action) -> str | None:
        if action is Action.FOLD and not self.owed:
            return "There is no need to fold: checking is free."
        if action is Action.RAISE and self.stack <= self.owed:
            return f"You have too few credits to {'raise' if self.high else 'bet'}."
        return self.no_raise if action is Action.RAISE else None


class Betting(Struct, forbid_unknown_fields=True):
    size: int  # of a bet or raise
    high: int = 0  # the bet to match
    level: int = 0  # the last full bet, which a small all-in leaves below `high`
    bets: int = 0  # full ones, which count toward the cap

    def awaits(self, seat: Seat, seats: Sequence[Seat]) -> bool:
        """Whether this player still has to act."""
        if not seat.can_bet or (seat.acted and seat.bet == self.high):
            return False
        # With nobody left to bet against, all that remains is to match an all-in.
        return any(other.can_bet or other.bet > seat.bet for other in _rivals(seat, seats))

    def turn(self, seat: Seat, seats: Sequence[Seat]) -> Turn:
        no_raise = None
        if self.bets == CAP:
            no_raise = f"The betting is capped at {CAP} bets a round."
        elif seat.acted and not self._is_full(self.high - seat.bet):
            no_raise = "An all-in of less than half a bet does not let you raise again."
        elif all(other.bet + other.stack <= self.high for other in _rivals(seat, seats)):
            no_raise = "Nobody has the chips to call a raise."
        return Turn(seat.stack, seat.bet, self.high, self.level + self.size, no_raise)

    def act(self, seat: Seat, action: Action, turn: Turn) -> None:
        seat.acted = True
        match action:
            case Action.FOLD:
                seat.folded = True
            case Action.CALL:
                seat.put_in(turn.call)
            case Action.RAISE:
                seat.put_in(turn.raise_to - seat.bet)
                seat.raises += 1
                self.high = seat.bet
                if self._is_full(self.high - self.level):
                    self.level = self.high
                    self.bets += 1

    def _is_full(self, rise: int) -> bool:
        return 2 * rise >= self.size


def _rivals(seat: Seat, seats: Sequence[Seat]) -> list[Seat]:
    return [other for other in seats if other is not seat and not other.folded]


class Pot(NamedTuple):
    chips: int
    contenders: tuple[int, ...]


def build_pots(stakes: Sequence[int], live: Sequence[int]) -> list[Pot]:
    """The main pot, then a side pot above each all-in. Folded players' chips stay in.

    `stakes` is by seat; the contenders keep the order of `live`.
    """
    pots = []
    floor = 0
    for level in sorted({stakes[seat] for seat in live} - {0}):
        chips = sum([min(stake, level) - floor for stake in stakes if stake > floor])
        pots.append(Pot(chips, tuple(seat for seat in live if stakes[seat] >= level)))
        floor = level
    return pots


def split(chips: int, ways: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first."""
    share, odd = divmod(chips, ways)
    return [share + (place < odd) for place in range(ways)]
