"""The counter's test: one whole shoe with the count hidden and the coach silent, then a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.coach.advice import faces
from casino_tui.coach.coach import Coach
from casino_tui.coach.learn import DrillRun
from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible
from casino_tui.engine.game import Deal
from casino_tui.engine.table import Table
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.coach.bets import advise_bet, at_this_table
from casino_tui.games.blackjack.coach.count_steps import SHOE
from casino_tui.games.blackjack.coach.counting.timed_runs import Result, Stopwatch, save_run
from casino_tui.games.blackjack.coach.grading import COUNT
from casino_tui.games.blackjack.counting.count import DECK, HI_LO, Count, format_count
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView

_HIGH_COUNT = 4  # few shoes stay above this true count for long
_FLAT_SHARE = 0.7  # the most of a shoe for which any one bet may be right
_LAST_ROUND = 12  # cards past the cut card, among which the last count is asked


def rules_for_test(rules: BlackjackRules) -> BlackjackRules:
    """One seat, and a cut deep enough to count but never so deep that the shoe runs out."""
    deepest = 1 - 20 / (DECK * rules.decks)
    return replace(rules, seats=1, penetration=min(max(rules.penetration, 0.5), deepest))


def ramp_for_test(kept: str) -> str:
    """The player's own, unless it bets the same at a high count as off the top."""
    ramp = Ramp.parse(kept or EXAMPLE)
    follows_count = at_this_table(ramp.bet(_HIGH_COUNT)) != at_this_table(ramp.bet(0))
    return kept if kept and follows_count else EXAMPLE


def shoe_for_test(rules: BlackjackRules, ramp: Ramp, chance: Chance) -> list[Card]:
    """The first shuffle in which the count matters, in the order that it is dealt."""
    cards = list(Blackjack.pack_for(rules))
    tags = {card: int(HI_LO.running_count([card])) for card in set(cards)}
    while True:
        chance.shuffle(cards)
        running = list(accumulate((tags[card] for card in cards), initial=0))
        if _count_matters(running, rules, ramp):
            return cards


def _count_matters(running: Sequence[int], rules: BlackjackRules, ramp: Ramp) -> bool:
    """Neither a flat bet nor an answer of 0 will do. `running[n]` is the count after n cards."""
    size = DECK * rules.decks
    cut = size - rules.behind_cut
    if 0 in running[cut : cut + _LAST_ROUND]:
        return False
    counts = [Count(running[seen], size - seen) for seen in range(0, cut, rules.decks)]
    right_at: Counter[int] = Counter()
    for count in counts:
        right_at.update({at_this_table(ramp.bet(true)) for true in count.fair_counts})
    return max(right_at.values()) <= _FLAT_SHARE * len(counts)


CHECKS: Final = 4  # times that the count is asked for, the last at the end of the shoe


class Mark(Struct, frozen=True):
    round: int
    correct: bool
    words: str
    cost: float = 0


class Report(NamedTuple):
    counts: list[Mark]
    bets: list[Mark]
    plays: list[Mark]
    result: Result  # of the weakest of the three

    @property
    def passed(self) -> bool:
        return self.result.run.share >= SHOE.pass_mark


class ShoeTest:
    """It watches a table of its own, whose shoe is new."""

    def __init__(
        self,
        coach: Coach,
        table: Table[BlackjackRules, Action, BlackjackView, PlayDecision],
        ramp: str,
    ) -> None:
        self.ramp, self.clock = ramp, Stopwatch()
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
            advice, choice = advise_bet(self.ramp, view, balance, move.bets, COUNT)
            grade = advice.grade(choice)
            words = f"You bet {choice}. {grade.remark.spoiler}"
            self._bets.append(Mark(self.rounds + 1, grade.correct, words))
        elif isinstance(decision, PlayDecision) and len(decision.allowed) > 1:
            self._plays.append((self.rounds, decision, move))

    def say_count(self, said: int) -> None:
        running = Count.of(self._table.view().unseen).running
        words = f"You said {format_count(said)}. The running count was {format_count(running)}."
        self._counts.append(Mark(self.rounds, said == running, words))
        self._checked = self._progress
        if self.finished:
            self.clock.stop()

    def prepare(self) -> None:
        """Derive the indices while the shoe is played, so that the report is not kept waiting."""
        self._coach.compute(analysis.index_steps, self._table.rules)

    def report(self) -> Report | None:
        """Of a finished test; None while the plays are being graded. It saves the run, once."""
        if self._report is None:
            plays = self._coach.compute(_grade_plays, self._table.rules, tuple(self._plays))
            if plays is None:
                return None
            runs = [
                DrillRun(len(marks), sum(mark.correct for mark in marks), self.clock.seconds)
                for marks in (self._counts, self._bets, plays)
                if marks
            ]
            # Each part must pass, so the weakest is the score. Of equals, the longest says most.
            run = min(runs, key=lambda run: (run.share, -run.asked))
            self._report = Report(
                self._counts, self._bets, plays, save_run(self._coach.db, SHOE, run)
            )
        return self._report

    @property
    def _progress(self) -> float:
        view = self._table.view()
        if self.rounds and view.shuffle_due:
            return 1
        size = DECK * view.rules.decks
        return (size - view.in_shoe) / (size - view.behind_cut)


def _grade_plays(
    rules: BlackjackRules, plays: tuple[tuple[int, PlayDecision, Action], ...]
) -> Interruptible[list[Mark]]:
    yield from analysis.index_steps(rules)
    marks = []
    for number, decision, move in plays:
        grade = advise_play(decision, COUNT).grade(move)
        cards, up = faces(decision.cards), faces([decision.up])
        hand = f"You chose {move.label.lower()} with {cards} against {up}."
        marks.append(Mark(number, grade.correct, f"{hand} {grade.remark.text()}", grade.cost))
        yield
    return marks
