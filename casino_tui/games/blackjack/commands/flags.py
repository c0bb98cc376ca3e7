"""The flags that the commands which only print share: how a player counts, and the cut card."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

from casino_tui.cli.options import given, host, is_my_table, option_flags
from casino_tui.engine.settings import Remembered
from casino_tui.games.blackjack.counting.settings import METHOD_OPTIONS, CountSettings


def with_count(command: Callable[..., None]) -> Callable[..., None]:
    """`--system`, `--true-count` and `--indices`, gathered into `system` and `index_set`."""

    @wraps(command)
    def gathered(**flags: Any) -> None:
        chosen = given({option.name: flags.pop(option.name) for option in METHOD_OPTIONS})
        method = count_settings(chosen).method
        command(system=method.system, index_set=method.indices, **flags)

    return option_flags(CountSettings(), METHOD_OPTIONS)(gathered)


def count_settings(chosen: Mapping[str, Any]) -> CountSettings:
    """Laid over the defaults or, where anything else of the player's is used, over their own."""
    params = click.get_current_context().params
    uses_kept_ramp = "ramp" in params and not any(
        params[name] for name in ("ramp", "min_bet", "max_bet")
    )
    if is_my_table(params["table"]) or uses_kept_ramp or chosen.get("indices") == "own":
        with host().reading(only=["settings"]) as db:
            return Remembered(db, "settings", CountSettings, chosen).value
    return CountSettings(**CountSettings.as_fields(chosen))


def note_unused_penetration(basis: str = "a full shoe") -> None:
    """For a command that takes a whole table, but whose answer the cut card does not change."""
    if click.get_current_context().params["penetration"] is not None:
        click.echo(
            f"--penetration changes nothing here: the figures are for {basis}.\n"
            "casino risk blackjack and casino spread deal to the cut card.",
            err=True,
        )
