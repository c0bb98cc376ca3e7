"""What the coach knows of blackjack."""

from collections.abc import Sequence
from math import floor
from typing import ClassVar

from msgspec.structs import asdict, replace

from casino_tui.coach.advice import PERFECT, HandCategory
from casino_tui.coach.tutor import FIRST_LESSON, Path, Step, StudySettings, Topic, Tutor
from casino_tui.core.long_work import Interruptible
from casino_tui.core.money import Money
from casino_tui.engine.events import Advantage
from casino_tui.engine.game import Deal
from casino_tui.engine.settings import Preferences
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.advice import PlayAdvice, advise_play
from casino_tui.games.blackjack.coach.bets import BetAdvice, advise_bet
from casino_tui.games.blackjack.coach.count_steps import counting_steps
from casino_tui.games.blackjack.coach.grading import CELL_CATEGORIES, CHART, COUNT, category_of
from casino_tui.games.blackjack.coach.questions import TOPICS, PlayQuestions
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import METHOD_OPTIONS, CountSettings
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import NOT_OF_PLAY, BlackjackRules, rules_of_play
from casino_tui.games.blackjack.state.view import BlackjackView

_USUAL = asdict(BlackjackRules())


class BlackjackTutor(Tutor[BlackjackRules, PlayDecision, BlackjackView]):
    GAME: ClassVar = Blackjack
    DECISION: ClassVar = PlayDecision
    QUESTIONS: ClassVar = PlayQuestions
    GRADE_BY: ClassVar = {
        CHART: "basic strategy",
        COUNT: "the chart with a counter's index plays",
        PERFECT: "the exact best for the shoe",
    }
    DEFAULT_GRADE_BY: ClassVar = CHART
    SUBJECTS: ClassVar = {COUNT: COUNTING}
    TOPICS: ClassVar = TOPICS
    IDLE_RULES: ClassVar = NOT_OF_PLAY
    EDGE: ClassVar = "House edge (full shoe)"
    SETTINGS: ClassVar = CountSettings
    METHOD_OPTIONS: ClassVar = METHOD_OPTIONS
    IN_DAILY_TEN: ClassVar = True

    def method(self, preferences: Preferences) -> str:
        return str(preferences[CountSettings].method)

    def with_method(self, decision: PlayDecision, method: str) -> PlayDecision:
        return replace(decision, method=method)

    def method_of(self, decision: PlayDecision) -> str:
        return decision.method

    def advise(self, decision: PlayDecision, grade_by: str) -> PlayAdvice:
        return advise_play(decision, grade_by)

    def is_prepared(self, study: StudySettings[BlackjackRules]) -> bool:
        system = Method.parse(study.method).system
        return study.grade_by != COUNT or analysis.has_indices(study.rules, system)

    def prepare(self, study: StudySettings[BlackjackRules]) -> Interruptible[None]:
        yield from analysis.chart_steps(study.rules)
        if study.grade_by == COUNT:
            yield from analysis.index_steps(study.rules, Method.parse(study.method).system)

    def category_of(self, decision: PlayDecision, grade_by: str) -> HandCategory:
        return category_of(decision)

    def follows(self, decision: PlayDecision, grade_by: str, choice: str) -> bool:
        if grade_by == CHART:
            return choice == analysis.chart_move(decision)
        return super().follows(decision, grade_by, choice)

    def others_move(self, decision: PlayDecision) -> Action:
        return analysis.chart_move(decision)

    def advise_deal(
        self,
        preferences: Preferences,
        view: BlackjackView,
        balance: Money,
        deal: Deal,
        grade_by: str,
    ) -> tuple[BetAdvice, str] | None:
        settings = preferences[CountSettings]
        if grade_by != COUNT or not settings.ramp:
            return None
        return advise_bet(settings.ramp, settings.method.system, view, balance, deal.bets, grade_by)

    def advantage(self, preferences: Preferences, view: BlackjackView) -> Advantage:
        """Always a floored true count, so that every point is worth the same.

        A running count is worth more as the shoe goes, and a truncated 0 is two points wide.
        """
        count = preferences[CountSettings].method.count(view.next_shoe)
        return Advantage(floor(count.richness), str(Method(CountSystem(count.system.tags))))

    def category(self, key: str) -> HandCategory:
        return CELL_CATEGORIES.get(key) or super().category(key)

    def rules_key(self, rules: BlackjackRules, coins: int) -> str:
        """How the rules of play differ from the usual ones, so that a new rule changes no key."""
        played = asdict(rules_of_play(rules)).items()
        return " ".join(f"{name}={value}" for name, value in played if value != _USUAL[name])

    def perfect_result(self, rules: BlackjackRules, coins: int) -> Interruptible[float]:
        return analysis.edge(rules)

    def lasting_result(self, rules: BlackjackRules, coins: int) -> Interruptible[float]:
        from casino_tui.games.blackjack.counting.planning import cut_card_effect

        yield from analysis.chart_steps(rules)
        return (yield from analysis.edge(rules)) + (yield from cut_card_effect(rules))

    def edge_per_point(self, rules: BlackjackRules, scale: str) -> Interruptible[float]:
        return analysis.edge_per_count(rules, Method.parse(scale).system)

    def topics(self, study: StudySettings[BlackjackRules]) -> Sequence[Topic]:
        pointless = "pairs" if study.rules.max_hands == 1 else None
        return [topic for topic in TOPICS if topic.name != pointless]

    def path(self, study: StudySettings[BlackjackRules]) -> Sequence[Step]:
        drills = [
            Step(topic.name, topic.title, topic.about, grade_by=CHART)
            for topic in self.topics(study)
            if not topic.weighted
        ]
        return [
            FIRST_LESSON,
            Step("reading", "Reading the chart", "Look up the best play.", is_lesson=True),
            *drills,
        ]

    def further_paths(
        self, study: StudySettings[BlackjackRules], preferences: Preferences
    ) -> Sequence[Path]:
        steps = counting_steps(preferences[CountSettings].method)
        return [Path("Counting", steps, COUNTING)]


TUTOR = BlackjackTutor()
