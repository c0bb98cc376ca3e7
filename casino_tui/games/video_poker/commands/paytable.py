"""`casino paytable`: what machines return, one by one or side by side."""

from collections.abc import Mapping, Sequence
from typing import Final

import click
from rich.table import Table
from rich.text import Text

from casino_tui.cli.options import json_flag, print_json
from casino_tui.core.errors import quote
from casino_tui.games.video_poker.coach.analysis import checked
from casino_tui.games.video_poker.commands import shared
from casino_tui.games.video_poker.odds.returns import analyse, break_even_royal
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.paytables.own import own_machines
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Line, Shape
from casino_tui.games.video_poker.state.paytable import PayTable, Row

_SIDE_BY_SIDE: Final = 4  # as many as fit in 80 columns


@click.command()
@click.argument("names", metavar="[TABLE]...", nargs=-1, shell_complete=shared.complete_table)
@shared.coins_flag
@json_flag
def paytable(names: tuple[str, ...], coins: int, as_json: bool) -> None:
    """Show what pay tables return under perfect play.

    A TABLE is a machine's name, shorthand such as "9/6 DDB", a file with a hand and its pays on
    each line, or - to paste one. Several are compared; with none, every machine is listed.
    """
    if names:
        readings = {name: shared.find_machine(name) for name in names}
    else:
        readings = {name: Reading(built_in(name)) for name in BUILT_IN}
        for name, machine in own_machines().items():
            try:
                readings[name] = checked(machine.reading)
            except BadPayTable as error:
                click.echo(f"{quote(machine.path.name, 80)} is left out. {error}", err=True)
    if len(names) == 1:
        _show_one(readings[names[0]], coins, as_json=as_json)
    else:
        _show_several(readings, coins, as_json=as_json)


def _show_one(reading: Reading, coins: int, *, as_json: bool) -> None:
    table, royal = reading.table, break_even_royal(reading.table, coins)
    if as_json:
        shared.print_notes(reading)
        print_json(_figures(reading, coins) | {"break_even_royal": royal})
        return
    odds = analyse(table, coins)
    summary = f"Perfect play returns {odds.payback:.4%}, with variance {odds.variance:,.2f}."
    remarks = [f"The machine breaks even with a royal of {royal:,}."] if royal else []
    shared.print_blocks(
        shared.heading(table.name, coins),
        _lines(table, coins),
        Text("\n").join([*map(Text, remarks), Text(summary, "bold"), *map(Text, reading.notes)]),
    )


def _show_several(readings: Mapping[str, Reading], coins: int, *, as_json: bool) -> None:
    notes = tuple(f"{each.table.name}: {note}" for each in readings.values() for note in each.notes)
    tables = {name: reading.table for name, reading in readings.items()}
    if as_json:
        for note in notes:
            click.echo(note, err=True)
        listed = [{"table": name, **_figures(each, coins)} for name, each in readings.items()]
        print_json({"tables": listed})
        return
    few = len(tables) <= _SIDE_BY_SIDE
    comparison = _side_by_side(list(tables.values()), coins) if few else _ranking(tables, coins)
    remarks = [Text("\n".join(notes))] if notes else []
    shared.print_blocks(shared.heading("Perfect play", coins), comparison, *remarks)


def _figures(reading: Reading, coins: int) -> dict[str, object]:
    odds = analyse(reading.table, coins)
    return {
        "name": reading.table.name,
        "wild": reading.table.wild,
        "return": odds.payback,
        "variance": odds.variance,
        "frequencies": {
            line.key if line else "nothing": chance for line, chance in odds.frequencies.items()
        },
        "notes": reading.notes,
    }


def _lines(table: PayTable, coins: int) -> Table:
    lines = shared.grid(["Hand"], ["Pays", "Chance", "One in", "Return"])
    pays = {row.line: row.pays[coins - 1] for row in table.rows}
    for line, chance in analyse(table, coins).frequencies.items():
        pay = pays[line] if line else 0
        lines.add_row(
            line.label if line else "Nothing",
            f"{pay:,}",
            shared.percent(chance),
            f"{1 / chance:,.1f}" if chance else "-",
            shared.percent(chance * pay / coins),
        )
    return lines


def _side_by_side(tables: Sequence[PayTable], coins: int) -> Table:
    columns = shared.grid(["Hand"], [Text(table.name) for table in tables])
    pays = [{_common(row.line): f"{row.pays[coins - 1]:,}" for row in t.rows} for t in tables]
    rows = {_common(row.line): row.pays for table in tables for row in table.rows}
    for row in PayTable.of("", [Row(*row) for row in rows.items()]).rows:
        columns.add_row(row.line.label, *(each.get(row.line, "-") for each in pays))
    columns.add_section()
    odds = [analyse(table, coins) for table in tables]
    best = max(each.payback for each in odds)
    if any(table.deuces_wild or table.joker for table in tables):
        columns.add_row("Wild", *(table.wild.replace("_", " ") for table in tables))
    columns.add_row("Return", *(f"{each.payback:.4%}" for each in odds), style="bold")
    behind = (
        shared.percent(best - each.payback) if each.payback < best else "best" for each in odds
    )
    columns.add_row("Behind best", *behind)
    columns.add_row("Variance", *(f"{each.variance:,.2f}" for each in odds))
    return columns


def _common(line: Line) -> Line:
    """A natural royal has two names, and needs only one row."""
    return Line(Shape.ROYAL_FLUSH) if line.shape in NATURAL_ROYALS else line


def _ranking(tables: Mapping[str, PayTable], coins: int) -> Table:
    ranking = shared.grid(["Table", "Game"], ["Return", "Variance"])
    odds = {name: analyse(table, coins) for name, table in tables.items()}
    for name in sorted(odds, key=lambda name: -odds[name].payback):
        figures = f"{odds[name].payback:.4%}", f"{odds[name].variance:,.2f}"
        ranking.add_row(Text(name), Text(tables[name].name), *figures)
    return ranking
