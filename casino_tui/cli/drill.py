"""`casino drill`: straight to practice."""

from collections.abc import Collection
from typing import Any

import click

from casino_tui.cli.machines import playing_flags
from casino_tui.cli.options import given, rule_flags, visit_flags
from casino_tui.cli.tables import enter, grading_flags
from casino_tui.coach.blackjack.count_steps import INDICES, PAIRS, SHOE, SINGLES, TRAY, TRUE_COUNT
from casino_tui.coach.counting.countdown import PACES
from casino_tui.coach.course import Step
from casino_tui.coach.drills.sources import GENERAL
from casino_tui.coach.tutor import AnyTutor
from casino_tui.coach.tutors import TUTORS
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import NOT_OF_PLAY, BlackjackRules


@click.group(invoke_without_command=True)
@visit_flags(cards=False)
@click.pass_context
def drill(context: click.Context, /, **flags: Any) -> int:
    """Practise decisions or counting, with no money at stake."""
    return 0 if context.invoked_subcommand else enter(flags, room="learn")


def _decisions_command(tutor: AnyTutor) -> click.Command:
    game = tutor.GAME
    sources = click.Choice(
        [topic.name for topic in (*GENERAL, *tutor.TOPICS)], case_sensitive=False
    )

    @click.command(game.NAME, help=f"Twenty {game.TITLE.lower()} decisions.")
    @click.option("--source", type=sources, help="Start this drill, without the menu.")
    @playing_flags(game.RULES, skip=tutor.IDLE_RULES)
    @grading_flags(tutor)
    @visit_flags(cards=False)
    def command(source: str | None, **flags: Any) -> int:
        return enter(flags, game.NAME, "learn", subject=game.NAME, source=source)

    if tutor.DRILL_COINS:
        text = f"The bet to practise for.  [default: {tutor.DRILL_COINS}]"
        click.option("--bet", type=click.IntRange(game.BETS[0], game.BETS[-1]), help=text)(command)
    return command


for _tutor in TUTORS.values():
    drill.add_command(_decisions_command(_tutor))


@drill.command()
@click.option("--pace", type=float, metavar="SECONDS", help="For each card; 0 turns them by key.")
@click.option("--pairs", is_flag=True, help="Two cards at a time.")
@visit_flags(cards=False)
def count(pace: float | None, pairs: bool, **flags: Any) -> int:
    """Keep the Hi-Lo count through a deck."""
    fastest, slowest = PACES[-1], PACES[1]
    if pace and not fastest <= pace <= slowest:
        raise click.BadParameter(f"give 0, or {fastest} to {slowest} seconds.", param_hint="--pace")
    return enter(flags, room=(PAIRS if pairs else SINGLES).name, **given({"pace": pace}))


def _counting_command(step: Step, *settings: str, skip: Collection[str]) -> click.Command:
    @click.command(step.name, help=f"{step.title}. {step.about}")
    @rule_flags(BlackjackRules, skip=skip)
    @visit_flags(*settings, cards=False)
    def command(**flags: Any) -> int:
        return enter(flags, Blackjack.NAME, step.name)

    return command


_ALL_BUT_DECKS = {option.name for option in BlackjackRules.OPTIONS} - {"decks"}

drill.add_command(_counting_command(TRAY, skip=_ALL_BUT_DECKS))
drill.add_command(_counting_command(TRUE_COUNT, skip=_ALL_BUT_DECKS))
drill.add_command(_counting_command(INDICES, skip=NOT_OF_PLAY))
drill.add_command(_counting_command(SHOE, "ramp", skip=["seats"]))
