"""`casino simulate poker` and `casino risk poker`."""

from typing import Any

import click

from casino_tui.cli import planning
from casino_tui.cli.options import given, json_flag, print_json, profile_flag, rule_flags, seed_flag
from casino_tui.core.chance import Chance
from casino_tui.games.video_poker.commands.shared import (
    coins_flag,
    find_machine,
    print_notes,
    table_flag,
)
from casino_tui.games.video_poker.odds.planning import poker_outlook, poker_round, poker_rounds
from casino_tui.games.video_poker.odds.returns import payback
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.records.risk.simulation import estimate
from casino_tui.records.risk.walk import deviation

_PACE = 600  # rounds an hour
_NOTE = """\
Rare hands carry much of the return, so most short runs fall a little under it,
and one with a royal flush lands far over. The interval uses the exact variance."""


@click.command("poker")
@planning.rounds_flag
@seed_flag
@coins_flag
@table_flag
@rule_flags(PokerRules, skip={"table"})
@json_flag
def simulate(
    rounds: int, seed: int | None, coins: int, table: str, as_json: bool, **flags: Any
) -> None:
    """Play video poker with the best hold."""
    reading = find_machine(table)
    rules = PokerRules(table=reading.table, **given(flags))
    print_notes(reading)
    spread = deviation(poker_round(rules.table, coins, rules.hands))
    results = planning.with_progress(poker_rounds(rules, coins, Chance(seed)), rounds)
    played, exact = estimate(results, coins * rules.hands, spread), payback(rules.table, coins)
    if as_json:
        print_json(planning.run_figures(rounds, played, exact))
    else:
        heading = f"{rules.summary()} · bet {coins}"
        planning.print_run(heading, rounds, played, {"Exact": f"{exact:>8.2%}"}, _NOTE)


@click.command("poker", context_settings={"show_default": True})
@planning.plan_flags(5, "on each hand", _PACE)
@table_flag
@rule_flags(PokerRules, skip={"table"})
@profile_flag
def risk(table: str, hands: int | None, as_json: bool, **flags: Any) -> None:
    """The outlook at video poker, with the best hold."""
    trip = planning.trip_from(VideoPoker.NAME, _PACE, flags)
    reading = find_machine(table)
    rules = PokerRules(table=reading.table, hands=hands or 1)
    outlook = poker_outlook(rules, trip.plan)
    print_notes(reading)
    if as_json:
        print_json(planning.figures(outlook, trip))
    else:
        of_a_round = "The chances of a round are exact, for the best hold."
        planning.report(rules.summary(), rules.hands, outlook, trip, of_a_round)
