"""Long work tells of its progress. As a generator, each `yield` lets urgent work go first."""

from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Interruptible: TypeAlias = Generator[None, None, T]


def finish(steps: Interruptible[T]) -> T:
    """Do long work here and now."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


Report: TypeAlias = Callable[[str, float], None]  # what is being done, and the share that is done
Progress: TypeAlias = Callable[[], AbstractContextManager[Report]]


def unreported(_label: str, _share: float) -> None:
    """The `Report` for work that nobody watches."""


@contextmanager
def no_progress() -> Iterator[Report]:
    yield unreported
