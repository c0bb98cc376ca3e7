"""A dialog that asks for a count."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.geometry import Region

from casino_tui.games.blackjack.counting import format_count
from casino_tui.ui.commands import BACK, QUIT, Bar, Command
from casino_tui.ui.felt import Felt
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.question import Overlay, paint_box


def count_verdict(answer: int, count: int) -> Text:
    if answer == count:
        return [(f"✓ Right: the running count is {format_count(count)}.", ink.WIN.bold)]
    said = f"✗ The running count is {format_count(count)}, not {format_count(answer)}."
    return [(said, ink.LOSS.bold)]


class AskCount(Overlay[str]):
    COMMAND_LIST = (
        Command("0 1 2 3 4 5 6 7 8 9", "type({})", "Type", "Type the count"),
        Command("minus plus,equals_sign", "sign({})", "Sign", "Give it a sign", args="-+"),
        Command("backspace", "erase", "Erase", "Erase a digit", bar=Bar.NEVER),
        Command("up down", "step({})", "Step", "Step the count", args=(1, -1)),
        Command("enter,space", "answer", "Answer", "Give the answer"),
        BACK._replace(label="Skip"),
        QUIT._replace(bar=Bar.NEVER),
    )

    def __init__(self, below: Felt[Any], then: Callable[[int], object]) -> None:
        super().__init__(below, _paint_question)
        self._then = then
        self._sign = self._digits = ""

    def frame(self) -> str:
        return self._sign + self._digits

    def action_type(self, digit: int) -> None:
        self._digits = f"{self._digits}{digit}"[:3]

    def action_sign(self, sign: str) -> None:
        self._sign = sign

    def action_erase(self) -> None:
        self._sign, self._digits = self._sign if self._digits else "", self._digits[:-1]

    def action_step(self, by: int) -> None:
        count = self._count + by
        self._sign, self._digits = "-" if count < 0 else "", str(abs(count))

    def action_answer(self) -> None:
        if self._digits:
            self.close_and(partial(self._then, self._count))

    @property
    def _count(self) -> int:
        return int(self._sign + (self._digits or "0"))


def _paint_question(canvas: Canvas, area: Region, typed: str) -> None:
    inside = paint_box(canvas, area, "Keeping count?", 40, 7)
    canvas.line(row(inside, 1), "What is the running count?", align="centre")
    down, box, up = (centred(row(inside, 3), 7).translate((x, 0)) for x in (-8, 0, 8))
    canvas.line(box, f"{typed}_".center(7), ink.BLACK.on(ink.FACE).bold)
    for place, arrow in ((down, "↓"), (up, "↑")):
        canvas.line(place, arrow, ink.GOLD.bold, "centre")
        canvas.on_click(place, press(arrow))
    paint_buttons(canvas, row(inside, 5), [Key("enter", "Answer")])
