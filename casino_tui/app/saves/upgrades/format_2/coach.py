"""Grades and lessons get room for a tutor's keys, and for their machine or table.

No grade, cost or remark changes. Only a tutor can fill in the keys, so each record is left in the
scope `unfiled`, under a key made from its old words.
"""

import json
import re

from casino_tui.app.saves.upgrades.old_save import OldSave

_CARDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARD = "|".join(_CARDS)
_CELL = re.compile(rf"(?:(hard|soft) (\d+)|a pair of ({_CARD})e?s) against an? ({_CARD})")

_NEW_TABLES = """
    DROP INDEX decisions_by_round;
    DROP INDEX ungraded;
    DROP INDEX mistakes;
    DROP TABLE grade_totals;
    ALTER TABLE decisions RENAME TO old_decisions;
    ALTER TABLE lessons RENAME TO old_lessons;
    CREATE TABLE decisions (
        id        INTEGER PRIMARY KEY,
        game      TEXT NOT NULL,
        round     INTEGER NOT NULL REFERENCES rounds,
        step      INTEGER NOT NULL,
        situation TEXT NOT NULL,
        choice    TEXT NOT NULL,
        hinted    INTEGER NOT NULL,
        standard  TEXT NOT NULL,
        correct   INTEGER,
        cost      REAL,
        kind      TEXT,
        remark    TEXT,
        scope     TEXT,
        verdict   TEXT
    );
    CREATE INDEX decisions_by_round ON decisions (round);
    CREATE INDEX ungraded ON decisions (id) WHERE correct IS NULL;
    CREATE INDEX mistakes ON decisions (game, scope, id) WHERE correct = 0;
    CREATE TABLE grade_totals (
        game      TEXT NOT NULL,
        scope     TEXT NOT NULL,
        kind      TEXT NOT NULL,
        decisions INTEGER NOT NULL,
        mistakes  INTEGER NOT NULL,
        known     INTEGER NOT NULL,
        cost      REAL NOT NULL,
        PRIMARY KEY (game, scope, kind)
    ) WITHOUT ROWID;
    CREATE TABLE lessons (
        game    TEXT NOT NULL,
        scope   TEXT NOT NULL,
        kind    TEXT NOT NULL,
        rival   TEXT NOT NULL,
        source  TEXT NOT NULL,
        example TEXT NOT NULL,
        asked   INTEGER NOT NULL,
        missed  INTEGER NOT NULL,
        streak  INTEGER NOT NULL,
        due     INTEGER,
        PRIMARY KEY (game, scope, kind, rival)
    );
    CREATE TABLE drill_runs (
        id       INTEGER PRIMARY KEY,
        ended_at REAL NOT NULL,
        game     TEXT NOT NULL,
        scope    TEXT NOT NULL,
        drill    TEXT NOT NULL,
        standard TEXT NOT NULL,
        asked    INTEGER NOT NULL,
        missed   INTEGER NOT NULL,
        seconds  REAL NOT NULL
    );
    CREATE INDEX runs_by_drill ON drill_runs (game, scope, drill, standard);
    CREATE TABLE daily_answers (
        day      TEXT NOT NULL,
        place    INTEGER NOT NULL,
        verdict  TEXT NOT NULL,
        given_up REAL NOT NULL,
        PRIMARY KEY (day, place)
    ) WITHOUT ROWID;
"""
_COPY_DECISION = """
    INSERT INTO decisions
    SELECT id, game, round, step, situation, choice, hinted, ?, correct, cost, ?, remark, ?, NULL
    FROM old_decisions WHERE id = ?
"""
_OLD_LESSONS = "SELECT kind, rowid FROM old_lessons"
# Format 1 did not note what tempted the player, so no lesson has a rival. The count has no scope.
_COPY_LESSON = """
    INSERT OR REPLACE INTO lessons
    SELECT game, CASE game WHEN 'count' THEN '' ELSE 'unfiled' END, ?, '', source, example,
        asked, missed, streak, due
    FROM old_lessons WHERE rowid = ?
"""


def upgrade(save: OldSave) -> None:
    db = save.db
    db.run_script(_NEW_TABLES)
    _keep_standards(save)
    _move_decisions(save)
    db.run_many(_COPY_LESSON, [(_key(words), row) for words, row in db.rows(_OLD_LESSONS)])
    db.run_script("DROP TABLE old_decisions; DROP TABLE old_lessons;")


def _standard(game: str, *, strict: bool) -> str:
    """How format 1 graded."""
    return "chart" if game == "blackjack" and not strict else "perfect"


def _keep_standards(save: OldSave) -> None:
    was_strict: list[object] = []
    save.edit_settings("settings", lambda settings: was_strict.append(settings.pop("strict")))
    standards = {
        game: _standard(game, strict=True in was_strict) for game in ("poker", "blackjack")
    }
    save.db.run("INSERT OR REPLACE INTO settings VALUES ('standards', ?)", json.dumps(standards))


def _move_decisions(save: OldSave) -> None:
    query = "SELECT id, game, strict, correct, kind FROM old_decisions WHERE id BETWEEN ? AND ?"
    for batch in save.batches("old_decisions", "the decisions"):
        moved = []
        for decision_id, game, strict, correct, words in save.db.rows(query, *batch):
            kind, scope = (None, None) if correct is None else (_key(words), "unfiled")
            moved.append((_standard(game, strict=strict), kind, scope, decision_id))
        save.db.run_many(_COPY_DECISION, moved)
        # As it goes, so that the file uses its pages again and does not double.
        save.db.run("DELETE FROM old_decisions WHERE id BETWEEN ? AND ?", *batch)


def _key(words: object) -> str:
    """`soft:18:9` for "soft 18 against a nine", and `four-to-a-flush` for "four to a flush"."""
    if not (cell := _CELL.fullmatch(str(words))):
        return str(words).replace(" ", "-")
    hand, total, pair, up = cell.groups()
    row = f"pair:{_CARDS.index(pair) + 1}" if pair else f"{hand}:{total}"
    return f"{row}:{_CARDS.index(up) + 1}"
