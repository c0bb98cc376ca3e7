"""From format 1 to format 2."""

import json
import re
from collections import Counter

from casino_tui.app.saves.upgrades.old_save import OldSave


def _upgrade_tables(save: OldSave) -> None:
    """Each table knows when it was last played, and a snapshot that cannot be read is kept."""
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


def _upgrade_coach(save: OldSave) -> None:
    """Grades and lessons get room for a tutor's keys, and for their machine or table.

    No grade, cost or remark changes. Only a tutor can fill in the keys, so each record is left in
    the scope `unfiled`, under a key made from its old words.
    """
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


_CREDIT = 100
_BIG_WINS = {"poker": 5, "blackjack": 2, "draw": 20, "klondike": 1}

_TOTALS_TABLES = """
    ALTER TABLE rounds ADD COLUMN mistake INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rounds ADD COLUMN big_win INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE outcome_totals ADD COLUMN last_round INTEGER REFERENCES rounds;
    CREATE TABLE week_totals (
        rules     INTEGER NOT NULL REFERENCES rules,
        week      TEXT NOT NULL,
        rounds    INTEGER NOT NULL,
        staked    INTEGER NOT NULL,
        returned  INTEGER NOT NULL,
        decisions INTEGER NOT NULL,
        mistakes  INTEGER NOT NULL,
        cost      REAL NOT NULL,
        PRIMARY KEY (rules, week)
    ) WITHOUT ROWID;
    CREATE TABLE game_totals (
        game        TEXT PRIMARY KEY,
        wins        INTEGER NOT NULL DEFAULT 0,
        score       INTEGER NOT NULL DEFAULT 0,
        best_score  INTEGER NOT NULL DEFAULT 0,
        best_win    INTEGER NOT NULL DEFAULT 0,
        best_round  INTEGER REFERENCES rounds,
        run         INTEGER NOT NULL DEFAULT 0,
        longest_run INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
    CREATE TABLE drill_totals (
        game   TEXT NOT NULL,
        week   TEXT NOT NULL,
        asked  INTEGER NOT NULL,
        missed INTEGER NOT NULL,
        PRIMARY KEY (game, week)
    ) WITHOUT ROWID;
    CREATE INDEX finished ON rounds (game, mistake, big_win) WHERE ended_at IS NOT NULL;
    INSERT INTO game_totals (game) SELECT DISTINCT game FROM rules;
"""

_TRIGGER = """
    CREATE TRIGGER count_grade AFTER UPDATE OF correct ON decisions
    WHEN old.correct IS NULL AND new.correct IS NOT NULL
    BEGIN
        UPDATE rounds SET mistake = 1 WHERE id = new.round AND NOT new.correct;
        UPDATE game_totals
        SET run = (run + 1) * new.correct, longest_run = max(longest_run, run + new.correct)
        WHERE game = new.game AND NOT new.hinted;
        UPDATE week_totals SET
            decisions = decisions + (NOT new.hinted),
            mistakes = mistakes + (NOT new.hinted AND NOT new.correct),
            cost = cost + new.cost
        WHERE (rules, week) = (
            SELECT rules, date(opened_at, 'unixepoch', 'localtime', '-6 days', 'weekday 1')
            FROM rounds WHERE id = new.round AND ended_at IS NOT NULL
        );
    END;
"""

_MARK_MISTAKES = """
    UPDATE rounds SET mistake = 1 WHERE id BETWEEN ? AND ?
    AND EXISTS (SELECT * FROM decisions WHERE round = rounds.id AND NOT correct)
"""
_MARK_BIG_WINS = f"""
    UPDATE rounds SET big_win = 1 WHERE id BETWEEN ? AND ?
    AND +game = ? AND ended_at IS NOT NULL AND returned - staked >= ? * max(wager, {_CREDIT})
"""
_FINISHED = "rounds.id BETWEEN ? AND ? AND ended_at IS NOT NULL"
_COUNT_WEEKS = f"""
    INSERT INTO week_totals
    SELECT rules, week, count(*), sum(staked), sum(returned), sum(graded), sum(wrong), sum(cost)
    FROM (
        SELECT rules, staked, returned,
            date(opened_at, 'unixepoch', 'localtime', '-6 days', 'weekday 1') AS week,
            total(NOT hinted) AS graded, total(NOT hinted AND NOT correct) AS wrong,
            total(cost) AS cost
        FROM rounds LEFT JOIN decisions ON round = rounds.id AND correct IS NOT NULL
        WHERE {_FINISHED} GROUP BY rounds.id
    ) GROUP BY rules, week
    ON CONFLICT (rules, week) DO UPDATE SET
        rounds = rounds + excluded.rounds,
        staked = staked + excluded.staked,
        returned = returned + excluded.returned,
        decisions = decisions + excluded.decisions,
        mistakes = mistakes + excluded.mistakes,
        cost = cost + excluded.cost
"""
# Beside one max(), SQLite takes a bare column from the row that has it.
_BEST_WINS = f"""
    SELECT game, sum(returned > staked), max(returned - staked), id FROM rounds NOT INDEXED
    WHERE {_FINISHED} GROUP BY game
"""
_COUNT_WINS = """
    INSERT INTO game_totals (game, wins, best_win, best_round) VALUES (?, ?, ?, ?)
    ON CONFLICT (game) DO UPDATE SET
        wins = wins + excluded.wins,
        best_round = CASE WHEN excluded.best_win > best_win THEN excluded.best_round
            ELSE best_round END,
        best_win = max(best_win, excluded.best_win)
"""
# A deal of Klondike was summed up as in "3 home As Ad Ac".
_COUNT_CARDS_HOME = f"""
    UPDATE game_totals SET (score, best_score) = (
        SELECT score + total(CAST(cards AS INTEGER)),
            max(best_score, coalesce(max(CAST(cards AS INTEGER)), 0))
        FROM rounds WHERE {_FINISHED} AND +game = 'klondike'
    ) WHERE game = 'klondike'
"""
_LAST_OUTCOMES = f"""
    SELECT max(rounds.id), game, value FROM rounds NOT INDEXED, json_each(outcomes)
    WHERE {_FINISHED} AND json_valid(outcomes) GROUP BY game, value
"""
_NOTE_OUTCOME = "UPDATE outcome_totals SET last_round = ? WHERE game = ? AND outcome = ?"


def _upgrade_records(save: OldSave) -> None:
    """The history's index and the running totals of progress, filled in from the rounds so far."""
    db = save.db
    db.run_script(_TOTALS_TABLES)
    for batch in save.batches("rounds", "the history"):
        db.run(_MARK_MISTAKES, *batch)
        db.run_many(_MARK_BIG_WINS, [(*batch, *each) for each in _BIG_WINS.items()])
        db.run(_COUNT_WEEKS, *batch)
        db.run(_COUNT_CARDS_HOME, *batch)
        db.run_many(_COUNT_WINS, list(db.rows(_BEST_WINS, *batch)))
        db.run_many(_NOTE_OUTCOME, list(db.rows(_LAST_OUTCOMES, *batch)))
    _count_runs(save)
    db.run_script(_TRIGGER)


def _count_runs(save: OldSave) -> None:
    run: Counter[str] = Counter()
    longest: Counter[str] = Counter()
    query = """
        SELECT game, correct FROM decisions
        WHERE id BETWEEN ? AND ? AND correct IS NOT NULL AND NOT hinted ORDER BY id
    """
    for batch in save.batches("decisions", "the records"):
        for game, correct in save.db.rows(query, *batch):
            run[game] = run[game] + 1 if correct else 0
            longest[game] = max(longest[game], run[game])
    save.db.run_many(
        "UPDATE game_totals SET run = ?, longest_run = ? WHERE game = ?",
        [(run[game], longest[game], game) for game in run],
    )


_COUNT_TABLES = """
    ALTER TABLE rounds ADD COLUMN true_count INTEGER;
    CREATE TABLE count_totals (
        rules      INTEGER NOT NULL REFERENCES rules,
        true_count INTEGER NOT NULL,
        rounds     INTEGER NOT NULL,
        wagered    INTEGER NOT NULL,
        PRIMARY KEY (rules, true_count)
    ) WITHOUT ROWID;
"""


def _upgrade_counting(save: OldSave) -> None:
    """The true count at each bet. It is not known for the rounds so far."""
    save.db.run_script(_COUNT_TABLES)


STEPS = (_upgrade_tables, _upgrade_coach, _upgrade_records, _upgrade_counting)
