"""Each path in Learn: how far the player has come on their own table, and what to do next."""

from typing import Final

from msgspec import Struct

from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import MISTAKES
from casino_tui.coach.tutor import ANY_HAND, Path, Step, StudySettings
from casino_tui.engine.game import AnyGame
from casino_tui.engine.rules import Rules
from casino_tui.engine.settings import Notices
from casino_tui.store import drills
from casino_tui.store.database import Database
from casino_tui.store.drills import DrillRun

__all__ = ["DrillRun", "LearningPath", "Mastery", "personal_best", "record_run", "was_done"]

BACKLOG: Final = 5  # with this many mistakes unlearnt, nothing new is as useful as they are


class Mastery(Struct, frozen=True):
    step: Step
    mastered: bool
    last: DrillRun | None = None
    best: DrillRun | None = None

    @property
    def words(self) -> str:
        if self.step.is_lesson:
            return "Done" if self.mastered else ""
        if self.step.asks:
            return "Chosen" if self.mastered else ""
        return f"{self.last.right} of {self.last.asked}" if self.last else ""


class LearningPath:
    """A picture of one path. A drill is mastered while its last run has the pass mark."""

    def __init__(
        self,
        db: Database,
        game: type[AnyGame],
        rules: Rules,
        path: Path,
        study: StudySettings[Rules] | None,
    ) -> None:
        """A game with no tutor has no `study`, and only lessons on its path."""
        self._db, self.game, self.rules, self.study = db, game.NAME, rules, study
        self.title, self.subject = path.title, path.subject
        self.play = Step(game.NAME, f"Play {game.TITLE}", "Go to the table.")
        self._rules_key = study.rules_key if study else ""
        self.steps = [self._mastery(step) for step in path.steps]
        self.to_learn = len(Schedule(db, self.game, self._rules_key).to_learn())

    @property
    def mastered(self) -> int:
        return sum(each.mastered for each in self.steps)

    @property
    def next(self) -> Step:
        """The most useful thing to do now."""
        # There is no need to go back to a lesson that comes before a drill that has been tried.
        tried = max((place for place, each in enumerate(self.steps) if each.last), default=0)
        ahead = [
            each.step
            for place, each in enumerate(self.steps)
            if not each.mastered and (place >= tried or not (each.step.is_lesson or each.step.asks))
        ]
        if self.study is None:
            return ahead[0] if ahead else self.play
        grade_by = self.study.grade_by
        if self.to_learn >= BACKLOG or (self.to_learn and not ahead):
            return Step(MISTAKES.name, MISTAKES.title, MISTAKES.about, grade_by=grade_by)
        if ahead:
            return ahead[0]
        return Step(ANY_HAND, "Keep it fresh", "Hands of every kind.", grade_by=grade_by)

    def after(self, step: Step) -> Step:
        """What to offer when a step has been mastered."""
        steps = [each.step for each in self.steps]
        return [*steps, self.play][steps.index(step) + 1]

    def is_like(self, other: "LearningPath") -> bool:
        same_progress = self.steps == other.steps and self.to_learn == other.to_learn
        return self.study == other.study and same_progress

    def mark_done(self, step: Step) -> None:
        """Of a step that has no score."""
        Notices(self._db).mark_shown(_notice(self.game, step))
        self.steps = [self._mastery(each.step) for each in self.steps]

    def _mastery(self, step: Step) -> Mastery:
        if step.is_lesson or step.asks:
            return Mastery(step, was_done(self._db, self.game, step))
        rules_key = self._rules_key if step.grade_by else ""
        drill = (self._db, self.game, rules_key, step.name, step.grade_by or step.method)
        last = drills.last_run(*drill)
        mastered = last is not None and last.passes(step.pass_mark)
        return Mastery(step, mastered, last, drills.best_run(*drill))


def was_done(db: Database, game: str, step: Step) -> bool:
    """Of a step that has no score."""
    return Notices(db).was_shown(_notice(game, step))


def _notice(game: str, step: Step) -> str:
    return f"{game}.learn.{step.name}"


def personal_best(db: Database, game: str, drill: Step) -> DrillRun | None:
    """Of a timed drill: the most accurate run and, of those, the quickest."""
    return drills.best_run(db, game, "", drill.name, drill.method)


def record_run(db: Database, game: str, drill: Step, run: DrillRun) -> bool:
    """Save a run of a timed drill. Returns whether it beat the personal best, if there was one."""
    before = personal_best(db, game, drill)
    drills.add_run(db, game, "", drill.name, drill.method, run)
    return before is not None and personal_best(db, game, drill) != before
