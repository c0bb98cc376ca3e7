"""Showing a move frame by frame. The game has already moved on, and any key catches up with it."""

from collections import deque
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Generic

from textual.message_pump import MessagePump
from textual.timer import Timer

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.game import ViewT
from casino_tui.engine.table import TableFrame

BEAT = 0.055  # seconds
_COUNTING_STEPS = 8


class FramePlayer(Generic[ViewT]):
    """It plays a move's frames and then, if asked, a celebration. At rest it has no timer."""

    def __init__(self, host: MessagePump, redraw: Callable[[], None], now: TableFrame[ViewT]):
        self.now = now
        self.beat = BEAT  # for the frames of a move
        self._host, self._redraw = host, redraw
        self._frames: deque[TableFrame[ViewT]] = deque()
        self._timer: Timer | None = None
        self.celebration_length = 0.0  # seconds
        self._celebration_began: float | None = None

    @property
    def shown(self) -> TableFrame[ViewT]:
        return self._frames[0] if self._frames else self.now

    @property
    def is_behind(self) -> bool:
        return bool(self._frames)

    @property
    def is_playing(self) -> bool:
        return self._timer is not None

    @property
    def celebration(self) -> float | None:
        """How far it has got, from 0 to 1, while one is on show."""
        if self._celebration_began is None:
            return None
        return min((monotonic() - self._celebration_began) / self.celebration_length, 1)

    def play(
        self, frames: Iterable[TableFrame[ViewT]], now: TableFrame[ViewT], celebration: float = 0
    ) -> None:
        frames = list(frames)
        before = frames[-1].balance if frames else self.now.balance
        self.skip_to(now)
        self._frames.extend([*frames, *self._counting_up(before)])
        self.celebration_length = celebration
        self._schedule()

    def skip_to(self, now: TableFrame[ViewT]) -> None:
        if self._timer:
            self._timer.stop()
        self._frames.clear()
        self.now, self._timer, self.celebration_length, self._celebration_began = now, None, 0, None

    def _counting_up(self, before: Money) -> list[TableFrame[ViewT]]:
        won = (self.now.balance - before) // CREDIT
        steps = min(won, _COUNTING_STEPS)
        balances = (before + won * step // steps * CREDIT for step in range(1, steps))
        return [self.now._replace(balance=balance) for balance in balances]

    def _schedule(self) -> None:
        if (
            self.celebration_length
            and self._celebration_began is None
            and self.shown.view is self.now.view
        ):
            self._celebration_began = monotonic()
        if not self._frames and self.celebration in (None, 1):
            self.skip_to(self.now)
            return

        def advance() -> None:
            if self._timer is timer:  # a key may have skipped ahead after the timer had fired
                if self._frames:
                    self._frames.popleft()
                self._schedule()
                self._redraw()

        beat = BEAT if self.shown.view is self.now.view else self.beat
        timer = self._timer = self._host.set_timer(beat * self.shown.beats, advance)
