"""A blackjack play, as a question in a drill."""

from collections.abc import Collection, Sequence

from textual.geometry import Region, Size

from casino_tui.coach.advice import Advice, Alternative
from casino_tui.core.money import Money
from casino_tui.games.blackjack.coach.tutor import TUTOR
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.screens.hands import worth
from casino_tui.games.blackjack.screens.plays import PLAY_COMMANDS, buttons_for
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_fan
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_panel
from casino_tui.ui.screen import CasinoScreen
from casino_tui.ui.tables.quiz_part import QuizPart, paint_rule_list


class PlayPart(QuizPart[PlayDecision]):
    COMMAND_LIST = tuple(command._replace(relabel=None) for command in PLAY_COMMANDS)
    TUTOR = TUTOR
    PROMPT = "What is the best play?"
    STRATEGY = "Chart"

    def buttons(self, question: Advice[PlayDecision]) -> Sequence[Key]:
        return buttons_for(question.decision.allowed, even_money=question.decision.is_even_money)

    def paint_cards(
        self,
        canvas: Canvas,
        area: Region,
        size: Size,
        question: Advice[PlayDecision],
        held: Collection[int],
        chosen: Alternative | None,
    ) -> None:
        decision = question.decision
        split = " after a split" if decision.hands > 1 else ""
        pair = ", a pair" if Action.SPLIT in decision.allowed else ""
        dealer = (decision.up, None) if decision.rules.peeks else (decision.up,)
        sides = (
            (decision.cards, f"You have {worth(decision.cards, live=True)}{pair}{split}"),
            (dealer, f"Dealer shows {worth([decision.up], live=True)}"),
        )
        halves = columns(centred(area, min(area.width, max(5 * size.width, 64))), 2)
        for half, (cards, caption) in zip(halves, sides, strict=True):
            paint_fan(canvas, half.shrink((0, 0, 1, 0)), cards, size)
            canvas.line(row(half, -1), caption, styles.TEXT.bold, "centre")

    def paint_rules(
        self, canvas: Canvas, area: Region, question: Advice[PlayDecision], stake: Money
    ) -> None:
        title = "The table" if question.situation.note else "Off the top of a fresh shoe"
        paint_rule_list(
            canvas, paint_panel(canvas, area, title), question.decision, TUTOR.IDLE_RULES
        )

    def look_up(self, screen: CasinoScreen, question: Advice[PlayDecision]) -> None:
        asked = question.decision
        screen.open("chart", rules=asked.rules, decision=asked, method=Method.parse(asked.method))


QUIZ = PlayPart()
