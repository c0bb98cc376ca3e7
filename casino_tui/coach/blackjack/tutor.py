"""What the coach knows of blackjack."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import asdict

from casino_tui.coach.advice import PERFECT
from casino_tui.coach.blackjack import analysis
from casino_tui.coach.blackjack.advice import PlayAdvice, advise_play
from casino_tui.coach.blackjack.bets import BetAdvice, advise_bet
from casino_tui.coach.blackjack.count_steps import COUNTING_STEPS
from casino_tui.coach.blackjack.kinds import CELL_KINDS, kind_of
from casino_tui.coach.blackjack.questions import TOPICS, PlayQuestions
from casino_tui.coach.blackjack.standards import CHART, COUNT
from casino_tui.coach.course import Course, Step, Topic
from casino_tui.coach.kinds import Kind
from casino_tui.coach.tutor import Tutor
from casino_tui.core.money import Money
from casino_tui.core.steps import Steps
from casino_tui.games.blackjack.actions import PlayDecision
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import NOT_OF_PLAY, BlackjackRules, rules_of_play
from casino_tui.games.blackjack.view import BlackjackView
from casino_tui.play.settings import Settings

_USUAL = asdict(BlackjackRules())
_RULES = (
    "Get nearer to 21 than the dealer without going over. Pictures count 10, and an ace 11 or 1. "
    "A hand with an ace that still counts 11 is soft: one more card cannot bust it.",
    "Hit to take a card, or stay. On your first two cards you may double the bet for exactly one "
    "more, or split a pair into two hands. Some tables let you surrender for half the bet.",
    "The dealer has no choices, and plays last: if you bust, you lose whatever happens next. An "
    "ace and a ten is blackjack, and pays extra.",
    "Against an ace you are offered insurance, a side bet that the dealer has blackjack. Unless "
    "you are counting cards, decline it.",
)
_READING_THE_CHART = (
    "The chart has the best play for every hand at your table. Find your hand down the side, and "
    "the dealer's card along the top. Look for a pair first, then a soft total, then a hard one.",
    "Much of it follows from the dealer's card. With a small one the dealer often busts: take "
    "fewer risks of busting yourself, and double and split more. With a high one the dealer mostly "
    "makes a good hand, and you have to draw to beat it.",
    "Where a cell has two letters, the second is for when the first is not allowed: Dh is double, "
    "or else hit. Learn the chart in three parts. The coach gives the rule behind each answer.",
)


class BlackjackTutor(Tutor[BlackjackRules, PlayDecision, BlackjackView]):
    GAME: ClassVar = Blackjack
    DECISION: ClassVar = PlayDecision
    QUESTIONS: ClassVar = PlayQuestions
    STANDARDS: ClassVar = {
        CHART: "basic strategy",
        COUNT: "the chart with a counter's index plays",
        PERFECT: "the exact best for the shoe",
    }
    FIRST_STANDARD: ClassVar = CHART
    TOPICS: ClassVar = TOPICS
    IDLE_RULES: ClassVar = NOT_OF_PLAY
    EDGE: ClassVar = "House edge (full shoe)"
    SETTINGS: ClassVar = ("count", "count_quiz", "ramp")

    def advise(self, decision: PlayDecision, standard: str) -> PlayAdvice:
        return advise_play(decision, standard)

    def is_prepared(self, course: Course[BlackjackRules]) -> bool:
        return course.standard != COUNT or analysis.has_indices(course.rules)

    def prepare(self, course: Course[BlackjackRules]) -> Steps[None]:
        derive = analysis.index_steps if course.standard == COUNT else analysis.chart_steps
        yield from derive(course.rules)

    def kind_of(self, decision: PlayDecision, standard: str) -> Kind:
        return kind_of(decision)

    def follows(self, decision: PlayDecision, standard: str, choice: str) -> bool:
        if standard == CHART:
            return choice == analysis.chart_move(decision)
        return super().follows(decision, standard, choice)

    def advise_bet(
        self,
        settings: Settings,
        view: BlackjackView,
        balance: Money,
        bets: Sequence[int],
        standard: str,
    ) -> tuple[BetAdvice, str] | None:
        graded = standard == COUNT and settings.ramp
        return advise_bet(settings.ramp, view, balance, bets, standard) if graded else None

    def kind(self, key: str) -> Kind:
        return CELL_KINDS.get(key) or super().kind(key)

    def scope(self, rules: BlackjackRules, coins: int) -> str:
        """How the rules of play differ from the usual ones, so that a new rule changes no key."""
        played = asdict(rules_of_play(rules)).items()
        return " ".join(f"{name}={value}" for name, value in played if value != _USUAL[name])

    def perfect_result(self, rules: BlackjackRules, coins: int) -> Steps[float]:
        return analysis.edge(rules)

    def edge_per_count(self, rules: BlackjackRules) -> Steps[float]:
        return analysis.edge_per_count(rules)

    def topics(self, course: Course[BlackjackRules]) -> Sequence[Topic]:
        pointless = "pairs" if course.rules.max_hands == 1 else None
        return [topic for topic in TOPICS if topic.name != pointless]

    def path(self, course: Course[BlackjackRules]) -> Sequence[Step]:
        drills = [
            Step(topic.name, topic.title, topic.about, standard=CHART)
            for topic in self.topics(course)
            if not topic.weighted
        ]
        return [
            Step("rules", "The rules in a minute", "How a round goes.", text=_RULES),
            Step("reading", "Reading the chart", "The idea behind it.", text=_READING_THE_CHART),
            *drills,
            *COUNTING_STEPS,
        ]
