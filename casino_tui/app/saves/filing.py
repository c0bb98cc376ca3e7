"""Giving a tutor's keys to the grades and drill items that an upgrade left unfiled.

No grade, cost or remark changes. A record that cannot be read keeps the category that it has.
"""

import json
from collections import Counter
from functools import lru_cache

from casino_tui.app.catalog import TUTORS
from casino_tui.coach.advice import PERFECT, SLIP
from casino_tui.coach.tutor import AnyTutor
from casino_tui.core.errors import CasinoError
from casino_tui.core.long_work import Report
from casino_tui.engine.rules import Rules
from casino_tui.engine.settings import Remembered
from casino_tui.store import drills, grades
from casino_tui.store.codec import from_data, from_json
from casino_tui.store.database import Database
from casino_tui.store.drills import DrillItem
from casino_tui.store.grades import UNFILED, Filing, UnfiledGrade, Verdict

_DAMAGED = (CasinoError, ValueError, LookupError, TypeError)


def file_records(db: Database, report: Report) -> None:
    for done, batch in grades.unfiled(db):
        report("Filing the grades", done)
        grades.file(db, {grade.id: _filing(grade) for grade in batch})
    for tutor in TUTORS.values():
        _file_items(db, tutor)


def _filing(grade: UnfiledGrade) -> Filing:
    try:
        tutor = TUTORS[grade.game]
        rules = _rules(tutor, grade.rules)
        decision = from_data(tutor.DECISION, json.loads(grade.situation) | {"rules": rules})
        if not grade.correct:
            verdict = Verdict.SLIP if grade.cost < SLIP * decision.stake else Verdict.MISTAKE
        elif grade.grade_by == PERFECT or tutor.follows(decision, grade.grade_by, grade.choice):
            verdict = Verdict.RIGHT
        else:
            verdict = Verdict.BEST
        rules_key = _rules_key(tutor, rules, tutor.coins(decision))
        return Filing(rules_key, tutor.category_of(decision, grade.grade_by).key, verdict)
    except _DAMAGED:
        return Filing("", grade.category, Verdict.RIGHT if grade.correct else Verdict.MISTAKE)


@lru_cache(maxsize=64)
def _rules(tutor: AnyTutor, text: str) -> Rules:
    rules: Rules = from_json(tutor.GAME.RULES, text)
    return rules


@lru_cache(maxsize=64)
def _rules_key(tutor: AnyTutor, rules: Rules, coins: int) -> str:
    return tutor.rules_key(rules, coins)


def _file_items(db: Database, tutor: AnyTutor) -> None:
    filed: dict[tuple[str, str], DrillItem] = {}
    asked: Counter[str] = Counter()
    for item in drills.load_items(db, tutor.name, UNFILED):
        rules_key, category = _place_of(db, tutor, item)
        asked[rules_key] += item.asked
        alike = filed.get((rules_key, category))
        filed[rules_key, category] = (_merged(alike, item) if alike else item)._replace(
            category=category
        )
    drills.delete_items(db, tutor.name, UNFILED)
    for (rules_key, _), item in filed.items():
        # Time was counted in the whole game's questions, and now is in its table's.
        due = None if item.due is None else item.due - asked.total() + asked[rules_key]
        drills.save_item(db, tutor.name, rules_key, item._replace(due=due))


def _place_of(db: Database, tutor: AnyTutor, item: DrillItem) -> tuple[str, str]:
    """Its rules key and category. With no example to go by, it is of the table last played."""
    coins = tutor.DRILL_COINS or 1
    try:
        example = from_json(tutor.DECISION, item.example)
        return tutor.rules_key(example.rules, coins), tutor.category_of(example, PERFECT).key
    except _DAMAGED:
        rules = Remembered(db, f"{tutor.name}.rules", tutor.GAME.RULES, {}).value
        return tutor.rules_key(rules, coins), item.category


def _merged(one: DrillItem, other: DrillItem) -> DrillItem:
    """Of two that are now one category, the less well learnt stands for both."""
    weaker = min(one, other, key=lambda each: (each.due is None, not each.missed, each.streak))
    return weaker._replace(asked=one.asked + other.asked, missed=one.missed + other.missed)
