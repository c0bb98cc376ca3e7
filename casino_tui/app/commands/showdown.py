"""`casino showdown`: rank poker hands."""

import click

from casino_tui.cli.options import json_flag, print_json
from casino_tui.core import poker
from casino_tui.core.cards import Card, CardError, format_cards, parse_cards
from casino_tui.core.errors import quote
from casino_tui.core.words import listed


@click.command()
@click.argument("hands", nargs=-1, required=True)
@json_flag
def showdown(hands: tuple[str, ...], as_json: bool) -> None:
    """Rank five-card poker hands and say who wins.

    Each hand is one argument: casino showdown "Ah As Kd Kc Jh" "Ad Ac Kh Ks 10c"
    """
    dealt = [_read_hand(text) for text in hands]
    values = [poker.evaluate(cards) for cards in dealt]
    winners = poker.showdown(dealt)
    if as_json:
        ranked = [
            {"cards": list(map(str, cards)), "type": value.type.name.lower(), "score": value.score}
            for cards, value in zip(dealt, values, strict=True)
        ]
        print_json({"hands": ranked, "winners": winners})
        return
    for place, (cards, value) in enumerate(zip(dealt, values, strict=True), 1):
        click.echo(f"{place}  {format_cards(cards)}  {value.type.label:<15}  {value.score:>15,}")
    best = listed([str(place + 1) for place in winners])
    click.echo(f"Hands {best} tie." if len(winners) > 1 else f"Hand {best} wins.")


def _read_hand(text: str) -> list[Card]:
    cards = parse_cards(text)
    if len(cards) != 5:
        raise CardError(f"A hand is five cards in one argument; {quote(text)} has {len(cards)}.")
    return cards
