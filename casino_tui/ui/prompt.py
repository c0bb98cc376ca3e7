"""A dialog that asks for one line of text."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Input

from casino_tui.ui.commands import Command
from casino_tui.ui.page import Dialog
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text

_LONGEST = 200


class Prompt(Dialog):
    """It stays open, and says why, for as long as `take` refuses the text."""

    COMMAND_LIST = (
        Command("enter", "", "Keep", "Keep what is typed"),
        Command("escape", "back", "Cancel", "Leave it as it was"),
    )

    def __init__(self, heading: str, help: str, text: str, take: Callable[[str], object]) -> None:
        super().__init__(heading)
        self._help, self._text, self._take = help, text, take

    def compose_content(self) -> ComposeResult:
        yield Input(self._text, max_length=_LONGEST, compact=True)

    def status(self) -> Text:
        return [(self._help, styles.DIM)]

    def on_input_submitted(self, typed: Input.Submitted) -> None:
        with self.acting():
            self._take(typed.value)
            self.app.pop_screen()
