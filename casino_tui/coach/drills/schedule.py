"""When a missed kind of decision comes back: soon, then later and later, until it is learnt."""

from typing import Final

from casino_tui.store.database import Database
from casino_tui.store.lessons import Lesson, load_lessons, save_lesson

# Questions until it returns: after the miss, and after each right answer since.
GAPS: Final = (3, 5, 9)


class Schedule:
    """One game's lessons. Time is counted in questions, so a break changes nothing."""

    def __init__(self, db: Database, game: str) -> None:
        self._db, self._game = db, game
        self.lessons = load_lessons(db, game)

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

    def record(self, kind: str, *, correct: bool, source: str = "", example: str = "") -> None:
        old, now = self.lessons.get(kind, Lesson(kind)), self.asked + 1
        if correct:
            streak = old.streak + 1
            due = now + GAPS[streak] if old.due is not None and streak < len(GAPS) else None
            lesson = old._replace(asked=old.asked + 1, streak=streak, due=due)
        else:
            lesson = Lesson(kind, source, example, old.asked + 1, old.missed + 1, 0, now + GAPS[0])
        save_lesson(self._db, self._game, lesson)
        self.lessons[kind] = lesson
