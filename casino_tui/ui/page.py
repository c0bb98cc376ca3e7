"""Screens built from Textual's own widgets, between the same bars as a canvas."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.reactive import reactive
from textual.screen import ModalScreen
from textual.types import CSSPathType
from textual.widgets import Input, OptionList, Static

from casino_tui.ui.commands import BACK, HELP, QUIT, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import paint_keys, paint_title
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import fits
from casino_tui.ui.paint.surface import Scene, Surface
from casino_tui.ui.screen import CasinoScreen

CLOSING: Final = (
    HELP._replace(bar=Bar.IF_ROOM),
    BACK._replace(label="Close"),
    QUIT._replace(bar=Bar.NEVER),
)
_STYLES = Path(__file__).with_name("casino.tcss")  # read when the first page opens


def styled_by(file: str) -> CSSPathType:
    """For a game's page: the shared styles, and then a file that is found from its own module."""
    return [_STYLES, file]


class Page(CasinoScreen):
    """A message handler that changes anything does so `with self.acting()`.

    Textual takes a `str` for markup, so give widgets `Content`: `self.casino.content` makes it.
    """

    CSS_PATH: ClassVar[CSSPathType | None] = _STYLES

    def __init__(self) -> None:
        super().__init__()
        self._title = Surface(self.casino.new_canvas, id="title")
        self._keys = Surface(self.casino.new_canvas, id="keys")
        self._news = Static(id="news")

    def compose_content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self._title
        with Container(id="content"):
            yield from self.compose_content()
        yield self._news
        yield self._keys

    def redraw(self) -> None:
        """A page that shows anything that can change extends this."""
        self.redraw_bars()

    def redraw_bars(self) -> None:
        self._title.show(partial(paint_title, title=self.title_bar()))
        self._keys.show(partial(paint_keys, keys=self.key_bar()))
        update(self._news, self.casino.content(self.remark or self.status()))

    def follow_widget(self) -> None:
        """A widget has answered a key by itself: the last remark is over, and the rest follows."""
        self.before_action()
        self.casino.redraw()


class Dialog(Page, ModalScreen[None]):
    """A box over the screen that opened it."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self._below = self.app.screen
        # Textual can see through a screen, but slowly, and in colours that the terminal may lack.
        self._backdrop = Surface(self.casino.new_canvas, id="backdrop")

    def heading(self) -> tuple[str, str]:
        return self._heading, ""

    def compose(self) -> ComposeResult:
        yield self._backdrop
        with Container(id="box", classes="panel") as box:
            box.border_title = Content(self._heading)
            yield from self.compose_content()
            yield self._news
        yield self._keys

    def scene(self) -> Scene:
        return self._below.scene() if isinstance(self._below, CasinoScreen) else super().scene()

    def redraw(self) -> None:
        super().redraw()
        self._backdrop.show(partial(_paint_faded, self.scene()))


def _paint_faded(scene: Scene, canvas: Canvas) -> None:
    if fits(canvas.size):
        scene(canvas)
    canvas.fade()


def update(line: Static, content: Content) -> None:
    """Change text that keeps its size, and only if it is new: a layout is slow."""
    if not (isinstance(line.content, Content) and line.content.is_same(content)):
        line.update(content, layout=False)


class LineList(OptionList):
    """A move of the cursor repaints the lines of two options, and not the whole list."""

    highlighted: reactive[int | None] = reactive(None, repaint=False)
    _last_highlighted: int | None = None

    def lines_of(self, option: int) -> range:
        """A list whose options are not one line each must say where they lie."""
        return range(option, option + 1)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        for option in (self._last_highlighted, highlighted):
            if option is not None and option < self.option_count:
                lines = self.lines_of(option)
                self.refresh_lines(lines.start, len(lines))
        self._last_highlighted = highlighted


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
