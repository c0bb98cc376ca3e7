"""Progress in the drills and in Today's ten.

The table `lessons` holds the drill items, and the column `scope` a rules key.
"""

import time
from collections.abc import Container, Iterator
from datetime import date
from typing import NamedTuple

from casino_tui.store.database import Database
from casino_tui.store.grades import Verdict


class DrillItem(NamedTuple):
    """One category of decision against one temptation, as far as the player has got with it."""

    category: str
    rival: str = ""  # the wrong choice; right answers are counted under none
    source: str = ""
    example: str = ""
    asked: int = 0
    missed: int = 0
    streak: int = 0
    due: int | None = None


class DrillRun(NamedTuple):
    """A drill that was finished."""

    asked: int
    right: int
    seconds: float
    old_pass_mark: float | None = None  # where it was taken under another

    @property
    def share(self) -> float:
        return self.right / self.asked

    def passes(self, pass_mark: float) -> bool:
        return self.share >= (self.old_pass_mark or pass_mark)


_RUNS = """
    SELECT asked, asked - missed, seconds, pass_mark FROM drill_runs
    WHERE game = ? AND scope = ? AND drill = ? AND standard = ?
"""


def load_items(db: Database, game: str, rules_key: str) -> list[DrillItem]:
    query = (
        f"SELECT kind, {', '.join(DrillItem._fields[1:])} FROM lessons WHERE game = ? AND scope = ?"
    )
    return [DrillItem(*row) for row in db.rows(query, game, rules_key)]


def save_item(db: Database, game: str, rules_key: str, item: DrillItem) -> None:
    query = "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.run(query, game, rules_key, *item)


def delete_items(db: Database, game: str, rules_key: str) -> None:
    db.run("DELETE FROM lessons WHERE game = ? AND scope = ?", game, rules_key)


def add_run(
    db: Database, game: str, rules_key: str, drill: str, grade_by: str, run: DrillRun
) -> None:
    query = "INSERT INTO drill_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL)"
    missed = run.asked - run.right
    db.run(query, time.time(), game, rules_key, drill, grade_by, run.asked, missed, run.seconds)


def last_run(db: Database, game: str, rules_key: str, drill: str, grade_by: str) -> DrillRun | None:
    rows = db.rows(f"{_RUNS} ORDER BY id DESC LIMIT 1", game, rules_key, drill, grade_by)
    return next((DrillRun(*row) for row in rows), None)


def best_run(db: Database, game: str, rules_key: str, drill: str, grade_by: str) -> DrillRun | None:
    """The most accurate and, of those, the quickest for each question."""
    query = f"{_RUNS} ORDER BY 1.0 * missed / asked, seconds / asked LIMIT 1"
    return next((DrillRun(*row) for row in db.rows(query, game, rules_key, drill, grade_by)), None)


def last_game(db: Database, among: Container[str]) -> str | None:
    """The one that was last drilled or played."""
    query = """
        SELECT game, played_at FROM tables WHERE played_at
        UNION ALL SELECT game, ended_at FROM drill_runs WHERE id = (SELECT max(id) FROM drill_runs)
        ORDER BY 2 DESC
    """
    return next((game for game, _ in db.rows(query) if game in among), None)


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
