"""`casino indices`: where the count overrules the chart."""

from collections.abc import Sequence
from itertools import accumulate
from textwrap import fill

import click

from casino_tui.cli.options import json_flag, print_json, with_rules
from casino_tui.games.blackjack.commands.flags import note_unused_penetration, with_count
from casino_tui.games.blackjack.counting.count import CountSystem, format_count
from casino_tui.games.blackjack.counting.index_file import to_csv
from casino_tui.games.blackjack.counting.index_sets import IndexSet
from casino_tui.games.blackjack.counting.indices import PLAYS_TO_LEARN, IndexPlay, Indices
from casino_tui.games.blackjack.counting.odds.endless import correlations
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.state.rules import BlackjackRules

_CELLS = (
    "A play holds where both its moves are open, so a cell may have a second for when surrender "
    "is closed."
)
_GAIN = "Gain is the share of all that these plays add, for a spread of 1 to 12, with 75% dealt."


@click.command()
@with_count
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv"], case_sensitive=False),
    default="text",
    help="CSV is a file to change, and then to give to --indices.",
)
@with_rules(BlackjackRules)
@json_flag
def indices(
    system: CountSystem, index_set: IndexSet, form: str, rules: BlackjackRules, as_json: bool
) -> None:
    """Work out a counter's index plays at blackjack.

    The most valuable come first. With --indices, only that set is listed.
    """
    if as_json and form == "csv":
        raise click.UsageError("Give either --json or --format csv, not both.")
    note_unused_penetration("a shoe dealt to 75%")
    derived = derive_indices(rules, system)
    only_the_set = click.get_current_context().params["indices"] is not None
    listed = index_set.taught(derived) if only_the_set else derived
    if form == "csv":
        click.echo(to_csv(listed), nl=False)
    elif as_json:
        betting, insurance = correlations(rules, system)
        print_json(
            {
                "system": system.name,
                "betting_correlation": betting,
                "insurance_correlation": insurance,
                "insurance": listed.insurance,
                "plays": list(map(_figures, listed.plays)),
            }
        )
    else:
        _report(rules, listed, index_set.label if only_the_set else "")


def _figures(play: IndexPlay) -> dict[str, object]:
    return {
        "hand": play.hand,
        "up": play.up,
        "at_or_above": play.at_or_above,
        "below": play.below,
        "index": play.index,
    }


def _report(rules: BlackjackRules, found: Indices, set_label: str) -> None:
    system = found.system
    click.secho(rules.summary(), bold=True)
    click.echo(rules.terms_text())
    _describe(rules, system)
    if found.insurance is None:
        click.secho("\nNever take insurance.\n", bold=True)
    else:
        click.secho(f"\nTake insurance from {format_count(found.insurance)} up.\n", bold=True)
    priced = any(play.gain for play in found.plays)
    heading = f"{'Hand':>9} Up  Index  {'At or above':<13}{'Below':<10}{'  Gain  So far' * priced}"
    click.secho(heading.rstrip(), bold=True)
    rows = _rows(found.plays, priced=priced)
    first = len(rows) if set_label else PLAYS_TO_LEARN
    click.echo("\n".join(rows[:first]))
    if rest := rows[first:]:
        click.secho(f"\nThose are the best {PLAYS_TO_LEARN}. The others:\n", bold=True)
        click.echo("\n".join(rest))
    notes = (set_label and f"These are {set_label}.", system.explanation, _CELLS, _GAIN * priced)
    click.echo(f"\n{fill(' '.join(filter(None, notes)), 79)}")


def _describe(rules: BlackjackRules, system: CountSystem) -> None:
    betting, insurance = correlations(rules, system)
    start = "" if system.balanced else f", from {format_count(system.start(rules.decks))}"
    click.secho(f"\n{system.label} count{start}", bold=True, nl=False)
    click.echo(f" · betting correlation {betting:.2f} · insurance {insurance:.2f}")
    click.echo("".join(f"{rank:>5}" for rank in "A23456789T"))
    click.echo("".join(f"{format_count(tag):>5}" for tag in system.tags))


def _rows(plays: Sequence[IndexPlay], *, priced: bool) -> list[str]:
    total = sum(play.gain for play in plays) or 1
    shares = [play.gain / total for play in plays]
    rows: list[str] = []
    for play, share, so_far in zip(plays, shares, accumulate(shares), strict=True):
        cell = f"{len(rows) + 1:>3}{play.hand:>6}{play.up:>3}{format_count(play.index):>7}"
        gain = f"{share:>6.1%}{so_far:>8.0%}" * priced
        rows.append(f"{cell}  {play.at_or_above.label:<13}{play.below.label:<10}{gain}".rstrip())
    return rows
