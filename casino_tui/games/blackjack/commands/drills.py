"""A counter's commands under `casino drill`."""

from collections.abc import Callable, Collection
from typing import Any

import click

from casino_tui.cli.options import given, host, launch_flags, option_flags, rule_flags
from casino_tui.coach.tutor import Step
from casino_tui.games.blackjack.coach.count_steps import (
    INDICES,
    PAIRS,
    SHOE,
    SINGLES,
    TRAY,
    TRUE_COUNT,
)
from casino_tui.games.blackjack.coach.counting.timed_runs import PACES
from casino_tui.games.blackjack.counting.settings import METHOD_OPTIONS, CountSettings
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import NOT_OF_PLAY, BlackjackRules

_METHOD = option_flags(CountSettings(), METHOD_OPTIONS)


@click.command()
@click.option("--pace", type=float, metavar="SECONDS", help="For each card; 0 turns them by key.")
@click.option("--pairs", is_flag=True, help="Two cards at a time.")
@launch_flags(_METHOD, cards=False)
def count(pace: float | None, pairs: bool, **flags: Any) -> int:
    """Keep the running count through a deck."""
    fastest, slowest = PACES[-1], PACES[1]
    if pace and not fastest <= pace <= slowest:
        raise click.BadParameter(f"give 0, or {fastest} to {slowest} seconds.", param_hint="--pace")
    return host().enter(flags, None, (PAIRS if pairs else SINGLES).name, **given({"pace": pace}))


def _counting_command(
    step: Step, *settings: Callable[[Any], Any], skip: Collection[str]
) -> click.Command:
    @click.command(step.name, help=f"{step.title}. {step.about}")
    @rule_flags(BlackjackRules, skip=skip)
    @launch_flags(*settings, cards=False)
    def command(**flags: Any) -> int:
        return host().enter(flags, Blackjack.NAME, step.name)

    return command


_ALL_BUT_DECKS = {option.name for option in BlackjackRules.OPTIONS} - {"decks"}

tray = _counting_command(TRAY, _METHOD, skip=_ALL_BUT_DECKS)
true_count = _counting_command(TRUE_COUNT, _METHOD, skip=_ALL_BUT_DECKS)
indices = _counting_command(INDICES, _METHOD, skip=NOT_OF_PLAY)


@click.command(help=f"{SHOE.title}. {SHOE.about}")
@click.option(
    "--casino",
    is_flag=True,
    help="As in a casino: other players, the dealer's pace, and no totals or ramp in view.",
)
@rule_flags(BlackjackRules, skip=["seats"])
@launch_flags(rule_flags(CountSettings, skip=["count", "count_quiz"]), cards=False)
def shoe(casino: bool, **flags: Any) -> int:
    # The test has one seat, so the player's usual number must not crowd out the others.
    return host().enter(flags | {"seats": 1}, Blackjack.NAME, SHOE.name, as_in_casino=casino)
