"""Progress, as a terminal shows it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from casino_tui.core.progress import Report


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
