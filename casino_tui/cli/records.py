"""`casino stats` and `casino export`. Both only read, so they work beside an open game."""

from typing import Any

import click

from casino_tui import saves
from casino_tui.cli.options import json_flag, print_json, profile_flag
from casino_tui.cli.output import opened
from casino_tui.cli.profiles import existing_profile
from casino_tui.coach.worker import finish
from casino_tui.core.money import CREDIT
from casino_tui.records import report
from casino_tui.records.export import WRITERS
from casino_tui.records.stats import GameStats, Split, Stats, perfect_result, read_stats
from casino_tui.store.history import every_round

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
    with saves.reading(existing_profile(profile)) as db, opened(output) as out:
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
    result = _in_credits(_split(game)._asdict())
    return data | {
        "decisions": record.decisions,
        "mistakes": record.mistakes,
        "accuracy": 1 - record.mistakes / record.decisions if record.decisions else None,
        "mistake_cost": game.cost / CREDIT,
        "costliest": [{"kind": kind.words, "cost": cost / CREDIT} for kind, cost in game.costliest],
        "earned_by_counting": result.pop("earned_by_counting"),
        "result": result,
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
