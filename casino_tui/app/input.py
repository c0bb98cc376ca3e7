"""An app that takes keys and clicks strictly in turn, and only the clicks that were meant."""

import asyncio
from collections import deque
from collections.abc import Hashable
from contextlib import nullcontext
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from casino_tui.ui.input_guards import Pointer, Press
from casino_tui.ui.paint.surface import Surface

_LEFT_BUTTON = 1
_MODIFIERS = ("left_", "right_", "caps_lock", "num_lock", "iso_level")  # the kitty protocol's names
_CURSOR_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")
_SAME_AS = {
    "add": events.Key("plus", "+"),  # the keypad
    "subtract": events.Key("minus", "-"),
    "shift+space": events.Key("space", " "),
    "ctrl+j": events.Key("enter", "\r"),  # typed before the terminal was set up
    # The C key in Cyrillic, Greek, Hebrew and Arabic layouts
    **dict.fromkeys(("ctrl+с", "ctrl+ψ", "ctrl+ב", "ctrl+ؤ"), events.Key("ctrl+c", None)),
}
# A key goes up to the app, its action's message goes up to the screen, and that may post another.
_ROUNDS = 3


class Target(Struct, frozen=True):
    """One thing that can be clicked: a place on a canvas, or a row of a widget."""

    widget: Widget
    part: Hashable


class OrderedApp(App[None], inherit_bindings=False):
    """Textual hands a key to a widget and goes on to the next, which may then reach a screen that
    the first is about to close. Here each waits until the one before has had all its effects.
    """

    def __init__(self, **options: object) -> None:
        super().__init__(**options)  # type: ignore[arg-type]
        self.last_press = Press()
        self._pointer = Pointer()
        self._pressed: Target | None = None
        self._waiting: deque[events.Event] = deque()
        self._settling: asyncio.Task[None] | None = None

    @property
    def is_settled(self) -> bool:
        """Every key and click so far has been answered."""
        return not (self._waiting or self._settling)

    def answers_at_once(self) -> bool:
        """Whether the present screen has finished with a key when its binding returns."""
        return False

    def look_under_pointer(self) -> None:
        """Call it whenever the screen has changed."""
        if self._pointer.rests_at is not None:
            now = Message().time  # the clock of events, which differs from system to system
            self._pointer.see(self._thing_at(self._pointer.rests_at), now)

    async def action_press(self, key: str, label: str = "") -> None:
        """A button presses its key. The label tells two buttons of one key apart."""
        self.last_press = replace(self.last_press, key=key)
        await super().on_event(events.Key(key, None))

    async def run_action(self, action: Any, *args: Any, **options: Any) -> bool:
        # Textual's lists fail if they are asked to turn a page that they have no room to show.
        # A resize can take that room while the key is on its way, so this is the time to look.
        turns_page = "page_up" in action or "page_down" in action
        lists = self.screen.query("OptionList") if turns_page else ()
        has_room = all(each.scrollable_content_region for each in lists)
        return has_room and await super().run_action(action, *args, **options)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._waiting.append(event)
            await self._take_turns()
        else:
            await super().on_event(event)

    async def _take_turns(self) -> None:
        while self._waiting and not self._settling:
            screen, event = self.screen, self._admit(self._waiting.popleft())
            if event is None:
                continue
            await super().on_event(event)
            is_done = isinstance(event, events.Key) and self.answers_at_once()
            if self.screen is not screen or not (is_done or _is_hover(event)):
                self._settling = asyncio.create_task(self._settle(event))

    async def _settle(self, event: events.Event) -> None:
        try:
            # A cursor moves, and then its page hears of it: both belong in one frame.
            with self.batch_update() if _is_cursor_key(event) else nullcontext():
                for _ in range(_ROUNDS):
                    for node in filter(_may_be_busy, self._route()):
                        await _drained(node)
            if self._waiting and not _is_typing(self._waiting[0]):
                # Enter must choose among the results of the search that was typed before it.
                searches = [each.wait() for each in self.workers if each.node is self.screen]
                await asyncio.gather(*searches, return_exceptions=True)
        finally:
            self.call_later(self._go_on)

    async def _go_on(self) -> None:
        self._settling = None
        if self.screen_stack:
            self.screen.check_idle()  # the end of a batch does not wake it
        self.look_under_pointer()
        await self._take_turns()

    def _route(self) -> list[DOMNode]:
        """The nodes that the last event may bubble through, each before its parent."""
        if not self.screen_stack:
            return []
        starts = (self._pressed.widget if self._pressed else None, self.focused, self.screen)
        paths = [node for start in starts if start for node in start.ancestors_with_self]
        return list(dict.fromkeys(reversed(paths)))[::-1]

    def _admit(self, event: events.Event) -> events.Event | None:
        """The event as the screens are to see it, if at all."""
        if isinstance(event, events.MouseEvent):
            return event if self._is_meant(event) else None
        if not isinstance(event, events.Key):
            return event
        if event.key.startswith(_MODIFIERS) and not event.is_printable:
            return None
        key = _SAME_AS[event.key].copy() if event.key in _SAME_AS else event
        self.last_press, self._pressed = self.last_press.then(key.key, event.time), None
        return key

    def _is_meant(self, event: events.MouseEvent) -> bool:
        at = event.screen_offset
        thing = self._thing_at(at)
        self._pointer.move(at, thing)
        if not isinstance(event, events.MouseDown | events.MouseUp):
            return True
        if event.button != _LEFT_BUTTON:
            return False
        if isinstance(event, events.MouseDown):
            self.look_under_pointer()
            is_fresh = self._pointer.is_fresh(thing, event.time)
            self._pressed = None if is_fresh else self._target_at(at)
            return not is_fresh
        is_click = self._pressed is not None and self._pressed == self._target_at(at)
        if is_click:
            self.last_press = self.last_press.then("", event.time)
        # Whatever has captured the mouse is being dragged, and must hear of the release.
        return is_click or self.mouse_captured is not None

    def _target_at(self, at: Offset) -> Target | None:
        try:
            widget, region = self.get_widget_at(*at)
        except NoWidget:
            return None
        if not isinstance(widget, Surface):
            return Target(widget, at.y)
        action = widget.action_at(at - region.offset)
        return Target(widget, action) if action else None

    def _thing_at(self, at: Offset) -> Hashable:
        """A page counts as one thing, so that its rows can be clicked in quick succession."""
        target = self._target_at(at)
        if target is None:
            return None
        return target if isinstance(target.widget, Surface) else self.screen


def _is_hover(event: events.Event) -> bool:
    return isinstance(event, events.MouseMove) and not event.button


def _is_cursor_key(event: events.Event) -> bool:
    return isinstance(event, events.Key) and event.key in _CURSOR_KEYS


def _is_typing(event: events.Event) -> bool:
    return isinstance(event, events.Key) and event.is_printable


def _may_be_busy(node: DOMNode) -> bool:
    """Only the app and its screens pause in the middle of a message."""
    return isinstance(node, App | Screen) or node.message_queue_size > 0


async def _drained(node: DOMNode) -> None:
    """Wait until a node has handled all that was posted to it, or has closed."""
    done = asyncio.get_running_loop().create_future()
    # A lambda, because Textual is slow to read the signature of a builtin.
    if node.is_running and node.call_later(lambda: done.set_result(None)):
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([done, *closed], return_when=asyncio.FIRST_COMPLETED)
