"""The root of the command: it turns every refusal into one line."""

import os
import sys
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Any, NoReturn

import click

from casino_tui.app.catalog import GAMES
from casino_tui.app.commands.groups import LazyGroup
from casino_tui.app.process import (
    is_closed_pipe,
    limit_numpy_threads,
    prepare_streams,
    signals_as_exits,
    without_collections,
)
from casino_tui.cli.options import given, launch_flags
from casino_tui.core.errors import CasinoError
from casino_tui.engine.rules import Rules
from casino_tui.engine.settings import last_rules
from casino_tui.store.database import Database


class AppHost:
    def enter(self, flags: dict[str, Any], game: str | None, room: str, **about: Any) -> int:
        from casino_tui.app.commands.play import enter

        return enter(flags, game, room, **about)

    def reading(self, only: Collection[str] | None = None) -> AbstractContextManager[Database]:
        from casino_tui.app.commands.profiles import existing_profile
        from casino_tui.app.saves import opening

        return opening.reading(existing_profile(None), only)

    def playing(self) -> AbstractContextManager[Database]:
        from casino_tui.app.commands.profiles import existing_profile
        from casino_tui.app.saves import opening

        return opening.playing(existing_profile(None))

    def last_rules(self, rules: type[Rules]) -> Rules:
        (game,) = (game for game in GAMES.values() if game.RULES is rules)
        with self.reading(only=("settings", "tables")) as db:
            return last_rules(db, game)


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@launch_flags(coach=True)
@click.version_option(package_name="casino-tui")
@click.pass_context
def casino(ctx: click.Context, /, **flags: Any) -> int:
    """A play-money casino that teaches perfect play. With no command, it opens the lobby."""
    if (name := ctx.invoked_subcommand) is None:
        with without_collections():
            from casino_tui.app.commands.play import enter
        return enter(flags)
    # A flag may come before a command's name, but only one that the command would read.
    command = casino.get_command(ctx, name)
    assert command
    known = {"profile", *(flag.name for flag in command.params)}  # an alias may always name one
    if stray := [flag for flag in given(flags) if flag not in known]:
        flag = "--" + stray[0].replace("_", "-")
        ctx.fail(f"{flag} does not go before {name}. See casino {name} --help.")
    return 0


def main(args: list[str] | None = None) -> NoReturn:
    prepare_streams()
    limit_numpy_threads()
    try:
        with signals_as_exits():
            status = casino.main(args, prog_name="casino", standalone_mode=False, obj=AppHost())
        sys.stdout.flush()
    except click.ClickException as error:
        _refuse(error.format_message())
    except CasinoError as error:
        _refuse(str(error))
    except click.Abort:
        sys.exit(130)
    except OSError as error:
        # Python would try the output again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_closed_pipe(error):
            sys.exit(1)
        _refuse(f"Cannot use {error.filename or 'standard output'}: {error.strerror}.")
    sys.exit(status or 0)


def _refuse(message: str) -> NoReturn:
    click.echo("casino: " + " ".join(line.strip() for line in message.splitlines()), err=True)
    sys.exit(2)
