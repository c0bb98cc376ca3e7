"""`casino simulate blackjack` and `casino risk blackjack`."""

from typing import Any

import click

from casino_tui.cli import planning
from casino_tui.cli.options import json_flag, print_json, seed_flag, with_rules
from casino_tui.cli.printing import progress_bar
from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.counting.planning import (
    blackjack_outlook,
    blackjack_rounds,
    dealt_edge,
)
from casino_tui.games.blackjack.odds.basic import chart_edge
from casino_tui.games.blackjack.odds.opening import edge
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.simulation import estimate

_PACE = 100  # rounds an hour
_NOTE = """\
Play to the cut card is sampled, and its ± is the 95% error. A full shoe is
exact. The chart knows only totals; best play weighs the very cards."""
_OF_A_ROUND = """\
The chances of a round come from {:,} played by the chart, shifted to its edge over whole shoes,
dealt to the cut card. They include doubles and splits, even when money is short."""


@click.command("blackjack")
@planning.rounds_flag
@seed_flag
@with_rules(BlackjackRules)
@json_flag
def simulate(rounds: int, seed: int | None, rules: BlackjackRules, as_json: bool) -> None:
    """Play blackjack by the basic strategy chart."""
    played = estimate(
        planning.with_progress(blackjack_rounds(rules, 1, Chance(seed)), rounds), rules.seats
    )
    with progress_bar() as progress:
        dealt = dealt_edge(rules, progress)
    by_chart = 1 + chart_edge(rules)
    if as_json:
        expected = {"expected": 1 + dealt.value, "expected_margin": dealt.margin}
        print_json(planning.run_figures(rounds, played, by_chart) | expected)
    else:
        margin = f" ± {dealt.margin:.2%}" if dealt.margin else ""
        known = {
            "Expected": f"{1 + dealt.value:>8.2%}{margin}   by the chart, to the cut card",
            "Exact, by the chart": f"{by_chart:>8.2%}   from a full shoe",
            "Exact, best play": f"{1 + edge(rules):>8.2%}   from a full shoe",
        }
        title = f"{rules.summary()} · {rules.penetration:.0%} dealt"
        planning.print_run(title, rounds, played, known, _NOTE, rules.terms_text())


@click.command("blackjack", context_settings={"show_default": True})
@planning.plan_flags(10, "at each seat", _PACE)
@with_rules(BlackjackRules)
def risk(rules: BlackjackRules, as_json: bool, **flags: Any) -> None:
    """The outlook at blackjack, by the basic strategy chart."""
    trip = planning.trip_from(Blackjack.NAME, _PACE, flags)
    with progress_bar() as progress:
        outlook = blackjack_outlook(rules, trip.plan, progress)
    if as_json:
        print_json(planning.figures(outlook, trip))
    else:
        title = f"{rules.summary()} · {rules.penetration:.0%} dealt\n{rules.terms_text()}"
        planning.report(
            title, rules.seats, outlook, trip, _OF_A_ROUND.format(outlook.sampled_rounds)
        )
