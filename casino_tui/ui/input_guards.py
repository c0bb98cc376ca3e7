"""Telling a slip from a choice: a double tap, a held key, a button that slid under the pointer."""

from collections.abc import Hashable, Iterable
from math import inf
from typing import Final

from msgspec import Struct
from textual.geometry import Offset

from casino_tui.ui.commands import MAIN

# Seconds. Long enough for a glance, and longer than a keyboard waits before it repeats a key.
GLANCE: Final = 0.7
_REPEAT: Final = 0.3  # presses closer than this are a double tap, or the repeats of a held key


class Press(Struct, frozen=True):
    """A key or a click."""

    number: int = 0
    key: str = ""  # of a click, the key that its button presses, if any
    time: float = -inf
    pause: float = inf  # since the one before

    def then(self, key: str, time: float) -> "Press":
        return Press(self.number + 1, key.lower(), time, time - self.time)


class RepeatGuard:
    """Once armed, it stops some keys until another is pressed, or there has been time to look."""

    def __init__(self) -> None:
        self.advice = ""  # what to tell a player who is stopped
        self._keys: set[str] = set()
        self._armed_by = self._latest = Press()

    def arm(self, press: Press, keys: Iterable[str], advice: str = "") -> None:
        """One press may arm it more than once, and then all the keys are stopped."""
        if press != self._armed_by:
            self._keys, self.advice = set(), ""
        self._keys.update(keys)
        self._armed_by = self._latest = press
        self.advice = advice or self.advice

    def stops(self, press: Press) -> bool:
        if press.key not in self._keys or press.number != self._latest.number + 1:
            return False
        # The main button is tapped idly, so it must be left alone. Any other need only be let go.
        rest = GLANCE if press.key in MAIN.split(",") else _REPEAT
        if press.time - self._armed_by.time >= GLANCE and press.pause >= rest:
            return False
        self._latest = press  # a key that is held stays stopped
        return True


class Pointer:
    """Where the mouse rests, and how long the thing under it has been there."""

    def __init__(self) -> None:
        self.rests_at: Offset | None = None
        self._target: Hashable = None
        self._appeared = -inf

    def move(self, to: Offset, target: Hashable) -> None:
        # A hand shakes by a cell in a double click.
        if self.rests_at is None or self.rests_at.get_distance_to(to) >= 2:
            self.rests_at, self._target, self._appeared = to, target, -inf

    def see(self, target: Hashable, time: float) -> None:
        """Note what is under it now. What blinks out and comes back is not new."""
        if target is not None and target != self._target:
            self._target, self._appeared = target, time

    def is_fresh(self, target: Hashable, time: float) -> bool:
        return target == self._target and time - self._appeared < GLANCE
