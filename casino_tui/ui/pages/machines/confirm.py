"""A question before something is lost."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from casino_tui.ui.commands import QUIT, Bar, Command
from casino_tui.ui.page import Dialog, Page


class ConfirmDialog(Dialog):
    """Only `y` says yes, so that a key pressed twice cannot."""

    COMMAND_LIST = (
        Command("y", "yes", "Yes", "Go ahead"),
        Command("n,escape", "back", "No", "Do nothing"),
        QUIT._replace(bar=Bar.NEVER),
    )

    def __init__(self, asker: Page, heading: str, text: str, then: Callable[[], object]) -> None:
        super().__init__(heading)
        self._asker, self._text, self._then = asker, text, then

    def compose_content(self) -> ComposeResult:
        yield Static(Content(self._text))

    def status(self) -> str:
        return "y for yes, n for no"

    def action_yes(self) -> None:
        self.app.pop_screen()
        self._asker.call_later(self._go_ahead)

    def _go_ahead(self) -> None:
        with self._asker.acting():
            self._then()
