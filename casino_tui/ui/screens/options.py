"""The dialog for any set of options: a game's rules, or the settings of the room."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from textual.geometry import Region

from casino_tui.games.rules import Option, Rules
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.screens.dialogs import Dialog
from casino_tui.ui.screens.page import Page, bind


class OptionsDialog(Dialog):
    """Each change takes effect, and is saved, at once."""

    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down,tab", "move(1)"),
        bind("left,minus", "step(-1)"),
        bind("right,plus,equals_sign,space", "step(1)"),
        bind("enter,t,o", "back"),
    ]

    def __init__(
        self,
        below: Page,
        heading: str,
        current: Rules,
        save: Callable[..., object],
        footnote: Callable[[Any], Text] | None = None,
    ) -> None:
        super().__init__(below, heading)
        self._current, self._save, self._footnote = current, save, footnote
        self._cursor = 0

    def keys(self) -> Sequence[Key]:
        return [Key("↓/↑", "Choose"), Key("→/←", "Change"), Key("enter", "Done")]

    def paint_box(self, canvas: Canvas) -> None:
        options = self._current.OPTIONS
        inside = self.frame(canvas, 66, len(options) + (6 if self._footnote else 4))
        for place, option in enumerate(options):
            self._paint_option(canvas, row(inside, place + 1), place, option)
        below = len(options) + 2
        canvas.line(row(inside, below), options[self._cursor].help, ink.DIM, "centre")
        if self._footnote:
            canvas.line(row(inside, below + 2), self._footnote(self._current), align="centre")

    def action_move(self, rows: int) -> None:
        self._cursor = (self._cursor + rows) % len(self._current.OPTIONS)

    def action_step(self, places: int, cursor: int | None = None) -> None:
        self._cursor = self._cursor if cursor is None else cursor
        option = self._current.OPTIONS[self._cursor]
        values, now = option.values(), getattr(self._current, option.name)
        place = values.index(now) + places if now in values else 0
        if (value := values[place % len(values)]) != now:
            self._save(**{option.name: value})
            self._current = replace(self._current, **{option.name: value})
            self.visit.coach.cancel_computing()

    def _paint_option(self, canvas: Canvas, line: Region, place: int, option: Option) -> None:
        line = inset(line, 8)
        chosen = place == self._cursor
        if chosen:
            canvas.fill(line, ink.LIT)
        value = option.show(getattr(self._current, option.name))
        label = f" {'▸' if chosen else ' '} {option.label}"
        paint_pair(canvas, line, label, f"‹ {value:^7} › ", ink.HIGHLIGHT if chosen else ink.TEXT)
        canvas.on_click(line, f"step(1, {place})")
        canvas.on_click(Region(line.right - 13, line.y, 3, 1), f"step(-1, {place})")
