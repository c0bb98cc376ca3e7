"""The answers to each day's ten decisions."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from casino_tui.store.database import Database
from casino_tui.store.grades import Verdict


class DailyAnswer(NamedTuple):
    verdict: Verdict
    given_up: float  # for each credit bet


def add_answer(db: Database, day: date, place: int, answer: DailyAnswer) -> None:
    db.run("INSERT INTO daily_answers VALUES (?, ?, ?, ?)", day.isoformat(), place, *answer)


def load_answers(db: Database, day: date) -> list[DailyAnswer]:
    query = "SELECT verdict, given_up FROM daily_answers WHERE day = ? ORDER BY place"
    with db.decoding():
        rows = db.rows(query, day.isoformat())
        return [DailyAnswer(Verdict(verdict), given_up) for verdict, given_up in rows]


def days_finished(db: Database, answers: int, until: date) -> Iterator[date]:
    """Those that have this many answers, the latest first."""
    query = "SELECT day FROM daily_answers WHERE day <= ? AND place = ? ORDER BY day DESC"
    with db.decoding():
        for (day,) in db.rows(query, until.isoformat(), answers - 1):
            yield date.fromisoformat(day)
