"""The dialog for any set of options: a game's rules, or the settings of the room."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static

from casino_tui.coach.tutors import TUTORS
from casino_tui.games.rules import Option, Rules
from casino_tui.ui.commands import Bar, Command
from casino_tui.ui.pages.page import CLOSING, Dialog, update
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Text

_LABEL, _VALUE = 30, 15


class Row(NamedTuple):
    option: Option
    get: Callable[[], Any]
    set: Callable[[Any], object]


def rows_of(current: Callable[[], Rules], save: Callable[..., object]) -> list[Row]:
    def row(option: Option) -> Row:
        name = option.name
        return Row(option, lambda: getattr(current(), name), lambda value: save(**{name: value}))

    return [row(option) for option in current().OPTIONS]


def step(values: Sequence[Any], now: Any, by: int) -> Any:
    """The next value, going round. From one that is not listed, the nearest that way."""
    if now in values:
        return values[(values.index(now) + by) % len(values)]
    beyond = [value for value in values[::by] if isinstance(now, float) and (value - now) * by > 0]
    return (beyond or values[::by])[0]


class OptionsDialog(Dialog):
    """Each change takes effect, and is saved, at once."""

    COMMAND_LIST = (
        Command("down up", "", "Choose", "Choose an option"),
        Command(
            "right,plus,equals_sign,space left,minus",
            "step({})",
            "Change",
            "Change it",
            args=(1, -1),
        ),
        Command("enter,t,o", "back", "Done", "Close this"),
        *(command._replace(bar=Bar.NEVER) for command in CLOSING),
    )

    def __init__(
        self, heading: str, rows: Sequence[Row], footnote: Callable[[], Text] | None = None
    ) -> None:
        super().__init__(heading)
        self._rows, self._footnote = rows, footnote
        self._list = _Rows(*map(self._line, rows), compact=True)

    def compose_content(self) -> ComposeResult:
        yield self._list
        if self._footnote:
            yield Static(" ", id="footnote")

    def status(self) -> Text:
        return [(self._chosen.option.help, ink.DIM)]

    def redraw(self) -> None:
        super().redraw()
        for place, line in enumerate(map(self._line, self._rows)):
            if self._list.get_option_at_index(place).prompt != line:
                self._list.replace_option_prompt_at_index(place, line)
        if self._footnote:
            update(self.query_one("#footnote", Static), self.casino.content(self._footnote()))

    def action_step(self, by: int) -> None:
        row = self._chosen
        self.visit.coach.cancel_computing()
        row.set(step(row.option.values(), row.get(), by))

    def on_option_list_option_highlighted(self) -> None:
        with self.acting():
            pass

    def on_click(self, click: events.Click) -> None:
        if click.widget is self._list and "option" in click.style.meta:
            is_back = _LABEL <= click.screen_x - self._list.content_region.x < _LABEL + 4
            self._list.highlighted = click.style.meta["option"]
            with self.acting():
                self.action_step(-1 if is_back else 1)

    @property
    def _chosen(self) -> Row:
        return self._rows[self._list.highlighted or 0]

    @staticmethod
    def _line(row: Row) -> Content:
        return Content(f" {row.option.label:<{_LABEL}}‹ {row.option.show(row.get()):^{_VALUE}} ›")


class _Rows(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select"  # enter is the dialog's


class SettingsDialog(OptionsDialog):
    def __init__(self) -> None:
        visit = self.visit
        standards = visit.coach.standards
        graded_by = [
            Row(
                tutor.grade_by,
                partial(standards.__getitem__, game),
                partial(standards.__setitem__, game),
            )
            for game, tutor in TUTORS.items()
        ]
        coach, *others = rows_of(lambda: visit.settings, visit.change_settings)
        super().__init__("Options", [coach, *graded_by, *others])


class RulesDialog(OptionsDialog):
    def __init__(
        self,
        current: Callable[[], Rules],
        save: Callable[..., object],
        footnote: Callable[[], Text] | None = None,
    ) -> None:
        super().__init__("Table rules", rows_of(current, save), footnote)
