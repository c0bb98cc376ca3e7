"""How well the player knows each kind of decision, at the tables and in drills together."""

from casino_tui.coach.course import Course
from casino_tui.coach.tutors import scope_of
from casino_tui.games.rules import Rules
from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.grades import KindTotal
from casino_tui.store.lessons import load_lessons


def accuracy_by_kind(db: Database, course: Course[Rules]) -> dict[str, KindTotal]:
    """By key, for one machine or table. Here whatever did not follow the standard is a mistake."""
    scope = scope_of(course)
    totals = {total.kind: total for total in grades.known_by_kind(db, course.game, scope)}
    for lesson in load_lessons(db, course.game, scope):
        so_far = totals.get(lesson.kind, KindTotal(lesson.kind, 0, 0, 0))
        totals[lesson.kind] = so_far._replace(
            decisions=so_far.decisions + lesson.asked, mistakes=so_far.mistakes + lesson.missed
        )
    return {kind: total for kind, total in totals.items() if total.decisions}
