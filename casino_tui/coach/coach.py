"""The coach: takes up each decision as it appears, and grades it once it is made."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, overload

from casino_tui.coach import analysis
from casino_tui.coach.advice import Advice, Grade
from casino_tui.coach.worker import Steps, Worker
from casino_tui.play.decisions import Decision, recall
from casino_tui.play.table import Choice
from casino_tui.store import grades
from casino_tui.store.database import Database, StoreError
from casino_tui.store.grades import KindTotal

__all__ = ["Coach", "KindTotal", "Review"]

T = TypeVar("T")

_STUDIES_KEPT = 64


class Review(NamedTuple):
    """A decision that has been graded."""

    choice: Choice
    advice: Advice
    grade: Grade


class Coach:
    """Only the odds run on the worker; everything here is called from the player's thread.

    Nothing blocks unless asked to. A question that has no answer yet gets None, and `on_answer`
    is called, from the worker, when it is worth asking again.
    """

    def __init__(self, db: Database) -> None:
        self.on_answer: Callable[[], object] = lambda: None
        self._db = db
        self._worker = Worker()
        self._taken_up: tuple[Decision, Future[Advice]] | None = None
        # Each with the table that awaits its review, if it was made on this visit.
        self._ungraded: list[tuple[str | None, Choice, Future[Advice]]] = []
        self._reviews: dict[str, Review] = {}
        self._studies: dict[tuple[Any, ...], Future[Any]] = {}

    def start(self) -> None:
        """Begin work, with the decisions that the last visit left ungraded."""
        waiting = {choice.id for _, choice, _ in self._ungraded}
        for saved in grades.ungraded(self._db):
            if saved.id not in waiting and (decision := recall(saved)):
                choice = Choice(saved.id, decision, saved.choice, saved.hinted, saved.strict)
                self._ungraded.insert(0, (None, choice, self._work_out(decision)))
        self._worker.start()

    def wait(self) -> None:
        """Block until every question so far is answered and every grade is saved."""
        self._worker.wait()
        self.save_grades()

    def leave(self) -> None:
        self.on_answer = lambda: None
        self.drop_studies()
        self._worker.stop(patience=2)
        self.save_grades()

    # Decisions

    def advice(self, decision: Decision) -> Advice | None:
        future = self._take_up(decision)
        return future.result() if future.done() else None

    def advice_now(self, decision: Decision) -> Advice:
        """For a warning, which is no use after the move."""
        return self.result(self._take_up(decision))

    def grade(self, game: str, choice: Choice) -> None:
        self._reviews.pop(game, None)
        self._ungraded.append((game, choice, self._take_up(choice.decision)))
        self.save_grades()

    def save_grades(self) -> None:
        while self._ungraded and self._ungraded[0][2].done():
            game, choice, future = self._ungraded.pop(0)
            try:
                advice = future.result()
                grade = advice.grade(choice.choice, strict=choice.strict)
            except Exception:
                if game:
                    raise
                continue  # a damaged record from an earlier visit must not spoil every start
            if game:
                self._reviews[game] = Review(choice, advice, grade)
            # If the disk refuses, the decision stays ungraded and the next visit finishes it.
            with suppress(StoreError), self._db.transaction():
                grades.set_grade(self._db, choice.id, grade)

    def review(self, game: str) -> Review | None:
        """The last decision at this table, once it is graded."""
        return self._reviews.get(game)

    def review_now(self, game: str) -> Review | None:
        """For a key that comes hard on the heels of the move."""
        for _, _, future in self._ungraded:
            self.result(future)
        self.save_grades()
        return self.review(game)

    def record(self, game: str) -> KindTotal:
        return grades.overall(self._db, game)

    # Longer work

    @overload
    def study(self, question: Callable[..., Steps[T]], *about: Hashable) -> T | None: ...
    @overload
    def study(self, question: Callable[..., T], *about: Hashable) -> T | None: ...
    def study(self, question: Callable[..., Any], *about: Hashable) -> Any:
        """The answer of a function of `analysis`, or None while it is being worked out."""
        key = (question, *about)
        future = self._studies.pop(key, None) or self.submit(partial(question, *about))
        self._studies[key] = future
        if len(self._studies) > _STUDIES_KEPT:
            self._studies.pop(next(iter(self._studies))).cancel()
        return future.result() if future.done() else None

    def drop_studies(self) -> None:
        """Give up those not yet finished: the player has moved on."""
        self._studies = {key: work for key, work in self._studies.items() if not work.cancel()}

    def submit(self, work: Callable[[], T], *, urgent: bool = False) -> Future[T]:
        future = self._worker.submit(work, urgent=urgent)
        future.add_done_callback(lambda done: done.cancelled() or self.on_answer())
        return future

    def result(self, future: Future[T]) -> T:
        self._worker.start()
        return future.result()

    def _take_up(self, decision: Decision) -> Future[Advice]:
        if self._taken_up is None or self._taken_up[0] != decision:
            self._taken_up = decision, self._work_out(decision)
        return self._taken_up[1]

    def _work_out(self, decision: Decision) -> Future[Advice]:
        return self.submit(partial(analysis.advise, decision), urgent=True)
