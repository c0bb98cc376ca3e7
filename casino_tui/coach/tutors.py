"""Every coached game. Its grades, drills, flags and statistics follow from here."""

from typing import Final

from casino_tui.coach.advice import Advice
from casino_tui.coach.blackjack.tutor import BlackjackTutor
from casino_tui.coach.course import Course
from casino_tui.coach.tutor import AnyTutor
from casino_tui.coach.video_poker.tutor import VideoPokerTutor
from casino_tui.games.events import Decision
from casino_tui.games.rules import Rules

_IN_LOBBY_ORDER: tuple[AnyTutor, ...] = (VideoPokerTutor(), BlackjackTutor())

TUTORS: Final = {tutor.name: tutor for tutor in _IN_LOBBY_ORDER}

_BY_DECISION = {tutor.DECISION: tutor for tutor in _IN_LOBBY_ORDER}


def tutor_of(decision: Decision) -> AnyTutor:
    return _BY_DECISION[type(decision)]


def course_of(decision: Decision, standard: str) -> Course[Rules]:
    tutor = tutor_of(decision)
    return Course(tutor.name, decision.rules, tutor.coins(decision), standard)


def scope_of(course: Course[Rules]) -> str:
    return TUTORS[course.game].scope(course.rules, course.coins)


def advise(decision: Decision, standard: str) -> Advice[Decision]:
    """Here and now, however long it takes."""
    return tutor_of(decision).advise(decision, standard)
