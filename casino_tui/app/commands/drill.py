"""`casino drill` and `casino today`: straight to practice."""

from datetime import date
from typing import Any

import click

from casino_tui.app.catalog import GAMES, RULE_FILES, TUTORS
from casino_tui.app.commands.groups import LazyGroup
from casino_tui.app.commands.play import enter, grading_flags
from casino_tui.app.commands.profiles import existing_profile
from casino_tui.app.saves.opening import reading
from casino_tui.cli.options import launch_flags, option_flags, rule_flags
from casino_tui.coach.daily import read_score
from casino_tui.coach.drills.drill import DrillOptions
from casino_tui.coach.drills.sources import GENERAL
from casino_tui.coach.tutor import ANY_HAND
from casino_tui.core.errors import CasinoError
from casino_tui.engine.rules import NO_FILES

_MOST_QUESTIONS = 1000


@click.group(cls=LazyGroup, invoke_without_command=True)
@launch_flags(cards=False)
@click.pass_context
def drill(context: click.Context, /, **flags: Any) -> int:
    """Practise decisions or counting, with no money at stake."""
    return 0 if context.invoked_subcommand else enter(flags, room="learn")


def drill_command(name: str) -> click.Command:
    game, tutor = GAMES[name], TUTORS[name]
    sources = click.Choice(
        [topic.name for topic in (*GENERAL, *tutor.TOPICS)], case_sensitive=False
    )
    method = [option_flags(tutor.SETTINGS(), tutor.METHOD_OPTIONS)] if tutor.SETTINGS else []

    @click.command(game.NAME, help=f"Practise {game.TITLE.lower()} decisions.")
    @click.option("--source", type=sources, help="Start this drill, without the menu.")
    @click.option(
        "--questions",
        type=click.IntRange(1, _MOST_QUESTIONS),
        metavar="N",
        help="Ask this many. Fewer than usual do not count on your path.",
    )
    @click.option("--test", is_flag=True, help="Mark nothing until a report at the end.")
    @rule_flags(game.RULES, skip=tutor.IDLE_RULES, files=RULE_FILES.get(name, NO_FILES))
    @grading_flags(tutor)
    @launch_flags(*method, cards=False)
    def command(source: str | None, questions: int | None, test: bool, **flags: Any) -> int:
        source = source or (ANY_HAND if questions or test else None)
        options = DrillOptions(questions, test)
        return enter(
            flags, game.NAME, "learn", subject=game.NAME, source=source, drill_options=options
        )

    if tutor.DRILL_COINS:
        text = f"The bet to practise for.  [default: {tutor.DRILL_COINS}]"
        click.option("--bet", type=click.IntRange(game.BETS[0], game.BETS[-1]), help=text)(command)
    return command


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
