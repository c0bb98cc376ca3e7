"""Today's ten: the same decisions for everyone on a date, scored by the value given up."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial
from itertools import repeat
from typing import Final

from msgspec import Struct

from casino_tui.coach.advice import PERFECT, SLIP, Advice, Verdict, format_cost
from casino_tui.coach.coach import Coach
from casino_tui.coach.drills.quiz import Answer, Quiz
from casino_tui.coach.drills.sources import Sources, closeness
from casino_tui.coach.tutor import ANY_HAND, AnyTutor, StudySettings
from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.engine.events import Decision
from casino_tui.engine.rules import Rules
from casino_tui.store.database import Database
from casino_tui.store.drills import DailyAnswer, add_answer, days_finished, load_answers

TITLE: Final = "Today's ten"
LENGTH: Final = 10
STAKE: Final = 10 * CREDIT  # on each, so that a score is what 100 credits of bets gave up

# Close enough to make a player think. A margin of less than a slip is a nicety.
_WIDEST_MARGIN = 0.2
_MARKS = {Verdict.RIGHT: "✓", Verdict.BEST: "✓", Verdict.SLIP: "~", Verdict.MISTAKE: "✗"}


class Score(Struct, frozen=True):
    """A day so far."""

    day: date
    marks: list[Verdict]
    given_up: float  # expected money
    streak: int  # days finished in a row. It stands until this one has passed.

    @property
    def finished(self) -> bool:
        return len(self.marks) == LENGTH

    @property
    def right(self) -> int:
        return sum(mark.correct for mark in self.marks)

    def in_words(self) -> str:
        misses = LENGTH - self.right
        if not misses:
            return f"{LENGTH} of {LENGTH} right: perfect play."
        which = f"the {misses} misses" if misses > 1 else "the one miss"
        return (
            f"{self.right} of {LENGTH} right. At {format_credits(STAKE)} credits a hand, "
            f"{which} would cost {format_cost(self.given_up)}."
        )

    def share_line(self) -> str:
        """It gives no answer away."""
        marks = "".join(_MARKS[mark] for mark in self.marks)
        lost = f"{format_cost(self.given_up)} credits" if self.given_up else "nothing"
        streak = f", {self.streak} days in a row" if self.streak > 1 else ""
        return f"casino-tui {self.day} {marks} {self.right}/{LENGTH}, gave up {lost}{streak}"


def read_score(db: Database, day: date) -> Score:
    answers = load_answers(db, day)
    given_up = STAKE * sum(answer.given_up for answer in answers)
    last = day if len(answers) == LENGTH else day - timedelta(days=1)
    return Score(day, [answer.verdict for answer in answers], given_up, _streak(db, last))


class DailyTen(Quiz):
    """Each answer is saved as it is given, so the ten can be resumed but never taken again."""

    title, length = TITLE, LENGTH

    def __init__(self, coach: Coach, day: date) -> None:
        super().__init__(coach)
        self.score = read_score(coach.db, day)
        self._prepare()

    @property
    def marks(self) -> list[Verdict]:
        return self.score.marks

    def _choose(self) -> tuple[StudySettings[Rules], Callable[[], Advice[Decision]]]:
        place = len(self.marks)
        study = _study_at(place, self._coach.tutors.values())
        chance = Chance(self.score.day.toordinal() * LENGTH + place)
        return study, partial(_question, Sources(study, chance, accuracy={}))

    def _record(self, answer: Answer) -> None:
        grade, db, day = answer.grade, self._coach.db, self.score.day
        saved = DailyAnswer(grade.verdict, grade.given_up / STAKE)
        add_answer(db, day, len(self.marks), saved)
        self.score = read_score(db, day)

    def stake_on(self, question: Advice[Decision]) -> Money:
        return STAKE


def _study_at(place: int, all_tutors: Iterable[AnyTutor]) -> StudySettings[Rules]:
    """The games in turn, a few questions each, under their usual rules."""
    tutors = [tutor for tutor in all_tutors if tutor.IN_DAILY_TEN]
    tutor = tutors[place * len(tutors) // LENGTH]
    return StudySettings(tutor, tutor.GAME.RULES(), tutor.DRILL_COINS or 1, PERFECT)


def _question(sources: Sources) -> Advice[Decision]:
    questions = filter(_is_worth_asking, map(sources.on_topic, repeat(ANY_HAND)))
    return next(questions).at_stake(STAKE)


def _is_worth_asking(advice: Advice[Decision]) -> bool:
    pick, rival = advice.pick, advice.rival
    # Nobody has to think about a pair when all that comes close is that pair with a kicker.
    is_padding = bool(rival and pick.cards and set(pick.cards) < set(rival.cards))
    return SLIP <= closeness(advice) <= _WIDEST_MARGIN and not is_padding


def _streak(db: Database, last: date) -> int:
    streak = 0
    for day in days_finished(db, LENGTH, last):
        if day != last - timedelta(days=streak):
            break
        streak += 1
    return streak
