"""Each tutor's path: how far the player has come on their own table, and what to do next."""

from typing import Final

from msgspec import Struct

from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import MISTAKES
from casino_tui.coach.tutor import ANY_HAND, Path, Step, StudySettings
from casino_tui.engine.rules import Rules
from casino_tui.engine.settings import Notices
from casino_tui.store import lessons
from casino_tui.store.database import Database
from casino_tui.store.lessons import DrillRun

__all__ = ["DrillRun", "LearningPath", "Mastery", "personal_best", "record_run"]

BACKLOG: Final = 5  # with this many lessons unlearnt, nothing new is as useful as they are


class Mastery(Struct, frozen=True):
    step: Step
    mastered: bool
    last: DrillRun | None = None
    best: DrillRun | None = None

    @property
    def words(self) -> str:
        if self.step.text:
            return "Read" if self.mastered else ""
        if self.step.asks:
            return "Chosen" if self.mastered else ""
        return f"{self.last.right} of {self.last.asked}" if self.last else ""


class LearningPath:
    """A picture of one path. A drill is mastered while its last run has the pass mark."""

    def __init__(self, db: Database, study: StudySettings[Rules], path: Path) -> None:
        self._db, self.study, self.title = db, study, path.title
        self.subject = path.subject
        self._rules_key = study.rules_key
        self.steps = [self._mastery(step) for step in path.steps]
        self.to_learn = len(Schedule(db, study.game, self._rules_key).to_learn())

    @property
    def mastered(self) -> int:
        return sum(each.mastered for each in self.steps)

    @property
    def is_begun(self) -> bool:
        return any(each.mastered or each.last for each in self.steps)

    @property
    def next(self) -> Step:
        """The most useful thing to do now."""
        # There is no need to go back and read what comes before a drill that has been tried.
        tried = max((place for place, each in enumerate(self.steps) if each.last), default=0)
        ahead = [
            each.step
            for place, each in enumerate(self.steps)
            if not each.mastered and (place >= tried or not (each.step.text or each.step.asks))
        ]
        grade_by = self.study.grade_by
        if self.to_learn >= BACKLOG or (self.to_learn and not ahead):
            return Step(MISTAKES.name, MISTAKES.title, MISTAKES.about, grade_by=grade_by)
        if ahead:
            return ahead[0]
        return Step(ANY_HAND, "Keep it fresh", "Hands of every kind.", grade_by=grade_by)

    def is_like(self, other: "LearningPath") -> bool:
        same_progress = self.steps == other.steps and self.to_learn == other.to_learn
        return self.study == other.study and same_progress

    def mark_read(self, step: Step) -> None:
        Notices(self._db).mark_shown(self._notice(step))
        self.steps = [self._mastery(each.step) for each in self.steps]

    def _mastery(self, step: Step) -> Mastery:
        if step.text or step.asks:
            return Mastery(step, Notices(self._db).was_shown(self._notice(step)))
        rules_key = self._rules_key if step.grade_by else ""
        drill = (self._db, self.study.game, rules_key, step.name, step.grade_by or step.method)
        last = lessons.last_run(*drill)
        mastered = last is not None and last.passes(step.pass_mark)
        return Mastery(step, mastered, last, lessons.best_run(*drill))

    def _notice(self, step: Step) -> str:
        return f"{self.study.game}.learn.{step.name}"


def personal_best(db: Database, game: str, drill: Step) -> DrillRun | None:
    """Of a timed drill: the most accurate run and, of those, the quickest."""
    return lessons.best_run(db, game, "", drill.name, drill.method)


def record_run(db: Database, game: str, drill: Step, run: DrillRun) -> bool:
    """Save a run of a timed drill. Returns whether it beat the personal best, if there was one."""
    before = personal_best(db, game, drill)
    lessons.add_run(db, game, "", drill.name, drill.method, run)
    return before is not None and personal_best(db, game, drill) != before
