"""The answer of `casino risk`, in the player's own money."""

from itertools import pairwise
from textwrap import fill
from typing import Final, NamedTuple

import click

from casino_tui.core.money import CREDIT, format_credits
from casino_tui.core.words import counted
from casino_tui.planning.risk import Band, Outlook, RiskPlan

_BAR_WIDTH: Final = 40


class Trip(NamedTuple):
    plan: RiskPlan
    per_hour: int
    in_money: bool  # whether more was asked than a bankroll, a bet and the rounds

    def value(self, amount: float) -> float:
        return amount * float(self.plan.coin) / CREDIT

    def money(self, amount: float) -> str:
        return format_credits(round(amount * float(self.plan.coin)))


def figures(outlook: Outlook, trip: Trip) -> dict[str, object]:
    plan = trip.plan
    data: dict[str, object] = {
        "broke": outlook.broke,
        "broke_margin": outlook.margin,
        "ahead": outlook.ahead,
        "mean": trip.value(outlook.mean),
        "percentiles": {percent: trip.value(end) for percent, end in outlook.percentiles.items()},
    }
    if trip.in_money:
        data |= {
            "bankroll": trip.value(outlook.bankroll),
            "denomination": float(plan.coin),
            "rounds": plan.rounds,
            "per_hour": trip.per_hour,
            "return": outlook.payback,
            "cashback": plan.cashback,
            "mistakes": plan.mistakes,
            "bet_per_hour": trip.value(outlook.stake * trip.per_hour),
            "cost_per_hour": trip.value(outlook.round_cost * trip.per_hour),
        }
    if outlook.needed:
        data |= {"ruin": plan.ruin, "bankroll_needed": trip.value(outlook.needed.bankroll)}
    return data


def report(title: str, hands: int, outlook: Outlook, trip: Trip) -> None:
    click.echo(f"{title}\n{_terms(hands, outlook, trip)}\n")
    if needed := outlook.needed:
        risk = f"{'about' if needed.sessions else 'at most'} {100 * (trip.plan.ruin or 0):g}%"
        amount = trip.money(needed.bankroll)
        click.secho(f"Bankroll needed        {amount:>13}   to go broke {risk} of times", bold=True)
    error = f" ± {max(trip.value(outlook.mean_margin), 0.01):,.2f}" if outlook.margin else ""
    click.secho(f"Chance of going broke  {_chance(outlook.broke, outlook.margin)}", bold=True)
    click.echo(f"Chance of ending ahead {_chance(outlook.ahead, outlook.ahead_margin)}")
    click.echo(f"Average at the end     {trip.value(outlook.mean):>13,.2f}{error}\n")
    for percent, end in outlook.percentiles.items():
        click.echo(f"{percent:>2}% end with at most   {trip.money(end):>13}")
    click.echo(f"\n{_plot(outlook.bands, trip)}\n\n{_an_hour(outlook, trip)}\n")
    click.echo(fill(_method(outlook, trip.plan), 78))


def _terms(hands: int, outlook: Outlook, trip: Trip) -> str:
    plan, bet = trip.plan, trip.money(trip.plan.bet * CREDIT)
    stake = f"{hands} × {bet}" if hands > 1 else bet
    length = counted(plan.rounds, "round")
    if trip.in_money:
        length += f" in {plan.rounds / trip.per_hour:,.1f} hours"
    return f"Bankroll {trip.money(outlook.bankroll)} · bet {stake} · {length}"


def _an_hour(outlook: Outlook, trip: Trip) -> str:
    bet, cost = outlook.stake * trip.per_hour, trip.value(outlook.round_cost * trip.per_hour)
    label = "Cost of an hour" if cost >= 0 else "Gain of an hour"
    lines = [f"{label:<23}{abs(cost):>13,.2f}   {trip.per_hour:,} rounds, {trip.money(bet)} bet"]
    shares = {"mistakes": -trip.plan.mistakes, "cash back": trip.plan.cashback}
    if any(shares.values()):
        for name, share in {"the game": outlook.payback - 1, **shares}.items():
            if share:
                lines.append(f"  {name:<21}{trip.value(share * bet):>+13,.2f}   {share:+.2%}")
    return "\n".join(lines)


def _chance(share: float, margin: float) -> str:
    if not margin:
        return f"{_percent(share):>13}"
    return f"{share:>13.2%} ± {max(margin, 0.0001):.2%}"


def _plot(bands: list[Band], trip: Trip) -> str:
    edges = [trip.money(band.least) for band in bands]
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


def _method(outlook: Outlook, plan: RiskPlan) -> str:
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
    if plan.cashback or plan.mistakes:
        sentences.append("Cash back and mistakes count at their average, round by round.")
    if outlook.margin:
        sentences.append("The ± is the 95% error of sampling.")
    return " ".join(sentences)
