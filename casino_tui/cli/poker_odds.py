"""`casino hold` and `casino paytable`: the exact odds of video poker."""

from collections.abc import Sequence

import click
from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from casino_tui.cli.options import json_flag, print_json
from casino_tui.coach.video_poker.hold_words import describe_hold
from casino_tui.core.cards import AnyCard, CardError, parse_any_cards
from casino_tui.games.holding import kept
from casino_tui.games.video_poker.paytable import COINS, PayTable
from casino_tui.games.video_poker.reader import BUILT_IN, DEFAULT_TABLE, load_table
from casino_tui.odds.video_poker import analyse, hold_chances, hold_values

_HOLDS_COMPARED = 3  # as many as fit side by side in 80 columns

_coins_flag = click.option(
    "--coins",
    type=click.IntRange(min(COINS), max(COINS)),
    metavar="COINS",
    default=max(COINS),
    show_default=True,
    help="The bet.",
)


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option(
    "--table",
    metavar="TABLE",
    default=DEFAULT_TABLE,
    show_default=True,
    help="A built-in pay table, or a TOML file.",
)
@_coins_flag
@json_flag
def hold(cards: tuple[str, ...], table: str, coins: int, as_json: bool) -> None:
    """Rank the 32 ways to play a video poker hand.

    For example: casino hold "Ah Kh Qh Jh 9c"
    """
    dealt = parse_any_cards(" ".join(cards))
    if len(dealt) != 5:
        raise CardError(f"A video poker hand has five cards, not {len(dealt)}.")
    machine = load_table(table)
    values = hold_values(machine, coins, dealt)
    ranked = dict(sorted(enumerate(values), key=lambda pair: -pair[1]))
    if as_json:
        holds = [
            {"hold": [card.code for card in kept(dealt, mask)], "ev": value}
            for mask, value in ranked.items()
        ]
        print_json({"holds": holds})
        return
    best, *equals = (mask for mask, value in ranked.items() if value == max(values))
    verdict = Text.assemble("Hold ", describe_hold(machine, dealt, best), style="bold")
    if best:
        verdict.append_text(Text.assemble(": ", _cards(kept(dealt, best))))
    verdict.append(f". {len(equals) + 1} holds tie for best." if equals else ".")
    _print(
        _heading(machine.name, coins).append(". Expected pays are per coin."),
        _ranking(machine, dealt, ranked),
        _chances(machine, coins, dealt, list(ranked)[:_HOLDS_COMPARED]),
        verdict,
    )


@click.command()
@click.argument("table", required=False)
@_coins_flag
@json_flag
def paytable(table: str | None, coins: int, as_json: bool) -> None:
    """Show what a pay table returns under perfect play.

    TABLE is a built-in pay table or a TOML file. Without it, the built-in ones are compared.
    """
    if table is None and as_json:
        tables = [{"table": name, **_figures(load_table(name), coins)} for name in BUILT_IN]
        print_json({"tables": tables})
    elif table is None:
        _print(_heading("Perfect play", coins), _comparison(coins))
    elif as_json:
        print_json(_figures(load_table(table), coins))
    else:
        machine = load_table(table)
        odds = analyse(machine, coins)
        summary = f"Perfect play returns {odds.payback:.4%}, with variance {odds.variance:,.2f}."
        _print(_heading(machine.name, coins), _lines(machine, coins), Text(summary, "bold"))


def _figures(table: PayTable, coins: int) -> dict[str, object]:
    odds = analyse(table, coins)
    return {
        "name": table.name,
        "return": odds.payback,
        "variance": odds.variance,
        "frequencies": {
            line.key if line else "nothing": chance for line, chance in odds.frequencies.items()
        },
    }


def _ranking(table: PayTable, dealt: Sequence[AnyCard], ranked: dict[int, float]) -> Table:
    grid = _grid(["Hold", ""], ["Expected pay", "Behind best"])
    best = max(ranked.values())
    for mask, value in ranked.items():
        grid.add_row(
            _in_place(dealt, mask),
            describe_hold(table, dealt, mask),
            f"{value:,.6f}",
            "best" if value == best else f"{best - value:,.6f}",
            style="bold" if value == best else None,
        )
    return grid


def _chances(table: PayTable, coins: int, dealt: Sequence[AnyCard], masks: Sequence[int]) -> Table:
    grid = _grid(["Chance of"], [_in_place(dealt, mask) for mask in masks])
    columns = [hold_chances(table, coins, dealt, mask) for mask in masks]
    for row in table.rows:
        grid.add_row(row.line.label, *(_percent(chances[row.line]) for chances in columns))
    grid.add_section()
    grid.add_row("Any pay", *(_percent(sum(chances.values())) for chances in columns))
    return grid


def _lines(table: PayTable, coins: int) -> Table:
    grid = _grid(["Hand"], ["Pays", "Chance", "One in", "Return"])
    pays = {row.line: row.pays[coins - 1] for row in table.rows}
    for line, chance in analyse(table, coins).frequencies.items():
        pay = pays[line] if line else 0
        grid.add_row(
            line.label if line else "Nothing",
            f"{pay:,}",
            _percent(chance),
            f"{1 / chance:,.1f}" if chance else "-",
            _percent(chance * pay / coins),
        )
    return grid


def _comparison(coins: int) -> Table:
    grid = _grid(["Table", "Game"], ["Return", "Variance"])
    odds = {name: analyse(load_table(name), coins) for name in BUILT_IN}
    for name in sorted(odds, key=lambda name: -odds[name].payback):
        payback, variance, _ = odds[name]
        shown = Text(_percent(payback), "green" if payback > 1 else "")
        grid.add_row(name, load_table(name).name, shown, f"{variance:.2f}")
    return grid


def _grid(words: Sequence[str], figures: Sequence[str | Text]) -> Table:
    grid = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, border_style="dim")
    for label in words:
        grid.add_column(label, overflow="fold")
    for header in figures:
        grid.add_column(header, justify="right", no_wrap=True)
    return grid


def _heading(title: str, coins: int) -> Text:
    return Text.assemble((title, "bold"), f", {coins} coin{'s' if coins > 1 else ''}")


def _print(first: RenderableType, *rest: RenderableType) -> None:
    console = Console(highlight=False)
    console.print(first)
    for block in rest:
        console.print()
        console.print(block)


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


def _percent(share: float) -> str:
    return f"{share:.4%}" if share else "-"
