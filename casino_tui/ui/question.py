"""Questions in the path of fast play. They are painted on the canvas, which is quickest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from textual.geometry import Region

from casino_tui.ui.canvas_screen import CanvasScreen, FrameT, Painter
from casino_tui.ui.commands import QUIT, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_keys
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.paint.surface import Scene

_WIDTH = 54


class Overlay(CanvasScreen[FrameT]):
    """A box over the screen that opened it, which shows through, faded."""

    def __init__(self, below: CanvasScreen[Any], painter: Painter[FrameT]) -> None:
        super().__init__(painter)
        self._below = below

    def scene(self) -> Scene:
        return partial(
            _paint_over, self._below.scene(), self._painter, self.frame(), self.key_bar()
        )

    def close_and(self, then: Callable[[], object]) -> None:
        """What follows is the doing of the screen below, which hears of any refusal."""
        self.app.pop_screen()
        with self._below.acting():
            then()


def paint_box(canvas: Canvas, area: Region, heading: str, width: int, height: int) -> Region:
    """Returns the room inside it."""
    return paint_panel(canvas, centred(area, width + 4, height + 2), heading, styles.GOLD)


class Question(Struct, frozen=True):
    heading: str
    text: Text
    yes: str = "Yes"
    no: str = "No"


class Confirm(Overlay[Question]):
    """Only `y` says yes, so that a key held down at the table cannot."""

    COMMAND_LIST = (
        Command("y", "yes", "Yes", "Go ahead", relabel=lambda screen: screen.frame().yes),
        Command("n,escape,l", "back", "No", "Do nothing", relabel=lambda screen: screen.frame().no),
        QUIT._replace(bar=Bar.NEVER),
    )

    def __init__(
        self, below: CanvasScreen[Any], question: Question, then: Callable[[], object]
    ) -> None:
        super().__init__(below, _paint_question)
        self._question, self._then = question, then
        self.guard_last_key()  # which may be `y` or `n` itself

    def frame(self) -> Question:
        return self._question

    def action_yes(self) -> None:
        self.close_and(self._then)


def _paint_question(canvas: Canvas, area: Region, question: Question) -> None:
    lines = wrap(question.text, _WIDTH)
    inside = paint_box(canvas, area, question.heading, _WIDTH + 2, len(lines) + 4)
    paint_lines(canvas, inset(inside, 1, 1), lines)
    answers = [Key("y", f"{question.yes} (y)"), Key("n", f"{question.no} (n)")]
    paint_buttons(canvas, row(inside, -2), answers)


def _paint_over(
    below: Scene, painter: Painter[FrameT], frame: FrameT, keys: Sequence[Key], canvas: Canvas
) -> None:
    below(canvas)
    canvas.fade()
    painter(canvas, inset(canvas.region, 0, 1), frame)
    paint_keys(canvas, keys)
