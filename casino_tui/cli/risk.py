"""What every game's `casino risk` shares: the flags of a trip."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any, Final

import click

from casino_tui.cli.numbers import Amount, Number, Percentage
from casino_tui.cli.options import Command, given, host, json_flag, stacked
from casino_tui.cli.ruin_report import Trip
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT, Money
from casino_tui.records.risk.outlook import MAX_BANKROLL, MAX_ROUNDS, RiskPlan
from casino_tui.store import history, totals

_USUAL: Final = 1000  # the bankroll, and the number of rounds
_MAX_COIN: Final = 1000
_FEWEST_DECISIONS: Final = 20


def plan_flags(bet: int, where: str, per_hour: int) -> Callable[[Command], Command]:
    return stacked(
        click.option(
            "--bankroll",
            type=Amount(MAX_BANKROLL // CREDIT, "200 or 87.50"),
            help=f"What you start with; money, if there is a --denomination.  [default: {_USUAL}]",
        ),
        click.option("--bet", default=bet, metavar="CREDITS", help=f"The bet {where}."),
        click.option(
            "--denomination",
            type=Amount(_MAX_COIN, "0.25, 25c or 1"),
            help="What a credit is worth, such as 0.25. Amounts are then in money.",
        ),
        click.option(
            "--rounds",
            type=int,
            metavar="N",
            help=f"Rounds to play, up to {MAX_ROUNDS:,}.  [default: {_USUAL}]",
        ),
        click.option("--hours", type=Number(0, 10_000, whole=False), help="In place of --rounds."),
        click.option(
            "--per-hour", type=Number(1, 10_000), help=f"Rounds an hour.  [default: {per_hour}]"
        ),
        click.option(
            "--cashback",
            type=Percentage(0, 20),
            help="What the casino gives back of all that you bet, such as 0.25%.",
        ),
        click.option(
            "--mistakes",
            is_flag=True,
            default=None,
            help="Count what your mistakes at this game have cost so far.",
        ),
        click.option(
            "--ruin",
            type=Percentage(0.1, 99),
            help="Find the bankroll that goes broke no more often than this, such as 5%.",
        ),
        json_flag,
    )


def trip_from(game: str, usual_pace: int, all_flags: dict[str, Any]) -> Trip:
    flags = given(all_flags)
    coin, per_hour = flags.get("denomination", Decimal(1)), flags.get("per_hour", usual_pace)
    if "hours" in flags and "rounds" in flags:
        raise click.UsageError("Give --hours or --rounds, not both.")
    rounds = round(flags["hours"] * per_hour) if "hours" in flags else flags.get("rounds", _USUAL)
    bankroll: Money | None = None
    if "bankroll" in flags or "ruin" not in flags:
        bankroll = int(flags.get("bankroll", _USUAL) * CREDIT / coin)
    mistakes = _cost_of_mistakes(game) if "mistakes" in flags else 0
    plan = RiskPlan(
        bankroll, flags["bet"], rounds, coin, flags.get("cashback", 0), mistakes, flags.get("ruin")
    )
    return Trip(plan, per_hour)


def _cost_of_mistakes(game: str) -> float:
    """As a share of the opening bets, over all of the player's rounds."""
    with host().reading() as db:
        tally = totals.tally(db, game)
        wagered = sum(total.wagered for total in history.rules_totals(db, game))
    if tally.decisions < _FEWEST_DECISIONS or not wagered:
        raise CasinoError(
            f"Your mistakes can be measured after {_FEWEST_DECISIONS} decisions at {game}, "
            f"and you have made {tally.decisions}."
        )
    return tally.cost / wagered
