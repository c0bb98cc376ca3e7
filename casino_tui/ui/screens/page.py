"""What every screen has: a canvas, keys that arrive in order, and the ways out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen

from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred
from casino_tui.ui.paint.panel import paint_centred, wrap
from casino_tui.ui.paint.surface import Surface
from casino_tui.visit import StoreError, Visit

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp

LEAST: Final = Size(80, 24)


def bind(keys: str, action: str) -> Binding:
    """Every key is bound this way, as mixing Textual's mechanisms would reorder fast typing."""
    capitals = [key.upper() for key in keys.split(",") if len(key) == 1 and key.isalpha()]
    return Binding(",".join([keys, *capitals]), action, show=False, priority=True)


def fits(size: Size) -> bool:
    return size.width >= LEAST.width and size.height >= LEAST.height


class Page(Screen[None], inherit_bindings=False):
    """The app redraws the page after each action, so an action only changes state."""

    AUTO_FOCUS: ClassVar = ""
    BINDINGS = [bind("escape,l", "back")]

    WHEEL_MOVES: ClassVar = False  # the mouse wheel presses the arrows

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self._surface = Surface(self._painted)

    @property
    def casino(self) -> "CasinoApp":
        return cast("CasinoApp", self.app)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def keys(self) -> Sequence[Key]:
        """The keys that work now."""
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        """Say why the last action did nothing."""

    def before_action(self) -> None:
        """Called first on every key and click."""

    def redraw(self) -> None:
        self._surface.redraw()

    def action_back(self) -> None:
        self.app.pop_screen()

    def compose(self) -> ComposeResult:
        yield self._surface

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Nobody should play a hand that they cannot see.
        return fits(self.app.size)

    async def on_click(self, event: events.Click) -> None:
        if self.app.screen is self and (action := self._surface.canvas.action_at(event.x, event.y)):
            await self.app.run_action(action, self)

    def _painted(self, size: Size) -> Canvas:
        canvas = Canvas(size, self.visit.settings)
        try:
            (self.paint if fits(size) else _paint_too_small)(canvas)
        except StoreError as error:
            self.casino.give_up(error)
        return canvas


def _paint_too_small(canvas: Canvas) -> None:
    width, height = canvas.size
    advice = f"Too small: {width}x{height}. Enlarge the terminal to 80x24 to go on, or q to quit."
    lines = wrap(advice, max(width - 2, 1), ink.TEXT.bold)
    paint_centred(canvas, centred(canvas.region, width, min(len(lines), height)), lines)
