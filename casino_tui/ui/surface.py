"""The one Textual widget of a screen: it shows a canvas, and repaints only what changed."""

from collections.abc import Callable

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.canvas import Canvas


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Size], Canvas]) -> None:
        super().__init__()
        self._paint = paint
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.size != self.size:
            self._canvas = self._paint(self.size)
        return self._canvas

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or old.size != self.canvas.size or old.settings != self.canvas.settings:
            self.refresh()
        elif changes := list(self.canvas.changes_since(old)):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The canvas has no border, padding or tint, so Textual's pass for those is skipped.
        strips = [self.canvas.strip(y).crop(crop.x, crop.right) for y in crop.line_range]
        for colour_filter in self.get_line_filters():
            strips = [strip.apply_filter(colour_filter, self.colors[0]) for strip in strips]
        return strips
