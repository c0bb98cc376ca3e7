"""`casino solve`: whether a deal of Klondike can be won, and how."""

from math import isfinite
from time import monotonic

import click
from msgspec.structs import replace

from casino_tui.cli.options import given, json_flag, print_json, rule_flags
from casino_tui.cli.printing import progress_bar
from casino_tui.core.cards import Card, CardError, format_cards, parse_cards, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import finish
from casino_tui.core.words import counted
from casino_tui.engine.game import Deal
from casino_tui.games.klondike.coach.lines import follow
from casino_tui.games.klondike.solver.deals import skip_to_winnable
from casino_tui.games.klondike.solver.search import Search, Verdict
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.rules import KlondikeRules

_MOVES_A_ROW = 8
_KEY = '"7h 3" puts that card, with any on it, on column 3. "turn" turns the stock.'


@click.command()
@click.option("--cards", help="All 52, in the order that casino klondike --cards takes them.")
@click.option("--seed", type=int, help="The first deal of casino klondike with this seed.")
@rule_flags(KlondikeRules)
@click.option("--seconds", type=float, default=10, show_default=True, help="How long to search.")
@json_flag
def solve(
    cards: str | None, seed: int | None, seconds: float, as_json: bool, **flags: object
) -> None:
    """Find how to win a deal of Klondike, or prove that nothing wins."""
    if (cards is None) == (seed is None):
        raise click.UsageError("Name one deal, with either --cards or --seed.")
    if not (isfinite(seconds) and seconds > 0):
        raise click.BadParameter("it must be a number above 0.", param_hint="--seconds")
    rules = replace(KlondikeRules(), **KlondikeRules.as_fields(given(flags) | {"auto_home": False}))
    game = Klondike.new(rules, Chance(seed), () if cards is None else _whole_deck(cards))
    skip_to_winnable(game)
    game.apply(Deal(), rules.price)

    winnable, plays = _search(game, seconds)
    moves = [str(ply) for ply in follow(game, plays, by_hand=True)]
    terms = replace(rules, winnable=False).summary()  # only the verdict says what is winnable
    if as_json:
        print_json({"winnable": winnable, "moves": moves})
    elif winnable:
        click.echo(f"Winnable at {terms}, in {counted(len(moves), 'move')}.\n{_KEY}\n")
        _print_line(moves)
    elif winnable is None:
        click.echo(f"Not known after {seconds:g} s at {terms}. Try more --seconds.")
    else:
        click.echo(f"Unwinnable at {terms}: no way of playing gets every card home.")


def _whole_deck(text: str) -> list[Card]:
    cards = parse_cards(text)
    if missing := [card for card in standard_deck() if card not in cards]:
        which = f" It lacks {format_cards(missing)}." if len(missing) <= 5 else ""
        raise CardError(f"A deal is all 52 cards, and --cards has {len(cards)}.{which}")
    return cards


def _search(game: Klondike, seconds: float) -> Verdict:
    began = monotonic()
    with progress_bar() as report:

        def goes_on(positions: int) -> bool:
            spent = (monotonic() - began) / seconds
            report(f"Searched {positions:,} positions", spent)
            return spent < 1

        return finish(Search(game.puzzle(), goes_on).run())


def _print_line(moves: list[str]) -> None:
    for start in range(0, len(moves), _MOVES_A_ROW):
        row = "".join(move.ljust(9) for move in moves[start : start + _MOVES_A_ROW])
        click.echo(f"{start + 1:>4}.  {row}".rstrip())
