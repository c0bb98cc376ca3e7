"""The counter's test: a whole shoe at a table of its own, and the report."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import asdict, replace
from textual.geometry import Region

from casino_tui.coach.advice import format_cost
from casino_tui.core.cards import Card
from casino_tui.core.words import counted
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.table import Table
from casino_tui.games.blackjack.coach.bets import at_this_table
from casino_tui.games.blackjack.coach.count_steps import SHOE, drill_for
from casino_tui.games.blackjack.coach.counting.shoe_choice import (
    ramp_for_test,
    rules_for_test,
    shoe_for_test,
)
from casino_tui.games.blackjack.coach.counting.timed_runs import best_so_far
from casino_tui.games.blackjack.coach.counting.whole_shoe import CHECKS, Mark, Report, ShoeTest
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.screens.ask_count import AskCount
from casino_tui.games.blackjack.screens.counting import boards
from casino_tui.games.blackjack.screens.counting.boards import TEXT_WIDTH, Board
from casino_tui.games.blackjack.screens.frame import BlackjackFrame
from casino_tui.games.blackjack.screens.painter import paint_table_top
from casino_tui.games.blackjack.screens.table import BlackjackScreen
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, MAIN, Command
from casino_tui.ui.open_profile import OpenProfile
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import right_or_wrong
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import with_cards
from casino_tui.ui.paint.panel import wrap

_HOW = (
    "One whole shoe under your table's rules, with no credits at stake. The count is hidden and "
    f"the coach is silent. Keep the count: you are asked for it up to {CHECKS} times.",
    "Bet by the ramp, and play by the chart and its indices. Judging the decks to the nearest "
    "half is good enough. The count, the bets, the plays and the index plays among them must each "
    f"be {SHOE.pass_mark:.0%} right, so your score is the weakest of them.",
)
_IN_A_CASINO = "As in a casino: {others}, the dealer's pace, no totals, no ramp."
_DEALERS_BEAT = 0.25  # seconds, which makes two cards a second
# What would help, or change the table, is left out of the test.
_CLOSED = ("hint", "review", "chart", "count", "rules", "open")


class ShoeTestScreen(CanvasScreen[Board]):
    COMMAND_LIST = (
        Command(MAIN, "sit", "Start", "Go to the table", relabel=lambda screen: screen.next_step),
        Command(
            "c",
            "casino",
            "As in a casino",
            "Other players, the dealer's pace, and no totals or ramp in view",
            lambda screen: screen.next_step != "Go on",
            relabel=lambda screen: "Usual test" if screen.as_in_casino else "As in a casino",
        ),
        Command("v", "review", "Mistakes", "Read every mistake", lambda screen: screen.report),
        *EVERYWHERE,
    )
    HEADING = SHOE.title
    RULES_HELP = _HOW

    def __init__(self, *, as_in_casino: bool = False) -> None:
        super().__init__(boards.paint_board)
        self.as_in_casino: bool = as_in_casino
        self._sitting: tuple[OpenProfile, ShoeTest] | None = None
        self._seed, self._wants_to_sit = self.profile.chance.below(1 << 128), False

    @property
    def report(self) -> Report | None:
        return self._sitting[1].report() if self._sitting and self._finished else None

    @property
    def next_step(self) -> str:
        return "Again" if self._finished else "Go on" if self._sitting else "Start"

    def status(self) -> Text:
        if report := self.report:
            if report.passed:
                return [("✓ Passed: the count, the bets and the plays.", styles.WIN.bold)]
            return (
                f"Not passed: each part needs {SHOE.pass_mark:.0%}, and the weakest is your score."
            )
        if self._wants_to_sit:
            return "Finding a shoe in which the count matters…"
        if self._sitting:
            return "" if self._finished else "The shoe is kept until you leave this page."
        others = counted(self._rules.others, "other player")
        return [(_IN_A_CASINO.format(others=others), styles.GOLD)] if self.as_in_casino else ""

    def redraw(self) -> None:
        """The next shoe is found while this page is read. A start that came too soon waits."""
        if (not self._sitting or self.report) and self._next_shoe() and self._wants_to_sit:
            self.action_sit()
        super().redraw()

    def frame(self) -> Board:
        if report := self.report:
            parts = {"The count": report.counts, "Bets": report.bets, "Plays": report.plays}
            parts["Index plays among them"] = report.index_plays
            figures = [(name, _tally(marks)) for name, marks in parts.items() if marks]
            lines = [line for miss in _mistakes(report) for line in wrap(miss, TEXT_WIDTH)]
            buttons = [Key("v", "Mistakes")] if lines else []
            return boards.summing_up(report.result, figures, lines, *buttons)
        if self._finished:
            return Board("", "How it went", [], ["Grading your plays…"], [])
        method, ramp = self._settings.method, self._ramp
        system, whose = method.system, "Your" if ramp == self._settings.bet_ramp else "The test's"
        terms = (
            f"Count {system.label} from {format_count(system.start(self._rules.decks))}, and play "
            f"{method.indices.label}. {whose} ramp is {ramp}: each step is a {system.count_name} "
            "and its bet."
        )
        best = best_so_far(self.profile.db, drill_for(SHOE, method))
        board = boards.introduction(SHOE, (*_HOW, terms), best, self.next_step)
        mode = Key("c", "Usual test" if self.as_in_casino else "As in a casino")
        return board if self._sitting else replace(board, buttons=[*board.buttons, mode])

    def action_sit(self) -> None:
        if self._finished and not self.report:
            raise IllegalMove("A moment: your plays are being graded.")
        if not self._sitting or self._finished:
            shoe = self._next_shoe()
            self._wants_to_sit = shoe is None
            if shoe is None:
                return
            self._close_sitting()
            self._sitting = self._sit_at(shoe)
            self._seed = self.profile.chance.below(1 << 128)
        self.app.push_screen(_TestTable(*self._sitting, as_in_casino=self.as_in_casino))

    def action_casino(self) -> None:
        """After a report, it goes back to the terms of the next test."""
        if self._sitting and not self.report:
            raise IllegalMove("Finish this shoe first.")
        self._close_sitting()
        self._sitting, self.as_in_casino = None, not self.as_in_casino

    def action_review(self) -> None:
        if not (report := self.report):
            raise IllegalMove("The report comes at the end of the shoe.")
        self.open("reader", heading="Your mistakes", text=list(_mistakes(report)) or ["None."])

    def on_screen_resume(self) -> None:
        if self._finished:
            self.guard_main_button()

    def on_screen_suspend(self) -> None:
        self._wants_to_sit = False

    def on_unmount(self) -> None:
        self._close_sitting()

    @property
    def _finished(self) -> bool:
        return self._sitting is not None and self._sitting[1].finished

    @property
    def _settings(self) -> CountSettings:
        return self.profile.preferences[CountSettings]

    @property
    def _rules(self) -> BlackjackRules:
        return rules_for_test(self.profile.table(Blackjack).rules, casino=self.as_in_casino)

    @property
    def _ramp(self) -> Ramp:
        return ramp_for_test(
            self._settings.bet_ramp, self._settings.method.system, self._rules.decks
        )

    def _next_shoe(self) -> list[Card] | None:
        method = self._settings.method
        return self.profile.coach.compute(
            shoe_for_test, self._rules, self._ramp, method, self._seed
        )

    def _close_sitting(self) -> None:
        if self._sitting:
            self._sitting[0].db.close()

    def _sit_at(self, shoe: list[Card]) -> tuple[OpenProfile, ShoeTest]:
        rules, ramp, method = self._rules, self._ramp, self._settings.method
        animation = self.as_in_casino or self.profile.settings.animation
        aside = self.profile.aside(
            coach="off", count=False, count_quiz=False, ramp=str(ramp), animation=animation
        )
        table = Table(aside.db, Blackjack, asdict(rules), stacked=shoe)
        aside.tables[Blackjack.NAME] = table
        opening = ramp.bet(method.count(table.view().next_shoe).value)
        table.set_bet(opening if rules.others else at_this_table(opening))
        return aside, ShoeTest(self.profile.coach, table, ramp, method)


class _TestTable(BlackjackScreen, inherit_bindings=False):
    """The real table, in a profile of its own."""

    COMMAND_LIST = tuple(
        command._replace(label="Pause") if command.action == "back" else command
        for command in BlackjackScreen.COMMAND_LIST
        if not command.action.startswith(_CLOSED)
    )

    def __init__(self, aside: OpenProfile, test: ShoeTest, *, as_in_casino: bool) -> None:
        self._aside, self._test, self._as_in_casino = aside, test, as_in_casino
        super().__init__(paint_table_top if as_in_casino else partial(_paint_table, test.ramp))
        if as_in_casino:
            self.shows_totals, self.animation.beat = False, _DEALERS_BEAT

    @property
    def profile(self) -> OpenProfile:
        return self._aside

    def heading(self) -> tuple[str, str]:
        return "The test", self.table.rules.summary()

    def farewell(self) -> str:
        return ""

    def prepare(self) -> None:
        """The coach is silent here."""

    def play(self, move: Deal | Action) -> None:
        with self._test.watching(move):
            super().play(move)

    async def action_key(self, key: str) -> None:
        """In a casino, no key hurries the dealer."""
        is_dealing = self._as_in_casino and self.view is not self.animation.now.view
        if not is_dealing or self.action_of(key) in ("back", "app.quit"):
            await super().action_key(key)

    def open_round(self, bets: tuple[int, ...]) -> None:
        if self._test.wants_count:
            self.app.push_screen(AskCount(self, self._test.method.system, self._say_count))
        else:
            super().open_round(bets)

    def action_back(self) -> None:
        self._test.clock.stop()
        self.app.pop_screen()

    def _say_count(self, said: float) -> None:
        self._test.say_count(said)
        if self._test.finished:
            self.app.pop_screen()
        else:
            self.remark = "Noted. Make your bet, and deal."
            self.guard_main_button()


def _tally(marks: list[Mark]) -> str:
    cost = sum(mark.cost for mark in marks)
    price = f", at a cost of {format_cost(cost)}" if cost else ""
    return f"{sum(mark.correct for mark in marks)} of {len(marks)} right{price}"


def _mistakes(report: Report) -> Iterator[Text]:
    for mark in sorted([*report.bets, *report.plays, *report.counts], key=lambda mark: mark.round):
        if not mark.correct:
            when = (f"Round {mark.round}. ", styles.DIM)
            yield [right_or_wrong(correct=False), when, *with_cards(mark.words, styles.TEXT)]


def _paint_table(ramp: str, canvas: Canvas, area: Region, frame: BlackjackFrame) -> Region:
    """The ramp takes the place of the coach and the chart."""
    table, strip = area.split_horizontal(-1)
    canvas.fill(strip, styles.PANEL)
    words = [("Keep the count, and bet by the ramp  ", styles.DIM), (ramp, styles.GOLD.bold)]
    canvas.line(strip, words, align="centre")
    return paint_table_top(canvas, table, frame)
