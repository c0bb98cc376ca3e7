"""From format 2 to format 3. A new field whose default is what older saves meant needs no step."""

import json
from collections import defaultdict
from dataclasses import astuple, dataclass

from casino_tui.app.saves.upgrades.old_save import OldSave

_COUNT_TABLES = """
    ALTER TABLE rounds ADD COLUMN scale TEXT NOT NULL DEFAULT '';
    ALTER TABLE count_totals RENAME TO old_count_totals;
    CREATE TABLE count_totals (
        rules      INTEGER NOT NULL REFERENCES rules,
        scale      TEXT NOT NULL,
        true_count INTEGER NOT NULL,
        rounds     INTEGER NOT NULL,
        wagered    INTEGER NOT NULL,
        PRIMARY KEY (rules, scale, true_count)
    ) WITHOUT ROWID;
    INSERT INTO count_totals SELECT rules, '', true_count, rounds, wagered FROM old_count_totals;
    DROP TABLE old_count_totals;
    ALTER TABLE drill_runs ADD COLUMN pass_mark REAL;
    UPDATE drill_runs SET pass_mark = 0.95 WHERE game = 'blackjack' AND drill = 'shoe';
"""
_HAS_COUNTED = """
    SELECT EXISTS (SELECT * FROM drill_runs WHERE game = 'blackjack' AND standard IN ('', 'count'))
        OR EXISTS (SELECT * FROM decisions WHERE standard = 'count')
        OR EXISTS (
            SELECT * FROM settings,
                json_each(CASE WHEN json_valid(settings.value) THEN settings.value END) AS field
            WHERE name = 'settings' AND key IN ('count', 'count_quiz', 'ramp')
                OR name = 'standards' AND key = 'blackjack' AND field.value = 'count'
                OR name = 'notices' AND key IN (
                    'blackjack.learn.hi-lo', 'blackjack.learn.true', 'blackjack.learn.ramp'
                )
        )
"""


def _upgrade_counting(save: OldSave) -> None:
    """Any system of counting. All counting so far was by Hi-Lo, whose name is the empty one."""
    save.db.run_script(_COUNT_TABLES)
    if save.db.value(_HAS_COUNTED):
        save.db.run("INSERT OR IGNORE INTO settings VALUES ('notices', '{}')")
        save.edit_settings("notices", lambda notices: notices.update({"begun.counting": True}))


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


def _upgrade_klondike(save: OldSave) -> None:
    """Klondike gains winnable deals, a clock, and totals of its wins and streaks."""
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


STEPS = (_upgrade_counting, _upgrade_klondike)
