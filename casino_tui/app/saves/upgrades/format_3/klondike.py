"""Klondike gains winnable deals, a clock, and totals of its wins and streaks."""

import json
from collections import defaultdict
from dataclasses import astuple, dataclass

from casino_tui.app.saves.upgrades.old_save import OldSave

_FINISHED_DEALS = """
    SELECT json_extract(data, '$.draw'), json_extract(data, '$.relaxed'), outcomes = '["won"]'
    FROM rounds JOIN rules ON rules.id = rounds.rules
    WHERE rounds.id BETWEEN ? AND ? AND rounds.game = 'klondike'
        AND outcomes IN ('["won"]', '["given_up"]') AND json_valid(data)
        AND steps NOT LIKE '%Dealt again, without stakes%'
    ORDER BY rounds.id
"""


@dataclass
class _Total:
    rounds: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0


def upgrade(save: OldSave) -> None:
    # Or the same rules would be filed twice, with the new field and without.
    save.edit_rules("klondike", lambda rules: rules.update(winnable=False))
    save.db.run_script("""
        ALTER TABLE tables ADD COLUMN seconds REAL NOT NULL DEFAULT 0;
        CREATE TABLE attempt_totals (
            game           TEXT NOT NULL,
            rules          TEXT NOT NULL,
            rounds         INTEGER NOT NULL DEFAULT 0,
            wins           INTEGER NOT NULL DEFAULT 0,
            hinted_wins    INTEGER NOT NULL DEFAULT 0,
            streak         INTEGER NOT NULL DEFAULT 0,
            longest_streak INTEGER NOT NULL DEFAULT 0,
            best_seconds   REAL,
            fewest_moves   INTEGER,
            PRIMARY KEY (game, rules)
        ) WITHOUT ROWID;
    """)
    _count_earlier_deals(save)


def _count_earlier_deals(save: OldSave) -> None:
    """They were not timed, and their hints, which saw no hidden card, were not recorded."""
    totals: defaultdict[str, _Total] = defaultdict(_Total)
    for batch in save.batches("rounds", "Klondike's wins"):
        for draw, relaxed, won in save.db.rows(_FINISHED_DEALS, *batch):
            rules = {"draw": draw, "relaxed": bool(relaxed), "auto_home": True, "winnable": False}
            total = totals[json.dumps(rules, separators=(",", ":"))]
            total.rounds += 1
            total.wins += won
            total.streak = total.streak + 1 if won else 0
            total.longest_streak = max(total.longest_streak, total.streak)
    save.db.run_many(
        """
        INSERT INTO attempt_totals (game, rules, rounds, wins, streak, longest_streak)
        VALUES ('klondike', ?, ?, ?, ?, ?)
        """,
        [(rules, *astuple(total)) for rules, total in totals.items()],
    )
