"""What the app does for a command that lives below it, in a game's folder."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Any, Protocol

import click

from casino_tui.engine.rules import Rules
from casino_tui.store.database import Database


class Host(Protocol):
    """The save is that of the player whom `--profile` names, who must exist."""

    def enter(self, flags: dict[str, Any], game: str | None, room: str, **about: Any) -> int: ...
    def reading(self, only: Collection[str] | None = None) -> AbstractContextManager[Database]: ...
    def playing(self) -> AbstractContextManager[Database]: ...
    def last_rules(self, rules: type[Rules]) -> Rules: ...


def host() -> Host:
    found: Host = click.get_current_context().obj
    return found
