"""How well the player knows each kind of decision, at the tables and in drills together."""

from casino_tui.coach.tutor import StudySettings
from casino_tui.engine.rules import Rules
from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.grades import CategoryTotal
from casino_tui.store.lessons import load_lessons


def accuracy_by_category(db: Database, study: StudySettings[Rules]) -> dict[str, CategoryTotal]:
    """By key, for one machine or table. Here whatever left the strategy is a mistake."""
    rules_key = study.rules_key
    totals = {
        total.category: total for total in grades.known_by_category(db, study.game, rules_key)
    }
    for lesson in load_lessons(db, study.game, rules_key):
        so_far = totals.get(lesson.category, CategoryTotal(lesson.category, 0, 0, 0))
        totals[lesson.category] = so_far._replace(
            decisions=so_far.decisions + lesson.asked, mistakes=so_far.mistakes + lesson.missed
        )
    return {category: total for category, total in totals.items() if total.decisions}
