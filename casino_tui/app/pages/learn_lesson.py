"""A step of Learn that is read."""

from collections.abc import Callable

from casino_tui.app.pages.reader import Reader
from casino_tui.coach.tutor import Step
from casino_tui.ui.commands import MAIN, Command
from casino_tui.ui.input_guards import RepeatGuard


class LessonReader(Reader):
    """It counts as read only when the player says so, at the end of the text."""

    COMMAND_LIST = (
        Command(MAIN, "read_on", "Got it", "Read on, and at the end mark the lesson as read"),
        *(command for command in Reader.COMMAND_LIST if command.keys != MAIN),
    )

    def __init__(self, step: Step, on_read: Callable[[], object]) -> None:
        lines = [line for paragraph in step.text for line in ("", paragraph)]
        super().__init__(step.title, [*lines, ""])
        self._on_read, self._guard = on_read, RepeatGuard()
        self._guard.arm(self.casino.last_press, MAIN.split(","))

    def action_read_on(self) -> None:
        if self._guard.stops(self.casino.last_press):
            return
        if self._scroll.is_vertical_scroll_end:
            self._on_read()
            self.action_back()
        else:
            self._scroll.scroll_page_down()
