"""How well the player knows each category of decision, at the tables and in drills together."""

from casino_tui.coach.tutor import StudySettings
from casino_tui.engine.rules import Rules
from casino_tui.store import grades
from casino_tui.store.database import Database
from casino_tui.store.drills import load_items
from casino_tui.store.grades import CategoryTotal


def accuracy_by_category(db: Database, study: StudySettings[Rules]) -> dict[str, CategoryTotal]:
    """By key, for one machine or table. Here whatever left the strategy is a mistake."""
    rules_key = study.rules_key
    totals = {
        total.category: total for total in grades.known_by_category(db, study.game, rules_key)
    }
    for item in load_items(db, study.game, rules_key):
        so_far = totals.get(item.category, CategoryTotal(item.category, 0, 0, 0))
        totals[item.category] = so_far._replace(
            decisions=so_far.decisions + item.asked, mistakes=so_far.mistakes + item.missed
        )
    return {category: total for category, total in totals.items() if total.decisions}
