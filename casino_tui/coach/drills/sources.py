"""Where a drill's questions come from. A question is worked out on the coach's worker."""

from collections.abc import Mapping
from itertools import accumulate
from math import exp, inf
from typing import Final

from msgspec import Struct

from casino_tui.coach.advice import Advice
from casino_tui.coach.tutor import ANY_HAND, StudySettings, Topic
from casino_tui.core.chance import Chance
from casino_tui.engine.events import Decision
from casino_tui.engine.rules import Rules
from casino_tui.store.drills import DrillItem
from casino_tui.store.grades import CategoryTotal

CLOSE_CALLS: Final = Topic("close-calls", "Close calls", "The best choice only just wins.")
MISTAKES: Final = Topic("mistakes", "My own mistakes", "Hands you missed, and their like.")
GENERAL: Final = (CLOSE_CALLS, MISTAKES)

_CLOSE_CANDIDATES = 20
_WEIGHED_CANDIDATES = 10
# Until a player has shown otherwise, they miss half of the closest calls, and fewer as the margin
# grows past this. That guess weighs as much as a few answers.
_OBVIOUS = 0.15
_GUESS_WEIGHT = 3


class Miss(Struct, frozen=True):
    """A decision that was got wrong, and what tempted the player: a choice, or the key of one."""

    decision: Decision
    rival: str
    grade_by: str  # asked by another, it might have another answer
    item: DrillItem | None = None  # if it was missed in a drill


def menu(study: StudySettings[Rules]) -> dict[str, Topic]:
    """By name, the drills that a game offers under these rules."""
    return {topic.name: topic for topic in (*GENERAL, *study.tutor.topics(study))}


class Sources:
    def __init__(
        self, study: StudySettings[Rules], chance: Chance, accuracy: Mapping[str, CategoryTotal]
    ) -> None:
        self._grade_by, self._chance, self._accuracy = study.grade_by, chance, accuracy
        self._advise = study.tutor.advise
        self._questions = study.tutor.QUESTIONS(study, chance, accuracy)

    @property
    def knows_the_player(self) -> bool:
        return bool(self._accuracy)

    def on_topic(self, topic: str) -> Advice[Decision]:
        return self._advise(self._questions.pose(topic), self._grade_by)

    def costly(self, topic: str) -> Advice[Decision]:
        """One of some hands dealt at random, drawn by what each is expected to cost this player."""
        hands = [self.on_topic(topic) for _ in range(_WEIGHED_CANDIDATES)]
        bounds = list(accumulate(map(self._expected_cost, hands)))
        drawn = self._chance.fraction() * bounds[-1]
        return next(hand for hand, bound in zip(hands, bounds, strict=True) if drawn <= bound)

    def close_call(self) -> Advice[Decision]:
        """Of some hands dealt at random, the one where the best choice wins by least."""
        return min((self.on_topic(ANY_HAND) for _ in range(_CLOSE_CANDIDATES)), key=closeness)

    def as_it_was(self, miss: Miss) -> Advice[Decision]:
        return self._advise(self._questions.afresh(miss.decision), miss.grade_by)

    def in_new_cards(self, miss: Miss) -> Advice[Decision]:
        """Other cards with the same right answer and the same temptation."""
        model = advice = self.as_it_was(miss)
        rivals = {each.key for each in model.options if miss.rival in (each.choice, each.key)}
        for variation in self._questions.variations(model.decision):
            advice = self._advise(variation, miss.grade_by)
            alike = (advice.category, advice.pick.key) == (model.category, model.pick.key)
            if alike and rivals <= temptations(advice) and variation.cards != miss.decision.cards:
                break
        return advice

    def _expected_cost(self, advice: Advice[Decision]) -> float:
        """How often it comes, times what the error costs, times how often it is missed."""
        record = self._accuracy.get(advice.category.key, CategoryTotal("", 0, 0, 0))
        guess = exp(-advice.margin / _OBVIOUS) / 2
        missed = (record.mistakes + _GUESS_WEIGHT * guess) / (record.decisions + _GUESS_WEIGHT)
        return self._questions.frequency(advice.decision) * advice.margin * missed


def temptations(advice: Advice[Decision]) -> set[str]:
    """The keys of the choices that do not follow the strategy."""
    return {option.key for option in advice.options if option.choice not in advice.picks}


def closeness(advice: Advice[Decision]) -> float:
    rival = advice.rival
    # Two holds of the same description differ by a nicety, not by a rule worth learning.
    return advice.margin if rival and rival.key != advice.pick.key else inf
