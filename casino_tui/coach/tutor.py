"""All that the coach knows of one game. The rest of the casino speaks only to tutors."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from msgspec import Struct

from casino_tui.coach.advice import Advice, HandCategory, NamedCategory
from casino_tui.core.cards import Card, Suit
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible
from casino_tui.core.money import Money
from casino_tui.engine.events import Advantage, Decision
from casino_tui.engine.game import AnyGame, Deal, DecisionT, RulesT, ViewT, nobody_else
from casino_tui.engine.rules import Option, Rules
from casino_tui.engine.settings import Preferences
from casino_tui.store.grades import CategoryTotal

RulesT_co = TypeVar("RulesT_co", bound=Rules, covariant=True)

ANY_HAND: Final = "any"  # the topic that every tutor has


class StudySettings(Struct, Generic[RulesT_co], frozen=True):
    """One machine or table, and what the play there is graded by."""

    tutor: "AnyTutor"
    rules: RulesT_co
    coins: int  # 1 in a game whose answers do not depend on the bet
    grade_by: str
    method: str = ""  # see `Tutor.method`

    @property
    def game(self) -> str:
        return self.tutor.name

    @property
    def rules_key(self) -> str:
        return self.tutor.rules_key(self.rules, self.coins)


class Topic(Struct, frozen=True):
    """A drill of decisions."""

    name: str  # for `--source`, and in saves
    title: str
    about: str = "Hands of this kind, each answer explained."
    weighted: bool = False  # it asks most about what costs this player most
    length: int = 20
    teaches: bool = False  # it shows each line of the strategy before asking it from memory
    grade_by: str | None = None  # the only one by which its questions make sense


class Step(Struct, frozen=True):
    """A step on a path: a lesson, a topic to drill, or else a timed drill."""

    name: str  # of its topic or its timed drill
    title: str
    about: str
    is_lesson: bool = False  # it is played at the table, from the script of this name
    grade_by: str | None = None  # a topic's; a timed drill has none, and holds at any table
    pass_mark: float = 0.9  # the share of right answers that masters it
    method: str = ""  # a timed drill's records are kept apart for each
    asks: tuple[str, ...] = ()  # for a step that only has these options chosen


FIRST_LESSON: Final = Step(
    "rules", "How to play", "Your first cards, step by step.", is_lesson=True
)


class Path(Struct, frozen=True):
    """A row of steps, under a tab of its own in Learn."""

    title: str
    steps: Sequence[Step]
    subject: str = ""  # which the player begins with any of its steps


class Questions(Generic[RulesT, DecisionT]):
    """It makes up the decisions of one drill, on the coach's worker."""

    def __init__(
        self, study: StudySettings[RulesT], chance: Chance, accuracy: Mapping[str, CategoryTotal]
    ) -> None:
        self.study, self.chance = study, chance
        self.accuracy = accuracy  # the player's, by the key of the category, as the drill began

    def pose(self, topic: str) -> DecisionT:
        raise NotImplementedError

    def frequency(self, decision: DecisionT) -> float:
        """How much more often it comes up in play than `pose` deals it, on any scale."""
        return 1

    def afresh(self, decision: DecisionT) -> DecisionT:
        """A decision from the table, without anything that a drill would not show."""
        return decision

    def variations(self, decision: DecisionT) -> Iterator[DecisionT]:
        """New cards that may teach the same thing. The last differs in nothing that matters."""
        raise NotImplementedError

    def resuited(self, cards: tuple[Card, ...]) -> list[Card]:
        """Every suit swapped for another."""
        suits, turn = list(Suit), 1 + self.chance.below(3)
        return [Card(card.rank, suits[(suits.index(card.suit) + turn) % 4]) for card in cards]


class Tutor(Generic[RulesT, DecisionT, ViewT]):
    """A tutor keeps nothing of the player. It imports the odds only on the coach's worker."""

    GAME: ClassVar[type[AnyGame]]
    DECISION: ClassVar[type[DecisionT]]
    QUESTIONS: ClassVar[type[Questions[RulesT, DecisionT]]]
    GRADE_BY: ClassVar[Mapping[str, str]]  # what each one is, the easiest first
    DEFAULT_GRADE_BY: ClassVar[str]  # a new player's
    SUBJECTS: ClassVar[Mapping[str, str]] = {}  # by grading, any subject that it is part of
    TOPICS: ClassVar[Sequence[Topic]]
    DRILL_COINS: ClassVar[int | None] = None  # where the answers depend on the bet
    IDLE_RULES: ClassVar[Sequence[str]] = ()  # they change no answer, so drills do without them
    EDGE: ClassVar[str] = "House edge"  # what to call the loss of `perfect_result`
    SETTINGS: ClassVar[type[Rules] | None] = None  # the options that matter only at this table
    METHOD_OPTIONS: ClassVar[Sequence[Option]] = ()  # those of them that `method` is made from
    IN_DAILY_TEN: ClassVar[bool] = False  # another such game changes every date's questions
    COSTLIEST: ClassVar[str] = "Costliest mistakes"  # the heading for a list of categories

    # The player's own way of playing

    def method(self, preferences: Preferences) -> str:
        """Where the answers rest on one, such as a system of counting: all of it, as saved text.

        The usual one is empty. A decision carries its own, and so is always graded by that.
        """
        return ""

    def with_method(self, decision: DecisionT, method: str) -> DecisionT:
        return decision

    def method_of(self, decision: DecisionT) -> str:
        return ""

    # Decisions

    def advise(self, decision: DecisionT, grade_by: str) -> Advice[DecisionT]:
        """Quick once `prepare` has finished, for a key may be waiting."""
        raise NotImplementedError

    def is_prepared(self, study: StudySettings[RulesT]) -> bool:
        """False while `prepare` has seconds of work left. It is asked between keys."""
        return True

    def prepare(self, study: StudySettings[RulesT]) -> Interruptible[None]:
        """The one-off work, such as deriving a strategy card, in short steps."""
        yield

    def category_of(self, decision: DecisionT, grade_by: str) -> HandCategory:
        """As `advise` has it. Filing asks this of a whole history, so a shortcut pays."""
        return self.advise(decision, grade_by).category

    def follows(self, decision: DecisionT, grade_by: str, choice: str) -> bool:
        """Whether the strategy graded by makes this choice. Here, too, a shortcut pays."""
        return choice in self.advise(decision, grade_by).picks

    def others_move(self, decision: DecisionT) -> Any:
        """What another player at the table does. It is part of the player's move, so be quick."""
        return nobody_else(decision)

    def advise_deal(
        self, preferences: Preferences, view: ViewT, balance: Money, deal: Deal, grade_by: str
    ) -> tuple[Advice[Decision], str] | None:
        """Where opening a round is itself graded: the advice, and the choice that this deal is.

        It is asked as the cards are dealt, with the view from before, so it may take no odds.
        """
        return None

    def advantage(self, preferences: Preferences, view: ViewT) -> Advantage | None:
        """Where past cards tell of those to come: how good the next round looks."""
        return None

    def category(self, key: str) -> HandCategory:
        """The category that was saved under a key. It takes any key at all."""
        return NamedCategory(key)

    def rules_key(self, rules: RulesT, coins: int) -> str:
        """A stable key, which tables share if they have the same answers."""
        raise NotImplementedError

    def coins(self, decision: DecisionT) -> int:
        return 1

    # Results

    def perfect_result(self, rules: RulesT, coins: int) -> Interruptible[float]:
        """What perfect play wins on average for each credit of the opening bet."""
        raise NotImplementedError

    def lasting_result(self, rules: RulesT, coins: int) -> Interruptible[float]:
        """The same over many rounds, where one round's cards are missing from the next."""
        return self.perfect_result(rules, coins)

    def edge_per_point(self, rules: RulesT, scale: str) -> Interruptible[float]:
        """What a point of `advantage` adds to that."""
        raise NotImplementedError

    # Learning

    def topics(self, study: StudySettings[RulesT]) -> Sequence[Topic]:
        """Those that mean something under these rules."""
        return self.TOPICS

    def path(self, study: StudySettings[RulesT]) -> Sequence[Step]:
        """From the first round to playing well."""
        raise NotImplementedError

    def further_paths(
        self, study: StudySettings[RulesT], preferences: Preferences
    ) -> Sequence[Path]:
        """What a player may take up afterwards, and a beginner need never see."""
        return ()

    # What follows from it.

    @property
    def name(self) -> str:
        return self.GAME.NAME

    def study_of(self, decision: DecisionT, grade_by: str) -> StudySettings[Rules]:
        return StudySettings(
            self, decision.rules, self.coins(decision), grade_by, self.method_of(decision)
        )

    def rules_keys(self, rules: RulesT) -> set[str]:
        """Of one machine or table, at any bet."""
        return {
            self.rules_key(rules, coins) for coins in (self.GAME.BETS if self.DRILL_COINS else [1])
        }

    @property
    def grade_by_option(self) -> Option:
        meanings = "; ".join(f"{name} is {what}" for name, what in self.GRADE_BY.items())
        return Option(
            "grade_by",
            f"Grade {self.GAME.TITLE.lower()} by",
            f"What you are learning: {meanings}.",
            tuple(self.GRADE_BY),
        )


# For what holds tutors of different games side by side.
AnyTutor: TypeAlias = Tutor[Any, Any, Any]
