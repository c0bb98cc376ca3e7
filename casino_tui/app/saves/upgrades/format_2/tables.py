"""Each table knows when it was last played, and a snapshot that cannot be read is kept."""

from casino_tui.app.saves.upgrades.old_save import OldSave


def upgrade(save: OldSave) -> None:
    save.db.run_script("""
        ALTER TABLE tables ADD COLUMN played_at REAL;
        UPDATE tables SET played_at = (
            SELECT coalesce(ended_at, opened_at) FROM rounds
            WHERE game = tables.game ORDER BY id DESC LIMIT 1
        );
        CREATE TABLE put_aside (
            id       INTEGER PRIMARY KEY,
            at       REAL NOT NULL,
            game     TEXT NOT NULL,
            snapshot TEXT NOT NULL,
            round    INTEGER REFERENCES rounds,
            cause    TEXT NOT NULL
        );
    """)
