"""The coach: takes up each decision as it appears, and grades it once it is made."""

from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, overload

from casino_tui.coach.advice import Advice, Grade
from casino_tui.coach.course import Course
from casino_tui.coach.standards import Standards
from casino_tui.coach.tutors import TUTORS, advise, course_of, scope_of, tutor_of
from casino_tui.coach.worker import Work, Worker, finished
from casino_tui.core.steps import Steps
from casino_tui.games.events import Decided, Decision
from casino_tui.games.game import Deal, MoveT, RulesT, ViewT
from casino_tui.games.rules import Rules
from casino_tui.play.decisions import Choice, recall
from casino_tui.play.settings import Remembered, Settings
from casino_tui.play.table import Played, Table
from casino_tui.store import grades
from casino_tui.store.database import Database, StoreError
from casino_tui.store.grades import KindTotal

__all__ = ["Coach", "KindTotal", "Review"]

T = TypeVar("T")

_RESULTS_KEPT = 64


class Review(NamedTuple):
    """A decision that has been graded."""

    choice: Choice
    advice: Advice[Decision]
    grade: Grade


class _Waiting(NamedTuple):
    choice: Choice
    course: Course[Rules]
    advice: Future[Advice[Decision]]
    live: bool = True  # it was made on this visit, so its table awaits the review


class Coach:
    """Only the odds run on the worker; everything here is called from the player's thread.

    Nothing blocks unless asked to. A question that has no answer yet gets None, and `on_answer`
    is called, from the worker, when it is worth asking again.
    """

    def __init__(
        self, db: Database, standards: Mapping[str, str], settings: Remembered[Settings]
    ) -> None:
        self.on_answer: Callable[[], object] = lambda: None
        self.db = db
        self.standards = Standards(db, standards)
        self._settings = settings
        self._worker = Worker()
        self._taken_up: tuple[Decision, str, Future[Advice[Decision]]] | None = None
        self._preparing: dict[Course[Rules], Future[None]] = {}  # one at most
        self._waiting: list[_Waiting] = []
        self._reviews: dict[str, dict[Choice, Review | None]] = {}  # None until it is graded
        self._results: dict[tuple[Hashable, ...], Future[Any]] = {}

    def start(self) -> None:
        """Begin work, with the decisions that the last visit left ungraded."""
        known = {waiting.choice.id for waiting in self._waiting}
        for saved in grades.ungraded(self.db):
            if saved.id in known or saved.game not in TUTORS:
                continue
            # A damaged record from an earlier visit must not spoil every start.
            with suppress(ValueError, LookupError):
                choice = recall(TUTORS[saved.game].DECISION, saved)
                course = course_of(choice.decision, choice.standard)
                advice = self.work_on(course, partial(advise, choice.decision, choice.standard))
                self._waiting.append(_Waiting(choice, course, advice, live=False))
        self._worker.start()

    def wait(self) -> None:
        """Block until every question so far is answered and every grade is saved."""
        self._worker.wait()
        self.save_grades()

    def pause(self, seconds: float) -> None:
        """Leave the processor to the player's thread for so long, or until the next call."""
        self._worker.pause(seconds)

    def leave(self) -> None:
        self.on_answer = lambda: None
        self.cancel_computing()
        self._worker.stop(patience=2)
        self.save_grades()

    # Advice

    def prepare(self, course: Course[Rules]) -> None:
        """Get ready for a course's decisions, and give up getting ready for any other."""
        if course not in self._preparing:
            self._stop_preparing()
            self._preparing[course] = self._submit(partial(TUTORS[course.game].prepare, course))

    def advice(self, decision: Decision) -> Advice[Decision] | None:
        future = self._take_up(decision)
        return future.result() if future.done() else None

    def advice_now(self, decision: Decision) -> Advice[Decision] | None:
        """For a warning, which is no use after the move. It never waits for a strategy card."""
        course = course_of(decision, self.standards[tutor_of(decision).name])
        return self.result_soon(course, self._take_up(decision))

    # Grades

    def play(
        self, table: Table[RulesT, MoveT, ViewT], move: Deal | MoveT, *, frames: bool = False
    ) -> Played[ViewT]:
        """Make a move at any table, and grade it if there is a tutor to do so."""
        if (tutor := TUTORS.get(table.game_type.NAME)) is None:
            return table.play(move, frames=frames)
        standard, advice, bet = self.standards[tutor.name], None, None
        if isinstance(move, Deal) and not table.refusal(move):
            settings, view = self._settings.value, table.view()
            if on_the_bet := tutor.advise_bet(settings, view, table.balance, move.bets, standard):
                advice, amount = on_the_bet
                bet = Decided(advice.decision, amount)
        played = table.play(move, frames=frames, standard=standard, bet=bet)
        if choice := played.choice:
            course = Course(tutor.name, table.round_rules, tutor.coins(choice.decision), standard)
            answer = finished(advice) if advice else self._take_up(choice.decision)
            self._await_review(choice, course, answer)
        return played

    def save_grades(self) -> None:
        for waiting in [each for each in self._waiting if each.advice.done()]:
            self._waiting.remove(waiting)
            choice, course, future, live = waiting
            try:
                advice = future.result()
                grade = advice.grade(choice.choice)
            except Exception:
                if live:
                    raise
                continue  # a damaged record, as in `start`
            if choice in (reviews := self._reviews.get(course.game, {})):
                reviews[choice] = Review(choice, advice, grade)
            kind, remark = advice.kind.key, grade.remark.text()
            saved = grades.SavedGrade(scope_of(course), kind, grade.verdict, grade.cost, remark)
            # If the disk refuses, the decision stays ungraded and the next visit finishes it.
            with suppress(StoreError), self.db.transaction():
                grades.set_grade(self.db, choice.id, saved)

    def reviews(self, game: str) -> list[Review]:
        """Those graded so far, in order, of the last round that had a decision at this table."""
        return list(filter(None, self._reviews.get(game, {}).values()))

    def review(self, game: str) -> Review | None:
        """The last decision at this table, once it is graded."""
        return next(reversed(self._reviews.get(game, {}).values()), None)

    def is_grading(self, game: str) -> bool:
        return None in self._reviews.get(game, {}).values()

    def reviews_now(self, game: str) -> list[Review]:
        """For a key that comes hard on the heels of the move."""
        for waiting in self._waiting:
            if waiting.live and waiting.course.game == game:
                self.result_soon(waiting.course, waiting.advice)
        self.save_grades()
        return self.reviews(game)

    def record(self, game: str) -> KindTotal:
        return grades.overall(self.db, game)

    # Work for the worker

    @overload
    def compute(
        self, function: Callable[..., Steps[T]], *args: Hashable, urgent: bool = False
    ) -> T | None: ...
    @overload
    def compute(
        self, function: Callable[..., T], *args: Hashable, urgent: bool = False
    ) -> T | None: ...
    def compute(
        self, function: Callable[..., object], *args: Hashable, urgent: bool = False
    ) -> object:
        """The result of a slow, pure function, or None while it is being worked out."""
        key = (function, *args)
        future = self._results.pop(key, None) or self._submit(
            partial(function, *args), urgent=urgent
        )
        self._results[key] = future
        if len(self._results) > _RESULTS_KEPT:
            self._results.pop(next(iter(self._results))).cancel()
        return future.result() if future.done() else None

    def cancel_computing(self) -> None:
        """Give up what `compute` has not finished: the player has moved on."""
        self._results = {key: work for key, work in self._results.items() if not work.cancel()}

    def work_on(self, course: Course[Rules], work: Callable[[], T]) -> Future[T]:
        """Short work that needs a tutor. It goes first, unless the tutor has yet to prepare."""
        tutor = TUTORS[course.game]
        if tutor.is_prepared(course):
            return self._submit(work, urgent=True)

        if course not in self._preparing:
            self._stop_preparing()

        def once_prepared() -> Steps[T]:
            yield from tutor.prepare(course)
            return work()

        return self._submit(once_prepared)

    def result_soon(self, course: Course[Rules], future: Future[T]) -> T | None:
        """Wait for what `work_on` began, unless that would be to wait for the tutor to prepare."""
        self._worker.start()
        if not (future.done() or TUTORS[course.game].is_prepared(course)):
            return None
        self._worker.hurry(future)
        return future.result()

    def _stop_preparing(self) -> None:
        while self._preparing:
            self._preparing.popitem()[1].cancel()

    def _submit(self, work: Work[T], *, urgent: bool = False) -> Future[T]:
        future = self._worker.submit(work, urgent=urgent)
        future.add_done_callback(lambda done: done.cancelled() or self.on_answer())
        return future

    def _take_up(self, decision: Decision) -> Future[Advice[Decision]]:
        standard = self.standards[tutor_of(decision).name]
        if self._taken_up is None or self._taken_up[:2] != (decision, standard):
            work = partial(advise, decision, standard)
            self._taken_up = decision, standard, self.work_on(course_of(decision, standard), work)
        return self._taken_up[2]

    def _await_review(
        self, choice: Choice, course: Course[Rules], advice: Future[Advice[Decision]]
    ) -> None:
        earlier = self._reviews.get(course.game, {}).items()
        this_round = {made: review for made, review in earlier if made.round == choice.round}
        self._reviews[course.game] = this_round | {choice: None}
        self._waiting.append(_Waiting(choice, course, advice))
        self.save_grades()
