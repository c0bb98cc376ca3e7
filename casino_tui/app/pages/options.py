"""The dialog for any set of options, and the one for the settings of the room."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from casino_tui.app.catalog import TUTORS
from casino_tui.engine.rules import BadRules, Option, Rules
from casino_tui.ui.commands import Bar, Command
from casino_tui.ui.page import CLOSING, Dialog, LineList, Prompt
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text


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

    VALUE_WIDTH: ClassVar[int] = 0  # at least: a value that is typed may be a long one

    COMMAND_LIST = (
        Command("down up", "", "Choose", "Choose an option"),
        Command("right,plus,equals_sign,space left,minus", "step({})", "Change", "Change it"),
        Command("e", "type", "Type", "Type a value", lambda dialog: dialog.chosen.option.parse),
        Command("enter,t,o", "back", "Done", "Close this"),
        CLOSING[0],
        *(command._replace(bar=Bar.NEVER) for command in CLOSING[1:]),
    )

    def __init__(self, heading: str, rows: Sequence[Row]) -> None:
        super().__init__(heading)
        self._rows = rows
        self._list = _Rows(id="options", compact=True)
        self._widths = (
            max(len(row.option.label) for row in rows) + 2,
            max(
                self.VALUE_WIDTH,
                *(len(row.option.show(value)) for row in rows for value in row.option.values),
            ),
        )
        self._list.add_options(map(self._line, rows)).highlighted = 0

    def compose_content(self) -> ComposeResult:
        yield self._list

    def status(self) -> Text:
        return [(self.chosen.option.help, styles.DIM)]

    def redraw(self) -> None:
        super().redraw()
        relabel(self._list, map(self._line, self._rows))

    def action_step(self, by: int) -> None:
        row = self.chosen
        self.profile.coach.cancel_computing()
        if len(values := row.option.values) > 1:
            row.set(step(values, row.get(), by))
        else:
            self.action_type()

    def action_type(self) -> None:
        option, get, set_ = self.chosen
        if (parse := option.parse) is None:
            raise BadRules("Change this one with the arrows.")
        shown = option.show(get()) if get() else ""
        self.app.push_screen(
            Prompt(option.label, option.help, shown, lambda text: set_(parse(text)))
        )

    def on_option_list_option_highlighted(self) -> None:
        self.before_action()
        self.redraw_bars()  # the table behind is slow to paint, and has not changed

    def on_click(self, click: events.Click) -> None:
        if click.widget is self._list and "option" in click.style.meta:
            is_back = 0 <= click.screen_x - self._list.content_region.x - self._widths[0] < 4
            self._list.highlighted = click.style.meta["option"]
            with self.acting():
                self.action_step(-1 if is_back else 1)

    @property
    def chosen(self) -> Row:
        return self._rows[self._list.highlighted or 0]

    def _line(self, row: Row) -> Content:
        label, width = self._widths
        value = Content(row.option.show(row.get()).center(width)).truncate(width, ellipsis=True)
        return Content.assemble(f" {row.option.label:<{label}}‹ ", value, " › ")


def relabel(options: OptionList, lines: Iterable[Content]) -> None:
    for place, line in enumerate(lines):
        if options.get_option_at_index(place).prompt != line:
            options.replace_option_prompt_at_index(place, line)


class _Rows(LineList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select"  # enter is the dialog's


class SettingsDialog(OptionsDialog):
    VALUE_WIDTH = 20

    def __init__(self, heading: str = "Options", only: Collection[str] = ()) -> None:
        """With the names of some options, it has those alone."""
        profile = self.profile
        grading = profile.coach.grading
        graded_by = [
            Row(
                tutor.grade_by_option,
                partial(grading.__getitem__, game),
                partial(grading.__setitem__, game),
            )
            for game, tutor in TUTORS.items()
        ]
        *of_games, (coach, *looks) = (
            rows_of(partial(profile.preferences.__getitem__, group), profile.change_settings)
            for group in profile.preferences.groups
        )
        rows = [coach, *graded_by, *chain(*of_games), *looks]
        offered = [row for row in rows if self.offers(row.option.subject)]
        super().__init__(heading, [row for row in rows if row.option.name in only] or offered)
