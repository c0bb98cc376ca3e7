"""What the coach knows of video poker."""

from collections.abc import Sequence
from typing import ClassVar

from casino_tui.coach.advice import PERFECT
from casino_tui.coach.course import ANY_HAND, Course, Step, Topic
from casino_tui.coach.kinds import Kind
from casino_tui.coach.tutor import Tutor
from casino_tui.coach.video_poker import analysis
from casino_tui.coach.video_poker.advice import HoldAdvice, advise_hold, best_kind
from casino_tui.coach.video_poker.cards import is_at_hand, level_of, strategy_card
from casino_tui.coach.video_poker.kinds import read_kind
from casino_tui.coach.video_poker.questions import TOPICS, WALK, HoldQuestions, topics_at
from casino_tui.core.steps import Steps
from casino_tui.games.video_poker.game import VideoPoker
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.games.video_poker.view import HoldDecision, PokerView

_RULES = (
    "Bet one to five coins and get five cards. Hold any of them, and the rest are replaced, once. "
    "The hand that you end with is paid as the pay table says.",
    "A pay includes your bet, so a pay of 1 a coin only gives it back. Most machines pay a bonus "
    "for a royal flush at five coins, and the strategy is written for that.",
    "There is nobody to bluff. Every deal has a best hold, and a strategy card finds it: read "
    "down the card, and hold the first thing that you have.",
)
_READING_A_CARD = (
    "A card lists holds from the best down. Find the highest line that your five cards fit, hold "
    "just those cards, and throw the rest. Press b at the machine to see it, with your line lit.",
    '"4 to a flush" means four cards that could become one. A pat hand is made already. High '
    "cards are those whose pairs pay, and a gap is a rank missing from the middle of a run.",
    "The commonest errors are to keep a spare high card beside a pair, and to draw to an inside "
    "straight. If it is not on the card, do not hold it.",
)


class VideoPokerTutor(Tutor[PokerRules, HoldDecision, PokerView]):
    GAME: ClassVar = VideoPoker
    DECISION: ClassVar = HoldDecision
    QUESTIONS: ClassVar = HoldQuestions
    STANDARDS: ClassVar = {
        "simple": "a beginner's card",
        "basic": "the full card",
        PERFECT: "the exact best",
    }
    FIRST_STANDARD: ClassVar = "basic"
    TOPICS: ClassVar = TOPICS
    DRILL_COINS: ClassVar = COINS[-1]
    IDLE_RULES: ClassVar = ("hands",)
    COSTLIEST: ClassVar = "Costliest holds to miss"

    def advise(self, decision: HoldDecision, standard: str) -> HoldAdvice:
        return advise_hold(decision, standard)

    def is_prepared(self, course: Course[PokerRules]) -> bool:
        return is_at_hand(course.rules.table, course.coins, level_of(course.standard))

    def prepare(self, course: Course[PokerRules]) -> Steps[None]:
        analysis.warm_up(course.rules.table, course.coins)
        yield
        yield from strategy_card(course.rules.table, course.coins, level_of(course.standard))

    def kind_of(self, decision: HoldDecision, standard: str) -> Kind:
        return best_kind(decision) if standard == PERFECT else super().kind_of(decision, standard)

    def kind(self, key: str) -> Kind:
        return read_kind(key)

    def scope(self, rules: PokerRules, coins: int) -> str:
        return rules.table.pays_key(coins)

    def coins(self, decision: HoldDecision) -> int:
        return decision.coins

    def perfect_result(self, rules: PokerRules, coins: int) -> Steps[float]:
        yield
        return analysis.payback(rules.table, coins) - 1

    def topics(self, course: Course[PokerRules]) -> Sequence[Topic]:
        return topics_at(course.rules.table)

    def path(self, course: Course[PokerRules]) -> Sequence[Step]:
        return (
            Step("rules", "The rules in a minute", "How the machine plays and pays.", text=_RULES),
            Step("reading", "How to read a card", "Its order and its words.", text=_READING_A_CARD),
            Step(WALK.name, "Walk the simple card", WALK.about, standard="simple"),
            Step(ANY_HAND, "The simple card", "Any hand, by the short list.", standard="simple"),
            Step(WALK.name, "Walk the full card", WALK.about, standard="basic"),
            Step(ANY_HAND, "The full card", "Any hand, by all that a card says.", standard="basic"),
        )
