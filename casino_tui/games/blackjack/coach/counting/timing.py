"""What the timed drills share: a clock, and a personal best."""

from time import monotonic
from typing import NamedTuple

from casino_tui.coach.learn import DrillRun, personal_best, record_run
from casino_tui.coach.tutor import Step
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.store.database import Database


class Stopwatch:
    """It runs only while the player has something to work on."""

    def __init__(self) -> None:
        self._before = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._before + (0 if self._since is None else monotonic() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def stop(self) -> None:
        self._before, self._since = self.seconds, None


class Result(NamedTuple):
    run: DrillRun
    best: DrillRun | None  # which may be this one
    is_record: bool  # it beat an earlier best


def best_so_far(db: Database, drill: Step) -> DrillRun | None:
    """A run with no right answer is nobody's best."""
    best = personal_best(db, Blackjack.NAME, drill.name)
    return best if best and best.right else None


def save_run(db: Database, drill: Step, run: DrillRun) -> Result:
    is_record = record_run(db, Blackjack.NAME, drill.name, run)
    return Result(run, best_so_far(db, drill), is_record and run.right > 0)
