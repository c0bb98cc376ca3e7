"""Decisions put to the player one at a time, with no money at stake."""

from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import NamedTuple

from casino_tui.coach.advice import Advice, Grade, Verdict
from casino_tui.coach.coach import Coach
from casino_tui.coach.tutor import StudySettings
from casino_tui.core.money import Money
from casino_tui.engine.events import Decision
from casino_tui.engine.game import IllegalMove
from casino_tui.engine.rules import Rules


class Answer(NamedTuple):
    advice: Advice[Decision]
    choice: str
    grade: Grade
    seconds: float

    @property
    def correct(self) -> bool:
        return self.grade.correct


class Quiz:
    """Questions one at a time. Each is worked out while the player reads the last answer."""

    title: str
    length: int
    is_test = False  # no answer is marked until the last has been given

    def __init__(self, coach: Coach) -> None:
        self.answers: list[Answer] = []
        self.answered = False  # the latest answer is on show
        self._coach = coach
        self._next: tuple[StudySettings[Rules], Future[Advice[Decision]]] | None = None
        self._shown_at: float | None = None

    # What each sort supplies.

    def _choose(self) -> tuple[StudySettings[Rules], Callable[[], Advice[Decision]]]:
        """The next question, as work for the worker."""
        raise NotImplementedError

    def _record(self, answer: Answer) -> None:
        """Save an answer that is about to join `answers`."""
        raise NotImplementedError

    def stake_on(self, question: Advice[Decision]) -> Money:
        """The bet for which its pays are shown and its mistakes are priced."""
        return question.decision.stake

    # What follows from it.

    @property
    def marks(self) -> list[Verdict]:
        """One for each question answered so far."""
        return [answer.grade.verdict for answer in self.answers]

    @property
    def game(self) -> str:
        """That of the question on show, or on its way."""
        if self.answered:
            return self._coach.study_of(self.answers[-1].advice.decision).game
        return self._next[0].game if self._next else next(iter(self._coach.tutors))

    @property
    def finished(self) -> bool:
        return len(self.marks) == self.length and not self.answered

    @property
    def right(self) -> int:
        return sum(mark.correct for mark in self.marks)

    @property
    def misses(self) -> list[tuple[int, Answer]]:
        """The answers of this sitting that left the strategy, each with its question's number."""
        first = len(self.marks) - len(self.answers) + 1
        numbered = enumerate(self.answers, first)
        return [each for each in numbered if each[1].grade.verdict is not Verdict.RIGHT]

    def question(self) -> Advice[Decision] | None:
        """The decision on show, or None while it is being worked out, and at the end."""
        if self.answered:
            return self.answers[-1].advice
        if self.finished or not (self._next and self._next[1].done()):
            return None
        if self._shown_at is None:
            self._shown_at = monotonic()
        return self._next[1].result()

    def lines_to_learn(self) -> tuple[str, ...]:
        """Lines of the strategy to show beside the question."""
        return ()

    def wait(self) -> None:
        """For a key that was typed ahead of its question. It never waits for a strategy card."""
        if self._next and not self.answered:
            self._coach.result_soon(*self._next)

    def question_now(self) -> Advice[Decision]:
        if self.finished:
            raise IllegalMove("There are no more questions.")
        self.wait()
        if (question := self.question()) is None:
            raise IllegalMove("The question is still being worked out.")
        return question

    def answer(self, choice: str) -> None:
        if self.answered:
            raise IllegalMove("This one has been answered.")
        advice = self.question_now()
        seconds = monotonic() - (self._shown_at or 0)
        grade, scale = advice.grade(choice), self.stake_on(advice) / advice.decision.stake
        answer = Answer(advice, choice, grade._replace(given_up=grade.given_up * scale), seconds)
        self._record(answer)
        self.answers.append(answer)
        self.answered, self._shown_at = not self.is_test, None
        self._prepare()

    def go_on(self) -> None:
        self.answered = False

    def _prepare(self) -> None:
        if len(self.marks) < self.length:
            study, work = self._choose()
            self._next = study, self._coach.work_on(study, work)
