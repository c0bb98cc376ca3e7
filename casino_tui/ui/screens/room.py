"""A full screen: the title bar, the felt, one line of news and the key bar."""

from collections.abc import Sequence
from typing import ClassVar

from textual.geometry import Region

from casino_tui.core.money import Money
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_keys, paint_title
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.screens.dialogs import Sheet
from casino_tui.ui.screens.options import OptionsDialog
from casino_tui.ui.screens.page import Page, bind
from casino_tui.ui.widgets.help import help_lines
from casino_tui.visit import Visit

_ALWAYS = (Key("o", "Options", spare=True), Key("?", "Help"))
_QUIT = Key("q", "Quit", spare=True)
LEAVING = (*_ALWAYS, Key("esc", "Lobby"), _QUIT)
GOING_BACK = (*_ALWAYS, Key("esc", "Back"), _QUIT)


class Room(Page):
    BINDINGS = [bind("question_mark,f1", "help"), bind("o", "options")]

    HEADING: ClassVar[str] = ""
    RULES_HELP: ClassVar[Sequence[str]] = ()  # paragraphs
    KEYS_HELP: ClassVar[Sequence[tuple[str, str]]] = ()

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.remark: Text = ""  # takes the place of the status until the next key

    # What each room supplies.

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def status(self) -> Text:
        """What has happened, or what is wanted."""
        return ""

    def heading(self) -> tuple[str, str]:
        return self.HEADING, ""

    def shown_balance(self) -> Money:
        return self.visit.balance

    def paint_margins(self, canvas: Canvas, area: Region) -> Region:
        """Take room from the edges of the felt. Returns what is left."""
        return area

    # What follows from it.

    def paint(self, canvas: Canvas) -> None:
        practice = self.visit.plan.is_practice
        paint_title(canvas, *self.heading(), self.shown_balance(), practice=practice)
        area = self.paint_margins(canvas, inset(canvas.region, 0, 1))
        self.paint_felt(canvas, area.shrink((0, 0, 1, 0)))
        canvas.line(inset(row(area, -1), 1), self.remark or self.status(), align="centre")
        paint_keys(canvas, self.keys())

    def refuse(self, reason: str) -> None:
        self.remark = [(reason, ink.LOSS.bold)]

    def before_action(self) -> None:
        self.remark = ""

    def action_help(self) -> None:
        lines = help_lines(self.RULES_HELP, self.KEYS_HELP, Sheet.WIDTH)
        Sheet(self, f"Help · {self.heading()[0]}", lambda _: lines).open()

    def action_options(self) -> None:
        OptionsDialog(self, "Options", self.visit.settings, self.visit.change_settings).open()
