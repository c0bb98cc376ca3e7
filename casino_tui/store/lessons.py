"""Progress in the drills."""

from typing import NamedTuple

from casino_tui.store.database import Database


class Lesson(NamedTuple):
    """One kind of decision, as far as the player has got with it."""

    kind: str
    source: str = ""
    example: str = ""
    asked: int = 0
    missed: int = 0
    streak: int = 0
    due: int | None = None


def load_lessons(db: Database, game: str) -> dict[str, Lesson]:
    query = f"SELECT {', '.join(Lesson._fields)} FROM lessons WHERE game = ?"
    return {row[0]: Lesson(*row) for row in db.rows(query, game)}


def save_lesson(db: Database, game: str, lesson: Lesson) -> None:
    db.run("INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?, ?)", game, *lesson)
