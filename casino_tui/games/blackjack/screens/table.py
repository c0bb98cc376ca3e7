"""The blackjack table."""

from time import monotonic

from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.bets import ramp_bets
from casino_tui.games.blackjack.coach.grading import COUNT
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.screens.ask_count import AskCount, count_verdict
from casino_tui.games.blackjack.screens.chart_grid import Grid
from casino_tui.games.blackjack.screens.frame import BlackjackFrame, CountPanel, celebration_time
from casino_tui.games.blackjack.screens.painter import paint_table
from casino_tui.games.blackjack.screens.plays import PLAY_COMMANDS, buttons_for
from casino_tui.games.blackjack.screens.status import status
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.hands import may_sit_out
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView, Phase
from casino_tui.games.blackjack.strategy.chart import cell_for
from casino_tui.ui.canvas_screen import Painter
from casino_tui.ui.commands import MORE_OR_LESS, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WIDE, AnyAdvice
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Text, runs
from casino_tui.ui.tables.coach_panel import COACHING, CoachedTable, CoachPanel
from casino_tui.ui.tables.table_screen import DEAL, LEAVING, RULES, between_rounds

_BET_STEPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500)
_QUIZ_EVERY = 5  # rounds
_TYPING_PAUSE = 1.5  # seconds


class BlackjackScreen(
    CoachedTable[BlackjackRules, Action, BlackjackView, PlayDecision, BlackjackFrame]
):
    COMMAND_LIST = (
        DEAL,
        Command(
            "w",
            "sit_out",
            "Sit out",
            "Watch the others play a round",
            lambda screen: between_rounds(screen) and screen.table.rules.others > 0,
        ),
        *PLAY_COMMANDS,
        Command(MORE_OR_LESS, "raise_bet({})", "Bet", "Change the bet", between_rounds),
        Command(
            "0 1 2 3 4 5 6 7 8 9", "type_bet({})", "Type", "Type a bet", between_rounds, Bar.NEVER
        ),
        Command("backspace", "erase_digit", "Erase", "", between_rounds, Bar.NEVER),
        Command(
            "right,tab left",
            "move_seat({})",
            "Seat",
            "Choose a seat to bet at",
            lambda screen: between_rounds(screen) and screen.table.rules.seats > 1,
        ),
        RULES._replace(help="Table rules, seats and other players"),
        *COACHING,
        Command("b", "chart", "Chart", "Basic strategy for this table", bar=Bar.IF_ROOM),
        Command("k", "count", "Count", "Show or hide the count", bar=Bar.IF_ROOM, subject=COUNTING),
        *LEAVING,
    )
    RULES_HELP = (
        "Come closer to 21 than the dealer without going over. Pictures count 10, and an ace 1 or "
        "11. A win pays even money. A blackjack, an ace and a ten as your first two cards, pays "
        "more. With a hole card, the dealer checks for one before you play; with none, you find "
        "out afterwards.",
        "Double: bet as much again, and take one card only. Split: play two cards of equal value "
        "as two hands, for a second bet; most tables give split aces one card each. Surrender: "
        "give up half the bet, as your first move. Insurance, offered against an ace, costs half "
        "the bet and pays 2 to 1 if the dealer has blackjack.",
    )

    def __init__(self, painter: Painter[BlackjackFrame] = paint_table) -> None:
        super().__init__(Blackjack, painter)
        self.coach = CoachPanel(self, spoilers=lambda: self._counting.count)
        self.shows_totals = True
        self._seat = 0  # the one whose bet is being set
        self._typed = self._typing = 0  # the digits of a bet, which a pause or another key ends
        self._typed_at = 0.0
        self._since_quiz = 0
        self._new_bets = False
        self._open_decision: PlayDecision | None = None
        self._decision_at: object = None  # the frame for which that was worked out

    @property
    def open_plays(self) -> tuple[Action, ...]:
        """None while cards are being dealt: they would tell how the deal ends."""
        decision = None if self.animation.is_behind else self._decision
        return decision.allowed if decision else ()

    @property
    def even_money(self) -> bool:
        return self.view.even_money

    def frame(self) -> BlackjackFrame:
        view, coach = self.view, self.coach.frame()
        shows_count, method = self._counting.count, self._counting.method
        return BlackjackFrame(
            view,
            self.table.bets,
            self._seat,
            self._buttons(),
            CountPanel(method.count(view.unseen), self._next_edge()) if shows_count else None,
            coach,
            self._chart(coach.in_focus) if self.app.size.width >= WIDE else None,
            self.animation.celebration,
            self._new_bets,
            self.shows_totals,
        )

    def play(self, move: Deal | Action) -> None:
        before = _turn(self.animation.now.view)
        super().play(move)
        self._new_bets = False
        now = self.animation.now.view
        if isinstance(move, Action) and self.table.in_round and _turn(now) != before:
            self.guard_last_key("Press again.")

    def stop_repeat(self, advice: str) -> None:
        """The advice follows the status, which tells of the hand that is waiting."""
        self.remark = ""
        if advice:
            self.before_action()
            self.remark = [*runs(self.status()), (f" {advice}", styles.GOLD.bold)]

    def celebration_for(self, view: BlackjackView) -> float:
        return celebration_time(view)

    def before_action(self) -> None:
        super().before_action()
        self._typed, self._typing = self._typing, 0

    def action_deal(self) -> None:
        self.open_round(self.table.bets)

    def action_sit_out(self) -> None:
        self.open_round((0,) * self.table.rules.seats)

    def open_round(self, bets: tuple[int, ...]) -> None:
        settings = self._counting
        if self.table.in_round:
            moves = ", ".join(f"{key.keys} {key.label.lower()}" for key in self._buttons())
            raise IllegalMove(f"Choose a move: {moves}.")
        self._since_quiz += settings.count_quiz and not settings.count
        if self._since_quiz > _QUIZ_EVERY and not self.view.shuffle_due:
            self._since_quiz = 0
            self.app.push_screen(AskCount(self, settings.method.system, self._check_count))
        else:
            self.profile.coach.cancel_computing()
            if any(bets) or self.table.rules_differ:
                super().action_deal()
            else:  # watching is free, even to a player who is broke
                self.play(Deal(bets))

    def action_act(self, action: str) -> None:
        self.coach.decide(Action(action), action)

    def action_raise_bet(self, direction: int) -> None:
        bet = self.table.bets[self._seat]
        steps = sorted({*_BET_STEPS, *ramp_bets(self._counting.ramp)})
        further = [step for step in steps[::direction] if (step - bet) * direction > 0]
        self._set_bet(further[0] if further else bet + direction)

    def action_type_bet(self, digit: int) -> None:
        goes_on = monotonic() - self._typed_at < _TYPING_PAUSE
        self._type_bet(10 * self._typed * goes_on + digit)

    def action_erase_digit(self) -> None:
        self._type_bet(self.table.bets[self._seat] // 10)

    def action_move_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % self.table.rules.seats
        self._new_bets = not self.table.in_round

    def action_chart(self) -> None:
        self.table.mark_hinted()
        self.open("chart", rules=self.view.rules, decision=self._decision)

    def action_count(self) -> None:
        self.profile.change_settings(count=not self._counting.count)

    def open_rules(self) -> None:
        self._seat = 0
        super().open_rules()

    def status(self) -> Text:
        return status(self.view, totals=self.shows_totals)

    def on_resize(self) -> None:
        self.redraw()  # the chart may have found room

    def _set_bet(self, credits: int) -> None:
        self.table.set_bet(credits, self._seat)
        self._new_bets = True

    def _type_bet(self, digits: int) -> None:
        self._set_bet(digits if may_sit_out(self.table.rules) else max(digits, 1))
        self._typing, self._typed_at = digits, monotonic()

    @property
    def _counting(self) -> CountSettings:
        return self.profile.preferences[CountSettings]

    @property
    def _decision(self) -> PlayDecision | None:
        """Each command asks for it on every key, so it is worked out once a move."""
        if self._decision_at is not self.animation.now:
            self._open_decision = self.table.decision()
            self._decision_at = self.animation.now
        return self._open_decision

    def _buttons(self) -> list[Key]:
        return buttons_for(self.open_plays, even_money=self.even_money)

    def _next_edge(self) -> str:
        if self.view.phase is not Phase.BETTING or self.table.rules_differ:
            return "–"
        edge = self.profile.coach.compute(analysis.edge, self.table.rules, self.view.next_shoe)
        return "…" if edge is None else f"{edge:+.2%}"

    def _chart(self, advice: AnyAdvice | None) -> Grid | None:
        """A square is lit only for a decision that is past, or has had its hint."""
        if (chart := self.profile.coach.compute(analysis.chart_steps, self.view.rules)) is None:
            return None
        coach, asked, indices = self.profile.coach, advice.decision if advice else None, None
        if coach.grading[Blackjack.NAME] == COUNT:
            indices = coach.compute(analysis.taught_steps, self.view.rules, self._counting.method)
        if isinstance(asked, PlayDecision) and not asked.is_insurance:
            return Grid(chart, cell_for(asked), indices)
        return Grid(chart, None, indices)

    def _check_count(self, answer: float) -> None:
        self.remark = count_verdict(answer, self._counting.method.count(self.view.unseen).running)


def _turn(view: BlackjackView) -> tuple[Phase, list[bool]]:
    """What is being asked, and of which hand. A hit leaves it as it was, but a split does not."""
    return view.phase, [hand.active for hand in view.hands]
