"""Telling a slip from a choice: a double tap, a held key, a button that slid under the pointer."""

from collections.abc import Hashable
from math import inf
from typing import Final

from msgspec import Struct
from textual.geometry import Offset

# Seconds. Long enough for a glance, and longer than a keyboard waits before it repeats a key.
GLANCE: Final = 0.7


class Press(Struct, frozen=True):
    """A key or a click."""

    number: int = 0
    key: str = ""  # none for a click
    time: float = -inf
    pause: float = inf  # since the one before

    def then(self, key: str, time: float) -> "Press":
        return Press(self.number + 1, key, time, time - self.time)


class RepeatGuard:
    """Once armed, it stops the main button until another key is pressed or it has had a rest."""

    def __init__(self) -> None:
        self.advice = ""  # what to tell a player who is stopped
        self._after: Press | None = None
        self._same_key_only = False

    def arm(self, press: Press, advice: str = "", *, same_key_only: bool = False) -> None:
        self._after, self.advice, self._same_key_only = press, advice, same_key_only

    def stops(self, press: Press) -> bool:
        last = self._after
        if last is None or press.number != last.number + 1 or press.pause >= GLANCE:
            return False
        if self._same_key_only and press.key != last.key:
            return False
        self._after = press  # a key that is held stays stopped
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
