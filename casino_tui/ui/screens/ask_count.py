"""A dialog that asks for a count."""

from collections.abc import Callable, Sequence

from casino_tui.coach.counting.count import format_count
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.screens.dialogs import Dialog
from casino_tui.ui.screens.page import Page, bind


def count_verdict(answer: int, count: int) -> Text:
    if answer == count:
        return [(f"✓ Right: the running count is {format_count(count)}.", ink.WIN.bold)]
    said = f"✗ The running count is {format_count(count)}, not {format_count(answer)}."
    return [(said, ink.LOSS.bold)]


class AskCount(Dialog):
    BINDINGS = [
        *(bind(digit, f"type('{digit}')") for digit in "0123456789"),
        bind("minus", "sign('-')"),
        bind("plus,equals_sign", "sign('+')"),
        bind("backspace", "erase"),
        bind("up", "step(1)"),
        bind("down", "step(-1)"),
        bind("enter,space", "answer"),
    ]

    def __init__(self, below: Page, then: Callable[[int], object]) -> None:
        super().__init__(below, "Keeping count?")
        self._then = then
        self._sign = self._digits = ""

    def keys(self) -> Sequence[Key]:
        typing = [Key("0-9", "Type"), Key("-", "Minus"), Key("↑/↓", "Step")]
        return [*typing, Key("enter", "Answer"), Key("esc", "Skip")]

    def paint_box(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, 40, 7)
        canvas.line(row(inside, 1), "What is the running count?", align="centre")
        down, typed, up = (centred(row(inside, 3), 7).translate((x, 0)) for x in (-8, 0, 8))
        canvas.line(typed, f"{self._sign}{self._digits}_".center(7), ink.BLACK.on(ink.FACE).bold)
        for place, arrow in ((down, "↓"), (up, "↑")):
            canvas.line(place, arrow, ink.GOLD.bold, "centre")
            canvas.on_click(place, press(arrow))
        paint_buttons(canvas, row(inside, 5), [Key("enter", "Answer")])

    def action_type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:3]

    def action_sign(self, sign: str) -> None:
        self._sign = sign

    def action_erase(self) -> None:
        self._sign, self._digits = self._sign if self._digits else "", self._digits[:-1]

    def action_step(self, by: int) -> None:
        count = self._count + by
        self._sign, self._digits = "-" if count < 0 else "", str(abs(count))

    def action_answer(self) -> None:
        if self._digits:
            self.app.pop_screen()
            self._then(self._count)

    @property
    def _count(self) -> int:
        return int(self._sign + (self._digits or "0"))
