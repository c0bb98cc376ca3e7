"""What the video poker commands share: a machine and a bet, and tables of figures."""

import sys
from collections.abc import Sequence

import click
from msgspec.structs import replace
from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from casino_tui.cli.options import completer
from casino_tui.cli.printing import console
from casino_tui.core.words import counted
from casino_tui.engine.rules import ReadRule, RuleFiles
from casino_tui.games.video_poker.coach.analysis import checked, followed
from casino_tui.games.video_poker.paytables.built_in import DEFAULT_TABLE
from casino_tui.games.video_poker.paytables.machines import find_table, machine_names
from casino_tui.games.video_poker.paytables.reading.draft import Reading
from casino_tui.games.video_poker.paytables.reading.table import read_stream
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.rules import TABLE_OPTION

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
    help=TABLE_OPTION.help,
)


def find_machine(name: str) -> Reading:
    """Any machine, or `-` for standard input."""
    return checked(read_stream(sys.stdin.buffer) if name == "-" else find_table(name))


def print_notes(reading: Reading) -> None:
    """On standard error, which keeps JSON and other output clean."""
    for note in reading.notes:
        click.echo(note, err=True)


def _machine_to_play(name: str) -> ReadRule:
    reading = checked(find_table(name))
    return ReadRule(reading.table, reading.notes)


RULE_FILES = RuleFiles(
    (replace(TABLE_OPTION, parse=_machine_to_play, names=machine_names),),
    lambda rules: {"table": table} if (table := followed(rules.table)) else {},
)


def grid(words: Sequence[str], figures: Sequence[str | Text]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for label in words:
        table.add_column(label, overflow="fold", no_wrap=len(words) == 1)
    for header in figures:
        table.add_column(header, justify="right", overflow="fold")
    return table


def heading(title: str, coins: int) -> Text:
    return Text.assemble((title, "bold"), f", {counted(coins, 'coin')}")


def percent(share: float) -> str:
    return f"{share:.4%}" if share else "-"


def print_blocks(first: RenderableType, *rest: RenderableType) -> None:
    out = console()
    out.print(first)
    for block in rest:
        out.print()
        out.print(block)
