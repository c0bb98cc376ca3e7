"""`casino simulate`: play the real game by the odds, and compare the two."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from casino_tui.cli.machines import coins_flag, find_machine, print_notes, table_flag
from casino_tui.cli.options import given, json_flag, print_json, rule_flags, seed_flag, with_rules
from casino_tui.core.chance import Chance
from casino_tui.core.money import Money
from casino_tui.core.words import counted
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.odds.blackjack import chart_edge, edge
from casino_tui.odds.risk import deviation
from casino_tui.odds.video_poker import payback
from casino_tui.odds.video_poker.rounds import poker_round
from casino_tui.planning.shoe import dealt_edge
from casino_tui.planning.simulation import (
    FEWEST_FOR_INTERVAL,
    Estimate,
    blackjack_rounds,
    estimate,
    poker_rounds,
)
from casino_tui.progress import progress_bar

_POKER_NOTE = """\
Rare hands carry much of the return, so most short runs fall a little under it,
and one with a royal flush lands far over. The interval uses the exact variance."""

_BLACKJACK_NOTE = """\
Play to the cut card is sampled, and its ± is the 95% error. A full shoe is
exact. The chart knows only totals; best play weighs the very cards."""

_ROUNDS_A_REPORT = 100

_rounds_flag = click.option(
    "--rounds",
    type=click.IntRange(1, 10_000_000),
    default=10_000,
    show_default=True,
    metavar="N",
    help="Rounds to play.",
)


@click.group(invoke_without_command=True)
@click.pass_context
def simulate(context: click.Context) -> None:
    """Play many perfect rounds, and check the exact return."""
    if not context.invoked_subcommand:
        context.fail("Name the game: casino simulate poker, or casino simulate blackjack.")


@simulate.command()
@_rounds_flag
@seed_flag
@coins_flag
@table_flag
@rule_flags(PokerRules, skip={"table"})
@json_flag
def poker(
    rounds: int, seed: int | None, coins: int, table: str, as_json: bool, **flags: Any
) -> None:
    """Play video poker with the best hold."""
    reading = find_machine(table)
    rules = PokerRules(table=reading.table, **given(flags))
    print_notes(reading)
    spread = deviation(poker_round(rules.table, coins, rules.hands))
    results = _take(poker_rounds(rules, coins, Chance(seed)), rounds)
    played, exact = estimate(results, coins * rules.hands, spread), payback(rules.table, coins)
    if as_json:
        print_json(_figures(rounds, played, exact))
    else:
        heading = f"{rules.summary()} · bet {coins}"
        _report(heading, rounds, played, {"Exact": f"{exact:>8.2%}"}, _POKER_NOTE)


@simulate.command()
@_rounds_flag
@seed_flag
@with_rules(BlackjackRules)
@json_flag
def blackjack(rounds: int, seed: int | None, rules: BlackjackRules, as_json: bool) -> None:
    """Play blackjack by the basic strategy chart."""
    played = estimate(_take(blackjack_rounds(rules, 1, Chance(seed)), rounds), rules.seats)
    with progress_bar() as report:
        dealt = dealt_edge(rules, report)
    by_chart = 1 + chart_edge(rules)
    if as_json:
        expected = {"expected": 1 + dealt.value, "expected_margin": dealt.margin}
        print_json(_figures(rounds, played, by_chart) | expected)
    else:
        margin = f" ± {dealt.margin:.2%}" if dealt.margin else ""
        known = {
            "Expected": f"{1 + dealt.value:>8.2%}{margin}   by the chart, to the cut card",
            "Exact, by the chart": f"{by_chart:>8.2%}   from a full shoe",
            "Exact, best play": f"{1 + edge(rules):>8.2%}   from a full shoe",
        }
        title = f"{rules.summary()} · {rules.penetration:.0%} dealt"
        _report(title, rounds, played, known, _BLACKJACK_NOTE, rules.terms_text())


def _take(results: Iterator[Money], rounds: int) -> Iterator[Money]:
    with progress_bar() as report:
        for done, result in enumerate(islice(results, rounds)):
            if done % _ROUNDS_A_REPORT == 0:
                report("Playing", done / rounds)
            yield result


def _figures(rounds: int, played: Estimate, exact: float) -> dict[str, object]:
    return {"rounds": rounds, "return": played.payback, "interval": played.interval, "exact": exact}


def _report(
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
