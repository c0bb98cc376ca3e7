"""What a game reports about a move. The table books it, and the screen draws its frames."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from casino_tui.core.cards import AnyCard
from casino_tui.core.money import Money
from casino_tui.engine.rules import Rules


class Decision(Protocol):
    """A choice that the coach grades: a frozen struct of all that the player knows."""

    @property
    def rules(self) -> Rules: ...
    @property
    def cards(self) -> Sequence[AnyCard]: ...
    @property
    def stake(self) -> Money: ...


class Advantage(NamedTuple):
    """How good a round looked beforehand, where past cards tell of those to come."""

    points: int
    scale: str = ""  # the tutor's name for what the points were counted by


class RoundOpened(Struct, frozen=True):
    wager: Money = 0  # what the house edge applies to: the opening bet, before any double
    coins: int = 1  # in a game whose edge depends on them
    rules: Rules | None = None  # those that it is played under, if not the table's


class Staked(Struct, frozen=True):
    amount: Money


class Paid(Struct, frozen=True):
    """Money back to the player, stake included. A negative one takes some back."""

    amount: Money


class Noted(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of the round's history. It names no card that the player has not seen."""

    text: str
    cards: tuple[AnyCard, ...] = ()
    move: bool = False  # the player's own doing


class Decided(Struct, frozen=True):
    """The move noted just before this is one that the coach grades."""

    decision: Decision
    choice: str


class Attempt(Struct, frozen=True):
    """A round of a game that is played to be won, in few moves and little time."""

    rules: Rules  # attempts under the same rules are compared
    won: bool
    moves: int


class RoundEnded(Struct, frozen=True):
    outcomes: tuple[str, ...]  # a name for each hand, such as "two_pair": saved, so never reworded
    cards: str  # those that decided it: " / " parts the hands, and " v " leads to the dealer's
    score: int = 0  # in a game that names a `SCORE`
    attempt: Attempt | None = None


class Frame(Struct, frozen=True):
    """The table part-way through a move, for the animation. A game yields `PAUSE` to get one."""

    view: object = None
    beats: int = 1  # how long it stays; a beat is the time to deal one card quickly


PAUSE = Frame()
LONG_PAUSE = Frame(beats=5)

Event: TypeAlias = RoundOpened | Staked | Paid | Noted | Decided | RoundEnded | Frame
