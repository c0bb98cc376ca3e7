-- Format 1. Money is in hundredths of a credit, and times are Unix seconds.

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
    -- The rest is NULL while the round is open.
    ended_at  REAL,
    outcomes  TEXT,  -- JSON: how each hand ended, such as "dealer_bust"
    cards     TEXT,
    balance   INTEGER
);

CREATE TABLE tables (
    game     TEXT PRIMARY KEY,
    snapshot TEXT NOT NULL,  -- JSON
    round    INTEGER REFERENCES rounds,  -- the open one
    hinted   INTEGER NOT NULL  -- the coach has shown the answer to the open decision
);

CREATE TABLE decisions (
    id        INTEGER PRIMARY KEY,
    game      TEXT NOT NULL,
    round     INTEGER NOT NULL REFERENCES rounds,
    step      INTEGER NOT NULL,  -- its place in the round's steps
    situation TEXT NOT NULL,  -- JSON: all that the player knew, less the round's rules
    choice    TEXT NOT NULL,
    hinted    INTEGER NOT NULL,
    strict    INTEGER NOT NULL,
    -- The rest is NULL until it is graded.
    correct   INTEGER,
    cost      REAL,
    kind      TEXT,
    remark    TEXT
);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX ungraded ON decisions (id) WHERE correct IS NULL;
CREATE INDEX mistakes ON decisions (game, id) WHERE correct = 0;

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
    game    TEXT NOT NULL,
    outcome TEXT NOT NULL,
    hands   INTEGER NOT NULL,
    PRIMARY KEY (game, outcome)
) WITHOUT ROWID;

CREATE TABLE grade_totals (
    game      TEXT NOT NULL,
    kind      TEXT NOT NULL,
    decisions INTEGER NOT NULL,  -- these two leave out hinted decisions
    mistakes  INTEGER NOT NULL,
    cost      REAL NOT NULL,
    PRIMARY KEY (game, kind)
) WITHOUT ROWID;

-- Drills: one row for each kind of decision that has been asked.

CREATE TABLE lessons (
    game    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    source  TEXT NOT NULL,  -- the drill in which it was last missed
    example TEXT NOT NULL,  -- JSON: a decision of this kind
    asked   INTEGER NOT NULL,
    missed  INTEGER NOT NULL,
    streak  INTEGER NOT NULL,  -- right answers since the last miss
    due     INTEGER,  -- it returns once the game has had this many questions; NULL once learnt
    PRIMARY KEY (game, kind)
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
);
