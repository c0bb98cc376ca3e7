"""Any system of counting. All that was counted so far was by Hi-Lo, whose name is the empty one."""

from casino_tui.app.saves.upgrades.old_save import OldSave
from casino_tui.store.settings import load_settings, save_settings

_TABLES = """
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
"""
_OPTIONS = {"count", "count_quiz", "ramp"}
_READINGS = {f"blackjack.learn.{step}" for step in ("hi-lo", "true", "ramp")}


def upgrade(save: OldSave) -> None:
    db = save.db
    db.run_script(_TABLES)
    notices = load_settings(db, "notices")
    if (
        _READINGS & notices.keys()
        or _OPTIONS & load_settings(db, "settings").keys()
        or load_settings(db, "standards").get("blackjack") == "count"
        or db.value(_HAS_COUNTED)
    ):
        save_settings(db, "notices", notices | {"begun.counting": True})
