"""Grades and lessons move from sentences to the tutors' keys, and to their machine or table.

No grade, cost or remark changes. A record that cannot be read keeps its old words as its key.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from msgspec import DecodeError, json

from casino_tui.coach.advice import PERFECT, SLIP
from casino_tui.coach.blackjack import analysis
from casino_tui.coach.blackjack.kinds import CELL_KINDS
from casino_tui.coach.tutors import TUTORS
from casino_tui.core.errors import CasinoError
from casino_tui.games.codec import from_data, from_json
from casino_tui.games.rules import Rules
from casino_tui.play.settings import Remembered
from casino_tui.store.database import Database
from casino_tui.store.grades import Verdict
from casino_tui.store.lessons import Lesson, save_lesson
from casino_tui.store.settings import save_settings
from casino_tui.upgrades.old_save import Data, OldSave

_DAMAGED = (CasinoError, DecodeError, ValueError, LookupError, TypeError)
_REMEMBERED = 140_000  # enough for one machine's deals
_CELL_KEYS = {kind.words: key for key, kind in CELL_KINDS.items()}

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
_OLD_DECISIONS = """
    SELECT d.id, d.game, rules, CAST(situation AS BLOB), choice, strict, correct, cost, kind
    FROM old_decisions AS d LEFT JOIN rounds ON rounds.id = d.round WHERE d.id BETWEEN ? AND ?
"""
_COPY_DECISION = """
    INSERT INTO decisions
    SELECT id, game, round, step, situation, choice, hinted, ?, correct, cost, ?, remark, ?, ?
    FROM old_decisions WHERE id = ?
"""
_COUNT_GRADES = """
    INSERT INTO grade_totals
    SELECT game, scope, kind, sum(NOT hinted), sum(NOT hinted AND NOT correct),
        sum(NOT hinted AND verdict = 'right'), total(cost)
    FROM decisions NOT INDEXED WHERE id BETWEEN ? AND ? AND correct IS NOT NULL
    GROUP BY game, scope, kind
    ON CONFLICT (game, scope, kind) DO UPDATE SET
        decisions = decisions + excluded.decisions,
        mistakes = mistakes + excluded.mistakes,
        known = known + excluded.known,
        cost = cost + excluded.cost
"""


class _OldDecision(NamedTuple):
    id: int
    game: str
    rules: int
    situation: bytes
    choice: str
    strict: bool
    correct: bool | None
    cost: float | None
    words: str  # its kind


class _Filing(NamedTuple):
    kind: str
    scope: str
    stake: int
    chart_move: str | None


def upgrade(save: OldSave) -> None:
    db = save.db
    db.run_script(_NEW_TABLES)
    _keep_standards(save)
    filer = _Filer(db)
    for batch in save.batches("old_decisions", "the grades"):
        old = map(_OldDecision._make, db.rows(_OLD_DECISIONS, *batch))
        db.run_many(_COPY_DECISION, [(*filer.columns(each), each.id) for each in old])
        db.run(_COUNT_GRADES, *batch)
        # As it goes, so that the file uses its pages again and does not double.
        db.run("DELETE FROM old_decisions WHERE id BETWEEN ? AND ?", *batch)
    for (game,) in list(db.rows("SELECT DISTINCT game FROM old_lessons")):
        _move_lessons(db, game)
    db.run_script("DROP TABLE old_decisions; DROP TABLE old_lessons;")


def _standard(game: str, *, strict: bool) -> str:
    """How format 1 graded."""
    return "chart" if game == "blackjack" and not strict else PERFECT


def _keep_standards(save: OldSave) -> None:
    was_strict: list[object] = []
    save.edit_settings("settings", lambda settings: was_strict.append(settings.pop("strict")))
    standards = {
        game: _standard(game, strict=True in was_strict) for game in ("poker", "blackjack")
    }
    save_settings(save.db, "standards", standards)


def _key(words: str) -> str:
    return _CELL_KEYS.get(words) or str(words).replace(" ", "-")


class _Filer:
    """Hands that differ only in the names of their suits are worked out once."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._known: dict[str, _Filing] = {}
        self._shared: dict[_Filing, _Filing] = {}  # one copy of each, to keep `_known` small

    def columns(self, old: _OldDecision) -> tuple[str, str | None, str | None, Verdict | None]:
        """Its standard, kind, scope and verdict."""
        standard = _standard(old.game, strict=old.strict)
        if old.correct is None:
            return standard, None, None, None
        try:
            kind, scope, stake, chart_move = self._filing(old)
        except _DAMAGED:
            kind, scope, stake, chart_move = _key(old.words), "", 0, None
        if not old.correct:
            verdict = Verdict.SLIP if (old.cost or 0) < SLIP * stake else Verdict.MISTAKE
        elif old.strict or chart_move in (None, old.choice):
            verdict = Verdict.RIGHT
        else:
            verdict = Verdict.BEST
        return standard, kind, scope, verdict

    def _filing(self, old: _OldDecision) -> _Filing:
        situation = json.decode(old.situation)
        likeness = f"{old.rules} {_likeness(old.game, situation)}"
        if likeness not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known, self._shared = {}, {}
            filing = self._work_out(old, situation)
            self._known[likeness] = self._shared.setdefault(filing, filing)
        return self._known[likeness]

    def _work_out(self, old: _OldDecision, situation: Data) -> _Filing:
        tutor = TUTORS[old.game]
        rules = _read_rules(
            old.game, self._db.value("SELECT data FROM rules WHERE id = ?", old.rules)
        )
        decision = from_data(tutor.DECISION, situation | {"rules": rules})
        kind = tutor.kind_of(decision, _standard(old.game, strict=False))
        chart_move = analysis.chart_move(decision) if old.game == "blackjack" else None
        scope = _scope(old.game, rules, tutor.coins(decision))
        return _Filing(kind.key, scope, decision.stake, chart_move)


def _likeness(game: str, situation: Data) -> str:
    """All that decides how it is filed. Cards are codes, such as `Ah`."""
    cards = sorted(situation["cards"])
    if game == "blackjack":
        rest = [situation[name] for name in ("allowed", "hands", "stake")]
        return f"{''.join(cards)[::2]} {situation['up'][0]} {rest}"
    suits = dict.fromkeys("cdhs", "")
    for rank, suit in cards:
        suits[suit] += rank
    return f"{situation['coins']} {' '.join(sorted(suits.values()))}"


@lru_cache(maxsize=64)
def _read_rules(game: str, text: str) -> Rules:
    rules: Rules = from_json(TUTORS[game].GAME.RULES, text)
    return rules


@lru_cache(maxsize=64)
def _scope(game: str, rules: Rules, coins: int) -> str:
    return TUTORS[game].scope(rules, coins)


def _move_lessons(db: Database, game: str) -> None:
    """Format 1 did not note what tempted the player, so these lessons have no rival."""
    query = "SELECT kind, '', source, example, asked, missed, streak, due FROM old_lessons"
    moved: dict[tuple[str, str], Lesson] = {}
    asked: Counter[str] = Counter()
    for lesson in map(Lesson._make, list(db.rows(f"{query} WHERE game = ?", game))):
        scope, kind = _place_of(db, game, lesson)
        asked[scope] += lesson.asked
        alike = moved.get((scope, kind))
        moved[scope, kind] = (_merged(alike, lesson) if alike else lesson)._replace(kind=kind)
    for (scope, _), lesson in moved.items():
        # Time was counted in the whole game's questions, and now is in the scope's.
        due = None if lesson.due is None else lesson.due - asked.total() + asked[scope]
        save_lesson(db, game, scope, lesson._replace(due=due))


def _place_of(db: Database, game: str, lesson: Lesson) -> tuple[str, str]:
    """Its scope and kind. With no example to go by, it is of the table last played."""
    if (tutor := TUTORS.get(game)) is None:
        return "", _key(lesson.kind)
    coins = tutor.DRILL_COINS or 1
    try:
        example = from_json(tutor.DECISION, lesson.example)
        return tutor.scope(example.rules, coins), tutor.kind_of(example, PERFECT).key
    except _DAMAGED:
        rules = Remembered(db, f"{game}.rules", tutor.GAME.RULES, {}).value
        return tutor.scope(rules, coins), _key(lesson.kind)


def _merged(one: Lesson, other: Lesson) -> Lesson:
    """Of two that are now one kind, the less well learnt stands for both."""
    weaker = min(one, other, key=lambda each: (each.due is None, not each.missed, each.streak))
    return weaker._replace(asked=one.asked + other.asked, missed=one.missed + other.missed)
