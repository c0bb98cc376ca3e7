"""Flags that several commands share, and the app that they may call on."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any, Protocol, TypeVar, cast

import click
from msgspec.structs import asdict

from casino_tui.engine.rules import NO_FILES, Option, RuleFiles, Rules
from casino_tui.engine.settings import Settings
from casino_tui.engine.shorthand import Shorthand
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


Command = TypeVar("Command", bound=Callable[..., Any])

_MINE = "mine"

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
profile_flag = click.option("--profile", metavar="NAME", help="Keep this player apart from others.")
seed_flag = click.option("--seed", type=int, help="Deal the same cards every time.")
_cards_flag = click.option("--cards", help='Practice with these cards on top, as in "Ah Kh 10c".')


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def option_flags(group: Rules, options: Iterable[Option]) -> Callable[[Command], Command]:
    """One flag for each of these options of a group. A flag that is not given arrives as None."""
    return stacked(*(_flag(each, getattr(group, each.name), group.SHORTHAND) for each in options))


def rule_flags(
    rules: type[Rules], skip: Collection[str] = (), files: RuleFiles = NO_FILES
) -> Callable[[Command], Command]:
    """Rules that have a shorthand also get `--table`, which stands in for the flags not given."""
    options = {
        each.name: each for each in (*rules.OPTIONS, *files.options) if each.name not in skip
    }

    def decorate(command: Command) -> Command:
        command = option_flags(rules(), options.values())(command)
        return _with_table_flag(command, rules, rules.SHORTHAND) if rules.SHORTHAND else command

    return decorate


def with_rules(rules: type[Rules]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """`rule_flags`, gathered into one argument, `rules`; and `--profile`, for `--table mine`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def gathered(profile: str | None, **flags: Any) -> None:
            values = {option.name: flags.pop(option.name) for option in rules.OPTIONS}
            command(rules=rules(**given(values)), **flags)

        return stacked(rule_flags(rules), profile_flag)(gathered)

    return decorate


def launch_flags(
    *of_game: Callable[[Any], Any], coach: bool = False, cards: bool = True
) -> Callable[[Command], Command]:
    """The flags of anything that opens the app, with any for a game's own settings."""
    coaching, *looks = Settings.OPTIONS
    return stacked(
        profile_flag,
        click.option("--practice", is_flag=True, default=None, help="Play with unsaved credits."),
        click.option("--seed", type=int, help="Practice with cards that repeat for this number."),
        *([_cards_flag] if cards else []),
        option_flags(Settings(), [coaching] * coach),
        *of_game,
        option_flags(Settings(), looks),
    )


def stacked(*flags: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Several flags as one decorator, in the order of the help."""

    def decorate(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return decorate


def completer(names: Callable[[], Sequence[str]]) -> Callable[..., list[Any]]:
    """For a shell: the names that begin as typed or, if none does, the files."""

    def complete(_context: click.Context, _flag: click.Parameter, typed: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        alike = [name for name in names() if name.startswith(typed.lower())]
        return alike or [CompletionItem(typed, type="file")]

    return complete


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """The flags that were on the command line."""
    return {name: value for name, value in flags.items() if value is not None}


def profile_given() -> str | None:
    """The name after `--profile`, whether that came after the command's name or before it."""
    context: click.Context | None = click.get_current_context()
    while context and context.params.get("profile") is None:
        context = context.parent
    return context.params["profile"] if context else None


def is_my_table(table: str | None) -> bool:
    """Of what follows `--table`."""
    return table is not None and table.strip().casefold() == _MINE


def _with_table_flag(command: Command, rules: type[Rules], shorthand: Shorthand) -> Command:
    @wraps(command)
    def at_table(*args: Any, table: str | None, **flags: Any) -> Any:
        if table is not None:
            mine = is_my_table(table)
            values = asdict(host().last_rules(rules)) if mine else shorthand.read(table)
            flags |= {name: values.get(name) for name, value in flags.items() if value is None}
        return command(*args, **flags)

    names = [*(name.lower().replace(" ", "-") for name in shorthand.tables), _MINE]
    flag = click.option(
        "--table",
        metavar="TABLE",
        help=f"{', '.join(names)} (the rules last played), or shorthand such as "
        f'"{shorthand.example}". Other flags change it further.',
        shell_complete=lambda _context, _flag, typed: [n for n in names if n.startswith(typed)],
    )
    return cast(Command, flag(at_table))


class _Choice(click.Choice[Any]):
    """It also takes a value in shorthand, as in `--soft17 h17`."""

    def __init__(self, option: Option, shorthand: Shorthand | None) -> None:
        super().__init__(option.values, case_sensitive=False)
        self._rule, self._shorthand = option.name, shorthand

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        meant = self._shorthand and self._shorthand.value_of(self._rule, str(value))
        return super().convert(meant or value, param, ctx)


def _flag(
    option: Option, default: object, shorthand: Shorthand | None
) -> Callable[[Command], Command]:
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
            shell_complete=option.names and completer(option.names),
            help=text,
            callback=lambda _context, _flag, value: None if value is None else parse(value),
        )
    return click.option(f"--{name}", type=_Choice(option, shorthand), help=text)
