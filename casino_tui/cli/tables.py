"""The commands that open the app: the lobby, and one for each game."""

from collections.abc import Callable
from typing import Any

import click

from casino_tui.cli.imports import without_collections
from casino_tui.cli.machines import playing_flags
from casino_tui.cli.options import Command, given, visit_flags
from casino_tui.coach.tutor import AnyTutor
from casino_tui.coach.tutors import TUTORS
from casino_tui.core.cards import parse_any_cards
from casino_tui.games.game import AnyGame
from casino_tui.play.settings import Settings

_MAX_DECKS = 8
_SETTINGS = [option.name for option in Settings.OPTIONS]


def grading_flags(tutor: AnyTutor) -> Callable[[Command], Command]:
    standards = click.Choice(list(tutor.STANDARDS), case_sensitive=False)
    text = f"{tutor.grade_by.help}  [default: {tutor.FIRST_STANDARD}]"
    return click.option("--grade-by", type=standards, help=text)


def enter(
    flags: dict[str, Any], game: str | None = None, room: str | None = None, **about: Any
) -> int:
    """Open the app at a game's table, in another room, or in the lobby."""
    with without_collections():
        from casino_tui.ui.launch import launch
        from casino_tui.visit import Plan

    context, flags = click.get_current_context(), given(flags)
    while context.parent:
        context = context.parent
        flags = given(context.params) | flags
    visit = {name: flags.pop(name) for name in ("profile", "practice", "seed") if name in flags}
    settings = {name: flags.pop(name) for name in _SETTINGS if name in flags}
    # Each game checks the cards against the decks that it has.
    cards = tuple(parse_any_cards(flags.pop("cards", ""), decks=_MAX_DECKS))
    standards = {game: flags.pop("grade_by")} if game and "grade_by" in flags else {}
    notes = ()
    if "table" in flags:
        flags["table"], notes, _ = flags["table"]
    plan = Plan(
        **visit,
        cards=cards,
        settings=settings,
        game=game,
        flags=flags,
        standards=standards,
        notes=notes,
    )
    return launch(plan, room or game, **about)


def table_command(game: type[AnyGame]) -> click.Command:
    def sit(**flags: Any) -> int:
        return enter(flags, game.NAME)

    command: Callable[..., int]
    if tutor := TUTORS.get(game.NAME):
        command = grading_flags(tutor)(visit_flags("coach", *tutor.SETTINGS)(sit))
    else:
        command = visit_flags()(sit)
    if bets := game.BETS:
        text = f"The bet to start at.  [default: {game.OPENING_BET}]"
        command = click.option("--bet", type=click.IntRange(bets[0], bets[-1]), help=text)(command)
    summary = f"Play {game.TITLE}. A flag overrides what is remembered, for this run only."
    return click.command(game.NAME, help=summary)(playing_flags(game.RULES)(command))
