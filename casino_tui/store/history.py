"""Reading finished rounds. Only `every_round` takes longer as the history grows."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from casino_tui.core.money import Money
from casino_tui.store.database import Database
from casino_tui.store.rounds import Step


class Mark(NamedTuple):
    """The grade on one step of a round."""

    step: int
    hinted: bool
    correct: bool | None  # None until it is graded
    cost: float | None
    remark: str | None


class Round(NamedTuple):
    id: int
    game: str
    ended_at: float
    rules: str
    cards: str
    staked: Money
    returned: Money
    outcomes: list[str]
    steps: list[Step]
    marks: list[Mark]

    @property
    def net(self) -> Money:
        return self.returned - self.staked

    @property
    def mistakes(self) -> int:
        return sum(mark.correct is False for mark in self.marks)

    @property
    def cost(self) -> float:
        return sum(mark.cost or 0 for mark in self.marks)


class RulesTotal(NamedTuple):
    """The finished rounds of one game under one set of rules."""

    rules: str
    coins: int
    rounds: int
    wagered: Money
    staked: Money
    returned: Money
    best_win: Money


_SELECT = """
    SELECT r.id, r.game, ended_at, description, cards, staked, returned, outcomes, steps, (
        SELECT json_group_array(json_array(step, hinted, correct, cost, remark))
        FROM decisions WHERE round = r.id
    )
    FROM rounds AS r JOIN rules ON rules.id = r.rules WHERE ended_at IS NOT NULL
"""


def every_round(db: Database) -> Iterator[Round]:
    return _read(db, f"{_SELECT} ORDER BY r.id")


def rounds_back_from(db: Database, newest: int, most: int) -> list[Round]:
    return list(_read(db, f"{_SELECT} AND r.id <= ? ORDER BY r.id DESC LIMIT ?", newest, most))


def rounds_after(db: Database, oldest: int, most: int) -> list[Round]:
    return list(_read(db, f"{_SELECT} AND r.id > ? ORDER BY r.id LIMIT ?", oldest, most))


def last_round_id(db: Database) -> int:
    return db.value("SELECT max(id) FROM rounds") or 0


def rounds_played(db: Database) -> int:
    return db.value("SELECT sum(rounds) FROM round_totals") or 0


def balances(db: Database, most: int) -> list[Money]:
    """The balance after each round or, where there are too many, after evenly spaced ones."""
    last = last_round_id(db)
    ids = sorted({-(-last * place // most) for place in range(1, most + 1)})
    query = """
        SELECT balance FROM rounds
        WHERE id IN (SELECT value FROM json_each(?)) AND ended_at IS NOT NULL ORDER BY ended_at, id
    """
    return [balance for (balance,) in db.rows(query, json.dumps(ids))]


def rules_totals(db: Database, game: str) -> list[RulesTotal]:
    query = """
        SELECT data, coins, rounds, wagered, staked, returned, best_win
        FROM round_totals JOIN rules ON rules.id = round_totals.rules WHERE game = ?
    """
    return [RulesTotal(*row) for row in db.rows(query, game)]


def outcome_totals(db: Database, game: str) -> dict[str, int]:
    query = "SELECT outcome, hands FROM outcome_totals WHERE game = ? ORDER BY hands DESC, outcome"
    return {outcome: hands for outcome, hands in db.rows(query, game)}  # noqa: C416


def _read(db: Database, query: str, *values: object) -> Iterator[Round]:
    with db.decoding():
        for *facts, outcomes, steps, marks in db.rows(query, *values):
            graded = [
                Mark(step, bool(hinted), None if correct is None else bool(correct), cost, remark)
                for step, hinted, correct, cost, remark in json.loads(marks)
            ]
            played = [Step(*step) for step in json.loads(steps)]
            yield Round._make((*facts, json.loads(outcomes), played, graded))
