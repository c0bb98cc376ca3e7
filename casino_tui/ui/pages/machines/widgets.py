"""The picker's search and list: Textual's own, with one habit each changed."""

from textual import events
from textual.message import Message
from textual.widgets import Input

from casino_tui.ui.line_list import LineList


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
