"""How long work tells of its progress."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeAlias

Report: TypeAlias = Callable[[str, float], None]  # what is being done, and the share that is done
Progress: TypeAlias = Callable[[], AbstractContextManager[Report]]


def unreported(_label: str, _share: float) -> None:
    """The `Report` for work that nobody watches."""


@contextmanager
def no_progress() -> Iterator[Report]:
    yield unreported
