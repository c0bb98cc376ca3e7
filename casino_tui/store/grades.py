"""The player's decisions, and what the coach made of them."""

import json
from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum, auto
from typing import Final, NamedTuple

from casino_tui.store.database import Database

UNFILED: Final = "unfiled"  # the rules key of what an upgrade leaves for a tutor to place

_BATCH = 2_000


class Verdict(StrEnum):
    RIGHT = auto()  # it follows the strategy that the player is learning
    BEST = auto()  # it does not, but it is the exact best: no mistake, and no sign of knowing
    SLIP = auto()  # a mistake that costs next to nothing
    MISTAKE = auto()

    @property
    def correct(self) -> bool:
        return self in (Verdict.RIGHT, Verdict.BEST)


class SavedGrade(NamedTuple):
    rules_key: str  # a tutor's key for the rules that decide the answer
    category: str  # and its key for the category
    verdict: Verdict
    cost: float  # expected money given up; nothing if correct
    remark: str


class SavedDecision(NamedTuple):
    id: int
    game: str
    round: int
    rules: str
    situation: str
    choice: str
    hinted: bool
    grade_by: str
    category: str | None  # None until it is graded


class UnfiledGrade(NamedTuple):
    id: int
    game: str
    rules: str
    situation: bytes
    choice: str
    grade_by: str
    category: str
    correct: bool
    cost: float


class Filing(NamedTuple):
    rules_key: str
    category: str
    verdict: Verdict


class CategoryTotal(NamedTuple):
    category: str
    decisions: int
    mistakes: int
    cost: float

    @property
    def percent(self) -> int:
        """The share of right decisions, rounded down: 100 means no mistake at all."""
        return 100 * (self.decisions - self.mistakes) // self.decisions


_SELECT = """
    SELECT d.id, d.game, d.round, rules.data, situation, choice, hinted, standard, kind
    FROM decisions AS d JOIN rounds ON rounds.id = d.round JOIN rules ON rules.id = rounds.rules
"""
_ADD_TO_TOTALS = """
    ON CONFLICT (game, scope, kind) DO UPDATE SET
        decisions = decisions + excluded.decisions,
        mistakes = mistakes + excluded.mistakes,
        known = known + excluded.known,
        cost = cost + excluded.cost
"""


def add_decision(
    db: Database, round_id: int, situation: str, choice: str, *, hinted: bool, grade_by: str
) -> int:
    """Save the round's latest step as a decision, to be graded later."""
    return db.run(
        """
        INSERT INTO decisions (game, round, step, situation, choice, hinted, standard)
        SELECT game, id, json_array_length(steps) - 1, ?, ?, ?, ? FROM rounds WHERE id = ?
        """,
        *(situation, choice, hinted, grade_by, round_id),
    )


def set_grade(db: Database, decision_id: int, grade: SavedGrade) -> None:
    correct, known = grade.verdict.correct, grade.verdict is Verdict.RIGHT
    db.run(
        f"""
        INSERT INTO grade_totals
        SELECT game, ?, ?, NOT hinted, NOT hinted AND NOT ?, NOT hinted AND ?, ? FROM decisions
        WHERE id = ? AND correct IS NULL
        {_ADD_TO_TOTALS}
        """,
        *(grade.rules_key, grade.category, correct, known, grade.cost, decision_id),
    )
    db.run(
        """
        UPDATE decisions SET scope = ?, kind = ?, verdict = ?, cost = ?, remark = ?, correct = ?
        WHERE id = ?
        """,
        *(*grade, correct, decision_id),
    )


def ungraded(db: Database) -> list[SavedDecision]:
    return [SavedDecision(*row) for row in db.rows(f"{_SELECT} WHERE correct IS NULL")]


def unfiled(db: Database) -> Iterator[tuple[float, list[UnfiledGrade]]]:
    """A few at a time, so that memory stays flat, each with the share that came before."""
    query = """
        SELECT d.id, d.game, rules.data, CAST(situation AS BLOB), choice, standard, kind, correct,
            coalesce(cost, 0)
        FROM decisions AS d
        LEFT JOIN rounds ON rounds.id = d.round LEFT JOIN rules ON rules.id = rounds.rules
        WHERE d.id > ? AND scope = ? ORDER BY d.id LIMIT ?
    """
    done, last = 0, db.value("SELECT max(id) FROM decisions")
    while batch := [UnfiledGrade(*row) for row in db.rows(query, done, UNFILED, _BATCH)]:
        yield done / last, batch
        done = batch[-1].id


def file(db: Database, filings: Mapping[int, Filing]) -> None:
    """Place these grades, by their ids, and add them to the totals."""
    db.run_many(
        "UPDATE decisions SET scope = ?, kind = ?, verdict = ? WHERE id = ?",
        [(*filing, decision_id) for decision_id, filing in filings.items()],
    )
    db.run(
        f"""
        INSERT INTO grade_totals
        SELECT game, scope, kind, sum(NOT hinted), sum(NOT hinted AND NOT correct),
            sum(NOT hinted AND verdict = 'right'), total(cost)
        FROM decisions WHERE id IN (SELECT value FROM json_each(?)) GROUP BY game, scope, kind
        {_ADD_TO_TOTALS}
        """,
        json.dumps(list(filings)),
    )


def recent_mistakes(
    db: Database, game: str, rules_keys: Collection[str], most: int
) -> list[SavedDecision]:
    query = f"{_SELECT} WHERE d.game = ? AND scope = ? AND correct = 0 ORDER BY d.id DESC LIMIT ?"
    found = [
        SavedDecision(*row)
        for rules_key in rules_keys
        for row in db.rows(query, game, rules_key, most)
    ]
    return sorted(found, reverse=True)[:most]


def known_by_category(db: Database, game: str, rules_key: str) -> list[CategoryTotal]:
    """Here whatever left the strategy counts as a mistake."""
    query = """
        SELECT kind, decisions, decisions - known, cost FROM grade_totals
        WHERE game = ? AND scope = ?
    """
    return [CategoryTotal(*row) for row in db.rows(query, game, rules_key)]


def of_finished_rounds(db: Database, game: str) -> list[CategoryTotal]:
    """The totals less the open round's decisions, the costliest category first."""
    query = """
        SELECT kind, sum(decisions), sum(mistakes), round(sum(cost), 9) FROM (
            SELECT kind, decisions, mistakes, cost FROM grade_totals WHERE game = ?
            UNION ALL
            SELECT kind, -(NOT hinted), -(NOT hinted AND NOT correct), -cost FROM decisions
            WHERE round = (SELECT round FROM tables WHERE game = ?) AND correct IS NOT NULL
        ) GROUP BY kind ORDER BY 4 DESC, kind
    """
    return [CategoryTotal(*row) for row in db.rows(query, game, game)]


def overall(db: Database, game: str) -> CategoryTotal:
    query = "SELECT total(decisions), total(mistakes), total(cost) FROM grade_totals WHERE game = ?"
    decisions, mistakes, cost = next(db.rows(query, game))
    return CategoryTotal("", int(decisions), int(mistakes), cost)
