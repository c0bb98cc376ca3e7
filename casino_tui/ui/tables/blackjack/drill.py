"""A drill of blackjack plays."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.coach.drills.drill import Drill
from casino_tui.games.blackjack.actions import Action, PlayDecision
from casino_tui.games.blackjack.rules import NOT_OF_PLAY
from casino_tui.games.game import IllegalMove
from casino_tui.ui.commands import Command
from casino_tui.ui.drills.scorecard import DrillFrame, QuestionPainters
from casino_tui.ui.drills.screen import GOING_ON, DrillScreen
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_fan
from casino_tui.ui.paint.geometry import centred, columns, inset, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.tables.advice import AnyAdvice
from casino_tui.ui.tables.blackjack.hands import worth
from casino_tui.ui.tables.blackjack.plays import PLAY_COMMANDS, buttons_for


class PlayDrill(DrillScreen):
    COMMAND_LIST = (
        *PLAY_COMMANDS,
        Command(
            "b", "chart", "Chart", "The chart, once answered", lambda screen: not screen.asking
        ),
        *GOING_ON,
    )
    PROMPT = "What is the best play?"

    even_money = False

    def __init__(self, drill: Drill) -> None:
        super().__init__(drill, QuestionPainters(_paint_cards, _paint_rules))

    @property
    def open_plays(self) -> tuple[Action, ...]:
        question = self.drill.question() if self.asking else None
        return _decision(question).allowed if question else ()

    def answer_buttons(self) -> Sequence[Key]:
        return buttons_for(self.open_plays)

    def action_act(self, action: str) -> None:
        if not self.asking:
            return
        if action not in _decision(self.drill.question_now()).allowed:
            raise IllegalMove("That is not one of the choices here.")
        self.drill.answer(action)

    def action_chart(self) -> None:
        if self.asking:
            raise IllegalMove("Answer first, and then look it up.")
        decision = _decision(self.drill.answers[-1].advice)
        self.open("chart", rules=decision.rules, decision=decision)


def _paint_cards(
    canvas: Canvas, area: Region, question: AnyAdvice, _: DrillFrame, size: Size
) -> None:
    decision = _decision(question)
    split = " after a split" if decision.hands > 1 else ""
    pair = ", a pair" if Action.SPLIT in decision.allowed else ""
    sides = (
        (decision.cards, f"You have {worth(decision.cards, live=True)}{pair}{split}"),
        ((decision.up, None), f"Dealer shows {worth([decision.up], live=True)}"),
    )
    halves = columns(centred(area, min(area.width, 6 * size.width)), 2)
    for half, (cards, caption) in zip(halves, sides, strict=True):
        paint_fan(canvas, half.shrink((0, 0, 1, 0)), cards, size)
        canvas.line(row(half, -1), caption, ink.TEXT.bold, "centre")


def _paint_rules(canvas: Canvas, area: Region, question: AnyAdvice) -> None:
    rules = question.decision.rules
    options = [option for option in rules.OPTIONS if option.name not in NOT_OF_PLAY]
    title = question.situation.note or "Off the top of a fresh shoe"
    halves = columns(paint_panel(canvas, area, title), 2)
    for place, option in enumerate(options):
        line = inset(row(halves[place // 5], 1 + place % 5), 4)
        paint_pair(canvas, line, option.label, option.show(getattr(rules, option.name)), ink.DIM)


def _decision(question: AnyAdvice) -> PlayDecision:
    assert isinstance(question.decision, PlayDecision)
    return question.decision
