"""How the video poker commands are told a machine and a bet."""

import sys

import click

from casino_tui.cli.options import completer
from casino_tui.games.video_poker.built_in import BUILT_IN, DEFAULT_TABLE
from casino_tui.games.video_poker.doubts import warning
from casino_tui.games.video_poker.machines import find_table, is_built_in
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.reading import Reading, read_stream
from casino_tui.games.video_poker.rules import machine_names
from casino_tui.odds.video_poker import payback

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
    help='A machine by name, by shorthand such as "9/6 DDB", or from a file.',
)


def find_machine(name: str, coins: int) -> Reading:
    """Any machine, or `-` for standard input. The last note warns of an unlikely return."""
    table, notes = read_stream(sys.stdin.buffer) if name == "-" else find_table(name)
    doubt = (
        None if name in BUILT_IN or is_built_in(table) else warning(table, payback(table, coins))
    )
    return Reading(table, (*notes, f"Warning: {doubt}") if doubt else notes)


def print_notes(reading: Reading) -> None:
    """On standard error, which keeps JSON and other output clean."""
    for note in reading.notes:
        click.echo(note, err=True)
