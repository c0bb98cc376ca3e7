"""The picker's search and list: Textual's own, with one habit each changed."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Static

from casino_tui.ui.commands import QUIT, Bar, Command
from casino_tui.ui.page import Dialog, LineList, Page


class SearchBox(Input):
    class Pasted(Message):
        """Several lines are a pay table, and no search."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "question_mark" and super().check_consume_key(key, character)

    def on_paste(self, paste: events.Paste) -> None:
        if len(paste.text.strip().splitlines()) > 1:
            paste.prevent_default().stop()
            self.post_message(self.Pasted(paste.text))


class MachineList(LineList, can_focus=False):
    """The search keeps the focus. A first click shows a machine, and a second chooses it."""

    def on_click(self, click: events.Click) -> None:
        place = click.style.meta.get("option")
        if place not in (None, self.highlighted) and not self.options[place].disabled:
            click.prevent_default()
            self.highlighted = place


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
