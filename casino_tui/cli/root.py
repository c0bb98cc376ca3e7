"""The root of the command: it finds subcommands, and turns every refusal into one line."""

import os
import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Any, NoReturn

import click

from casino_tui.cli.imports import without_collections
from casino_tui.cli.options import given, visit_flags
from casino_tui.cli.process import prepare_streams, signals_as_exits
from casino_tui.core.errors import CasinoError, quote

# A subcommand's module is imported only when it is run, so none pays for another's libraries.
_MODULES = {
    "drill": "drill",
    "today": "today",
    "stats": "records",
    "export": "export",
    "profiles": "profiles",
    "reset": "profiles",
    "restore": "profiles",
    "showdown": "showdown",
    "hold": "hold",
    "paytable": "paytable",
    "strategy": "strategy",
    "advise": "blackjack_odds",
    "chart": "chart",
    "edge": "blackjack_odds",
    "indices": "indices",
    "spread": "spread",
    "simulate": "simulate",
    "risk": "risk",
}


class _Casino(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from casino_tui.games.catalog import GAMES

        return [*GAMES, *_MODULES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        with without_collections():
            command = _load(cmd_name)
        if command is None and not ctx.resilient_parsing:  # the shell may be completing a name
            alike = get_close_matches(cmd_name.lower(), self.list_commands(ctx), 1, 0.7)
            advice = f"Did you mean {alike[0]}?" if alike else "See casino --help."
            ctx.fail(f"No such command {quote(cmd_name)}. {advice}")
        return command


def _load(name: str) -> click.Command | None:
    if name in _MODULES:
        command: click.Command = getattr(import_module(f"casino_tui.cli.{_MODULES[name]}"), name)
        return command
    from casino_tui.cli.tables import table_command
    from casino_tui.games.catalog import GAMES

    return table_command(GAMES[name]) if name in GAMES else None


@click.group(
    cls=_Casino,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@visit_flags("coach")
@click.version_option(package_name="casino-tui")
@click.pass_context
def casino(ctx: click.Context, /, **flags: Any) -> int:
    """A play-money casino that teaches perfect play. With no command, it opens the lobby."""
    if (name := ctx.invoked_subcommand) is None:
        with without_collections():
            from casino_tui.cli.tables import enter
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
    try:
        with signals_as_exits():
            status = casino.main(args, prog_name="casino", standalone_mode=False)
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
        if isinstance(error, BrokenPipeError):  # the reader has seen enough, as `head` does
            sys.exit(1)
        _refuse(f"Cannot use {error.filename or 'standard output'}: {error.strerror}.")
    sys.exit(status or 0)


def _refuse(message: str) -> NoReturn:
    click.echo("casino: " + " ".join(line.strip() for line in message.splitlines()), err=True)
    sys.exit(2)
