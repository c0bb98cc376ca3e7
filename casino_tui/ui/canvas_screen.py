"""A screen that is one canvas: the title bar, the picture, a line of news and the key bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct
from textual.app import ComposeResult
from textual.geometry import Region

from casino_tui.ui.commands import MAIN
from casino_tui.ui.input_guards import RepeatGuard
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, Title, paint_keys, paint_title
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, fits, inset, row
from casino_tui.ui.paint.panel import paint_centred, wrap
from casino_tui.ui.paint.surface import Scene, Surface
from casino_tui.ui.screen import CasinoScreen

FrameT = TypeVar("FrameT")

_NOTCH = 2  # rows, of the mouse wheel

# It paints a frame on the area between the bars. It may return the row for the line of news,
# which is otherwise the last.
Painter: TypeAlias = Callable[[Canvas, Region, FrameT], Region | None]


class Surround(Struct, frozen=True):
    title: Title
    news: Text
    keys: Sequence[Key]


class CanvasScreen(CasinoScreen, Generic[FrameT], inherit_bindings=False):
    """`frame` gathers all that is shown into one value, and the painter gets nothing else."""

    AUTO_FOCUS: ClassVar = ""
    TAKES_EVERY_KEY: ClassVar = True
    WHEEL: ClassVar[str] = ""  # the action of the mouse wheel, with {} for the rows down

    def __init__(self, painter: Painter[FrameT]) -> None:
        super().__init__()
        self.surface = Surface(self.casino.new_canvas)
        self._painter = painter
        self._guard = RepeatGuard()

    def frame(self) -> FrameT:
        raise NotImplementedError

    def scene(self) -> Scene:
        surround = Surround(self.title_bar(), self.remark or self.status(), self.key_bar())
        return partial(_paint, surround, self._painter, self.frame())

    def redraw(self) -> None:
        self.surface.show(partial(_paint_if_it_fits, self.scene()))

    def guard_main_button(self, advice: str = "") -> None:
        """Something new is on show: a double tap or a held key must not dismiss it unseen."""
        self._guard.arm(self.casino.last_press, MAIN.split(","), advice)

    def guard_last_key(self, advice: str = "") -> None:
        """The key just pressed has done its job, and must not answer what comes next as well."""
        press = self.casino.last_press
        self._guard.arm(press, [press.key], advice)

    def stop_repeat(self, advice: str) -> None:
        """A key has been stopped."""
        self.remark = advice and [(advice, styles.GOLD.bold)]

    async def action_key(self, key: str) -> None:
        if not fits(self.app.size):  # nobody should play a hand that they cannot see
            if self.action_of(key) == "app.quit":
                self.app.exit()
        elif self._guard.stops(self.casino.last_press):
            self.stop_repeat(self._guard.advice)
            self.casino.redraw()
        else:
            await super().action_key(key)

    async def on_mouse_scroll_down(self) -> None:
        if self.WHEEL:
            await self.perform(self.WHEEL.format(_NOTCH))

    async def on_mouse_scroll_up(self) -> None:
        if self.WHEEL:
            await self.perform(self.WHEEL.format(-_NOTCH))

    def compose(self) -> ComposeResult:
        yield self.surface


def _paint(surround: Surround, painter: Painter[FrameT], frame: FrameT, canvas: Canvas) -> None:
    paint_title(canvas, surround.title)
    area = inset(canvas.region, 0, 1)
    news = painter(canvas, area, frame)
    canvas.line(inset(row(area, -1) if news is None else news, 1), surround.news, align="centre")
    canvas.paint_cached(paint_keys, surround.keys)


def _paint_if_it_fits(scene: Scene, canvas: Canvas) -> None:
    if fits(canvas.size):
        scene(canvas)
        return
    width, height = canvas.size
    advice = f"Too small: {width}x{height}. Enlarge the terminal to 80x24 to go on, or q to quit."
    lines = wrap(advice, max(width - 2, 1), styles.TEXT.bold)
    paint_centred(canvas, centred(canvas.region, width, min(len(lines), height)), lines)
