"""The blackjack table."""

from collections.abc import Sequence
from time import monotonic
from typing import Any

from textual.geometry import Region, Size

from casino_tui.coach.blackjack import analysis
from casino_tui.coach.counting import count as counting
from casino_tui.games.blackjack.actions import Action, PlayDecision
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.blackjack.view import BlackjackView, Phase
from casino_tui.games.game import IllegalMove
from casino_tui.play.table import Table
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import largest_that_fits, paint_outline
from casino_tui.ui.paint.geometry import centred, columns, row, stack
from casino_tui.ui.screens.ask_count import AskCount, count_verdict
from casino_tui.ui.screens.chart import ChartScreen
from casino_tui.ui.screens.coached import CoachedScreen
from casino_tui.ui.screens.options import OptionsDialog
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING
from casino_tui.ui.widgets import blackjack_felt as felt
from casino_tui.ui.widgets.blackjack_hands import CAPTION_ROWS, paint_seat
from casino_tui.visit import Visit

_CHIPS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500)
_QUIZ_EVERY = 5  # rounds
_TYPING_PAUSE = 1.5  # seconds


class BlackjackScreen(CoachedScreen[Action, BlackjackView]):
    BINDINGS = [
        bind("space,enter", "deal"),
        *(bind(key, f"act('{action}')") for action, key in felt.ACTION_KEYS.items()),
        bind("plus,equals_sign,up", "raise_bet(1)"),
        bind("minus,down", "raise_bet(-1)"),
        *(bind(str(digit), f"type_bet({digit})") for digit in range(10)),
        bind("backspace", "erase_digit"),
        bind("left", "move_seat(-1)"),
        bind("right,tab", "move_seat(1)"),
        bind("b", "chart"),
        bind("k", "count"),
    ]
    VALUES_ARE = "What is won or lost for each credit bet, on average."
    KEYS_HELP = (
        ("space", "Deal (or enter)"),
        ("h s", "Hit, or stay"),
        ("d p r", "Double, split, surrender"),
        ("y n", "Take insurance, or not"),
        ("+ -", "Change the bet, or type it"),
        ("← →", "Choose a seat to bet at"),
        ("t", "Table rules and seats"),
        ("c", "Hint: each move's value"),
        ("b", "Basic strategy chart"),
        ("v", "Review the last decision"),
        ("k", "Show or hide the count"),
    )
    RULES_HELP = (
        "Come closer to 21 than the dealer without going over. Pictures count 10, and an ace 1 or "
        "11. A win pays even money. A blackjack, an ace and a ten as your first two cards, pays "
        "more. The dealer checks for one before you play.",
        "Double: bet as much again, and take one card only. Split: play two cards of equal value "
        "as two hands, for a second bet; split aces get one card each. Surrender: give up half "
        "the bet, as your first move. Insurance, offered against an ace, costs half the bet and "
        "pays 2 to 1 if the dealer has blackjack.",
    )

    def __init__(self, visit: Visit, table: Table[Any, Action, BlackjackView]) -> None:
        super().__init__(visit, table)
        self._seat = 0  # the one whose bet is being set
        self._typed = self._typing = 0  # the digits of a bet, which a pause or another key ends
        self._typed_at = 0.0
        self._since_quiz = 0

    def before_action(self) -> None:
        super().before_action()
        self._typed, self._typing = self._typing, 0

    def action_deal(self) -> None:
        settings = self.visit.settings
        if self.table.in_round:
            moves = ", ".join(f"{key.keys} {key.label.lower()}" for key in self._plays())
            raise IllegalMove(f"Choose a move: {moves}.")
        self._since_quiz += settings.count_quiz and not settings.count
        if self._since_quiz > _QUIZ_EVERY and not self.view.shuffle_due:
            self._since_quiz = 0
            AskCount(self, self._check_count).open()
        else:
            self.visit.coach.cancel_computing()
            self.deal()

    def action_act(self, action: str) -> None:
        self.decide(Action(action), action)

    def action_raise_bet(self, direction: int) -> None:
        bet = self.table.bets[self._seat]
        further = [chip for chip in _CHIPS[::direction] if (chip - bet) * direction > 0]
        self.table.set_bet(further[0] if further else bet + direction, self._seat)

    def action_type_bet(self, digit: int) -> None:
        goes_on = monotonic() - self._typed_at < _TYPING_PAUSE
        self._type_bet(10 * self._typed * goes_on + digit)

    def action_erase_digit(self) -> None:
        self._type_bet(self.table.bets[self._seat] // 10)

    def action_move_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % self.table.rules.seats

    def action_chart(self) -> None:
        self.table.mark_hinted()
        decision = self.table.decision()
        at_hand = decision if isinstance(decision, PlayDecision) else None
        self.app.push_screen(ChartScreen(self.visit, self.view.rules, at_hand))

    def action_count(self) -> None:
        self.visit.change_settings(count=not self.visit.settings.count)

    def open_rules(self) -> None:
        self._seat = 0
        rules = self.table.rules
        OptionsDialog(self, "Table rules", rules, self.change_rules, self._house_edge).open()

    def keys(self) -> Sequence[Key]:
        extras = [Key("b", "Chart", spare=True), Key("k", "Count", spare=True)]
        if self.view.phase is Phase.DEALING:  # the keys to come would tell how the deal ends
            return [*extras, *LEAVING]
        if self.table.in_round:
            return [*self._plays(), *self.coach_keys(), *extras, *LEAVING]
        seat = [Key("→/←", "Seat")] if self.table.rules.seats > 1 else []
        betting = [Key("space", "Deal"), Key("+/-", "Bet"), *seat, Key("t", "Rules")]
        return [*betting, *self.coach_keys(), *extras, *LEAVING]

    def status(self) -> Text:
        return felt.status(self.view)

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        view = self.view
        size = largest_that_fits(area.width // view.rules.seats - 12, (area.height - 9) // 2)
        seat_rows = max(size.height + CAPTION_ROWS + 1, 8)
        dealer, motto, seats, buttons = stack(area, size.height + 1, 1, seat_rows, 1, most_gap=1)
        felt.paint_dealer(canvas, centred(dealer, area.width - 2 * felt.CORNER), view, size)
        canvas.line(motto, view.notice or felt.motto(view.rules), ink.DIM, "centre")
        for seat, place in enumerate(columns(seats, view.rules.seats)):
            self._paint_seat(canvas, place, seat, size)
        if view.phase is Phase.BETTING:
            paint_buttons(canvas, buttons, [Key("space", "Deal")])
        elif not self.animating:
            paint_buttons(canvas, buttons, self._plays(), gold=len(Action))

        felt.paint_shoe(canvas, area, view)
        if self.visit.settings.count:
            felt.paint_count(canvas, area, counting.count_of(view), self._next_edge())
        rows = len(self._plays()) + 2
        self.paint_hint(canvas, Region(area.right - felt.CORNER, area.y, felt.CORNER, rows))

    def _type_bet(self, digits: int) -> None:
        self.table.set_bet(max(digits, 1), self._seat)
        self._typing, self._typed_at = digits, monotonic()

    def _paint_seat(self, canvas: Canvas, area: Region, seat: int, size: Size) -> None:
        hands = [hand for hand in self.view.hands if hand.seat == seat]
        if hands:
            paint_seat(canvas, area, hands, size)
        else:
            paint_outline(canvas, centred(area, size.width).x, area.y, size)
        if self.view.phase is not Phase.BETTING or seat >= len(self.table.bets):
            return
        bet = f"Bet {self.table.bets[seat]}"
        # Four listed hands fill the seat, so its bet goes on the row after it.
        line = row(area, area.height if len(hands) == 4 and area.width < 52 else -1)
        canvas.on_click(area.union(line), f"move_seat({seat - self._seat})")
        if seat == self._seat:
            paint_stepper(canvas, centred(line, len(bet) + 8).x, line.y, bet)
        else:
            canvas.line(line, bet, ink.DIM, "centre")

    def _plays(self) -> list[Key]:
        decision = self.table.decision()
        allowed = decision.allowed if isinstance(decision, PlayDecision) else ()
        return felt.action_keys(allowed, even_money=self.view.even_money)

    def _next_edge(self) -> str:
        if self.view.phase is not Phase.BETTING or self.table.rules_differ:
            return "–"
        edge = self.visit.coach.compute(
            analysis.edge, self.table.rules, counting.shoe_ahead(self.view)
        )
        return "…" if edge is None else f"{edge:+.2%}"

    def _house_edge(self, rules: BlackjackRules) -> list[Run]:
        edge = self.visit.coach.compute(analysis.edge, rules)
        figure = "…    " if edge is None else f"{-edge:.2%}"
        return [("House edge with perfect play  ", ink.TEXT), (figure, ink.GOLD.bold)]

    def _check_count(self, answer: int) -> None:
        self.remark = count_verdict(answer, counting.count_of(self.view).running)


SCREEN = BlackjackScreen
