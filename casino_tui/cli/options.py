"""Flags that several commands share."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

import click

from casino_tui.games.rules import Option, Rules

Command = TypeVar("Command", bound=Callable[..., Any])

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
profile_flag = click.option("--profile", metavar="NAME", help="Keep this player apart from others.")


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def rule_flags(rules: type[Rules], skip: Collection[str] = ()) -> Callable[[Command], Command]:
    """One flag for each option of a game's rules. A flag that is not given arrives as None."""

    def decorate(command: Command) -> Command:
        defaults = rules()
        for option in reversed(rules.OPTIONS):
            if option.name not in skip:
                command = _flag(option, getattr(defaults, option.name))(command)
        return command

    return decorate


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """The flags that were on the command line: `BlackjackRules(**given(flags))`."""
    return {name: value for name, value in flags.items() if value is not None}


def _flag(option: Option, default: object) -> Callable[[Command], Command]:
    name = option.name.replace("_", "-")
    shown = default if isinstance(default, float) else option.show(default)
    text = f"{option.help}  [default: {shown}]"
    if isinstance(default, bool):
        return click.option(f"--{name}/--no-{name}", default=None, help=text)
    if option.parse is not None:
        parse = option.parse
        return click.option(
            f"--{name}",
            metavar=option.name.upper(),
            help=text,
            callback=lambda _context, _flag, value: None if value is None else parse(value),
        )
    choices = click.Choice(option.values(), case_sensitive=False)
    return click.option(f"--{name}", type=choices, help=text)
