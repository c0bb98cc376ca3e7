"""Typing a count: in a drill, or in a box over the table."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from textual.geometry import Region

from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack.counting.count import CountSystem, format_count
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import BACK, QUIT, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, paint_buttons, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.question import Overlay, paint_box

_LONGEST = 3  # digits


def _asking(screen: Any) -> bool:
    return bool(screen.asking)


# For a screen that has an `entry`, passes it `action_edit`, and says when it is `asking`.
DIGITS: Final = Command("0 1 2 3 4 5 6 7 8 9", "edit('{}')", "Type", "Type the number", _asking)
SIGN: Final = Command(
    "minus plus,equals_sign", "edit({})", "Sign", "Give it a sign", _asking, args="-+"
)
HALF: Final[Command[Any]] = Command(
    "full_stop,comma,h",
    "edit('.')",
    "Half",
    "And a half",
    lambda screen: screen.asking and screen.entry.step < 1,
)
STEP: Final = Command("up down", "edit({})", "Step", "Step up or down", _asking, args="↑↓")
ERASE: Final = Command("backspace", "edit('⌫')", "Erase", "Erase a digit", _asking, Bar.NEVER)


class Entry:
    """A whole number or, with a step of 0.5, a number of halves."""

    def __init__(self, step: float = 1, *, signed: bool = True) -> None:
        self.step, self._signed = step, signed
        self._sign = self._digits = self._half = ""

    @property
    def text(self) -> str:
        return self._sign + self._digits + self._half

    def number(self) -> float:
        if not self._digits + self._half:
            raise IllegalMove("Type a number first.")
        return float(self.text)

    def edit(self, key: str) -> None:
        if key in "+-":
            self._sign = key
        elif key == ".":
            if self.step == 1:
                raise IllegalMove("This count has no halves.")
            self._half = ".5"  # so the 5 that may follow is not needed
        elif key in "↑↓":
            now = self.number() if self._digits + self._half else 0
            self._set(now + (self.step if key == "↑" else -self.step))
        elif key == "⌫":
            self._erase()
        elif not self._half:
            self._digits = (self._digits + key)[:_LONGEST]
        elif key == "0":
            self._digits, self._half = self._digits or "0", ""

    def _set(self, number: float) -> None:
        number = number if self._signed else max(number, 0)
        self._sign, self._digits = "-" * (number < 0), str(int(abs(number)))
        self._half = ".5" if number % 1 else ""

    def _erase(self) -> None:
        if self._half:
            self._half = ""
        elif self._digits:
            self._digits = self._digits[:-1]
        else:
            self._sign = ""


def paint_entry(canvas: Canvas, line: Region, typed: str) -> None:
    down, box, up = (centred(line, 7).translate((x, 0)) for x in (-8, 0, 8))
    canvas.line(box, f"{typed}_".center(7), styles.BLACK.on(styles.FACE).bold)
    for place, arrow in ((down, "↓"), (up, "↑")):
        canvas.line(place, arrow, styles.GOLD.bold, "centre")
        canvas.on_click(place, press(arrow))


def count_verdict(answer: float, count: float) -> Text:
    if answer == count:
        return [(f"✓ Right: the running count is {format_count(count)}.", styles.WIN.bold)]
    said = f"✗ The running count is {format_count(count)}, not {format_count(answer)}."
    return [(said, styles.LOSS.bold)]


class AskCount(Overlay[str]):
    COMMAND_LIST = (
        DIGITS,
        SIGN,
        HALF,
        STEP,
        ERASE,
        Command("enter,space", "answer", "Answer", "Give the answer"),
        BACK._replace(label="Skip"),
        QUIT._replace(bar=Bar.NEVER),
    )

    asking = True

    def __init__(
        self, below: CanvasScreen[Any], system: CountSystem, then: Callable[[float], object]
    ) -> None:
        super().__init__(below, _paint_question)
        self._then, self.entry = then, Entry(system.step)

    def frame(self) -> str:
        return self.entry.text

    def action_edit(self, key: str) -> None:
        self.entry.edit(key)

    def action_answer(self) -> None:
        self.close_and(partial(self._then, self.entry.number()))


def _paint_question(canvas: Canvas, area: Region, typed: str) -> None:
    inside = paint_box(canvas, area, "Keeping count?", 40, 7)
    canvas.line(row(inside, 1), "What is the running count?", align="centre")
    paint_entry(canvas, row(inside, 3), typed)
    paint_buttons(canvas, row(inside, 5), [Key("enter", "Answer")])
