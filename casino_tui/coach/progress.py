"""How well the player does at each kind of decision, at the tables and in drills together."""

from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.grades import KindTotal
from casino_tui.store.lessons import load_lessons


def accuracy_by_kind(db: Database, game: str) -> dict[str, KindTotal]:
    totals = {total.kind: total for total in grades.by_kind(db, game) if total.decisions}
    for kind, lesson in load_lessons(db, game).items():
        played = totals.get(kind, KindTotal(kind, 0, 0, 0))
        totals[kind] = played._replace(
            decisions=played.decisions + lesson.asked, mistakes=played.mistakes + lesson.missed
        )
    return totals
