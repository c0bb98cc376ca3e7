"""`casino indices`: where the Hi-Lo count overrules the chart."""

from collections.abc import Sequence
from itertools import accumulate

import click

from casino_tui.cli.options import json_flag, note_unused_penetration, print_json, with_rules
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import PLAYS_TO_LEARN, IndexPlay, Indices
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.state.rules import BlackjackRules

_NOTE = """\
The true count is the running count for each deck unseen, floored. A play holds
where both its moves are open, so a cell may have a second for when surrender is
closed. Gain is the share of all that these plays add, for a spread of 1 to 12
in a shoe dealt to 75%."""


@click.command()
@with_rules(BlackjackRules)
@json_flag
def indices(rules: BlackjackRules, as_json: bool) -> None:
    """Work out the Hi-Lo index plays for a blackjack table.

    The most valuable come first.
    """
    note_unused_penetration("a shoe dealt to 75%")
    found = derive_indices(rules)
    if as_json:
        print_json({"insurance": found.insurance, "plays": list(map(_figures, found.plays))})
    else:
        _report(rules, found)


def _figures(play: IndexPlay) -> dict[str, object]:
    return {
        "hand": play.hand,
        "up": play.up,
        "at_or_above": play.at_or_above,
        "below": play.below,
        "index": play.index,
    }


def _report(rules: BlackjackRules, found: Indices) -> None:
    click.secho(rules.summary(), bold=True)
    click.echo(rules.terms_text())
    click.secho(f"\nTake insurance from {format_count(found.insurance)} up.\n", bold=True)
    click.secho(f"{'Hand':>9} Up  Index  {'At or above':<13}{'Below':<10}  Gain  So far", bold=True)
    rows = _rows(found.plays)
    click.echo("\n".join(rows[:PLAYS_TO_LEARN]))
    if rest := rows[PLAYS_TO_LEARN:]:
        click.secho(f"\nA counter is graded on those {PLAYS_TO_LEARN}. The others:\n", bold=True)
        click.echo("\n".join(rest))
    click.echo(f"\n{_NOTE}")


def _rows(plays: Sequence[IndexPlay]) -> list[str]:
    total = sum(play.gain for play in plays) or 1
    shares = [play.gain / total for play in plays]
    return [
        f"{rank:>3}{play.hand:>6}{play.up:>3}{format_count(play.index):>7}  "
        f"{play.at_or_above.label:<13}{play.below.label:<10}{share:>6.1%}{so_far:>8.0%}"
        for rank, (play, share, so_far) in enumerate(
            zip(plays, shares, accumulate(shares), strict=True), 1
        )
    ]
