"""The history's index and the running totals of progress, filled in from the rounds so far."""

from collections import Counter

from casino_tui.app.saves.upgrades.old_save import OldSave

_CREDIT = 100
_BIG_WINS = {"poker": 5, "blackjack": 2, "draw": 20, "klondike": 1}

_TABLES = """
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


def upgrade(save: OldSave) -> None:
    db = save.db
    db.run_script(_TABLES)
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
