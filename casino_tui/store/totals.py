"""Running totals, so that statistics never scan the history.

A round is counted here when it ends. The trigger `count_grade` adds a grade that comes later.
"""

import time
from collections.abc import Sequence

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


def begin_game(db: Database, game: str) -> None:
    db.run("INSERT OR IGNORE INTO game_totals (game) VALUES (?)", game)


def count_round(db: Database, round_id: int, outcomes: Sequence[str], score: int) -> None:
    db.run(_COUNT_BY_RULES, round_id)
    db.run(_COUNT_BY_WEEK, round_id)
    db.run(_COUNT_BY_GAME, score, score, round_id)
    db.run_many(_COUNT_OUTCOME, [(outcome, round_id) for outcome in outcomes])


def count_drill_answer(db: Database, game: str, *, correct: bool) -> None:
    db.run(_COUNT_ANSWER, game, time.time(), not correct)
