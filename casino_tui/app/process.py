"""What every command may take for granted about its process."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


def prepare_streams() -> None:
    """A stream that was closed gets a stand-in, which also keeps a save off its descriptor.

    Input is then empty and errors go unseen, but output fails, as it would have.
    """
    for name, access, mode in (
        ("stdin", os.O_RDONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a file or a pipe in a code page, which has no suits.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has seen enough, as `head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def limit_numpy_threads() -> None:
    """On busy cores, threads make a small matrix product many times slower. NumPy looks once."""
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Unwind when told to end, so that the cursor comes back and half-made files go."""

    def leave(number: int, _frame: object) -> NoReturn:
        sys.exit(128 + number)

    # One that is ignored, as under nohup, stays so.
    numbers = [each for each in _ENDINGS if signal.getsignal(each) is signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def without_collections() -> Iterator[None]:
    """What is imported stays for good, so looking for garbage in it is waste, also at the exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
