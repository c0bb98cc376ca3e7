"""The player's decisions, and what the coach made of them."""

from typing import NamedTuple

from casino_tui.store.database import Database


class Grade(NamedTuple):
    correct: bool
    cost: float  # expected money given up; nothing if correct
    kind: str
    remark: str


class SavedDecision(NamedTuple):
    id: int
    game: str
    rules: str
    situation: str
    choice: str
    hinted: bool
    strict: bool
    kind: str | None  # None until it is graded


class KindTotal(NamedTuple):
    kind: str
    decisions: int
    mistakes: int
    cost: float

    @property
    def percent(self) -> int:
        """The share of right decisions, rounded down: 100 means no mistake at all."""
        return 100 * (self.decisions - self.mistakes) // self.decisions


_SELECT = """
    SELECT d.id, d.game, rules.data, situation, choice, hinted, strict, kind
    FROM decisions AS d JOIN rounds ON rounds.id = d.round JOIN rules ON rules.id = rounds.rules
"""


def add_decision(
    db: Database, round_id: int, situation: str, choice: str, *, hinted: bool, strict: bool
) -> int:
    """Save the round's latest step as a decision, to be graded later."""
    return db.run(
        """
        INSERT INTO decisions (game, round, step, situation, choice, hinted, strict)
        SELECT game, id, json_array_length(steps) - 1, ?, ?, ?, ? FROM rounds WHERE id = ?
        """,
        *(situation, choice, hinted, strict, round_id),
    )


def set_grade(db: Database, decision_id: int, grade: Grade) -> None:
    db.run(
        """
        INSERT INTO grade_totals
        SELECT game, ?, NOT hinted, NOT hinted AND NOT ?, ? FROM decisions
        WHERE id = ? AND correct IS NULL
        ON CONFLICT (game, kind) DO UPDATE SET
            decisions = decisions + excluded.decisions,
            mistakes = mistakes + excluded.mistakes,
            cost = cost + excluded.cost
        """,
        *(grade.kind, grade.correct, grade.cost, decision_id),
    )
    db.run(
        "UPDATE decisions SET correct = ?, cost = ?, kind = ?, remark = ? WHERE id = ?",
        *(*grade, decision_id),
    )


def ungraded(db: Database) -> list[SavedDecision]:
    return [SavedDecision(*row) for row in db.rows(f"{_SELECT} WHERE correct IS NULL")]


def recent_mistakes(db: Database, game: str, most: int) -> list[SavedDecision]:
    query = f"{_SELECT} WHERE d.game = ? AND correct = 0 ORDER BY d.id DESC LIMIT ?"
    return [SavedDecision(*row) for row in db.rows(query, game, most)]


def by_kind(db: Database, game: str) -> list[KindTotal]:
    query = "SELECT kind, decisions, mistakes, cost FROM grade_totals WHERE game = ?"
    return [KindTotal(*row) for row in db.rows(query, game)]


def of_finished_rounds(db: Database, game: str) -> list[KindTotal]:
    """The totals less the open round's decisions, the costliest kind first."""
    query = """
        SELECT kind, sum(decisions), sum(mistakes), round(sum(cost), 9) FROM (
            SELECT kind, decisions, mistakes, cost FROM grade_totals WHERE game = ?
            UNION ALL
            SELECT kind, -(NOT hinted), -(NOT hinted AND NOT correct), -cost FROM decisions
            WHERE round = (SELECT round FROM tables WHERE game = ?) AND correct IS NOT NULL
        ) GROUP BY kind ORDER BY 4 DESC, kind
    """
    return [KindTotal(*row) for row in db.rows(query, game, game)]


def overall(db: Database, game: str) -> KindTotal:
    query = "SELECT total(decisions), total(mistakes), total(cost) FROM grade_totals WHERE game = ?"
    decisions, mistakes, cost = next(db.rows(query, game))
    return KindTotal("", int(decisions), int(mistakes), cost)
