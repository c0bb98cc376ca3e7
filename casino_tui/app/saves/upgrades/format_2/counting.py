"""The true count at each bet. It is not known for the rounds so far."""

from casino_tui.app.saves.upgrades.old_save import OldSave

_TABLES = """
    ALTER TABLE rounds ADD COLUMN true_count INTEGER;
    CREATE TABLE count_totals (
        rules      INTEGER NOT NULL REFERENCES rules,
        true_count INTEGER NOT NULL,
        rounds     INTEGER NOT NULL,
        wagered    INTEGER NOT NULL,
        PRIMARY KEY (rules, true_count)
    ) WITHOUT ROWID;
"""


def upgrade(save: OldSave) -> None:
    save.db.run_script(_TABLES)
