-- Format 3. Money is in hundredths of a credit, and times are Unix seconds.

CREATE TABLE ledger (
    id      INTEGER PRIMARY KEY,
    at      REAL NOT NULL,
    kind    TEXT NOT NULL,  -- opening, top_up, stake, payout or refund
    amount  INTEGER NOT NULL,
    balance INTEGER NOT NULL CHECK (balance >= 0),  -- the sum of the amounts so far
    round   INTEGER REFERENCES rounds
);
CREATE INDEX top_ups ON ledger (amount) WHERE kind = 'top_up';

CREATE TABLE rules (
    id          INTEGER PRIMARY KEY,
    game        TEXT NOT NULL,
    data        TEXT NOT NULL,  -- JSON
    description TEXT NOT NULL,
    UNIQUE (game, data)
);

CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY,
    game      TEXT NOT NULL,
    rules     INTEGER NOT NULL REFERENCES rules,
    opened_at REAL NOT NULL,
    wager     INTEGER NOT NULL,  -- the opening bet
    coins     INTEGER NOT NULL,
    staked    INTEGER NOT NULL DEFAULT 0,
    returned  INTEGER NOT NULL DEFAULT 0,
    steps     TEXT NOT NULL DEFAULT '[]',  -- JSON: [text, cards, is the player's move]
    -- The next four are NULL while the round is open.
    ended_at  REAL,
    outcomes  TEXT,  -- JSON: how each hand ended, such as "dealer_bust"
    cards     TEXT,
    balance   INTEGER,
    mistake   INTEGER NOT NULL DEFAULT 0,  -- one of its decisions was graded as a mistake
    big_win   INTEGER NOT NULL DEFAULT 0,
    true_count INTEGER,  -- as the bet was made, in a game that can be counted
    scale     TEXT NOT NULL DEFAULT ''  -- the tutor's name for the system that counted it
);
CREATE INDEX finished ON rounds (game, mistake, big_win) WHERE ended_at IS NOT NULL;

CREATE TABLE tables (
    game      TEXT PRIMARY KEY,
    snapshot  TEXT NOT NULL,  -- JSON
    round     INTEGER REFERENCES rounds,  -- the open one
    hinted    INTEGER NOT NULL,  -- the coach has shown the answer to the open decision
    played_at REAL,
    seconds   REAL NOT NULL DEFAULT 0  -- spent on the open or the last round, where that is timed
);

-- Snapshots that could not be read, just as they were found.
CREATE TABLE put_aside (
    id       INTEGER PRIMARY KEY,
    at       REAL NOT NULL,
    game     TEXT NOT NULL,
    snapshot TEXT NOT NULL,
    round    INTEGER REFERENCES rounds,  -- it was refunded
    cause    TEXT NOT NULL
);

CREATE TABLE decisions (
    id        INTEGER PRIMARY KEY,
    game      TEXT NOT NULL,
    round     INTEGER NOT NULL REFERENCES rounds,
    step      INTEGER NOT NULL,  -- its place in the round's steps
    situation TEXT NOT NULL,  -- JSON: all that the player knew, less the round's rules
    choice    TEXT NOT NULL,
    hinted    INTEGER NOT NULL,
    standard  TEXT NOT NULL,  -- what it is graded by, such as "chart"
    -- The rest is NULL until it is graded.
    correct   INTEGER,
    cost      REAL,
    kind      TEXT,  -- a tutor's key, such as "hard:16:10"
    remark    TEXT,
    scope     TEXT,  -- a tutor's key for the rules that decide the answer
    verdict   TEXT  -- right, best, slip or mistake
);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX ungraded ON decisions (id) WHERE correct IS NULL;
CREATE INDEX mistakes ON decisions (game, scope, id) WHERE correct = 0;

-- Running totals, so that statistics never scan the history.

CREATE TABLE round_totals (
    rules    INTEGER NOT NULL REFERENCES rules,
    coins    INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    wagered  INTEGER NOT NULL,
    staked   INTEGER NOT NULL,
    returned INTEGER NOT NULL,
    best_win INTEGER NOT NULL,
    PRIMARY KEY (rules, coins)
) WITHOUT ROWID;

CREATE TABLE outcome_totals (
    game       TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    hands      INTEGER NOT NULL,
    last_round INTEGER REFERENCES rounds,
    PRIMARY KEY (game, outcome)
) WITHOUT ROWID;

CREATE TABLE count_totals (
    rules      INTEGER NOT NULL REFERENCES rules,
    scale      TEXT NOT NULL,
    true_count INTEGER NOT NULL,
    rounds     INTEGER NOT NULL,
    wagered    INTEGER NOT NULL,
    PRIMARY KEY (rules, scale, true_count)
) WITHOUT ROWID;

CREATE TABLE week_totals (
    rules     INTEGER NOT NULL REFERENCES rules,
    week      TEXT NOT NULL,  -- the date of its Monday, in local time
    rounds    INTEGER NOT NULL,
    staked    INTEGER NOT NULL,
    returned  INTEGER NOT NULL,
    decisions INTEGER NOT NULL,  -- these two leave out hinted decisions
    mistakes  INTEGER NOT NULL,
    cost      REAL NOT NULL,
    PRIMARY KEY (rules, week)
) WITHOUT ROWID;

CREATE TABLE game_totals (
    game        TEXT PRIMARY KEY,
    wins        INTEGER NOT NULL DEFAULT 0,  -- rounds that returned more than they staked
    score       INTEGER NOT NULL DEFAULT 0,  -- where a game keeps one, as in cards home
    best_score  INTEGER NOT NULL DEFAULT 0,
    best_win    INTEGER NOT NULL DEFAULT 0,
    best_round  INTEGER REFERENCES rounds,
    run         INTEGER NOT NULL DEFAULT 0,  -- right decisions since the last mistake, unhinted
    longest_run INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- In a game that is played to be won. The streaks and the bests are of wins without hints.
CREATE TABLE attempt_totals (
    game           TEXT NOT NULL,
    rules          TEXT NOT NULL,  -- JSON
    rounds         INTEGER NOT NULL DEFAULT 0,
    wins           INTEGER NOT NULL DEFAULT 0,
    hinted_wins    INTEGER NOT NULL DEFAULT 0,
    streak         INTEGER NOT NULL DEFAULT 0,
    longest_streak INTEGER NOT NULL DEFAULT 0,
    best_seconds   REAL,
    fewest_moves   INTEGER,
    PRIMARY KEY (game, rules)
) WITHOUT ROWID;

CREATE TABLE drill_totals (
    game   TEXT NOT NULL,
    week   TEXT NOT NULL,
    asked  INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (game, week)
) WITHOUT ROWID;

-- A grade may come before or after its round ends. The week counts it once both have happened.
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

CREATE TABLE grade_totals (
    game      TEXT NOT NULL,
    scope     TEXT NOT NULL,
    kind      TEXT NOT NULL,
    decisions INTEGER NOT NULL,  -- these three leave out hinted decisions
    mistakes  INTEGER NOT NULL,
    known     INTEGER NOT NULL,  -- those that followed the strategy
    cost      REAL NOT NULL,
    PRIMARY KEY (game, scope, kind)
) WITHOUT ROWID;

-- Drills.

CREATE TABLE lessons (
    game    TEXT NOT NULL,
    scope   TEXT NOT NULL,
    kind    TEXT NOT NULL,
    rival   TEXT NOT NULL,  -- the wrong choice that was made; '' counts the right answers
    source  TEXT NOT NULL,  -- the drill in which it was last missed
    example TEXT NOT NULL,  -- JSON: the decision that was missed
    asked   INTEGER NOT NULL,
    missed  INTEGER NOT NULL,
    streak  INTEGER NOT NULL,  -- right answers since the last miss
    due     INTEGER,  -- it returns once the scope has had this many questions; NULL once learnt
    PRIMARY KEY (game, scope, kind, rival)
);

CREATE TABLE drill_runs (
    id       INTEGER PRIMARY KEY,
    ended_at REAL NOT NULL,
    game     TEXT NOT NULL,
    scope    TEXT NOT NULL,  -- '' for a timed drill, whose standard is the player's method
    drill    TEXT NOT NULL,
    standard TEXT NOT NULL,
    asked    INTEGER NOT NULL,
    missed   INTEGER NOT NULL,
    seconds  REAL NOT NULL,
    pass_mark REAL  -- the share that mastered it at the time, where that has changed since
);
CREATE INDEX runs_by_drill ON drill_runs (game, scope, drill, standard);

CREATE TABLE daily_answers (
    day      TEXT NOT NULL,  -- such as 2026-03-14
    place    INTEGER NOT NULL,  -- from 0
    verdict  TEXT NOT NULL,
    given_up REAL NOT NULL,  -- for each credit bet
    PRIMARY KEY (day, place)
) WITHOUT ROWID;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
);
