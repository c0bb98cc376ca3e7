"""Boxes that open over a page: a question, and a sheet of text."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_keys
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.screens.page import Page, bind


class Dialog(Page):
    WHEEL_MOVES = True

    def __init__(self, below: Page, heading: str) -> None:
        super().__init__(below.visit)
        self._below = below
        self._heading = heading

    def open(self) -> None:
        self._below.app.push_screen(self)

    def paint(self, canvas: Canvas) -> None:
        self._below.paint(canvas)
        canvas.fade()
        self.paint_box(canvas)
        paint_keys(canvas, self.keys())

    def paint_box(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def frame(self, canvas: Canvas, width: int, height: int) -> Region:
        """Paint a box with this much room inside, or as much as there is. Returns the room."""
        room = canvas.region.shrink((0, 0, 1, 0))
        box = centred(room, width + 4, min(height + 2, room.height))
        return paint_panel(canvas, box, self._heading, ink.GOLD)


class Confirm(Dialog):
    """A question. Only `y` says yes, so that a key held down at the table cannot."""

    BINDINGS = [bind("y", "yes"), bind("n", "back")]

    def __init__(
        self,
        below: Page,
        heading: str,
        question: Text,
        then: Callable[[], object],
        *,
        yes: str = "Yes",
        no: str = "No",
    ) -> None:
        super().__init__(below, heading)
        self._question, self._then = question, then
        self._answers = [Key("y", yes), Key("n", no)]

    def keys(self) -> Sequence[Key]:
        return self._answers

    def paint_box(self, canvas: Canvas) -> None:
        lines = wrap(self._question, 54)
        inside = self.frame(canvas, 56, len(lines) + 4)
        paint_lines(canvas, inset(inside, 1, 1), lines)
        buttons = [Key(key.keys, f"{key.label} ({key.keys})") for key in self._answers]
        paint_buttons(canvas, row(inside, -2), buttons)

    def action_yes(self) -> None:
        self.app.pop_screen()
        self._then()


class Sheet(Dialog):
    """Lines to read, which scroll if there are too many."""

    WIDTH = 74
    BINDINGS = [
        bind("up", "roll(-1)"),
        bind("down", "roll(1)"),
        bind("pageup", "roll(-15)"),
        bind("pagedown", "roll(15)"),
        bind("space,enter", "back"),
    ]

    def __init__(self, below: Page, heading: str, lines: Callable[[Canvas], list[Text]]) -> None:
        super().__init__(below, heading)
        self._lines = lines
        self._top = self._last_top = 0

    @classmethod
    def notice(cls, below: Page, heading: str, text: str) -> "Sheet":
        return cls(below, heading, lambda _: ["", *wrap(text, cls.WIDTH), ""])

    def keys(self) -> Sequence[Key]:
        return [*([Key("↓/↑", "Scroll")] if self._last_top else []), Key("esc", "Close")]

    def paint_box(self, canvas: Canvas) -> None:
        lines = self._lines(canvas)
        inside = self.frame(canvas, self.WIDTH, len(lines))
        self._last_top = len(lines) - inside.height
        self._top = min(self._top, self._last_top)
        paint_lines(canvas, inside, lines[self._top :])
        canvas.on_click(canvas.region, "back")
        if self._top < self._last_top:
            more = canvas.line(row(inside, inside.height), " ↓ more ", ink.GOLD.bold, "right")
            canvas.on_click(more, "roll(15)")

    def action_roll(self, lines: int) -> None:
        self._top = max(self._top + lines, 0)
