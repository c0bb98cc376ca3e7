"""What a player is learning, and the drills and steps that a tutor offers for it."""

from typing import Final, Generic, TypeVar

from msgspec import Struct

from casino_tui.games.rules import Rules

RulesT_co = TypeVar("RulesT_co", bound=Rules, covariant=True)

ANY_HAND: Final = "any"  # the topic that every tutor has


class Course(Struct, Generic[RulesT_co], frozen=True):
    """One machine or table, played to one standard."""

    game: str
    rules: RulesT_co
    coins: int  # 1 in a game whose answers do not depend on the bet
    standard: str


class Topic(Struct, frozen=True):
    """A drill of decisions."""

    name: str  # for `--source`, and in saves
    title: str
    about: str = "Hands of this kind, each answer explained."
    weighted: bool = False  # it asks most about what costs this player most
    length: int = 20
    teaches: bool = False  # it shows each line of the strategy before asking it from memory


class Step(Struct, frozen=True):
    """A step on a tutor's path: a text to read, a topic to drill, or else a timed drill."""

    name: str  # of its topic or its timed drill
    title: str
    about: str
    text: tuple[str, ...] = ()  # paragraphs
    standard: str | None = None  # a topic's; a timed drill has none, and holds at any table
    pass_mark: float = 0.9  # the share of right answers that masters it
