"""`casino export`. It only reads, so it works beside an open game."""

import click

from casino_tui.app.commands.output import opened
from casino_tui.app.commands.profiles import existing_profile
from casino_tui.app.saves import opening
from casino_tui.cli.options import profile_flag
from casino_tui.records.export import WRITERS
from casino_tui.store.history import every_round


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
    with opening.reading(existing_profile(profile)) as db, opened(output) as out:
        write(every_round(db), out)
    if output != "-":
        click.echo(f"The history is in {output}", err=True)
