"""How long work tells of its progress."""

import sys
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


@contextmanager
def progress_bar() -> Iterator[Report]:
    """A bar on standard error, if that is a terminal. It leaves no trace."""
    from rich import console, progress

    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    with progress.Progress(
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not on_terminal,
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda label, share: bar.update(task, description=label, completed=share)
