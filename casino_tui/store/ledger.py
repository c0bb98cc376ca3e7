"""The bankroll: an append-only list of every credit that came or went."""

import time
from typing import Final, Literal

from casino_tui.core.money import CREDIT, Money
from casino_tui.store.database import Database

GRANT: Final = 1_000 * CREDIT  # a new player's credits, and each top-up

Reason = Literal["top_up", "stake", "payout", "refund"]


def balance(db: Database) -> Money:
    last: Money | None = db.value("SELECT balance FROM ledger ORDER BY id DESC LIMIT 1")
    return GRANT if last is None else last


def open_account(db: Database) -> None:
    if db.value("SELECT max(id) FROM ledger") is None:
        db.run(
            "INSERT INTO ledger VALUES (NULL, ?, 'opening', ?, ?, NULL)", time.time(), GRANT, GRANT
        )


def post(db: Database, kind: Reason, amount: Money, round_id: int | None = None) -> None:
    db.run(
        "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?)",
        *(time.time(), kind, amount, balance(db) + amount, round_id),
    )


def topped_up(db: Database) -> Money:
    return db.value("SELECT sum(amount) FROM ledger WHERE kind = 'top_up'") or 0
