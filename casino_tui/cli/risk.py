"""`casino risk`: will my money last?"""

import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from decimal import Decimal
from itertools import pairwise
from textwrap import fill
from typing import Any

import click
from rich.console import Console

from casino_tui.cli.options import Command, given, json_flag, print_json, rule_flags
from casino_tui.core.errors import quote
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.planning.risk import (
    MOST_BANKROLL,
    MOST_ROUNDS,
    Band,
    Outlook,
    blackjack_outlook,
    poker_outlook,
)

_BAR_WIDTH = 40
_AMOUNT = re.compile(r"(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.\d\d?)?")


def _read_bankroll(_context: click.Context, _flag: click.Parameter, text: str) -> Money:
    amount = int(Decimal(text.replace(",", "")) * CREDIT) if _AMOUNT.fullmatch(text) else 0
    if not 0 < amount <= MOST_BANKROLL:
        limit = format_credits(MOST_BANKROLL)
        raise click.BadParameter(
            f"give credits like 200 or 87.50, up to {limit}, not {quote(text)}."
        )
    return amount


def _plan_flags(bet: int, where: str) -> Callable[[Command], Command]:
    bankroll_flag = click.option(
        "--bankroll",
        default="1000",
        callback=_read_bankroll,
        metavar="CREDITS",
        help="What you start with.",
    )
    bet_flag = click.option("--bet", default=bet, metavar="CREDITS", help=f"The bet {where}.")
    rounds_flag = click.option(
        "--rounds", default=1000, metavar="N", help=f"Rounds to play, up to {MOST_ROUNDS:,}."
    )
    return lambda command: bankroll_flag(bet_flag(rounds_flag(command)))


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.pass_context
def risk(context: click.Context) -> None:
    """Work out how likely a bankroll is to last."""
    if not context.invoked_subcommand:
        context.fail("Name the game: casino risk poker, or casino risk blackjack.")


@risk.command()
@_plan_flags(5, "on each hand")
@rule_flags(PokerRules)
@json_flag
def poker(bankroll: Money, bet: int, rounds: int, as_json: bool, **flags: Any) -> None:
    """The outlook at video poker, with the best hold."""
    rules = PokerRules(**given(flags))
    outlook = poker_outlook(rules, bankroll, bet, rounds)
    if as_json:
        print_json(_figures(outlook))
    else:
        _report(f"{rules.summary()}\n{_plan(bankroll, bet, rules.hands, rounds)}", outlook)


@risk.command()
@_plan_flags(10, "at each seat")
@rule_flags(BlackjackRules)
@json_flag
def blackjack(bankroll: Money, bet: int, rounds: int, as_json: bool, **flags: Any) -> None:
    """The outlook at blackjack, by the basic strategy chart."""
    rules = BlackjackRules(**given(flags))
    with _waiting("Playing a sample of rounds"):
        outlook = blackjack_outlook(rules, bankroll, bet, rounds)
    if as_json:
        print_json(_figures(outlook))
    else:
        _report(f"{rules.summary()}\n{_plan(bankroll, bet, rules.seats, rounds)}", outlook)


def _waiting(words: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(words) if sys.stderr.isatty() else nullcontext()


def _figures(outlook: Outlook) -> dict[str, object]:
    return {
        "broke": outlook.broke,
        "broke_margin": outlook.margin,
        "ahead": outlook.ahead,
        "mean": outlook.mean / CREDIT,
        "percentiles": {percent: end / CREDIT for percent, end in outlook.percentiles.items()},
    }


def _plan(bankroll: Money, bet: int, hands: int, rounds: int) -> str:
    stake = f"{hands} × {bet}" if hands > 1 else bet
    length = f"{rounds:,} round{'s' * (rounds > 1)}"
    return f"Bankroll {format_credits(bankroll)} · bet {stake} · {length}"


def _report(heading: str, outlook: Outlook) -> None:
    error = f" ± {outlook.mean_margin / CREDIT:,.2f}" if outlook.margin else ""
    click.echo(f"{heading}\n")
    click.secho(f"Chance of going broke  {_chance(outlook.broke, outlook.margin)}", bold=True)
    click.echo(f"Chance of ending ahead {_chance(outlook.ahead, outlook.ahead_margin)}")
    click.echo(f"Average at the end     {outlook.mean / CREDIT:>13,.2f}{error}\n")
    for percent, end in outlook.percentiles.items():
        click.echo(f"{percent:>2}% end with at most   {format_credits(end):>13}")
    click.echo(f"\n{_plot(outlook.bands)}\n\n{fill(_method(outlook), 78)}")


def _chance(share: float, margin: float) -> str:
    if not margin:
        return f"{_percent(share):>13}"
    return f"{share:>13.2%} ± {max(margin, 0.0001):.2%}"


def _plot(bands: list[Band]) -> str:
    edges = [format_credits(band.least) for band in bands]
    labels = ["broke", *map(" to ".join, pairwise(edges[1:])), f"{edges[-1]} or more"]
    width, tallest = max(map(len, labels)), max(band.chance for band in bands)
    return "\n".join(
        f"{label:>{width}} {_percent(chance):>8} {_bar(chance / tallest)}".rstrip()
        for label, (_, chance) in zip(labels, bands, strict=True)
    )


def _bar(share: float) -> str:
    return "█" * round(share * _BAR_WIDTH)


def _percent(share: float) -> str:
    # Tails too thin to count were dropped, so not even a zero is certain.
    if share < 0.0001:
        return "<0.01%"
    return ">99.99%" if share > 0.9999 else f"{share:.2%}"


def _method(outlook: Outlook) -> str:
    sentences = ["Broke means unable to meet the next bet."]
    if outlook.sampled_rounds:
        sentences.append(
            f"The chances of a round come from {outlook.sampled_rounds:,} played by the chart, "
            "shifted to the exact edge; they include doubles and splits, even when money is short."
        )
    else:
        sentences.append("The chances of a round are exact, for the best hold.")
    if outlook.sampled_sessions:
        sentences.append(f"From them, {outlook.sampled_sessions:,} sessions were sampled.")
    else:
        sentences.append("From them, the chance of every balance is carried from round to round.")
    if outlook.margin:
        sentences.append("The ± is the 95% error of sampling.")
    return " ".join(sentences)
