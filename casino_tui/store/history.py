"""Reading finished rounds. Only `every_round` takes longer as the history grows."""

import json
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from casino_tui.core.money import Money
from casino_tui.store.database import Database
from casino_tui.store.grades import Verdict
from casino_tui.store.rounds import RoundStep


class StepGrade(NamedTuple):
    """The grade on one step of a round."""

    step: int
    hinted: bool
    correct: bool | None  # None until it is graded
    cost: float | None
    remark: str | None
    verdict: Verdict | None


class Round(NamedTuple):
    id: int
    game: str
    ended_at: float
    rules: str
    cards: str
    staked: Money
    returned: Money
    outcomes: list[str]
    steps: list[RoundStep]
    marks: list[StepGrade]
    big_win: bool = False

    @property
    def net(self) -> Money:
        return self.returned - self.staked

    @property
    def mistakes(self) -> int:
        return sum(mark.correct is False for mark in self.marks)

    @property
    def verdict(self) -> Verdict | None:
        """The worst of its grades."""
        graded = [mark.verdict for mark in self.marks if mark.verdict]
        return max(graded, key=list(Verdict).index, default=None)

    @property
    def cost(self) -> float:
        return sum(mark.cost or 0 for mark in self.marks)


class Filter(NamedTuple):
    """Which rounds to show. A round must meet all of it."""

    game: str | None = None
    mistakes: bool = False
    big_wins: bool = False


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
        SELECT json_group_array(json_array(step, hinted, correct, cost, remark, verdict))
        FROM decisions WHERE round = r.id
    ), big_win
    FROM rounds AS r JOIN rules ON rules.id = r.rules WHERE ended_at IS NOT NULL
"""


def every_round(db: Database) -> Iterator[Round]:
    return _read(db, f"{_SELECT} ORDER BY r.id")


_EVERY_ROUND = Filter()


class Logbook:
    """The rounds that meet a filter. Every list of them has the newest first."""

    def __init__(self, db: Database, only: Filter = _EVERY_ROUND) -> None:
        self._db, self.only = db, only

    def newest(self, rows: int) -> list[Round]:
        return self.before(last_round_id(self._db) + 1, rows)

    def oldest(self, rows: int) -> list[Round]:
        return self.after(0, rows)

    def before(self, round_id: int, rows: int) -> list[Round]:
        return _rounds_by_id(self._db, _ids_before(self._db, self.only, round_id, rows))

    def after(self, round_id: int, rows: int) -> list[Round]:
        ids = _matching(self._db, self.only, "id > ? ORDER BY id", round_id, rows)
        return _rounds_by_id(self._db, ids[:rows])


def round_by_id(db: Database, round_id: int) -> Round | None:
    return next(iter(_rounds_by_id(db, [round_id])), None)


def _rounds_by_id(db: Database, ids: list[int]) -> list[Round]:
    query = f"{_SELECT} AND r.id IN (SELECT value FROM json_each(?)) ORDER BY r.id DESC"
    return list(_read(db, query, json.dumps(ids)))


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


def last_results(db: Database, game: str, limit: int) -> list[Money]:
    """What each of a game's latest rounds won or lost, the oldest first."""
    ids = _ids_before(db, Filter(game), last_round_id(db) + 1, limit)
    query = """
        SELECT returned - staked FROM rounds
        WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id
    """
    return [net for (net,) in db.rows(query, json.dumps(ids))]


def rules_totals(db: Database, game: str) -> list[RulesTotal]:
    query = """
        SELECT data, coins, rounds, wagered, staked, returned, best_win
        FROM round_totals JOIN rules ON rules.id = round_totals.rules WHERE game = ?
    """
    return [RulesTotal(*row) for row in db.rows(query, game)]


def outcome_totals(db: Database, game: str) -> dict[str, int]:
    query = "SELECT outcome, hands FROM outcome_totals WHERE game = ? ORDER BY hands DESC, outcome"
    return dict(db.rows(query, game))


def _ids_before(db: Database, only: Filter, round_id: int, limit: int) -> list[int]:
    return _matching(db, only, "id < ? ORDER BY id DESC", round_id, limit)[-limit:]


def _matching(db: Database, only: Filter, side: str, round_id: int, limit: int) -> list[int]:
    """Any filter is a few stretches of one index, each in order of id: take the start of each."""
    query = f"""
        SELECT id FROM rounds INDEXED BY finished
        WHERE ended_at IS NOT NULL AND game = ? AND mistake = ? AND big_win = ? AND {side} LIMIT ?
    """
    played = (game for (game,) in db.rows("SELECT DISTINCT game FROM rules"))
    games = played if only.game is None else [only.game]
    stretches = product(games, {True, only.mistakes}, {True, only.big_wins})
    return sorted(
        found for each in stretches for (found,) in db.rows(query, *each, round_id, limit)
    )


def _read(db: Database, query: str, *values: object) -> Iterator[Round]:
    with db.decoding():
        for *facts, outcomes, steps, marks, big_win in db.rows(query, *values):
            graded = [_mark(*mark) for mark in json.loads(marks)]
            played = [RoundStep(*step) for step in json.loads(steps)]
            yield Round._make((*facts, json.loads(outcomes), played, graded, bool(big_win)))


def _mark(
    step: int, hinted: int, correct: int | None, cost: float, remark: str, verdict: str
) -> StepGrade:
    if correct is None:
        return StepGrade(step, bool(hinted), None, None, None, None)
    return StepGrade(step, bool(hinted), bool(correct), cost, remark, Verdict(verdict))
