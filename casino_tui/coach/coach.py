"""The coach: takes up each decision as it appears, and grades it once it is made."""

from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar, overload

from casino_tui.coach.advice import Advice, Grade
from casino_tui.coach.tutor import AnyTutor, StudySettings
from casino_tui.coach.worker import Work, Worker, finished
from casino_tui.core.errors import quote
from casino_tui.core.long_work import Interruptible
from casino_tui.engine.events import Decided, Decision
from casino_tui.engine.game import Deal, DecisionT, MoveT, RulesT, ViewT
from casino_tui.engine.rules import BadRules, Rules
from casino_tui.engine.settings import Preferences
from casino_tui.engine.table import Choice, Played, Table, recall
from casino_tui.store import grades
from casino_tui.store.database import Database, StoreError
from casino_tui.store.grades import CategoryTotal
from casino_tui.store.settings import load_settings, save_settings

SAVED_AS: Final = "standards"


class Grading:
    """By game, with this run's flags laid over them. Only what the player changes is saved."""

    def __init__(
        self, db: Database, tutors: Mapping[str, AnyTutor], flags: Mapping[str, str]
    ) -> None:
        self._db, self._tutors, self._flags = db, tutors, dict(flags)
        self._saved = load_settings(db, SAVED_AS)

    def __getitem__(self, game: str) -> str:
        tutor, chosen = self._tutors[game], self._flags.get(game) or str(self._saved.get(game))
        return chosen if chosen in tutor.GRADE_BY else tutor.DEFAULT_GRADE_BY

    def __setitem__(self, game: str, grade_by: str) -> None:
        if grade_by not in (offered := self._tutors[game].GRADE_BY):
            raise BadRules(f"Cannot grade by {quote(grade_by)}: choose from {', '.join(offered)}.")
        saved = self._saved | {game: grade_by}
        save_settings(self._db, SAVED_AS, saved)
        self._saved = saved
        self._flags.pop(game, None)


__all__ = ["CategoryTotal", "Coach", "Review"]

T = TypeVar("T")

_RESULTS_KEPT = 64


class Review(NamedTuple):
    """A decision that has been graded."""

    choice: Choice
    advice: Advice[Decision]
    grade: Grade


class _Waiting(NamedTuple):
    choice: Choice
    study: StudySettings[Rules]
    advice: Future[Advice[Decision]]
    live: bool = True  # it was made in this run, so its table awaits the review


class Coach:
    """Only the odds run on the worker; everything here is called from the player's thread.

    Nothing blocks unless asked to. A question that has no answer yet gets None, and `on_answer`
    is called, from the worker, when it is worth asking again.
    """

    def __init__(
        self,
        db: Database,
        tutors: Mapping[str, AnyTutor],
        grading: Mapping[str, str],
        preferences: Preferences,
    ) -> None:
        self.on_answer: Callable[[], object] = lambda: None
        self.db, self.tutors = db, tutors
        self.grading = Grading(db, tutors, grading)
        self._preferences = preferences
        self._worker = Worker()
        self._taken_up: tuple[Decision, StudySettings[Rules], Future[Advice[Decision]]] | None = (
            None
        )
        self._preparing: dict[StudySettings[Rules], Future[None]] = {}  # one at most
        self._waiting: list[_Waiting] = []
        self._reviews: dict[str, dict[Choice, Review | None]] = {}  # None until it is graded
        self._results: dict[tuple[Hashable, ...], Future[Any]] = {}

    def start(self) -> None:
        """Begin work, with the decisions that the last run left ungraded."""
        known = {waiting.choice.id for waiting in self._waiting}
        for saved in grades.ungraded(self.db):
            if saved.id in known or (tutor := self.tutors.get(saved.game)) is None:
                continue
            # A damaged record from an earlier run must not spoil every start.
            with suppress(ValueError, LookupError):
                choice = recall(tutor.DECISION, saved)
                study = tutor.study_of(choice.decision, choice.grade_by)
                advice = self.work_on(
                    study, partial(tutor.advise, choice.decision, choice.grade_by)
                )
                self._waiting.append(_Waiting(choice, study, advice, live=False))
        self._worker.start()

    def work_beside(self, other: "Coach") -> None:
        """Take turns on the worker of a coach that has started, so that there is only one."""
        self._worker = other._worker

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

    def study_of(self, decision: Decision) -> StudySettings[Rules]:
        tutor = self._tutor_of(decision)
        return tutor.study_of(self._with_method(decision), self.grading[tutor.name])

    def prepare(self, study: StudySettings[Rules]) -> None:
        """Get ready for these decisions, and give up getting ready for any others."""
        if study not in self._preparing:
            self._stop_preparing()
            self._preparing[study] = self._submit(partial(study.tutor.prepare, study))

    def advice(self, decision: Decision) -> Advice[Decision] | None:
        future = self._take_up(decision)
        return future.result() if future.done() else None

    def advice_now(self, decision: Decision) -> Advice[Decision] | None:
        """For a warning, which is no use after the move. It never waits for a strategy card."""
        return self.result_soon(self.study_of(decision), self._take_up(decision))

    # Grades

    def play(
        self,
        table: Table[RulesT, MoveT, ViewT, DecisionT],
        move: Deal | MoveT,
        *,
        frames: bool = False,
    ) -> Played[ViewT]:
        """Make a move at any table, and grade it if there is a tutor to do so."""
        if (tutor := self.tutors.get(table.game_type.NAME)) is None:
            return table.play(move, frames=frames)
        grade_by, advice, opening, advantage = self.grading[tutor.name], None, None, None
        if isinstance(move, Deal) and not table.refusal(move):
            preferences, view = self._preferences, table.view()
            advantage = tutor.advantage(preferences, view)
            if graded := tutor.advise_deal(preferences, view, table.balance, move, grade_by):
                advice, amount = graded
                opening = Decided(advice.decision, amount)
        played = table.play(
            move,
            frames=frames,
            grade_by=grade_by,
            bet=opening,
            advantage=advantage,
            with_method=self._with_method,
            others=tutor.others_move,
        )
        if choice := played.choice:
            study = tutor.study_of(choice.decision, grade_by)
            answer = finished(advice) if advice else self._take_up(choice.decision)
            self._await_review(choice, study, answer)
        elif advice and opening:  # sat out: it is reviewed, but has no round to be saved with
            choice = Choice(0, 0, opening.decision, opening.choice, False, grade_by)
            review = Review(choice, advice, advice.grade(choice.choice))
            self._reviews[tutor.name] = {choice: review}
        return played

    def save_grades(self) -> None:
        for waiting in [each for each in self._waiting if each.advice.done()]:
            self._waiting.remove(waiting)
            choice, study, future, live = waiting
            try:
                advice = future.result()
                grade = advice.grade(choice.choice)
            except Exception:
                if live:
                    raise
                continue  # a damaged record, as in `start`
            if choice in (reviews := self._reviews.get(study.game, {})):
                reviews[choice] = Review(choice, advice, grade)
            category, remark = advice.category.key, grade.remark.text()
            saved = grades.SavedGrade(study.rules_key, category, grade.verdict, grade.cost, remark)
            # If the disk refuses, the decision stays ungraded and the next run finishes it.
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
            if waiting.live and waiting.study.game == game:
                self.result_soon(waiting.study, waiting.advice)
        self.save_grades()
        return self.reviews(game)

    def record(self, game: str) -> CategoryTotal:
        return grades.overall(self.db, game)

    # Work for the worker

    @overload
    def compute(
        self, function: Callable[..., Interruptible[T]], *args: Hashable, urgent: bool = False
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

    def work_on(self, study: StudySettings[Rules], work: Callable[[], T]) -> Future[T]:
        """Short work that needs a tutor. It goes first, unless the tutor has yet to prepare."""
        if study.tutor.is_prepared(study):
            return self._submit(work, urgent=True)

        if study not in self._preparing:
            self._stop_preparing()

        def once_prepared() -> Interruptible[T]:
            yield from study.tutor.prepare(study)
            return work()

        return self._submit(once_prepared)

    def result_soon(self, study: StudySettings[Rules], future: Future[T]) -> T | None:
        """Wait for what `work_on` began, unless that would be to wait for the tutor to prepare."""
        self._worker.start()
        if not (future.done() or study.tutor.is_prepared(study)):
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

    def _tutor_of(self, decision: Decision) -> AnyTutor:
        return next(each for each in self.tutors.values() if isinstance(decision, each.DECISION))

    def _with_method(self, decision: Decision) -> Decision:
        tutor = self._tutor_of(decision)
        own: Decision = tutor.with_method(decision, tutor.method(self._preferences))
        return own

    def _take_up(self, decision: Decision) -> Future[Advice[Decision]]:
        decision, study = self._with_method(decision), self.study_of(decision)
        if self._taken_up is None or self._taken_up[:2] != (decision, study):
            work = partial(study.tutor.advise, decision, study.grade_by)
            self._taken_up = decision, study, self.work_on(study, work)
        return self._taken_up[2]

    def _await_review(
        self, choice: Choice, study: StudySettings[Rules], advice: Future[Advice[Decision]]
    ) -> None:
        earlier = self._reviews.get(study.game, {}).items()
        this_round = {made: review for made, review in earlier if made.round == choice.round}
        self._reviews[study.game] = this_round | {choice: None}
        self._waiting.append(_Waiting(choice, study, advice))
        self.save_grades()
