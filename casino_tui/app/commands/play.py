"""The commands that open the app: the lobby, and one for each game."""

from collections.abc import Callable
from typing import Any

import click

from casino_tui.app.catalog import GAMES, RULE_FILES, TUTORS
from casino_tui.app.process import without_collections
from casino_tui.cli.options import Command, given, launch_flags, rule_flags
from casino_tui.coach.tutor import AnyTutor
from casino_tui.core.cards import parse_any_cards
from casino_tui.engine.rules import NO_FILES, ReadRule, Rules
from casino_tui.engine.settings import Settings

_MAX_DECKS = 8


def grading_flags(tutor: AnyTutor) -> Callable[[Command], Command]:
    grading = click.Choice(list(tutor.GRADE_BY), case_sensitive=False)
    text = f"{tutor.grade_by_option.help}  [default: {tutor.DEFAULT_GRADE_BY}]"
    return click.option("--grade-by", type=grading, help=text)


def enter(
    flags: dict[str, Any], game: str | None = None, room: str | None = None, **about: Any
) -> int:
    """Open the app at a game's table, in another room, or in the lobby."""
    with without_collections():
        from casino_tui.app.launch import launch
        from casino_tui.ui.open_profile import LaunchOptions

    context, flags = click.get_current_context(), given(flags)
    while context.parent:
        context = context.parent
        flags = given(context.params) | flags
    player = {name: flags.pop(name) for name in ("profile", "practice", "seed") if name in flags}
    tutors = [TUTORS[name] for name in TUTORS if game in (name, None)]
    groups: list[type[Rules] | None] = [Settings, *(each.SETTINGS for each in tutors)]
    names = [name for group in groups if group for name in group.__struct_fields__]
    settings = {name: flags.pop(name) for name in names if name in flags}
    # Each game checks the cards against the decks that it has.
    cards = tuple(parse_any_cards(flags.pop("cards", ""), decks=_MAX_DECKS))
    grading = {game: flags.pop("grade_by")} if game and "grade_by" in flags else {}
    read = {name: each for name, each in flags.items() if isinstance(each, ReadRule)}
    flags |= {name: each.value for name, each in read.items()}
    options = LaunchOptions(
        **player, cards=cards, settings=settings, game=game, flags=flags, grading=grading, read=read
    )
    return launch(options, room or game, **about)


def table_command(name: str) -> click.Command:
    game = GAMES[name]

    def sit(**flags: Any) -> int:
        return enter(flags, game.NAME)

    command: Callable[..., int]
    if tutor := TUTORS.get(game.NAME):
        own = [rule_flags(tutor.SETTINGS)] if tutor.SETTINGS else []
        command = grading_flags(tutor)(launch_flags(*own, coach=True)(sit))
    else:
        command = launch_flags()(sit)
    if bets := game.BETS:
        text = f"The bet to start at.  [default: {game.OPENING_BET}]"
        command = click.option("--bet", type=click.IntRange(bets[0], bets[-1]), help=text)(command)
    summary = f"Play {game.TITLE}. A flag overrides what is remembered, for this run only."
    rules = rule_flags(game.RULES, files=RULE_FILES.get(name, NO_FILES))
    return click.command(name, help=summary)(rules(command))
