"""The counter's test: one whole shoe with the count hidden and the coach silent, then a report."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.coach.advice import faces
from casino_tui.coach.coach import Coach
from casino_tui.coach.learn import DrillRun
from casino_tui.core.long_work import Interruptible
from casino_tui.core.stopwatch import Stopwatch
from casino_tui.engine.game import Deal
from casino_tui.engine.table import Table
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.coach.bets import advise_bet
from casino_tui.games.blackjack.coach.count_steps import SHOE, drill_for
from casino_tui.games.blackjack.coach.counting.timed_runs import Result, save_run
from casino_tui.games.blackjack.coach.grading import COUNT
from casino_tui.games.blackjack.counting.count import DECK, format_count
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView

CHECKS: Final = 4  # times that the count is asked for, the last at the end of the shoe


class Mark(Struct, frozen=True):
    round: int
    correct: bool
    words: str
    cost: float = 0
    by_index: bool = False  # the count overruled the chart


class Report(NamedTuple):
    counts: list[Mark]
    bets: list[Mark]
    plays: list[Mark]
    result: Result  # of the weakest part

    @property
    def index_plays(self) -> list[Mark]:
        return _by_index(self.plays)

    @property
    def passed(self) -> bool:
        return self.result.run.passes(SHOE.pass_mark)


class ShoeTest:
    """It watches a table of its own, whose shoe is new."""

    def __init__(
        self,
        coach: Coach,
        table: Table[BlackjackRules, Action, BlackjackView, PlayDecision],
        ramp: Ramp,
        method: Method,
    ) -> None:
        self.ramp, self.method, self.clock = str(ramp), method, Stopwatch()
        self._coach, self._table = coach, table
        self._counts: list[Mark] = []
        self._bets: list[Mark] = []
        self._plays: list[tuple[int, PlayDecision, Action]] = []
        self._checked = 0.0  # the share of the way to the cut card, when the count was last asked
        self._report: Report | None = None

    @property
    def rounds(self) -> int:
        return len(self._bets)

    @property
    def wants_count(self) -> bool:
        """Between rounds, each time that another part of the shoe has gone."""
        passed = int(self._progress * CHECKS) > int(self._checked * CHECKS)
        return passed and not self._table.in_round

    @property
    def finished(self) -> bool:
        return self._checked == 1

    @contextmanager
    def watching(self, move: Deal | Action) -> Iterator[None]:
        """Around a move at the table. One that is refused is not marked."""
        view, balance, decision = self._table.view(), self._table.balance, self._table.decision()
        yield
        self.clock.start()
        if isinstance(move, Deal):
            advice, choice = advise_bet(
                self.ramp, self.method.system, view, balance, move.bets, COUNT
            )
            grade = advice.grade(choice)
            words = (
                f"You {f'bet {choice}' if any(move.bets) else 'sat out'}. {grade.remark.spoiler}"
            )
            self._bets.append(Mark(self.rounds + 1, grade.correct, words))
        elif isinstance(decision, PlayDecision) and len(decision.allowed) > 1:
            self._plays.append((self.rounds, replace(decision, method=str(self.method)), move))

    def say_count(self, said: float) -> None:
        running = self.method.count(self._table.view().unseen).running
        words = f"You said {format_count(said)}. The running count was {format_count(running)}."
        self._counts.append(Mark(self.rounds, said == running, words))
        self._checked = self._progress
        if self.finished:
            self.clock.stop()

    def report(self) -> Report | None:
        """Of a finished test; None while the plays are being graded. It saves the run, once."""
        if self._report is None:
            plays = self._coach.compute(_grade_plays, tuple(self._plays))
            if plays is None:
                return None
            runs = [
                DrillRun(len(marks), sum(mark.correct for mark in marks), self.clock.seconds)
                for marks in (self._counts, self._bets, plays, _by_index(plays))
                if marks
            ]
            # Each part must pass, so the weakest is the score. Of equals, the longest says most.
            run = min(runs, key=lambda run: (run.share, -run.asked))
            self._report = Report(
                self._counts,
                self._bets,
                plays,
                save_run(self._coach.db, drill_for(SHOE, self.method), run),
            )
        return self._report

    @property
    def _progress(self) -> float:
        view = self._table.view()
        if self.rounds and view.shuffle_due:
            return 1
        size = DECK * view.rules.decks
        return (size - view.in_shoe) / (size - view.behind_cut)


def _by_index(plays: list[Mark]) -> list[Mark]:
    return [mark for mark in plays if mark.by_index]


def _grade_plays(plays: tuple[tuple[int, PlayDecision, Action], ...]) -> Interruptible[list[Mark]]:
    marks = []
    for number, decision, move in plays:
        advice = advise_play(decision, COUNT)
        grade, by_index = advice.grade(move), advice.by_chart not in advice.picks
        cards, up = faces(decision.cards), faces([decision.up])
        hand = f"You chose {move.label.lower()} with {cards} against {up}."
        marks.append(
            Mark(number, grade.correct, f"{hand} {grade.remark.text()}", grade.cost, by_index)
        )
        yield
    return marks
