"""What a coached game supplies to the quiz screen."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Generic

from textual.geometry import Region, Size

from casino_tui.coach.advice import Advice, Alternative
from casino_tui.coach.questions import DecisionT
from casino_tui.games.rules import Rules
from casino_tui.ui.commands import Command
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.screen import CasinoScreen


class QuizPart(Generic[DecisionT]):
    """Its commands answer with the screen's `act(choice)`, or with `hold(slot)` and `answer`."""

    COMMAND_LIST: ClassVar[Sequence[Command]]  # each is open only while this game is asked
    PROMPT: ClassVar[str]
    STRATEGY: ClassVar[str]  # what `look_up` shows
    RULES: ClassVar[str]  # what `choose_rules` changes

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

    def paint_rules(self, canvas: Canvas, area: Region, question: Advice[DecisionT]) -> None:
        """What the answer depends on, in a panel."""
        raise NotImplementedError

    def look_up(self, screen: CasinoScreen, question: Advice[DecisionT]) -> None:
        """Open the strategy, with this question's place in it lit."""
        raise NotImplementedError

    def choose_rules(
        self, screen: CasinoScreen, current: Callable[[], Rules], keep: Callable[[Rules], object]
    ) -> None:
        raise NotImplementedError
