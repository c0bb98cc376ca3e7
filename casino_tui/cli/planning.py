"""What every game's `casino simulate` and `casino risk` share: the flags, and the answers."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice, pairwise
from textwrap import fill
from typing import Any, Final, NamedTuple

import click

from casino_tui.cli.numbers import amount_type, number_type, percent_type
from casino_tui.cli.options import Command, given, host, json_flag, stacked
from casino_tui.cli.printing import progress_bar
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.core.words import counted
from casino_tui.records.risk.outlook import MAX_BANKROLL, MAX_ROUNDS, Figure, Outlook, RiskPlan
from casino_tui.records.risk.simulation import FEWEST_FOR_INTERVAL, Estimate
from casino_tui.store import history, totals

_ROUNDS_A_REPORT = 100

rounds_flag = click.option(
    "--rounds",
    type=click.IntRange(1, 10_000_000),
    default=10_000,
    show_default=True,
    metavar="N",
    help="Rounds to play.",
)


def with_progress(results: Iterator[Money], rounds: int) -> Iterator[Money]:
    with progress_bar() as report:
        for done, result in enumerate(islice(results, rounds)):
            if done % _ROUNDS_A_REPORT == 0:
                report("Playing", done / rounds)
            yield result


def run_figures(rounds: int, played: Estimate, exact: float) -> dict[str, object]:
    return {"rounds": rounds, "return": played.payback, "interval": played.interval, "exact": exact}


def print_run(
    title: str, rounds: int, played: Estimate, known: dict[str, str], note: str, terms: str = ""
) -> None:
    if played.interval:
        spread = "95% interval {:.2%} to {:.2%}".format(*played.interval)
    else:
        spread = f"an interval takes {FEWEST_FOR_INTERVAL} rounds"
    click.echo(f"{title} · {counted(rounds, 'round')}")
    click.echo(terms and f"{terms}\n")
    click.secho(f"{'Return':<20}{played.payback:>8.2%}   {spread}", bold=True)
    for label, figure in known.items():
        click.echo(f"{label:<20}{figure}")
    click.echo(f"\n{note}")


_USUAL: Final = 1000  # the bankroll, and the number of rounds
_MAX_COIN: Final = 1000
_FEWEST_DECISIONS: Final = 20
_BAR_WIDTH: Final = 36


class Trip(NamedTuple):
    plan: RiskPlan
    per_hour: int

    def value(self, amount: float) -> float:
        return amount * float(self.plan.coin) / CREDIT

    def hourly(self, each_round: float) -> float:
        return self.value(each_round * self.per_hour)

    def money(self, amount: float) -> str:
        return format_credits(round(amount * float(self.plan.coin)))


def plan_flags(bet: int, where: str, per_hour: int) -> Callable[[Command], Command]:
    return stacked(
        click.option(
            "--bankroll",
            type=amount_type(MAX_BANKROLL // CREDIT, "200 or 87.50"),
            help=f"What you start with; money, if there is a --denomination.  [default: {_USUAL}]",
        ),
        click.option("--bet", default=bet, metavar="CREDITS", help=f"The bet {where}."),
        click.option(
            "--denomination",
            type=amount_type(_MAX_COIN, "0.25, 25c or 1"),
            help="What a credit is worth, such as 0.25. Amounts are then in money.",
        ),
        click.option(
            "--rounds",
            type=int,
            metavar="N",
            help=f"Rounds to play, up to {MAX_ROUNDS:,}.  [default: {_USUAL}]",
        ),
        click.option(
            "--hours", type=number_type(0, 10_000, whole=False), help="In place of --rounds."
        ),
        click.option(
            "--per-hour",
            type=number_type(1, 10_000),
            help=f"Rounds an hour.  [default: {per_hour}]",
        ),
        click.option(
            "--cashback",
            type=percent_type(0, 20),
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
            type=percent_type(0.1, 99),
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


def figures(outlook: Outlook, trip: Trip) -> dict[str, object]:
    plan, ends = trip.plan, outlook.percentiles
    data: dict[str, object] = {
        **_with_margin("broke", outlook.broke),
        **_with_margin("ahead", outlook.ahead),
        **_with_margin("mean", outlook.mean, trip.value),
        "percentiles": {percent: trip.value(end.value) for percent, end in ends.items()},
        "percentiles_margin": {percent: trip.value(end.margin) for percent, end in ends.items()},
        "bankroll": trip.value(outlook.bankroll),
        "denomination": float(plan.coin),
        "rounds": plan.rounds,
        "per_hour": trip.per_hour,
        **_with_margin("return", outlook.payback),
        "cashback": plan.cashback,
        "mistakes": plan.mistakes,
        "bet_per_hour": trip.hourly(outlook.stake),
        **_with_margin("cost_per_hour", outlook.round_cost, trip.hourly),
    }
    if outlook.needed:
        data |= {"ruin": plan.ruin, **_with_margin("bankroll_needed", outlook.needed, trip.value)}
    return data


def _with_margin(
    name: str, figure: Figure, scale: Callable[[float], float] = float
) -> dict[str, float]:
    return {name: scale(figure.value), f"{name}_margin": scale(figure.margin)}


def report(title: str, hands: int, outlook: Outlook, trip: Trip, of_a_round: str) -> None:
    """`of_a_round` is the game's account of where the chances of one round come from."""

    def amount(figure: Figure) -> str:
        margin = "" if outlook.is_exact else f" ± {trip.money(figure.margin)}"
        return f"{trip.money(figure.value):>13}{margin}"

    click.echo(f"{title}\n{_terms(hands, outlook, trip)}\n")
    if needed := outlook.needed:
        risk = f"{'at most' if outlook.is_exact else 'about'} {100 * (trip.plan.ruin or 0):g}%"
        line = f"Bankroll needed        {amount(needed)}   to go broke {risk} of times"
        click.secho(line, bold=True)
    click.secho(f"Chance of going broke  {_chance(outlook.broke, 13, outlook)}", bold=True)
    click.echo(f"Chance of ending ahead {_chance(outlook.ahead, 13, outlook)}")
    average, margin = map(trip.value, outlook.mean)
    click.echo(f"Average at the end     {average:>13,.2f}{_plus_or_minus(margin)}\n")
    for percent, end in outlook.percentiles.items():
        click.echo(f"{percent:>2}% end with at most   {amount(end)}")
    click.echo(f"\n{_plot(outlook, trip)}\n\n{_an_hour(outlook, trip)}\n")
    click.echo(fill(_method(outlook, trip.plan, of_a_round), 78))


def _terms(hands: int, outlook: Outlook, trip: Trip) -> str:
    plan, bet = trip.plan, trip.money(trip.plan.bet * CREDIT)
    stake = f"{hands} × {bet}" if hands > 1 else bet
    length = f"{counted(plan.rounds, 'round')} in {plan.rounds / trip.per_hour:,.1f} hours"
    return f"Bankroll {trip.money(outlook.bankroll)} · bet {stake} · {length}"


def _an_hour(outlook: Outlook, trip: Trip) -> str:
    bet, (cost, margin) = outlook.stake * trip.per_hour, map(trip.hourly, outlook.round_cost)
    label, doubt = "Cost of an hour" if cost >= 0 else "Gain of an hour", _plus_or_minus(margin)
    pace = f"{trip.per_hour:,} rounds, {trip.money(bet)} bet"
    lines = [f"{label:<23}{abs(cost):>13,.2f}{doubt}   {pace}"]
    parts = {"mistakes": Figure(-trip.plan.mistakes), "cash back": Figure(trip.plan.cashback)}
    if any(part.value for part in parts.values()):
        game = Figure(outlook.payback.value - 1, outlook.payback.margin)
        for name, part in {"the game": game, **parts}.items():
            if part.value:
                money = f"{trip.value(part.value * bet):>+13,.2f}{doubt if part.margin else ''}"
                share = f"{part.value:+.2%}" + (f" ± {part.margin:.2%}" if part.margin else "")
                lines.append(f"  {name:<21}{money:<{13 + len(doubt)}}   {share}")
    return "\n".join(lines)


def _plus_or_minus(margin: float) -> str:
    return f" ± {max(margin, 0.01):,.2f}" if margin >= 1e-9 else ""


def _chance(share: Figure, width: int, outlook: Outlook) -> str:
    if outlook.is_exact:
        return f"{_percent(share.value):>{width}}"
    return f"{share.value:>{width}.2%} ± {max(share.margin, 0.0001):.2%}"


def _plot(outlook: Outlook, trip: Trip) -> str:
    edges = [trip.money(band.least) for band in outlook.bands]
    labels = ["broke", *map(" to ".join, pairwise(edges[1:])), f"{edges[-1]} or more"]
    shares = [band.chance for band in outlook.bands]
    width, tallest = max(map(len, labels)), max(share.value for share in shares)
    return "\n".join(
        f"{label:>{width}} {_chance(share, 8, outlook)} {_bar(share.value / tallest)}".rstrip()
        for label, share in zip(labels, shares, strict=True)
    )


def _bar(share: float) -> str:
    return "█" * round(share * _BAR_WIDTH)


def _percent(share: float) -> str:
    # Tails too thin to count were dropped, so not even a zero is certain.
    if share < 0.0001:
        return "<0.01%"
    return ">99.99%" if share > 0.9999 else f"{share:.2%}"


def _method(outlook: Outlook, plan: RiskPlan, of_a_round: str) -> str:
    sentences = ["Broke means unable to meet the next bet.", of_a_round]
    if outlook.sampled_sessions:
        sentences.append(f"From them, {outlook.sampled_sessions:,} sessions were sampled.")
    else:
        sentences.append("From them, the chance of every balance is carried from round to round.")
    if plan.cashback or plan.mistakes:
        sentences.append("Cash back and mistakes count at their average, round by round.")
    if not outlook.is_exact:
        sentences.append("Each ± is the 95% error of sampling.")
    return " ".join(sentences)
