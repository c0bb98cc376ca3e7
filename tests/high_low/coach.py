from statistics import mean
from typing import ClassVar

from casino_tui.coach.advice import (
    PERFECT,
    Advice,
    Alternative,
    NamedCategory,
    Remark,
    Situation,
    best_choices,
)
from casino_tui.coach.tutor import ANY_HAND, Questions, Step, Topic, Tutor
from casino_tui.core import standard_deck
from tests.high_low.state import CALLS, Call, HighLow, wins


class CallAdvice(Advice[Call], frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "What comes back for each credit."

    def remark(self, chosen, verdict):
        return Remark(f"Call {self.pick.words}.", f"It wins {self.pick.value / 2:.0%} of the time.")


class CallQuestions(Questions):
    def pose(self, topic):
        return Call(self.study.rules, (self.chance.choice(standard_deck()),))

    def variations(self, decision):
        yield Call(decision.rules, tuple(self.resuited(decision.cards)))


def value(call, card):
    return 2 * mean(wins(call, card, other) for other in standard_deck() if other != card)


class HighLowTutor(Tutor):
    GAME, DECISION, QUESTIONS = HighLow, Call, CallQuestions
    GRADE_BY, DEFAULT_GRADE_BY = {PERFECT: "the likelier call"}, PERFECT
    TOPICS = (Topic(ANY_HAND, "Any card"),)

    def advise(self, decision, grade_by):
        (card,) = decision.cards
        calls = (Alternative(call, call, call, value(call, card)) for call in CALLS)
        options = tuple(sorted(calls, key=lambda option: -option.value))
        return CallAdvice(
            decision=decision,
            grade_by=grade_by,
            category=NamedCategory(card.rank.plural),
            situation=Situation(decision.cards),
            options=options,
            picks=best_choices(options),
        )

    def rules_key(self, rules, coins):
        return ""

    def perfect_result(self, rules, coins):
        yield
        return mean(max(value(call, card) for call in CALLS) for card in standard_deck()) - 1

    def path(self, study):
        return [Step(ANY_HAND, "Any card", "Make the likelier call.", grade_by=PERFECT)]


TUTOR = HighLowTutor()
