"""What the coach knows of video poker."""

from collections.abc import Sequence
from hashlib import sha256
from typing import ClassVar

from casino_tui.coach.advice import PERFECT
from casino_tui.coach.course import ANY_HAND, Course, Step, Topic
from casino_tui.coach.kinds import Kind
from casino_tui.coach.tutor import Tutor
from casino_tui.coach.video_poker import analysis
from casino_tui.coach.video_poker.advice import HoldAdvice, HoldKind, advise_hold, kind_of
from casino_tui.coach.video_poker.questions import TOPICS, HoldQuestions
from casino_tui.coach.worker import Steps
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
    COSTLIEST: ClassVar = "Costliest mistakes, by the right hold"

    def advise(self, decision: HoldDecision, standard: str) -> HoldAdvice:
        return advise_hold(decision, standard)

    def prepare(self, course: Course[PokerRules]) -> Steps[None]:
        analysis.warm_up(course.rules.table, course.coins)
        yield

    def kind_of(self, decision: HoldDecision, standard: str) -> Kind:
        return kind_of(decision)

    def kind(self, key: str) -> Kind:
        return HoldKind(key)

    def scope(self, rules: PokerRules, coins: int) -> str:
        """The pays for each coin, whatever the machine is called."""
        table = rules.table
        pays = [f"{row.line.key}={row.pays[coins - 1] / coins}" for row in table.rows]
        return sha256(f"{table.wild} {' '.join(pays)}".encode()).hexdigest()[:12]

    def coins(self, decision: HoldDecision) -> int:
        return decision.coins

    def perfect_result(self, rules: PokerRules, coins: int) -> Steps[float]:
        yield
        return analysis.payback(rules.table, coins) - 1

    def topics(self, course: Course[PokerRules]) -> Sequence[Topic]:
        pointless = "high-cards" if course.rules.table.deuces_wild else "deuces"
        return [topic for topic in TOPICS if topic.name != pointless]

    def path(self, course: Course[PokerRules]) -> Sequence[Step]:
        return (
            Step("rules", "The rules in a minute", "How the machine plays and pays.", text=_RULES),
            Step(ANY_HAND, "The simple card", "A short list for any hand.", standard="simple"),
            Step(ANY_HAND, "The full card", "All that a card can say.", standard="basic"),
        )
