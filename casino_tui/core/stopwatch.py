"""Timing a player."""

from time import monotonic


class Stopwatch:
    """It runs only while the player has something to work on."""

    def __init__(self) -> None:
        self._before = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._before + (0 if self._since is None else monotonic() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def stop(self) -> None:
        self._before, self._since = self.seconds, None

    def reset(self) -> None:
        """Back to nothing, and still running if it was."""
        self._before, self._since = 0.0, None if self._since is None else monotonic()


def duration(seconds: float) -> str:
    """As a clock shows it.

    >>> duration(65.9), duration(3723)
    ('1:05', '1:02:03')
    """
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
