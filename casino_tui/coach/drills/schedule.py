"""When a missed kind of decision comes back: soon, then later and later, until it is learnt."""

from collections.abc import Collection
from typing import Final

from casino_tui.store.database import Database
from casino_tui.store.lessons import Lesson, load_lessons, save_lesson
from casino_tui.store.totals import count_drill_answer

# Questions until it returns: after the miss, and after each right answer since.
GAPS: Final = (3, 5, 9)


class Schedule:
    """The lessons of one machine or table. Time is counted in questions, and not by the clock."""

    def __init__(self, db: Database, game: str, rules_key: str = "") -> None:
        self._db, self._game, self._rules_key = db, game, rules_key
        self.lessons = {
            (each.category, each.rival): each for each in load_lessons(db, game, rules_key)
        }
        # The lesson behind the open question. Graded another way, it may be of another kind.
        self.repeating: Lesson | None = None

    @property
    def asked(self) -> int:
        return sum(lesson.asked for lesson in self.lessons.values())

    @property
    def missed(self) -> int:
        return sum(lesson.missed for lesson in self.lessons.values())

    def to_learn(self) -> list[Lesson]:
        """The one that is due first comes first."""
        waiting = [lesson for lesson in self.lessons.values() if lesson.due is not None]
        return sorted(waiting, key=lambda lesson: lesson.due or 0)

    def due(self) -> list[Lesson]:
        upcoming = self.asked + 1
        return [lesson for lesson in self.to_learn() if (lesson.due or 0) <= upcoming]

    def learnt(self) -> list[Lesson]:
        return [each for each in self.lessons.values() if each.missed and each.due is None]

    def record_miss(
        self, category: str, rival: str = "", source: str = "", example: str = ""
    ) -> None:
        old, due = self._lesson(category, rival), self.asked + 1 + GAPS[0]
        lesson = Lesson(category, rival, source, example, old.asked + 1, old.missed + 1, 0, due)
        again = [each._replace(streak=0, due=due) for each in self._repeated()]
        self._save([*again, lesson], correct=False)

    def record_right(self, category: str, resisted: Collection[str] = ()) -> None:
        """It counts toward a lesson only if that lesson's rival was there to tempt the player."""
        now, plain = self.asked + 1, self._lesson(category, "")
        tempted = [
            each for each in self.to_learn() if each.category == category and each.rival in resisted
        ]
        lessons = [*self._repeated(), *tempted, plain._replace(asked=plain.asked + 1)]
        self._save([_after_right(lesson, now) for lesson in lessons], correct=True)

    def _lesson(self, category: str, rival: str) -> Lesson:
        return self.lessons.get((category, rival), Lesson(category, rival))

    def _repeated(self) -> list[Lesson]:
        return (
            [self._lesson(self.repeating.category, self.repeating.rival)] if self.repeating else []
        )

    def _save(self, lessons: list[Lesson], *, correct: bool) -> None:
        with self._db.transaction():
            count_drill_answer(self._db, self._game, correct=correct)
            for lesson in lessons:
                save_lesson(self._db, self._game, self._rules_key, lesson)
        self.lessons |= {(lesson.category, lesson.rival): lesson for lesson in lessons}


def _after_right(lesson: Lesson, now: int) -> Lesson:
    streak = lesson.streak + 1
    returns = lesson.due is not None and streak < len(GAPS)
    return lesson._replace(streak=streak, due=now + GAPS[streak] if returns else None)
