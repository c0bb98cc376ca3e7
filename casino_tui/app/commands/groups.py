"""Groups of commands, to which any game may add. None is imported until it is run."""

from difflib import get_close_matches
from pkgutil import resolve_name

import click

from casino_tui.app.catalog import CATALOG
from casino_tui.app.process import without_collections
from casino_tui.core.errors import quote

_FIRST = {
    "drill": "drill:drill",
    "today": "drill:today",
    "stats": "stats:stats",
    "export": "export:export",
    "profiles": "profiles:profiles",
    "reset": "profiles:reset",
    "restore": "profiles:restore",
    "showdown": "showdown:showdown",
}
_LAST = {"simulate": "groups:simulate", "risk": "groups:risk"}

# By the words that follow `casino`, in the order of the help. Some are made for each game.
_FOR_EACH_GAME = {
    **dict.fromkeys(CATALOG, "play:table_command"),
    **{f"drill {name}": "drill:drill_command" for name, each in CATALOG.items() if each.tutor},
}
_COMMANDS = {
    words: f"{package}.{target}"
    for package, commands in (
        (__package__, _FOR_EACH_GAME | _FIRST),
        *((entry.package, entry.commands) for entry in CATALOG.values()),
        (__package__, _LAST),
    )
    for words, target in commands.items()
}


class LazyGroup(click.Group):
    @property
    def _within(self) -> str | None:
        return "" if self.name == "casino" else self.name

    def list_commands(self, ctx: click.Context) -> list[str]:
        every = (words.rpartition(" ") for words in _COMMANDS)
        return [name for group, _, name in every if group == self._within]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in (names := self.list_commands(ctx)):
            words = f"{self._within} {cmd_name}".lstrip()
            with without_collections():
                found = resolve_name(_COMMANDS[words])
                command: click.Command = found(cmd_name) if words in _FOR_EACH_GAME else found
            return command
        if not ctx.resilient_parsing:  # the shell may be completing a name
            alike = get_close_matches(cmd_name.lower(), names, 1, 0.7)
            advice = f"Did you mean {alike[0]}?" if alike else f"See {ctx.command_path} --help."
            ctx.fail(f"No such command {quote(cmd_name)}. {advice}")
        return None


def _group_of_games(name: str, help: str) -> click.Command:
    @click.group(name, cls=LazyGroup, help=help, invoke_without_command=True)
    @click.pass_context
    def group(context: click.Context) -> None:
        if not context.invoked_subcommand:
            choices = [f"casino {name} {game}" for game in group.list_commands(context)]
            context.fail(f"Name the game: {', or '.join(choices)}.")

    return group


simulate = _group_of_games("simulate", "Play many perfect rounds, and check the exact return.")
risk = _group_of_games("risk", "Work out what play costs, and how likely a bankroll is to last.")
