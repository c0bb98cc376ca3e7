"""`casino stats` and `casino export`. Both only read, so they work beside an open game."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import click

from casino_tui import saves
from casino_tui.cli.options import json_flag, print_json, profile_flag
from casino_tui.cli.profiles import existing_profile
from casino_tui.coach.worker import finish
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT
from casino_tui.records import report
from casino_tui.records.export import WRITERS
from casino_tui.records.stats import GameStats, Split, Stats, perfect_result, read_stats
from casino_tui.store.history import every_round
from casino_tui.store.profiles import is_save

_PLOT = (64, 8)


@click.command()
@profile_flag
@json_flag
def stats(profile: str | None, as_json: bool) -> None:
    """Show the bankroll, and results and accuracy by game."""
    with saves.reading(existing_profile(profile)) as db:
        figures = read_stats(db)
    if as_json:
        games = {game.game: _game_data(game) for game in figures.games}
        purse = {"balance": figures.balance / CREDIT, "topped_up": figures.topped_up / CREDIT}
        print_json(purse | {"games": games})
    else:
        _print_stats(figures)


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="[default: csv, or json for a file that ends so]",
)
@click.option("--output", "-o", metavar="FILE", default="-", help="[default: standard output]")
@profile_flag
def export(form: str | None, output: str, profile: str | None) -> None:
    """Write the history, one row for each finished round."""
    write = WRITERS[form or ("json" if output.lower().endswith(".json") else "csv")]
    with saves.reading(existing_profile(profile)) as db, _opened(output) as out:
        write(every_round(db), out)
    if output != "-":
        click.echo(f"The history is in {output}", err=True)


def _split(game: GameStats) -> Split:
    return game.split(finish(perfect_result(game.wagers)))


def _game_data(game: GameStats) -> dict[str, Any]:
    money = {"staked": game.staked, "returned": game.returned, "best_win": game.best_win}
    data = {"rounds": game.rounds, **_in_credits(money), "hands": game.outcomes}
    if (record := game.record) is None:
        return data
    return data | {
        "decisions": record.decisions,
        "mistakes": record.mistakes,
        "accuracy": 1 - record.mistakes / record.decisions if record.decisions else None,
        "mistake_cost": game.cost / CREDIT,
        "costliest": [{"kind": kind.words, "cost": cost / CREDIT} for kind, cost in game.costliest],
        "result": _in_credits(_split(game)._asdict()),
    }


def _in_credits(amounts: dict[str, int]) -> dict[str, float]:
    return {name: amount / CREDIT for name, amount in amounts.items()}


def _print_stats(figures: Stats) -> None:
    click.secho(report.headline(figures), bold=True)
    if not figures.rounds:
        return
    click.echo()
    for label, blocks in report.plot(figures.balances, *_PLOT):
        click.echo(f"{label:>12} {blocks}".rstrip())
    played = [game for game in figures.games if game.rounds]
    click.secho("\n" + " " * 14 + "".join(f"{name:>13}" for name in report.COLUMNS), bold=True)
    for game in played:
        click.echo(f"{game.title:<14}" + "".join(f"{x:>13}" for x in report.totals(game)))
    for game in played:
        for heading, rows in (report.hands(game), *report.coaching(game, _split(game))):
            click.secho(f"\n{game.title}: {heading.lower()}", bold=True)
            for label, figure in rows:
                click.echo(f"  {label:<40}{figure:>18}")


@contextmanager
def _opened(output: str) -> Iterator[TextIO]:
    try:
        with _standard_output() if output == "-" else _whole_or_not_at_all(Path(output)) as out:
            yield out
    except OSError as error:
        if output == "-":
            raise
        raise CasinoError(f"Cannot write to {output}: {error.strerror}.") from error


@contextmanager
def _standard_output() -> Iterator[TextIO]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    yield sys.stdout
    sys.stdout.flush()


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[TextIO]:
    """A failed export leaves an earlier file of that name as it was."""
    if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
        with path.open("w", encoding="utf-8", newline="") as out:
            yield out
        return
    target = path.resolve()
    if is_save(target):
        raise CasinoError(f"{path} belongs to a saved game. Export to another file.")
    draft = target.with_name(f".{target.name}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as out:
            yield out
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
