"""Type, change or paste a pay table, see its return follow, and keep it under a name."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, TextArea

from casino_tui.core.errors import CasinoError
from casino_tui.core.words import sentence_case
from casino_tui.games.video_poker.coach.analysis import checked, return_of
from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.machines import Machine
from casino_tui.games.video_poker.paytables.own import as_text
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.table import MAX_NAME_LENGTH, read_table
from casino_tui.games.video_poker.paytables.shorthand import read_shorthand
from casino_tui.games.video_poker.screens.machines.paytable_panel import (
    QUOTED_COINS,
    Preview,
    paint_preview,
)
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable
from casino_tui.ui.commands import HELP, Bar, Command
from casino_tui.ui.page import ConfirmDialog, Page, styled_by
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.surface import Surface

_HINT: Final = "Paste a pay table, or type a hand and its pay on each line: Full house 9"
_UNNAMED: Final = "My machine"
_MAX_PASTE: Final = 8000  # characters: with more, wrapping the text would slow every key


class MachineEditor(Page):
    CSS_PATH = styled_by("../pages.tcss")
    HEADING = "Your own machine"
    TAKES_EVERY_KEY = True  # but for letters
    RULES_HELP = (
        "Give a hand and its pay for one coin on each line, or all five of its pays. Pays include "
        "the stake. Text pasted from a web page or a spreadsheet will do.",
        "Hands can be named as on the glass: Four aces with 2-4, 4 5s thru Ks, Five of a kind, "
        "Tens or better. Add or delete lines as you need.",
        "If you copied the five-coin column, add the line coins = 5. The line wild = can say none, "
        "deuces, joker or deuces and joker.",
    )
    COMMAND_LIST = (
        Command("ctrl+s", "keep", "Keep", "Keep it among your machines"),
        Command("tab", "", "Name or pays", "Go between the name and the pays"),
        Command("ctrl+z", "", "Undo", "Undo a change to the pays", bar=Bar.IF_ROOM),
        Command("escape", "back", "Cancel", "Go back, and keep nothing"),
        HELP._replace(keys="f1,question_mark"),
    )

    def __init__(
        self, kept: Callable[[PayTable], object], model: Machine | None, text: str
    ) -> None:
        """It starts from the pays of a `model`, or else from `text`."""
        super().__init__()
        self._kept, self._model = kept, model
        self._opened = model.own if model else None
        title = self._opened.title if self._opened else ""
        self._first_text = as_text(model.table) if model else ""
        self._pays = PaysArea(self._first_text or _pasted(text), classes="panel")
        self._pays.placeholder, self._pays.is_copy = _HINT, model is not None
        self._name_box = Input(title, _UNNAMED, max_length=MAX_NAME_LENGTH, classes="panel")
        self._pays.border_title, self._name_box.border_title = "Pays for each coin", "Name"
        self._pays.cursor_blink = self._name_box.cursor_blink = False
        self._preview = Surface(self.casino.new_canvas, id="preview")
        self._reading: Reading | str = ""  # the last that the worker has finished
        self._leaving: ConfirmDialog | None = None

    def compose_content(self) -> ComposeResult:
        with Horizontal(id="machines"):
            with Vertical(id="choices"):
                yield self._pays
                yield self._name_box
            yield self._preview

    def on_mount(self) -> None:
        # Machines of a kind differ most often in the full house.
        shapes = [row.line.shape for row in self._model.table.rows] if self._model else []
        if Shape.FULL_HOUSE in shapes:
            line = shapes.index(Shape.FULL_HOUSE)
            self._pays.move_cursor((line, len(self._pays.document[line])))

    def heading(self) -> tuple[str, str]:
        is_copy = self._model and not self._opened
        return self.HEADING, f"from {self._model.table.name}" if self._model and is_copy else ""

    def status(self) -> Text:
        return [("Change a pay, or paste a whole table, and the return follows.", styles.TEXT)]

    def may_close(self, try_again: Callable[[], object]) -> bool:
        if self._pays.text == self._first_text or self.app.screen is self._leaving:
            return True

        def let_them_go() -> None:
            self._first_text = self._pays.text
            try_again()

        question = "Leave without keeping these pays?"
        self._leaving = ConfirmDialog(self, "Not kept", question, let_them_go)
        self.app.push_screen(self._leaving)
        return False

    def redraw(self) -> None:
        super().redraw()
        reading = self.profile.coach.compute(_read, *self._pays.written, urgent=True)
        if reading is not None and reading is not self._reading:
            self._reading = reading
            self._name_box.placeholder = self._suggested_name()
        if reading is None and not self._reading:
            preview = Preview("As it is read", None)
        elif isinstance(self._reading, str):
            preview = Preview("Not a pay table yet", None, problem=self._reading)
        else:
            table, notes, _ = self._reading
            is_current = reading is not None
            returns = (
                self.profile.coach.compute(return_of, table, QUOTED_COINS) if is_current else None
            )
            preview = Preview("As it is read", table, returns, notes)
        self._preview.show(partial(paint_preview, preview=preview))

    def action_keep(self) -> None:
        # This cannot be left to a worker that is behind: the next key is for the next screen.
        written = self._pays.written
        self._reading = self.profile.coach.compute(_read, *written) or _read(*written)
        if isinstance(self._reading, str):
            raise CasinoError("The pays cannot be read yet.")
        name = self._name_box.value.strip() or self._suggested_name()
        keep = partial(self._keep, self._reading.table, name)
        try:
            keep(overwrite=False)
        except own.NameTaken as taken:
            replace = partial(keep, overwrite=True)
            self.app.push_screen(ConfirmDialog(self, "Replace", f"{taken} Replace it?", replace))

    def action_back(self) -> None:
        if self.may_close(self.action_back):
            super().action_back()

    def on_text_area_changed(self) -> None:
        with self.acting():
            self.profile.coach.cancel_computing()

    async def on_input_submitted(self) -> None:
        await self.perform("keep")

    def _keep(self, table: PayTable, name: str, *, overwrite: bool) -> None:
        kept = own.keep(table, name, opened=self._opened, overwrite=overwrite)
        self.app.pop_screen()
        self._kept(kept)

    def _suggested_name(self) -> str:
        if isinstance(self._reading, str):
            return _UNNAMED
        table = self._reading.table
        if table.name != _UNNAMED:
            return f"My {table.name}"[:MAX_NAME_LENGTH] if own.refusal(table.name) else table.name
        return own.suggest_name(table, self._model.table if self._model else None)


class PaysArea(TextArea):
    is_copy = False  # of a machine's pays, changed by hand: they mean what they say

    @property
    def written(self) -> tuple[str, bool]:
        return self.text, self.is_copy

    def on_paste(self, paste: events.Paste) -> None:
        """A whole table takes the place of what is there."""
        text, paste.text = paste.text, ""
        with cast("Page", self.screen).acting():
            paste.text = _pasted(text)
        if not paste.text:
            paste.prevent_default().stop()
        if len(paste.text.strip().splitlines()) > 4:
            self.select_all()
        self.is_copy &= len(re.findall(r"\d+", paste.text)) <= len(COINS)  # one hand, at most


def _read(text: str, is_copy: bool) -> Reading | str:
    """The table in the text, or why there is none."""
    try:
        reading = read_shorthand(text.strip()) or read_table(text, _UNNAMED, as_written=is_copy)
        return checked(reading) if reading.is_guess else reading
    except BadPayTable as error:
        return sentence_case(str(error)) if text.strip() else ""


def _pasted(text: str) -> str:
    """A paste without its control codes."""
    if len(text) > _MAX_PASTE:
        raise CasinoError(f"That is over {_MAX_PASTE:,} characters: copy only the pay table.")
    lines = text.replace("\r\n", " \n").replace("\r", "\n")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", lines)
