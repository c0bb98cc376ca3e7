"""The flags that say how a player counts."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from casino_tui.cli.options import completer, stacked
from casino_tui.games.blackjack.counting.count import ROUNDINGS, SYSTEM_NAMES, CountSystem, Rounding
from casino_tui.games.blackjack.counting.index_file import read_index_set


def with_count(command: Callable[..., None]) -> Callable[..., None]:
    """`--system`, `--true-count` and `--indices`, gathered into `system` and `index_set`."""

    @wraps(command)
    def gathered(
        system: str | None, true_count: Rounding | None, indices: str | None, **flags: Any
    ) -> None:
        counted = CountSystem.parse("hi-lo" if system is None else system, true_count or "floor")
        index_set = read_index_set("best" if indices is None else indices)
        command(system=counted, index_set=index_set, **flags)

    return stacked(
        click.option(
            "--system",
            metavar="COUNT",
            shell_complete=completer(lambda: SYSTEM_NAMES),
            help=f"{', '.join(SYSTEM_NAMES)}, or ten tags, ace first.  [default: hi-lo]",
        ),
        click.option(
            "--true-count",
            type=click.Choice(ROUNDINGS, case_sensitive=False),
            help="How the true count is made whole.  [default: floor]",
        ),
        click.option(
            "--indices",
            metavar="SET",
            shell_complete=completer(lambda: ("best", "illustrious")),
            help="best, illustrious, or a CSV file of your own.  [default: best]",
        ),
    )(gathered)
