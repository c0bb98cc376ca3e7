"""Giving a tutor's keys to the grades and lessons that an upgrade left unfiled.

No grade, cost or remark changes. A record that cannot be read keeps the kind that it has.
"""

import json
from collections import Counter
from functools import lru_cache

from casino_tui.coach.advice import PERFECT, SLIP
from casino_tui.coach.tutor import AnyTutor
from casino_tui.coach.tutors import TUTORS
from casino_tui.core.errors import CasinoError
from casino_tui.games.codec import from_data, from_json
from casino_tui.games.rules import Rules
from casino_tui.play.settings import Remembered
from casino_tui.progress import Report
from casino_tui.store import grades, lessons
from casino_tui.store.database import Database
from casino_tui.store.grades import UNFILED, Filing, UnfiledGrade, Verdict
from casino_tui.store.lessons import Lesson

_DAMAGED = (CasinoError, ValueError, LookupError, TypeError)


def file_records(db: Database, report: Report) -> None:
    for done, batch in grades.unfiled(db):
        report("Filing the grades", done)
        grades.file(db, {grade.id: _filing(grade) for grade in batch})
    for tutor in TUTORS.values():
        _file_lessons(db, tutor)


def _filing(grade: UnfiledGrade) -> Filing:
    try:
        tutor = TUTORS[grade.game]
        rules = _rules(tutor, grade.rules)
        decision = from_data(tutor.DECISION, json.loads(grade.situation) | {"rules": rules})
        if not grade.correct:
            verdict = Verdict.SLIP if grade.cost < SLIP * decision.stake else Verdict.MISTAKE
        elif grade.standard == PERFECT or tutor.follows(decision, grade.standard, grade.choice):
            verdict = Verdict.RIGHT
        else:
            verdict = Verdict.BEST
        scope = _scope(tutor, rules, tutor.coins(decision))
        return Filing(scope, tutor.kind_of(decision, grade.standard).key, verdict)
    except _DAMAGED:
        return Filing("", grade.kind, Verdict.RIGHT if grade.correct else Verdict.MISTAKE)


@lru_cache(maxsize=64)
def _rules(tutor: AnyTutor, text: str) -> Rules:
    rules: Rules = from_json(tutor.GAME.RULES, text)
    return rules


@lru_cache(maxsize=64)
def _scope(tutor: AnyTutor, rules: Rules, coins: int) -> str:
    return tutor.scope(rules, coins)


def _file_lessons(db: Database, tutor: AnyTutor) -> None:
    filed: dict[tuple[str, str], Lesson] = {}
    asked: Counter[str] = Counter()
    for lesson in lessons.load_lessons(db, tutor.name, UNFILED):
        scope, kind = _place_of(db, tutor, lesson)
        asked[scope] += lesson.asked
        alike = filed.get((scope, kind))
        filed[scope, kind] = (_merged(alike, lesson) if alike else lesson)._replace(kind=kind)
    lessons.delete_lessons(db, tutor.name, UNFILED)
    for (scope, _), lesson in filed.items():
        # Time was counted in the whole game's questions, and now is in the scope's.
        due = None if lesson.due is None else lesson.due - asked.total() + asked[scope]
        lessons.save_lesson(db, tutor.name, scope, lesson._replace(due=due))


def _place_of(db: Database, tutor: AnyTutor, lesson: Lesson) -> tuple[str, str]:
    """Its scope and kind. With no example to go by, it is of the table last played."""
    coins = tutor.DRILL_COINS or 1
    try:
        example = from_json(tutor.DECISION, lesson.example)
        return tutor.scope(example.rules, coins), tutor.kind_of(example, PERFECT).key
    except _DAMAGED:
        rules = Remembered(db, f"{tutor.name}.rules", tutor.GAME.RULES, {}).value
        return tutor.scope(rules, coins), lesson.kind


def _merged(one: Lesson, other: Lesson) -> Lesson:
    """Of two that are now one kind, the less well learnt stands for both."""
    weaker = min(one, other, key=lambda each: (each.due is None, not each.missed, each.streak))
    return weaker._replace(asked=one.asked + other.asked, missed=one.missed + other.missed)
