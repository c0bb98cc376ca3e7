"""What a lesson is made of. Each game writes its own, and one screen plays them all."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Final, TypeAlias, TypeVar

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.cards import parse_cards
from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import AnyGame
from casino_tui.engine.rules import Rules
from casino_tui.ui.open_profile import OpenProfile
from casino_tui.ui.paint.canvas import Canvas

GameT = TypeVar("GameT", bound=AnyGame)

LETTERS: Final = "abc"  # of the answers to a choice
PURSE: Final = 1000 * CREDIT  # for a script that plays ahead, to see what will happen

# It paints the table in an area, and returns the row for the line of news as a `Painter` does.
PaintTable: TypeAlias = Callable[[Canvas, Region], Region | None]
# It paints the table together with something else, such as a chart.
Exhibit: TypeAlias = Callable[[PaintTable, Canvas, Region], Region | None]


class MultipleChoice(Struct, frozen=True):
    """A question about the table, which is answered by a letter."""

    options: Sequence[str]
    right: str

    @property
    def by_letter(self) -> dict[str, str]:
        return dict(zip(LETTERS, self.options, strict=True))


class LessonStep(Struct, frozen=True):
    """It shows one thing, points at it, asks for something to be done, and answers.

    What it `says` and `asks` share three lines of 78 columns. The `answer` and `hint` have one.
    """

    says: str
    asks: str
    keys: str | MultipleChoice  # the table's own keys, each once and in any order, such as "1 3"
    answer: str = ""
    points_at: Sequence[str] = ()  # cards such as "Kh", or words that are on the table
    hint: str = ""  # for a wrong try. A step that has one does not give its keys away before that
    move: object = None  # where keys only lead up to a move: the one that is wanted, by any means
    game: AnyGame | None = None  # takes the place of the last, when the step's key is pressed
    bet: int | None = None  # and the bet is then set to this
    exhibit: Exhibit | None = None

    @property
    def question(self) -> str:
        """What it asks, with any answers to choose from."""
        options = self.keys.by_letter.items() if isinstance(self.keys, MultipleChoice) else ()
        return "  ".join([self.asks, *(f"({letter}) {option}" for letter, option in options)])


deal_step: Final = partial(LessonStep, asks="Press space to deal.", keys="space")


class Lesson(Struct, frozen=True):
    steps: Sequence[LessonStep]  # the first one has a `game`
    ending: str
    points_at: Sequence[str] = ()  # at the end
    grade_by: str = ""  # so that the coach, where it is in view, agrees with the lesson


# From the player's rules. It gives None while it waits for the profile's coach to work out odds.
Script: TypeAlias = Callable[[OpenProfile, Any], Lesson | None]


class Lessons(Struct, frozen=True):
    """All of one game's."""

    scripts: Mapping[str, Script]  # by the name of the step on the path
    covers: int = 0  # the rows under a narrow table, such as the coach's, that a lesson may hide
    settings: Mapping[str, object] = {}  # in place of the player's own options


def stacked(game: type[GameT], rules: Rules, cards: str) -> GameT:
    """A game that deals these cards first. All that follows is the same every time, too."""
    return game.new(rules, Chance(1), parse_cards(cards, decks=game.decks_for(rules)))
