"""What a coached game supplies to the quiz screen."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Generic

from msgspec.structs import replace
from textual.geometry import Region, Size

from casino_tui.coach.advice import Advice, Alternative
from casino_tui.coach.tutor import AnyTutor
from casino_tui.core.money import Money
from casino_tui.engine.events import Decision
from casino_tui.engine.game import DecisionT
from casino_tui.engine.rules import Rules
from casino_tui.ui.commands import AnyCommand
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred, columns, inset, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.screen import CasinoScreen

_RULES_COLUMN = 34


class QuizPart(Generic[DecisionT]):
    """Its commands answer with the screen's `act(choice)`, or with `hold(slot)` and `answer`."""

    COMMAND_LIST: ClassVar[Sequence[AnyCommand]]  # each is open only while this game is asked
    TUTOR: ClassVar[AnyTutor]
    PROMPT: ClassVar[str]
    STRATEGY: ClassVar[str]  # what `look_up` shows
    RULES: ClassVar[str] = "Rules"  # what `choose_rules` changes

    def buttons(self, question: Advice[DecisionT]) -> Sequence[Key]:
        raise NotImplementedError

    def paint_cards(
        self,
        canvas: Canvas,
        area: Region,
        size: Size,
        question: Advice[DecisionT],
        held: Collection[int],
        chosen: Alternative | None,
    ) -> None:
        """The area has a row for captions under the cards."""
        raise NotImplementedError

    def look_up(self, screen: CasinoScreen, question: Advice[DecisionT]) -> None:
        """Open the strategy, with this question's place in it lit."""
        raise NotImplementedError

    # These suit rules that are a list of options.

    def paint_rules(
        self, canvas: Canvas, area: Region, question: Advice[DecisionT], stake: Money
    ) -> None:
        """What the answer depends on, in a panel."""
        paint_rule_list(
            canvas, paint_panel(canvas, area, "The table"), question.decision, self.TUTOR.IDLE_RULES
        )

    def choose_rules(
        self, screen: CasinoScreen, current: Callable[[], Rules], keep: Callable[[Rules], object]
    ) -> None:
        screen.open("rules", current=current, save=lambda **new: keep(replace(current(), **new)))


def paint_rule_list(
    canvas: Canvas, area: Region, decision: Decision, idle: Collection[str]
) -> None:
    """Those that can change an answer."""
    rules = decision.rules
    options = [option for option in rules.OPTIONS if option.name not in idle]
    across = min(max(area.width // _RULES_COLUMN, 1), 2)
    down = -(-len(options) // across)
    blocks = columns(centred(area, area.width, down), across)
    for place, option in enumerate(options):
        line = inset(row(blocks[place // down], place % down), 2 * (across - 1))
        value = [(option.show(getattr(rules, option.name)), styles.TEXT)]
        paint_pair(canvas, line, option.label, value, styles.DIM)
