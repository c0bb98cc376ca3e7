"""How the video poker commands are told a machine and a bet."""

import sys
from collections.abc import Callable, Collection

import click

from casino_tui.cli.options import Command, completer, rule_flags, stacked
from casino_tui.coach.video_poker.returns import checked
from casino_tui.games.rules import Rules
from casino_tui.games.video_poker.built_in import DEFAULT_TABLE
from casino_tui.games.video_poker.machines import find_table
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.reading import Reading, read_stream
from casino_tui.games.video_poker.rules import PokerRules, machine_names

_TABLE_HELP = 'A machine by name, by shorthand such as "9/6 DDB", or from a file.'

complete_table = completer(machine_names)
coins_flag = click.option(
    "--coins",
    type=click.IntRange(min(COINS), max(COINS)),
    metavar="COINS",
    default=max(COINS),
    show_default=True,
    help="The bet on each hand.",
)
table_flag = click.option(
    "--table",
    metavar="TABLE",
    default=DEFAULT_TABLE,
    show_default=True,
    shell_complete=complete_table,
    help=_TABLE_HELP,
)


def find_machine(name: str) -> Reading:
    """Any machine, or `-` for standard input."""
    return checked(read_stream(sys.stdin.buffer) if name == "-" else find_table(name))


def playing_flags(rules: type[Rules], skip: Collection[str] = ()) -> Callable[[Command], Command]:
    """`rule_flags` for a command that opens the app. A machine arrives as a checked `Reading`."""
    if rules is not PokerRules:
        return rule_flags(rules, skip)
    machine = click.option(
        "--table",
        metavar="TABLE",
        shell_complete=complete_table,
        help=f"{_TABLE_HELP}  [default: {PokerRules().table.name}]",
        callback=lambda _context, _flag, name: None if name is None else checked(find_table(name)),
    )
    return stacked(machine, rule_flags(rules, {*skip, "table"}))


def print_notes(reading: Reading) -> None:
    """On standard error, which keeps JSON and other output clean."""
    for note in reading.notes:
        click.echo(note, err=True)
