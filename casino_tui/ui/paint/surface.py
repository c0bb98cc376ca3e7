"""The one Textual widget of a screen: it shows a canvas, and repaints only what changed."""

from collections.abc import Callable

from textual.filter import ANSIToTruecolor
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.paint.canvas import Canvas


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Size], Canvas]) -> None:
        super().__init__()
        self._paint = paint
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}  # Textual asks for every row, changed or not

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.size != self.size:
            self._canvas, self._strips = self._paint(self.size), {}
        return self._canvas

    def redraw(self) -> None:
        old = self._canvas
        if old is None or old.size != self.size:
            self._canvas = None
            self.refresh()
            return
        self._canvas = self._paint(old.size)
        if rows := self._canvas.rows_changed_since(old):
            for y in rows:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, old.size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The canvas has no border, padding, tint or ANSI colour, so those passes are skipped.
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        canvas, background = self.canvas, self.colors[0]
        for y in set(crop.line_range) - self._strips.keys():
            self._strips[y] = canvas.strip(y)
            for colour_filter in filters:
                self._strips[y] = self._strips[y].apply_filter(colour_filter, background)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]
