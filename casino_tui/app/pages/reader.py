"""Something to read, which scrolls if there is too much."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from casino_tui.ui.commands import MAIN, AnyCommand, Bar, Command
from casino_tui.ui.page import CLOSING, Dialog
from casino_tui.ui.paint.canvas import Text


class Reader(Dialog):
    COMMAND_LIST: ClassVar[Sequence[AnyCommand]] = (
        Command("down up", "", "Scroll", "Scroll the text", lambda reader: reader.overflows),
        Command(MAIN, "back", "Close", "Close this", bar=Bar.NEVER),
        *CLOSING,
    )

    def __init__(self, heading: str, text: Sequence[Text]) -> None:
        super().__init__(heading)
        self._scroll = VerticalScroll(Static(Content("\n").join(map(self.casino.content, text))))

    @property
    def overflows(self) -> bool:
        return self._scroll.max_scroll_y > 0

    def compose_content(self) -> ComposeResult:
        yield self._scroll

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)
