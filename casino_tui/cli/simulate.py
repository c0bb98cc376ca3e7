"""What every game's `casino simulate` shares: the real game beside its odds."""

from collections.abc import Iterator
from itertools import islice

import click

from casino_tui.cli.printing import progress_bar
from casino_tui.core.money import Money
from casino_tui.core.words import counted
from casino_tui.records.risk.simulation import FEWEST_FOR_INTERVAL, Estimate

_ROUNDS_A_REPORT = 100

rounds_flag = click.option(
    "--rounds",
    type=click.IntRange(1, 10_000_000),
    default=10_000,
    show_default=True,
    metavar="N",
    help="Rounds to play.",
)


def with_progress(results: Iterator[Money], rounds: int) -> Iterator[Money]:
    with progress_bar() as report:
        for done, result in enumerate(islice(results, rounds)):
            if done % _ROUNDS_A_REPORT == 0:
                report("Playing", done / rounds)
            yield result


def run_figures(rounds: int, played: Estimate, exact: float) -> dict[str, object]:
    return {"rounds": rounds, "return": played.payback, "interval": played.interval, "exact": exact}


def print_run(
    title: str, rounds: int, played: Estimate, known: dict[str, str], note: str, terms: str = ""
) -> None:
    if played.interval:
        spread = "95% interval {:.2%} to {:.2%}".format(*played.interval)
    else:
        spread = f"an interval takes {FEWEST_FOR_INTERVAL} rounds"
    click.echo(f"{title} · {counted(rounds, 'round')}")
    click.echo(terms and f"{terms}\n")
    click.secho(f"{'Return':<20}{played.payback:>8.2%}   {spread}", bold=True)
    for label, figure in known.items():
        click.echo(f"{label:<20}{figure}")
    click.echo(f"\n{note}")
