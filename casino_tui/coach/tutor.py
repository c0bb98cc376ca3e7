"""All that the coach knows of one game. The rest of the casino speaks only to tutors."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from casino_tui.coach.advice import Advice
from casino_tui.coach.course import Course, Step, Topic
from casino_tui.coach.kinds import Kind, NamedKind
from casino_tui.coach.questions import DecisionT, Questions
from casino_tui.core.money import Money
from casino_tui.core.steps import Steps
from casino_tui.games.events import Decision
from casino_tui.games.game import AnyGame, RulesT, ViewT
from casino_tui.games.rules import Option, one_of
from casino_tui.play.settings import Settings


class Tutor(Generic[RulesT, DecisionT, ViewT]):
    """A tutor keeps nothing of the player. It imports the odds only on the coach's worker."""

    GAME: ClassVar[type[AnyGame]]
    DECISION: ClassVar[type[DecisionT]]
    QUESTIONS: ClassVar[type[Questions[RulesT, DecisionT]]]
    STANDARDS: ClassVar[Mapping[str, str]]  # what each one is, the easiest first
    FIRST_STANDARD: ClassVar[str]  # a new player's
    TOPICS: ClassVar[Sequence[Topic]]
    DRILL_COINS: ClassVar[int | None] = None  # where the answers depend on the bet
    IDLE_RULES: ClassVar[Sequence[str]] = ()  # they change no answer, so drills do without them
    SETTINGS: ClassVar[Sequence[str]] = ()  # those that matter only at this table
    EDGE: ClassVar[str] = "House edge"  # what to call the loss of `perfect_result`
    COSTLIEST: ClassVar[str] = "Costliest mistakes"  # the heading for a list of kinds

    # Decisions

    def advise(self, decision: DecisionT, standard: str) -> Advice[DecisionT]:
        """Quick once `prepare` has finished, for a key may be waiting."""
        raise NotImplementedError

    def is_prepared(self, course: Course[RulesT]) -> bool:
        """False while `prepare` has seconds of work left. It is asked between keys."""
        return True

    def prepare(self, course: Course[RulesT]) -> Steps[None]:
        """The one-off work, such as deriving a strategy card, in short steps."""
        yield

    def kind_of(self, decision: DecisionT, standard: str) -> Kind:
        """As `advise` has it. Filing asks this of a whole history, so a shortcut pays."""
        return self.advise(decision, standard).kind

    def follows(self, decision: DecisionT, standard: str, choice: str) -> bool:
        """Whether the standard makes this choice. Here, too, a shortcut pays."""
        return choice in self.advise(decision, standard).picks

    def advise_bet(
        self, settings: Settings, view: ViewT, balance: Money, bets: Sequence[int], standard: str
    ) -> tuple[Advice[Decision], str] | None:
        """Where the standard has a say in it: advice on a bet, and the choice that these are.

        It is asked as the cards are dealt, with the view from before, so it may take no odds.
        """
        return None

    def kind(self, key: str) -> Kind:
        """The kind that was saved under a key. It takes any key at all."""
        return NamedKind(key)

    def scope(self, rules: RulesT, coins: int) -> str:
        """A stable key, which tables share if they have the same answers."""
        raise NotImplementedError

    def coins(self, decision: DecisionT) -> int:
        return 1

    # Results

    def perfect_result(self, rules: RulesT, coins: int) -> Steps[float]:
        """What perfect play wins on average for each credit of the opening bet."""
        raise NotImplementedError

    def edge_per_count(self, rules: RulesT) -> Steps[float]:
        """What a point of the true count adds to that, in a game whose rounds report one."""
        raise NotImplementedError

    # Learning

    def topics(self, course: Course[RulesT]) -> Sequence[Topic]:
        """Those that mean something under these rules."""
        return self.TOPICS

    def path(self, course: Course[RulesT]) -> Sequence[Step]:
        """From the rules in a minute to all that there is to know."""
        raise NotImplementedError

    # What follows from it.

    @property
    def name(self) -> str:
        return self.GAME.NAME

    def scopes(self, rules: RulesT) -> set[str]:
        """Of one machine or table, at any bet."""
        return {self.scope(rules, coins) for coins in (self.GAME.BETS if self.DRILL_COINS else [1])}

    @property
    def grade_by(self) -> Option:
        meanings = "; ".join(f"{name} is {what}" for name, what in self.STANDARDS.items())
        return Option(
            "grade_by",
            f"Grade {self.GAME.TITLE.lower()} by",
            f"What you are learning: {meanings}.",
            one_of(*self.STANDARDS),
        )


# For the registry, which holds tutors of different games side by side.
AnyTutor: TypeAlias = Tutor[Any, Any, Any]
