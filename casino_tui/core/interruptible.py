"""Long work is a generator: each `yield` lets urgent work go first, or lets it be dropped."""

from collections.abc import Generator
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
