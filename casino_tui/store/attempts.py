"""Wins, streaks and best times, in a game that is played to be won."""

from typing import NamedTuple

from casino_tui.store.database import Database


class Attempts(NamedTuple):
    """All the rounds under one set of rules. A hinted win neither adds to a streak nor ends it."""

    rounds: int = 0
    wins: int = 0  # without hints, as are the streaks and the bests
    hinted_wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None

    def after(self, *, won: bool, hinted: bool, seconds: float, moves: int) -> "Attempts":
        played = self._replace(rounds=self.rounds + 1)
        if not won:
            return played._replace(streak=0)
        if hinted:
            return played._replace(hinted_wins=self.hinted_wins + 1)
        return played._replace(
            wins=self.wins + 1,
            streak=self.streak + 1,
            longest_streak=max(self.longest_streak, self.streak + 1),
            best_seconds=min(seconds, self.best_seconds or seconds),
            fewest_moves=min(moves, self.fewest_moves or moves),
        )


def by_rules(db: Database, game: str) -> dict[str, Attempts]:
    """The most played first."""
    columns = ", ".join(Attempts._fields)
    query = f"SELECT rules, {columns} FROM attempt_totals WHERE game = ? ORDER BY rounds DESC"
    return {rules: Attempts(*total) for rules, *total in db.rows(query, game)}


def count(
    db: Database, game: str, rules: str, *, won: bool, hinted: bool, seconds: float, moves: int
) -> None:
    before = by_rules(db, game).get(rules, Attempts())
    total = before.after(won=won, hinted=hinted, seconds=seconds, moves=moves)
    db.run(
        "INSERT OR REPLACE INTO attempt_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game,
        rules,
        *total,
    )
