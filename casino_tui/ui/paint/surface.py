"""The widget that shows a canvas: it repaints only the rows that changed, and takes the mouse."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from textual import events
from textual.filter import ANSIToTruecolor
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from casino_tui.ui.paint.canvas import Canvas

Scene: TypeAlias = Callable[[Canvas], object]


class Surface(Widget):
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    class Dragged(Message):
        """The pointer has moved with the button down, or let go away from what it pressed."""

        def __init__(self, action: str, start: Offset, at: Offset, *, dropped: bool) -> None:
            super().__init__()
            self.action, self.start, self.at, self.dropped = action, start, at, dropped

    def __init__(self, new_canvas: Callable[[Size], Canvas], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.scene: Scene = lambda canvas: None
        self._new_canvas = new_canvas
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}  # Textual asks for every row, changed or not
        self._pointer: Offset | None = None
        self._grip: tuple[str, Offset] | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.size != self.size:
            self._canvas, self._strips = self._painted(), {}
        return self._canvas

    def show(self, scene: Scene) -> None:
        self.scene, old = scene, self._canvas
        if old is None or old.size != self.size:
            self._canvas = None
            self.refresh()
            return
        self._canvas = self._painted()
        if rows := self._canvas.rows_changed_since(old):
            for y in rows:
                self._strips.pop(y, None)
            self.refresh(*_bands(rows, old.size.width))

    def action_at(self, at: Offset) -> str | None:
        return self.canvas.action_at(*at)

    def let_go(self) -> None:
        """End a press or a drag, so that the button's release does nothing."""
        self._grip = None
        self.release_mouse()

    def render_lines(self, crop: Region) -> list[Strip]:
        # The canvas has no border, padding, tint or ANSI colour, so those passes are skipped.
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        canvas, background = self.canvas, self.colors[0]
        for y in set(crop.line_range) - self._strips.keys():
            self._strips[y] = canvas.strip(y)
            for colour_filter in filters:
                self._strips[y] = self._strips[y].apply_filter(colour_filter, background)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if action := self.action_at(event.offset):
            self._grip = action, event.offset
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grip:
            self.post_message(self.Dragged(*self._grip, event.offset, dropped=False))
        else:
            self._point_at(event.offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        grip = self._grip
        self.let_go()
        if grip and self.action_at(event.offset) == grip[0]:
            self.post_message(self.Clicked(grip[0]))
        elif grip:
            self.post_message(self.Dragged(*grip, event.offset, dropped=True))
        self._point_at(event.offset)

    def on_leave(self) -> None:
        self._point_at(None)

    def on_unmount(self) -> None:
        # Textual's caches keep closed screens alive for a while.
        self._canvas, self._strips, self.scene = None, {}, lambda canvas: None

    def _point_at(self, at: Offset | None) -> None:
        before, self._pointer = self._hovered(self.canvas), at
        if self._hovered(self.canvas) != before:
            self.show(self.scene)

    def _hovered(self, canvas: Canvas) -> Region | None:
        hotspot = None if self._pointer is None or self._grip else canvas.hotspot_at(*self._pointer)
        return hotspot[0] if hotspot else None

    def _painted(self) -> Canvas:
        canvas = self._new_canvas(self.size)
        self.scene(canvas)
        if region := self._hovered(canvas):
            canvas.hover(region)
        return canvas


def _bands(rows: Sequence[int], width: int) -> Iterator[Region]:
    """A region for each run of neighbouring rows."""
    tops = (y for y in rows if y - 1 not in rows)
    bottoms = (y + 1 for y in rows if y + 1 not in rows)
    for top, bottom in zip(tops, bottoms, strict=True):
        yield Region.from_corners(0, top, width, bottom)
