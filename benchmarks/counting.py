"""The counting engine against a C program, and the indices against a first frame.

The C program is not part of the project. Set COUNT_SIM to its path to run it alongside.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import (
    CASINO,
    Figure,
    floor_first_frame,
    in_turns,
    peak_megabytes,
    process_time,
    ratio,
    timed,
)
from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.counting.count import SYSTEM_NAMES
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.runs import Run, usable_cores
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.rules import BlackjackRules

_ROUNDS = 10_000_000
_ERROR = 0.001  # a round, which is 0.1 an hour
_SPREAD = (*CASINO, "spread", "--ramp", EXAMPLE, "--json")


def figures() -> Iterator[Figure]:
    commands = [(*CASINO, "indices", "--system", name) for name in SYSTEM_NAMES]
    *times, floor = in_turns(
        3, *(partial(process_time, each) for each in commands), floor_first_frame
    )
    yield ratio("casino indices, slowest system / floor first frame", max(times), floor, 15)

    yield from _time_to_an_error()

    usual = json.loads(subprocess.check_output(_SPREAD))
    yield Figure("casino spread, error an hour", usual["per_hour_error"], 0.3)
    short, long = (peak_megabytes((*_SPREAD, "--rounds", rounds)) for rounds in ("10m", "100m"))
    yield Figure("casino spread, peak MB of any process", long, 300)
    yield Figure("casino spread, peak at 100 million / at 10 million", long / short, 1.2)


def _time_to_an_error() -> Iterator[Figure]:
    """An error falls with the root of the rounds, so a short run tells how long any other takes."""
    rules, ramp = BlackjackRules(), Ramp.parse(EXAMPLE)
    run = Run.of(Playbook.of(rules, derive_indices(rules).best()), _ROUNDS, Chance(0))
    priced = run.tally().price(ramp)
    _, error = priced.figure(lambda each: each.per_round)
    runs_with_luck = priced.found.variance / _ROUNDS / _ERROR**2
    runs = (error or 0) ** 2 / _ERROR**2
    yield Figure("Rounds for one error, with the luck / without", runs_with_luck / runs, None)

    measures = [partial(timed, partial(run.tally, cores=cores)) for cores in (1, None)]
    measures.append(partial(process_time, (*_SPREAD, "--rounds", "1")))
    if baseline := os.environ.get("COUNT_SIM"):
        table = (str(_ROUNDS), "6", "stand", "late", "0.75", "indices")
        measures.append(partial(process_time, (baseline, *table)))
    one_core, all_cores, start, *theirs = in_turns(3, *measures)

    yield Figure("Million rounds a second on one core", _ROUNDS / one_core / 1e6, None)
    yield Figure(f"Rounds on {usable_cores()} cores / on one", one_core / all_cores, None)
    if theirs:
        ours, in_c = start + runs * one_core, runs_with_luck * theirs[0]
        yield ratio("casino spread to ± 0.1 an hour, one core / C program", ours, in_c, 0.5)
