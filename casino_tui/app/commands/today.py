"""`casino today`: the day's ten decisions."""

from datetime import date
from typing import Any

import click

from casino_tui.app.commands.play import enter
from casino_tui.app.commands.profiles import existing_profile
from casino_tui.app.saves.opening import reading
from casino_tui.cli.options import launch_flags
from casino_tui.coach.daily import read_score
from casino_tui.core.errors import CasinoError


@click.command()
@click.option("--share", is_flag=True, help="Print today's result as one line.")
@launch_flags(cards=False)
def today(share: bool, **flags: Any) -> int:
    """Ten decisions, the same for everyone today."""
    if not share:
        return enter(flags, room="today")
    with reading(existing_profile(flags["profile"])) as db:
        score = read_score(db, date.today())
    if not score.finished:
        raise CasinoError("Today's ten are not finished yet. Answer them with casino today.")
    click.echo(score.share_line())
    return 0
