"""`casino stats`. It only reads, so it works beside an open game."""

from typing import Any

import click
from rich.cells import cell_len, set_cell_size

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.app.commands.profiles import existing_profile
from casino_tui.app.saves import opening
from casino_tui.cli.options import json_flag, print_json, profile_flag
from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.records import report
from casino_tui.records.plot import plot
from casino_tui.records.stats import GameStats, Split, Stats, perfect_result, read_stats
from casino_tui.store.totals import Tally

_PLOT = (78, 11)
_WIDTH = 60  # of a label with its figure
_SCREEN = 80


@click.command()
@profile_flag
@json_flag
def stats(profile: str | None, as_json: bool) -> None:
    """Show the bankroll, and results, records and progress by game."""
    with opening.reading(existing_profile(profile)) as db:
        figures = read_stats(db, GAMES, TUTORS)
    if as_json:
        games = {game.game.NAME: _game_data(game) for game in figures.games}
        purse = {"balance": figures.balance / CREDIT, "topped_up": figures.topped_up / CREDIT}
        print_json(purse | {"games": games})
    else:
        _print_stats(figures)


def _split(game: GameStats) -> Split:
    return game.split(finish(perfect_result(game.wagers)))


def _game_data(game: GameStats) -> dict[str, Any]:
    money = {"staked": game.staked, "returned": game.returned, "best_win": game.best_win}
    data = {"rounds": game.rounds, **_in_credits(money), "hands": game.outcomes}
    if record := game.record:
        result = _in_credits(_split(game)._asdict())
        data |= {
            "decisions": record.decisions,
            "mistakes": record.mistakes,
            "accuracy": 1 - record.mistakes / record.decisions if record.decisions else None,
            "mistake_cost": game.cost / CREDIT,
            "costliest": [
                {"kind": category, "cost": cost / CREDIT} for category, cost in game.costliest
            ],
            "earned_by_counting": result.pop("earned_by_counting"),
            "result": result,
            "drills": game.progress.drills._asdict(),
        }
    if game.game.SCORE:
        data["deals"] = [{"table": name, **each._asdict()} for name, each in game.attempts.items()]
    return data | {"wins": game.wins, "records": _records_data(game)} | _progress_data(game)


def _records_data(game: GameStats) -> dict[str, Any]:
    hand, win, score, longest_run, run = game.bests
    data: dict[str, Any] = {
        "best_hand": hand and {"hand": hand.outcome, "cards": hand.cards, "round": hand.last.id},
        "biggest_win": win and {"net": win.net / CREDIT, "round": win.id},
    }
    if game.game.SCORE:
        data["best_score"] = score
    return data | {"longest_run": longest_run, "run": run} if game.record else data


def _progress_data(game: GameStats) -> dict[str, Any]:
    def figures(played: Tally) -> dict[str, Any]:
        money = _in_credits({"staked": played.staked, "returned": played.returned})
        grades = {
            "decisions": played.decisions,
            "mistakes": played.mistakes,
            "mistake_cost": played.cost / CREDIT,
            "cost_per_100": played.cost_per_100,
        }
        return {"rounds": played.rounds} | money | (grades if game.record else {})

    weeks = [
        {"week": monday.isoformat(), **figures(played)}
        | ({"drills": drills._asdict()} if game.record else {})
        for monday, played, drills in game.progress.weeks
    ]
    tables = [{"table": name, **figures(played)} for name, played in game.progress.tables.items()]
    return {"weeks": weeks, "tables": tables}


def _in_credits(amounts: dict[str, int]) -> dict[str, float]:
    return {name: amount / CREDIT for name, amount in amounts.items()}


def _print_stats(figures: Stats) -> None:
    click.secho(report.headline(figures), bold=True)
    if figures.rounds:
        click.echo()
        for scale, line in plot(figures.balances, figures.rounds, *_PLOT):
            click.echo(f"{scale}{line}".rstrip())
        rows = [(game.title, *report.totals(game)) for game in figures.games if game.rounds]
        click.echo()
        _print_rows([("", *report.COLUMNS), *rows])
    for game in figures.games:
        for heading, pairs, unit in report.sections(game, _split(game)):
            click.secho(f"\n{game.title}: {heading.lower()}", bold=True)
            for label, figure in [("", unit), *pairs] if unit else pairs:
                click.echo(f"  {label} {figure:>{max(_WIDTH - cell_len(label), 0)}}")
        for heading, columns, rows in report.grids(game):
            click.secho(f"\n{game.title}: {heading.lower()}", bold=True)
            _print_rows([columns, *rows])
    if any(game.record and game.progress.weeks for game in figures.games):
        click.echo(f"\n{report.COST_NOTE}")


def _print_rows(rows: list[tuple[str, ...]]) -> None:
    """Where the labels would push the figures off the screen, each gets a line of its own."""
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    room = _SCREEN - sum(widths) - 3 * len(widths) - 2
    for label, *figures in rows:
        if cell_len(label) > room:
            click.echo(f"  {label}")
            label = ""
        cells = (figure.rjust(width) for figure, width in zip(figures, widths, strict=True))
        click.echo("  " + "   ".join([set_cell_size(label, min(first, room)), *cells]))
