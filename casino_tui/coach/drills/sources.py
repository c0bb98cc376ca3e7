"""Where a drill's questions come from. A question is worked out on the coach's thread."""

from math import inf
from typing import Any, Final

from casino_tui.coach.advice import Advice
from casino_tui.coach.analysis import advise
from casino_tui.coach.drills.blackjack import Plays
from casino_tui.coach.drills.poker import Holds
from casino_tui.coach.drills.subject import ANY_HAND, Subject
from casino_tui.play.decisions import Decision

MISTAKES: Final = "mistakes"
CLOSE_CALLS: Final = "close-calls"
GENERAL: Final = {CLOSE_CALLS: "Close calls", MISTAKES: "My own mistakes"}

SUBJECTS: Final[dict[str, type[Subject[Any]]]] = {"poker": Holds, "blackjack": Plays}

_CANDIDATES = 20


def source_names(game: str) -> list[str]:
    return [*GENERAL, *SUBJECTS[game].TOPICS]


def on_topic(subject: Subject[Any], topic: str) -> Advice:
    return advise(subject.pose(topic))


def close_call(subject: Subject[Any]) -> Advice:
    """Of some hands dealt at random, the one where the best choice wins by least."""
    return min((on_topic(subject, ANY_HAND) for _ in range(_CANDIDATES)), key=_margin)


def as_it_was(subject: Subject[Any], decision: Decision) -> Advice:
    return advise(subject.afresh(decision))


def in_new_cards(subject: Subject[Any], decision: Decision) -> Advice:
    """Other cards with the same right answer and the same temptation."""
    model = advice = as_it_was(subject, decision)
    for variation in subject.variations(model.decision):
        advice = advise(variation)
        if _lesson(advice) == _lesson(model) and variation.cards != decision.cards:
            break
    return advice


def _margin(advice: Advice) -> float:
    best, rival = advice.options[0], advice.rival
    # Two holds of the same description differ by a nicety, not by a rule worth learning.
    return best.value - rival.value if rival and rival.words != best.words else inf


def _lesson(advice: Advice) -> tuple[str, str, str]:
    return advice.kind, advice.options[0].words, advice.rival.words if advice.rival else ""
