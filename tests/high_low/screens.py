from casino_tui.ui.commands import Command
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.card import MEDIUM, paint_fan
from casino_tui.ui.tables.coach_panel import COACHING, CoachedTable, CoachPanel
from casino_tui.ui.tables.quiz_part import QuizPart
from casino_tui.ui.tables.sidebar import paint_sidebar
from casino_tui.ui.tables.table_screen import DEAL, LEAVING
from tests.high_low.coach import TUTOR
from tests.high_low.state import HighLow

_CALLS = (
    Command("up", "act('higher')", "Higher", "Call higher"),
    Command("down", "act('lower')", "Lower", "Call lower"),
)


def _paint(canvas, area, frame):
    cards, coach = frame
    paint_fan(canvas, paint_sidebar(canvas, area, coach).table, cards or [None], MEDIUM)


class HighLowScreen(CoachedTable):
    COMMAND_LIST = (DEAL, *_CALLS, *COACHING, *LEAVING)

    def __init__(self):
        super().__init__(HighLow, _paint)
        self.coach = CoachPanel(self)

    def frame(self):
        return self.view, self.coach.frame()

    def action_act(self, call):
        self.coach.decide(call, call)


class CallPart(QuizPart):
    COMMAND_LIST, TUTOR = _CALLS, TUTOR
    PROMPT, STRATEGY = "Higher or lower?", "Rule"

    def buttons(self, question):
        return [Key(command.shown, command.label) for command in _CALLS]

    def paint_cards(self, canvas, area, size, question, held, chosen):
        paint_fan(canvas, area, question.decision.cards, size)

    def look_up(self, screen, question):
        screen.open("reader", heading="The rule", text=["Call higher under an 8."])


QUIZ = CallPart()
