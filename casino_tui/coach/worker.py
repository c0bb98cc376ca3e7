"""The one thread on which odds are worked out, so that no key waits for them."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

# Long work is a generator: each `yield` lets urgent work go first, or lets it be dropped.
Steps: TypeAlias = Generator[None, None, T]
Work: TypeAlias = Callable[[], Steps[T] | T]

_URGENT, _LONG, _LAST = range(3)


class Worker:
    """Work waits until `start`. Cancelling its future drops it, even part-way through."""

    def __init__(self) -> None:
        self._queue: PriorityQueue[tuple[int, int, Work[Any], Future[Any]]] = PriorityQueue()
        self._tickets = count()
        self._thread = Thread(target=self._serve, name="coach", daemon=True)
        self._leaving = False

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def submit(self, work: Work[T], *, urgent: bool = False) -> Future[T]:
        return self._put(_URGENT if urgent else _LONG, work)

    def wait(self) -> None:
        """Return when all the work so far is done."""
        self.start()
        self._put(_LAST, lambda: None).result()

    def stop(self, patience: float) -> None:
        """Finish the urgent work, and drop the rest."""

        def leave() -> None:
            self._leaving = True

        self.start()
        self._put(_URGENT, leave)
        self._thread.join(patience)

    def _put(self, rank: int, work: Work[T]) -> Future[T]:
        future: Future[T] = Future()
        self._queue.put((rank, next(self._tickets), work, future))
        return future

    def _serve(self) -> None:
        while not self._leaving:
            rank, ticket, work, future = self._queue.get()
            if future.cancelled():
                continue
            try:
                result = work()
                if isinstance(result, Generator):
                    try:
                        next(result)
                    except StopIteration as finished:
                        result = finished.value
                    else:
                        self._queue.put((rank, ticket, _constant(result), future))
                        continue
            except Exception as error:
                if future.set_running_or_notify_cancel():
                    future.set_exception(error)
                continue
            if future.set_running_or_notify_cancel():
                future.set_result(result)


def _constant(value: T) -> Callable[[], T]:
    return lambda: value


def finish(steps: Steps[T]) -> T:
    """Do long work here and now."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result
