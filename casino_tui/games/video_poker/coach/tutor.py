"""What the coach knows of video poker."""

from collections.abc import Sequence
from typing import ClassVar

from casino_tui.coach.advice import PERFECT, HandCategory
from casino_tui.coach.tutor import ANY_HAND, FIRST_LESSON, Step, StudySettings, Topic, Tutor
from casino_tui.core.cards import standard_deck
from casino_tui.core.long_work import Interruptible
from casino_tui.games.video_poker.coach.advice import HoldAdvice, advise_hold, best_category
from casino_tui.games.video_poker.coach.cards import is_at_hand, level_of, strategy_card
from casino_tui.games.video_poker.coach.categories import read_category
from casino_tui.games.video_poker.coach.questions import (
    EXCEPTIONS,
    TOPICS,
    WALK,
    HoldQuestions,
    topics_at,
)
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision, PokerView


class VideoPokerTutor(Tutor[PokerRules, HoldDecision, PokerView]):
    GAME: ClassVar = VideoPoker
    DECISION: ClassVar = HoldDecision
    QUESTIONS: ClassVar = HoldQuestions
    GRADE_BY: ClassVar = {
        "simple": "the simple card",
        "basic": "the basic card",
        PERFECT: "the exact best",
    }
    DEFAULT_GRADE_BY: ClassVar = "basic"
    TOPICS: ClassVar = TOPICS
    DRILL_COINS: ClassVar = COINS[-1]
    IDLE_RULES: ClassVar = ("hands",)
    IN_DAILY_TEN: ClassVar = True
    COSTLIEST: ClassVar = "Costliest holds to miss"

    def advise(self, decision: HoldDecision, grade_by: str) -> HoldAdvice:
        return advise_hold(decision, grade_by)

    def is_prepared(self, study: StudySettings[PokerRules]) -> bool:
        return is_at_hand(study.rules.table, study.coins, level_of(study.grade_by))

    def prepare(self, study: StudySettings[PokerRules]) -> Interruptible[None]:
        from casino_tui.games.video_poker.odds.holds import hold_values

        hold_values(study.rules.table, study.coins, standard_deck()[:5])  # its one-off sums
        yield
        yield from strategy_card(study.rules.table, study.coins, level_of(study.grade_by))

    def category_of(self, decision: HoldDecision, grade_by: str) -> HandCategory:
        if grade_by == PERFECT:
            return best_category(decision)
        return super().category_of(decision, grade_by)

    def category(self, key: str) -> HandCategory:
        return read_category(key)

    def rules_key(self, rules: PokerRules, coins: int) -> str:
        return rules.table.pays_key(coins)

    def coins(self, decision: HoldDecision) -> int:
        return decision.coins

    def perfect_result(self, rules: PokerRules, coins: int) -> Interruptible[float]:
        from casino_tui.games.video_poker.odds.returns import payback

        yield
        return payback(rules.table, coins) - 1

    def topics(self, study: StudySettings[PokerRules]) -> Sequence[Topic]:
        return topics_at(study.rules.table)

    def path(self, study: StudySettings[PokerRules]) -> Sequence[Step]:
        return (
            FIRST_LESSON,
            Step("reading", "Reading the strategy", "Look up the best hold.", is_lesson=True),
            Step(WALK.name, "Walk the simple card", WALK.about, grade_by="simple"),
            Step(ANY_HAND, "The simple card", "Any hand, by the short list.", grade_by="simple"),
            Step(WALK.name, "Walk the basic card", WALK.about, grade_by="basic"),
            Step(ANY_HAND, "The basic card", "Any hand, by every line.", grade_by="basic"),
            Step(EXCEPTIONS.name, "The perfect card", EXCEPTIONS.about, grade_by=PERFECT),
        )


TUTOR = VideoPokerTutor()
