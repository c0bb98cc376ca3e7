"""Running totals, so that statistics never scan the history.

A round is counted here when it ends. The trigger `count_grade` adds a grade that comes later.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.core.money import Money
from casino_tui.store.database import Database

_MONDAY = "date({}, 'unixepoch', 'localtime', '-6 days', 'weekday 1')"

_COUNT_BY_RULES = """
    INSERT INTO round_totals
    SELECT rules, coins, 1, wager, staked, returned, max(returned - staked, 0)
    FROM rounds WHERE id = ?
    ON CONFLICT (rules, coins) DO UPDATE SET
        rounds = rounds + 1,
        wagered = wagered + excluded.wagered,
        staked = staked + excluded.staked,
        returned = returned + excluded.returned,
        best_win = max(best_win, excluded.best_win)
"""
_COUNT_BY_TRUE_COUNT = """
    INSERT INTO count_totals
    SELECT rules, scale, true_count, 1, wager FROM rounds
    WHERE id = ? AND true_count NOT NULL AND wager
    ON CONFLICT (rules, scale, true_count) DO UPDATE SET
        rounds = rounds + 1,
        wagered = wagered + excluded.wagered
"""
_COUNT_BY_WEEK = f"""
    INSERT INTO week_totals
    SELECT rules, {_MONDAY.format("opened_at")}, 1, staked, returned,
        total(NOT hinted), total(NOT hinted AND NOT correct), total(cost)
    FROM rounds LEFT JOIN decisions ON round = rounds.id AND correct IS NOT NULL
    WHERE rounds.id = ?
    ON CONFLICT (rules, week) DO UPDATE SET
        rounds = rounds + 1,
        staked = staked + excluded.staked,
        returned = returned + excluded.returned,
        decisions = decisions + excluded.decisions,
        mistakes = mistakes + excluded.mistakes,
        cost = cost + excluded.cost
"""
_COUNT_BY_GAME = """
    INSERT INTO game_totals (game, wins, score, best_score, best_win, best_round)
    SELECT game, returned > staked, ?, ?, returned - staked, id FROM rounds WHERE id = ?
    ON CONFLICT (game) DO UPDATE SET
        wins = wins + excluded.wins,
        score = score + excluded.score,
        best_score = max(best_score, excluded.best_score),
        best_round = CASE WHEN excluded.best_win > best_win THEN excluded.best_round
            ELSE best_round END,
        best_win = max(best_win, excluded.best_win)
"""
_COUNT_OUTCOME = """
    INSERT INTO outcome_totals SELECT game, ?, 1, id FROM rounds WHERE id = ?
    ON CONFLICT (game, outcome) DO UPDATE SET hands = hands + 1, last_round = excluded.last_round
"""
_COUNT_ANSWER = f"""
    INSERT INTO drill_totals VALUES (?, {_MONDAY.format("?")}, 1, ?)
    ON CONFLICT (game, week) DO UPDATE SET asked = asked + 1, missed = missed + excluded.missed
"""

_SUMS = "sum(rounds), sum(staked), sum(returned), sum(decisions), sum(mistakes), sum(cost)"
_WEEKS_OF_GAME = "week_totals JOIN rules ON rules.id = week_totals.rules WHERE game = ?"


class Tally(NamedTuple):
    """Some finished rounds, added up. Hinted decisions count only toward the cost."""

    rounds: int = 0
    staked: Money = 0
    returned: Money = 0
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0

    @property
    def net(self) -> Money:
        return self.returned - self.staked

    @property
    def cost_per_100(self) -> float | None:
        """What the mistakes cost for each 100 credits bet."""
        return 100 * self.cost / self.staked if self.staked else None

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(ours + theirs for ours, theirs in zip(self, other, strict=True))

    def since(self, earlier: "Tally") -> "Tally":
        return Tally._make(now - then for now, then in zip(self, earlier, strict=True))


class GameTotal(NamedTuple):
    wins: int = 0
    score: int = 0
    best_score: int = 0
    best_round: int | None = None
    run: int = 0
    longest_run: int = 0


class Answers(NamedTuple):
    asked: int = 0
    missed: int = 0


def begin_game(db: Database, game: str) -> None:
    db.run("INSERT OR IGNORE INTO game_totals (game) VALUES (?)", game)


def count_round(db: Database, round_id: int, outcomes: Sequence[str], score: int) -> None:
    db.run(_COUNT_BY_RULES, round_id)
    db.run(_COUNT_BY_TRUE_COUNT, round_id)
    db.run(_COUNT_BY_WEEK, round_id)
    db.run(_COUNT_BY_GAME, score, score, round_id)
    db.run_many(_COUNT_OUTCOME, [(outcome, round_id) for outcome in outcomes])


def count_drill_answer(db: Database, game: str, *, correct: bool) -> None:
    db.run(_COUNT_ANSWER, game, time.time(), not correct)


def tally(db: Database, game: str) -> Tally:
    sums = db.rows(f"SELECT {_SUMS} FROM {_WEEKS_OF_GAME} GROUP BY game", game)
    return Tally(*next(sums, ()))


def by_week(db: Database, game: str) -> dict[str, Tally]:
    query = f"SELECT week, {_SUMS} FROM {_WEEKS_OF_GAME} GROUP BY week"
    return {week: Tally(*sums) for week, *sums in db.rows(query, game)}


def by_rules(db: Database, game: str) -> dict[str, Tally]:
    query = f"SELECT data, {_SUMS} FROM {_WEEKS_OF_GAME} GROUP BY data"
    return {rules: Tally(*sums) for rules, *sums in db.rows(query, game)}


def bet_with_advantage(db: Database, game: str) -> list[tuple[str, str, float]]:
    """For each rules and scale, the sum of the true count times the bet's excess over the mean."""
    query = """
        SELECT data, scale,
            sum(wagered * true_count) - total(wagered) / sum(rounds) * sum(rounds * true_count)
        FROM count_totals JOIN rules ON rules.id = count_totals.rules
        WHERE game = ? GROUP BY data, scale
    """
    return list(db.rows(query, game))


def of_game(db: Database, game: str) -> GameTotal:
    query = f"SELECT {', '.join(GameTotal._fields)} FROM game_totals WHERE game = ?"
    return GameTotal(*next(db.rows(query, game), ()))


def last_rounds_by_outcome(db: Database, game: str) -> dict[str, int]:
    query = "SELECT outcome, last_round FROM outcome_totals WHERE game = ? AND last_round"
    return dict(db.rows(query, game))


def drills_by_week(db: Database, game: str) -> dict[str, Answers]:
    query = "SELECT week, asked, missed FROM drill_totals WHERE game = ?"
    return {week: Answers(*answers) for week, *answers in db.rows(query, game)}


def drills_in_all(db: Database, game: str) -> Answers:
    """This includes the answers from before weeks were kept."""
    query = "SELECT sum(asked), sum(missed) FROM lessons WHERE game = ? GROUP BY game"
    return Answers(*next(db.rows(query, game), ()))


class Attempts(NamedTuple):
    """All the rounds under one set of rules. A hinted win neither adds to a streak nor ends it."""

    rounds: int = 0
    wins: int = 0  # without hints, as are the streaks and the bests
    hinted_wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None

    def after(self, won: bool, moves: int, seconds: float, *, hinted: bool) -> "Attempts":
        played = self._replace(rounds=self.rounds + 1)
        if not won:
            return played._replace(streak=0)
        if hinted:
            return played._replace(hinted_wins=self.hinted_wins + 1)
        return played._replace(
            wins=self.wins + 1,
            streak=self.streak + 1,
            longest_streak=max(self.longest_streak, self.streak + 1),
            best_seconds=min(seconds, self.best_seconds or seconds),
            fewest_moves=min(moves, self.fewest_moves or moves),
        )


def attempts_by_rules(db: Database, game: str) -> dict[str, Attempts]:
    """The most played first."""
    columns = ", ".join(Attempts._fields)
    query = f"SELECT rules, {columns} FROM attempt_totals WHERE game = ? ORDER BY rounds DESC"
    return {rules: Attempts(*total) for rules, *total in db.rows(query, game)}


def save_attempts(db: Database, game: str, rules: str, total: Attempts) -> None:
    query = "INSERT OR REPLACE INTO attempt_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.run(query, game, rules, *total)
