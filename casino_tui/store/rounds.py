"""Writing a round as it is played, and the table that it is played at."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.core.money import CREDIT, Money
from casino_tui.store import ledger, totals
from casino_tui.store.database import Database


class RoundStep(NamedTuple):
    text: str
    cards: str = ""
    move: bool = False


class SavedTable(NamedTuple):
    snapshot: str
    round_id: int | None = None
    hinted: bool = False
    seconds: float = 0


def games_in_play(db: Database) -> list[str]:
    return [game for (game,) in db.rows("SELECT game FROM tables WHERE round IS NOT NULL")]


def load_table(db: Database, game: str) -> SavedTable | None:
    for snapshot, round_id, hinted, seconds in db.rows(
        "SELECT CAST(snapshot AS BLOB), round, hinted, seconds FROM tables WHERE game = ?", game
    ):
        # Garbled bytes are for the game to refuse, so that the stake can be refunded.
        return SavedTable(snapshot.decode(errors="replace"), round_id, bool(hinted), seconds)
    return None


def save_table(db: Database, game: str, table: SavedTable) -> None:
    db.run(
        """
        INSERT OR REPLACE INTO tables (game, snapshot, round, hinted, seconds, played_at)
        VALUES (?, ?, ?, ?, ?, ?)
        """,
        *(game, *table, time.time()),
    )


def last_table(db: Database) -> tuple[str, float, bool] | None:
    """The game that was played last, when that was, and whether its round is open."""
    query = "SELECT game, played_at, round FROM tables WHERE played_at ORDER BY played_at DESC"
    for game, played_at, round_id in db.rows(query):
        return game, played_at, round_id is not None
    return None


def put_aside(db: Database, game: str, cause: str) -> None:
    """Clear a table whose snapshot cannot be read, and keep that just as it is."""
    db.run(
        "INSERT INTO put_aside SELECT NULL, ?, game, snapshot, round, ? FROM tables WHERE game = ?",
        *(time.time(), cause, game),
    )
    db.run("DELETE FROM tables WHERE game = ?", game)


def rules_id(db: Database, game: str, data: str, description: str) -> int:
    known: int | None = db.value("SELECT id FROM rules WHERE game = ? AND data = ?", game, data)
    return known or db.run("INSERT INTO rules VALUES (NULL, ?, ?, ?)", game, data, description)


def open_round(
    db: Database,
    game: str,
    rules: int,
    wager: Money,
    coins: int,
    advantage: int | None = None,
    scale: str = "",
) -> int:
    totals.begin_game(db, game)
    return db.run(
        """
        INSERT INTO rounds (game, rules, opened_at, wager, coins, true_count, scale)
        VALUES (?, ?, ?, ?, ?, ?, ?)
        """,
        *(game, rules, time.time(), wager, coins, advantage, scale),
    )


def stake(db: Database, round_id: int, amount: Money) -> None:
    ledger.post(db, "stake", -amount, round_id)
    db.run("UPDATE rounds SET staked = staked + ? WHERE id = ?", amount, round_id)


def pay(db: Database, round_id: int, amount: Money, kind: ledger.Reason = "payout") -> None:
    ledger.post(db, kind, amount, round_id)
    db.run("UPDATE rounds SET returned = returned + ? WHERE id = ?", amount, round_id)


def add_step(db: Database, round_id: int, step: RoundStep) -> None:
    end = "'$[' || json_array_length(steps) || ']'"  # '$[#]' would need SQLite 3.31
    db.run(
        f"UPDATE rounds SET steps = json_insert(steps, {end}, json(?)) WHERE id = ?",
        *(json.dumps(step), round_id),
    )


def end_round(
    db: Database,
    round_id: int,
    outcomes: Sequence[str],
    cards: str,
    *,
    big_win: int,
    score: int = 0,
) -> None:
    """A win of `big_win` opening bets or more is marked as big."""
    db.run(
        f"""
        UPDATE rounds SET ended_at = ?, outcomes = ?, cards = ?, balance = ?,
            big_win = returned - staked >= ? * max(wager, {CREDIT})
        WHERE id = ?
        """,
        *(time.time(), json.dumps(outcomes), cards, ledger.balance(db), big_win, round_id),
    )
    totals.count_round(db, round_id, outcomes, score)


def refund(db: Database, round_id: int) -> Money:
    """End a round that cannot go on, giving back what it has cost so far."""
    owed: Money = db.value("SELECT max(staked - returned, 0) FROM rounds WHERE id = ?", round_id)
    if owed:
        pay(db, round_id, owed, "refund")
    add_step(db, round_id, RoundStep("The round could not be restored; its stake was refunded"))
    # Nothing was at risk in the end, so the house edge has nothing to apply to.
    db.run("UPDATE rounds SET wager = 0 WHERE id = ?", round_id)
    end_round(db, round_id, ["refunded"], "", big_win=1)
    return owed or 0
