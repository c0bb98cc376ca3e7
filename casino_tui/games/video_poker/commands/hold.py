"""`casino hold`: the exact value of every way to play a video poker hand."""

from collections.abc import Sequence

import click
from rich.table import Table
from rich.text import Text

from casino_tui.cli.options import json_flag, print_json
from casino_tui.core.cards import JOKER, AnyCard, CardError, parse_any_cards
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.coach.hold_words import describe_hold
from casino_tui.games.video_poker.commands import shared
from casino_tui.games.video_poker.commands.strategy import card_with_progress
from casino_tui.games.video_poker.odds.holds import hold_chances, hold_values
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import Level, Play

_HOLDS_COMPARED = 3  # as many as fit side by side in 80 columns


@click.command()
@click.argument("cards", nargs=-1, required=True)
@shared.table_flag
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    help="Also say how this strategy card plays it. The JSON has the basic card without it.",
)
@shared.coins_flag
@json_flag
def hold(cards: tuple[str, ...], table: str, level: str | None, coins: int, as_json: bool) -> None:
    """Rank the 32 ways to play a video poker hand.

    For example: casino hold "Ah Kh Qh Jh 9c". A joker is Jk.
    """
    dealt = parse_any_cards(" ".join(cards))
    if len(dealt) != 5:
        raise CardError(f"A video poker hand has five cards, not {len(dealt)}.")
    reading = shared.find_machine(table)
    machine = reading.table
    if JOKER in dealt and not machine.joker:
        raise CardError(f"{machine.name} has no joker: try --table joker-kings-20-7-5.")
    shared.print_notes(reading)
    values = hold_values(machine, coins, dealt)
    ranked = dict(sorted(enumerate(values), key=lambda pair: -pair[1]))
    if as_json:
        holds = [
            {"hold": [card.code for card in kept(dealt, mask)], "ev": value}
            for mask, value in ranked.items()
        ]
        play, held = _by_the_card(machine, coins, Level(level or Level.BASIC), dealt)
        card = {"line": play.line.number, "hold": [card.code for card in held]}
        cited = {"exception": play.exception.name} if play.exception else {}
        print_json({"holds": holds, "card": card | cited})
        return
    best, *equals = (mask for mask, value in ranked.items() if value == max(values))
    verdict = Text.assemble("Hold ", describe_hold(machine, dealt, best), style="bold")
    if best:
        verdict.append_text(Text.assemble(": ", _cards(kept(dealt, best))))
    verdict.append(f". {len(equals) + 1} holds tie for best." if equals else ".")
    if level:
        play, held = _by_the_card(machine, coins, Level(level), dealt)
        verdict.append_text(_cited(level, play, held))
    shared.print_blocks(
        shared.heading(machine.name, coins).append(". Expected pays are per coin."),
        _ranking(machine, dealt, ranked),
        _chances(machine, coins, dealt, list(ranked)[:_HOLDS_COMPARED]),
        verdict,
    )


def _by_the_card(
    table: PayTable, coins: int, level: Level, dealt: Sequence[AnyCard]
) -> tuple[Play, tuple[AnyCard, ...]]:
    play = card_with_progress(table, coins, level).play(dealt)
    worst = min(play.masks, key=hold_values(table, coins, dealt).__getitem__)  # as it is charged
    return play, kept(dealt, worst)


def _cited(level: str, play: Play, held: Sequence[AnyCard]) -> Text:
    doing = ("holds ", _cards(held)) if held else ("draws five",)
    return Text.assemble(
        f"\nThe {level} card ",
        *doing,
        f", by {play.citation}:\n  {play.entry.text}",
        style="not bold",
    )


def _ranking(table: PayTable, dealt: Sequence[AnyCard], ranked: dict[int, float]) -> Table:
    rows = shared.grid(["Hold", ""], ["Expected pay", "Behind best"])
    best = max(ranked.values())
    for mask, value in ranked.items():
        rows.add_row(
            _in_place(dealt, mask),
            describe_hold(table, dealt, mask),
            f"{value:,.6f}",
            "best" if value == best else f"{best - value:,.6f}",
            style="bold" if value == best else None,
        )
    return rows


def _chances(table: PayTable, coins: int, dealt: Sequence[AnyCard], masks: Sequence[int]) -> Table:
    rows = shared.grid(["Chance of"], [_in_place(dealt, mask) for mask in masks])
    columns = [hold_chances(table, coins, dealt, mask) for mask in masks]
    for row in table.rows:
        rows.add_row(row.line.label, *(shared.percent(chances[row.line]) for chances in columns))
    rows.add_section()
    rows.add_row("Any pay", *(shared.percent(sum(chances.values())) for chances in columns))
    return rows


def _in_place(dealt: Sequence[AnyCard], mask: int) -> Text:
    held = kept(dealt, mask)
    return _cards([card if card in held else None for card in dealt])


def _cards(cards: Sequence[AnyCard | None]) -> Text:
    return Text(" ").join(
        Text(card.code, "red" if card.suit and card.suit.is_red else "")
        if card
        else Text("--", "dim")
        for card in cards
    )
