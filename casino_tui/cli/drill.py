"""`casino drill`: straight to practice."""

from collections.abc import Callable
from typing import Any

import click

from casino_tui.cli.options import Command, given, rule_flags
from casino_tui.cli.tables import enter, visit_flags
from casino_tui.coach.drills.count import PACES
from casino_tui.coach.drills.sources import source_names
from casino_tui.games.blackjack.rules import NOT_OF_PLAY, BlackjackRules
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.rules import PokerRules


def _source_flag(game: str) -> Callable[[Command], Command]:
    names = click.Choice(source_names(game), case_sensitive=False)
    return click.option("--source", type=names, help="Start this drill, without the menu.")


@click.group(invoke_without_command=True)
@visit_flags(cards=False)
@click.pass_context
def drill(context: click.Context, /, **flags: Any) -> int:
    """Practise decisions or counting, with no money at stake."""
    return 0 if context.invoked_subcommand else enter(flags, room="drills")


@drill.command()
@_source_flag("poker")
@rule_flags(PokerRules, skip=["hands"])
@click.option("--bet", type=click.IntRange(COINS[0], COINS[-1]), help="The bet to practise for.")
@visit_flags(cards=False)
def poker(source: str | None, **flags: Any) -> int:
    """Twenty video poker holds."""
    return enter(flags, "poker", "drills", subject="poker", source=source)


@drill.command()
@_source_flag("blackjack")
@rule_flags(BlackjackRules, skip=NOT_OF_PLAY)
@visit_flags("strict", cards=False)
def blackjack(source: str | None, **flags: Any) -> int:
    """Twenty blackjack decisions."""
    return enter(flags, "blackjack", "drills", subject="blackjack", source=source)


@drill.command()
@click.option("--pace", type=float, metavar="SECONDS", help="For each card; 0 turns them by key.")
@visit_flags(cards=False)
def count(pace: float | None, **flags: Any) -> int:
    """Keep the Hi-Lo count through a deck."""
    fastest, slowest = PACES[-1], PACES[1]
    if pace and not fastest <= pace <= slowest:
        raise click.BadParameter(f"give 0, or {fastest} to {slowest} seconds.", param_hint="--pace")
    return enter(flags, room="count", **given({"pace": pace}))
