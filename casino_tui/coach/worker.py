"""The one thread on which odds are worked out, so that no key waits for them."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from threading import Condition, Thread
from time import monotonic
from typing import Any, Generic, TypeAlias, TypeVar

from casino_tui.core.long_work import Interruptible

T = TypeVar("T")

Work: TypeAlias = Callable[[], Interruptible[T] | T]

_URGENT, _LONG, _LAST = range(3)


class _Job(Generic[T]):
    def __init__(self, work: Work[T], rank: int) -> None:
        self.rank = rank
        self.future: Future[T] = Future()
        self._steps = self._run(work)

    def advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            if self.future.set_running_or_notify_cancel():
                self.future.set_result(end.value)
        except Exception as error:
            if self.future.set_running_or_notify_cancel():
                self.future.set_exception(error)

    @staticmethod
    def _run(work: Work[T]) -> Interruptible[T]:
        result = work()
        return (yield from result) if isinstance(result, Generator) else result


class Worker:
    """Work waits until `start`. Cancelling its future drops it, even part-way through."""

    def __init__(self) -> None:
        self._jobs: list[_Job[Any]] = []  # oldest first
        self._changed = Condition()
        self._thread = Thread(target=self._serve, name="coach", daemon=True)
        self._leaving = False
        self._paused_until = 0.0

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def submit(self, work: Work[T], *, urgent: bool = False) -> Future[T]:
        return self._put(_Job(work, _URGENT if urgent else _LONG))

    def pause(self, seconds: float) -> None:
        """Begin no further step for so long, or until the next call."""
        with self._changed:
            self._paused_until = monotonic() + seconds
            if self._jobs:  # to wake it for nothing would slow the key
                self._changed.notify()

    def hurry(self, future: Future[T]) -> None:
        """Make work urgent after all."""
        self.pause(0)
        with self._changed:
            for job in self._jobs:
                if job.future is future:
                    job.rank = _URGENT

    def wait(self) -> None:
        """Return when all the work so far is done."""
        self.start()
        self._put(_Job(lambda: None, _LAST)).result()

    def stop(self, patience: float) -> None:
        """Finish the urgent work, and drop the rest."""

        def leave() -> None:
            self._leaving = True

        self.start()
        self.submit(leave, urgent=True)
        self._thread.join(patience)

    def _put(self, job: _Job[T]) -> Future[T]:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()
        return job.future

    def _serve(self) -> None:
        while not self._leaving:
            with self._changed:
                self._changed.wait_for(self._drop_finished)
                while (left := self._paused_until - monotonic()) > 0:
                    self._changed.wait(left)
                job = min(self._jobs, key=lambda job: job.rank)
            job.advance()

    def _drop_finished(self) -> bool:
        """Returns whether any work is left."""
        self._jobs = [job for job in self._jobs if not job.future.done()]
        return bool(self._jobs)


def finished(result: T) -> Future[T]:
    """For an answer that needed no worker."""
    future: Future[T] = Future()
    future.set_result(result)
    return future
