"""A drill of holds."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.coach.drills.drill import Drill
from casino_tui.games.video_poker.view import HoldDecision
from casino_tui.ui.commands import MAIN, Command
from casino_tui.ui.drills.scorecard import DrillFrame, QuestionPainters
from casino_tui.ui.drills.screen import GOING_ON, DrillScreen
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.panel import paint_panel
from casino_tui.ui.tables.advice import AnyAdvice
from casino_tui.ui.tables.video_poker.hands import paint_holdable
from casino_tui.ui.tables.video_poker.pay_table import paint_pays


class HoldDrill(DrillScreen):
    COMMAND_LIST = (
        Command("1 2 3 4 5", "hold({})", "Hold", "Hold a card, or let it go", lambda s: s.asking),
        *GOING_ON[:1],
        Command(MAIN, "answer", "Answer", "Answer with the cards held", lambda s: s.asking),
        *GOING_ON[1:],
    )
    PROMPT = "Hold cards with 1 to 5, then press space."

    def __init__(self, drill: Drill) -> None:
        super().__init__(drill, QuestionPainters(_paint_cards, _paint_pays))

    def answer_buttons(self) -> Sequence[Key]:
        return [Key("space", "Answer")]

    def action_hold(self, slot: int) -> None:
        if self.asking:
            self.held ^= {slot}

    def action_answer(self) -> None:
        self.drill.answer(_decision(self.drill.question_now()).choice(self.held))
        self.held = frozenset()


def _paint_cards(
    canvas: Canvas, area: Region, question: AnyAdvice, frame: DrillFrame, size: Size
) -> None:
    decision, held = _decision(question), frame.held
    if frame.answer:
        held = frozenset(map(decision.cards.index, question.option(frame.answer.choice).cards))
    wild = decision.rules.table.wild_slots(decision.cards)
    paint_holdable(canvas, area, decision.cards, size, held, numbered=not frame.answer, wild=wild)


def _paint_pays(canvas: Canvas, area: Region, question: AnyAdvice) -> None:
    decision = _decision(question)
    inside = paint_panel(canvas, area, f"Pays for a bet of {decision.coins}", paper=ink.GLASS)
    paint_pays(canvas, inside, decision.rules.table, decision.coins)


def _decision(question: AnyAdvice) -> HoldDecision:
    assert isinstance(question.decision, HoldDecision)
    return question.decision
