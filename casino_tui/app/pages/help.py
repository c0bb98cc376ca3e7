"""The words on a screen, its commands, any of which can be run from here, and its rules."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from casino_tui.app.catalog import CATALOG
from casino_tui.app.glossary import terms_in
from casino_tui.app.pages.tabs import paint_tabs
from casino_tui.ui.commands import HELP, Bar, Command
from casino_tui.ui.page import CLOSING, Dialog, LineList
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.surface import Surface
from casino_tui.ui.screen import CasinoScreen


class HelpDialog(Dialog):
    """No page takes the focus, as moving it is slow. The one on show is handed its keys."""

    AUTO_FOCUS = ""
    TAKES_EVERY_KEY = True
    COMMAND_LIST = (
        Command("right,tab left,shift+tab", "turn({})", "Page", "Another page"),
        Command(
            "down up",
            "hand_on({})",
            "Scroll",
            "",
            args=("cursor_down", "cursor_up"),
        ),
        Command(
            "pagedown pageup end home",
            "hand_on({})",
            "Jump",
            "",
            bar=Bar.NEVER,
            args=("page_down", "page_up", "last", "first"),
        ),
        Command("enter", "hand_on('select')", "Do it", "", lambda s: s.is_on_keys),
        Command(HELP.keys, "stay", "Help", "This is it", bar=Bar.NEVER),
        *CLOSING[1:],
    )

    def __init__(self, about: CasinoScreen) -> None:
        super().__init__(f"Help · {about.heading()[0]}")
        self._about = about
        self._listed = [
            each for each in about.listed_commands() if each.help and each.action != "help"
        ]
        pages = {"Words": self._words(), "Keys": self._commands_list(), "Rules": self._rules()}
        self._book = _Book(*[page for page in pages.values() if page is not None], id="pages")
        self._titles = [title for title, page in pages.items() if page is not None]
        self._tabs = Surface(self.casino.new_canvas, id="tabs")
        self._is_browsing = False

    @property
    def is_on_keys(self) -> bool:
        return self._titles[self._book.number] == "Keys"

    def compose_content(self) -> ComposeResult:
        yield self._tabs
        yield self._book

    def redraw(self) -> None:
        self._tabs.show(self._paint_tabs)
        if self._is_browsing:  # which leaves the screen behind as it was
            self.redraw_bars()
        else:
            super().redraw()
        self._is_browsing = False

    def action_turn(self, by: int) -> None:
        self.action_show(self._book.number + by)

    def action_show(self, number: int) -> None:
        self._is_browsing = True
        self._book.turn_to(number % len(self._titles))

    async def action_hand_on(self, action: str) -> None:
        self._is_browsing = True
        await self._book.children[self._book.number].run_action(action)

    def action_stay(self) -> None:
        """A double tap opens one help, and leaves it open."""

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.app.pop_screen()
        command = self._listed[chosen.option_index]
        self.app.call_later(self._about.run_command, command, command.family[0])

    def _paint_tabs(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, styles.PANEL)
        paint_tabs(canvas, canvas.region, self._titles, self._book.number)
        if self.is_on_keys:
            canvas.line(canvas.region, "Click a line to press its key ", styles.DIM, "right")

    def _words(self) -> Widget | None:
        # Textual offers no public way to read what a screen shows.
        shown = "\n".join(strip.text for strip in self._about._compositor.render_strips())
        lines = [
            Content.assemble((f"{term.word}. ", "bold $gold"), self.casino.content(term.meaning))
            for term in terms_in(shown, self._games())
        ]
        return _Text(Static(Content("\n").join(lines))) if lines else None

    def _games(self) -> list[str]:
        """The game whose screen is open or, away from any game's own screens, all of them."""
        modules = [base.__module__ for each in self.app.screen_stack for base in type(each).mro()]
        here = [
            name
            for name, entry in CATALOG.items()
            if any(module.startswith(f"{entry.package}.") for module in modules)
        ]
        return here or list(CATALOG)

    def _commands_list(self) -> Widget:
        width = max(len(command.shown) for command in self._listed)
        lines = (
            Content.assemble((command.shown.rjust(width), "bold"), " ", command.help)
            for command in self._listed
        )
        keys = LineList(*lines, compact=True)
        keys.highlighted = None  # so that a stray enter runs nothing
        return keys

    def _rules(self) -> Widget | None:
        paragraphs = self._about.rules_help()
        return _Text(Static(Content("\n\n".join(paragraphs)))) if paragraphs else None


class _Book(Horizontal):
    """Pages side by side. Scrolling to one takes a quarter of the time of hiding the others."""

    number = 0

    def __init__(self, *pages: Widget, id: str) -> None:
        super().__init__(*pages, id=id)
        for page in pages:
            page.can_focus = False

    def turn_to(self, number: int) -> None:
        self.number = number
        self.scroll_to(number * self.size.width, force=True, immediate=True, animate=False)

    def on_resize(self) -> None:
        self.turn_to(self.number)


class _Text(VerticalScroll):
    """It answers to the actions of a list."""

    action_cursor_down = VerticalScroll.action_scroll_down
    action_cursor_up = VerticalScroll.action_scroll_up
    action_last = VerticalScroll.action_scroll_end
    action_first = VerticalScroll.action_scroll_home
