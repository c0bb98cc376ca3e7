"""The counting engine against a C program, and the indices against a first frame.

The C program is not part of the project. Set COUNT_SIM to its path to run it alongside.
"""

import os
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
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.odds.runs import tally_rounds, usable_cores
from casino_tui.games.blackjack.counting.ramp import EXAMPLE
from casino_tui.games.blackjack.state.rules import BlackjackRules

_ROUNDS = 20_000_000
_SPREAD = (*CASINO, "spread", "--ramp", EXAMPLE, "--json", "--rounds")


def figures() -> Iterator[Figure]:
    indices = partial(process_time, (*CASINO, "indices"))
    yield ratio("casino indices / floor first frame", *in_turns(3, indices, floor_first_frame), 15)

    rules = BlackjackRules()
    deal = partial(tally_rounds, rules, derive_indices(rules).best(), _ROUNDS, Chance(0))
    measures = [partial(timed, partial(deal, cores=cores)) for cores in (1, None)]
    if baseline := os.environ.get("COUNT_SIM"):
        table = (str(_ROUNDS), "6", "stand", "late", "0.75", "indices")
        measures.append(partial(process_time, (baseline, *table)))
    one_core, all_cores, *theirs = in_turns(3, *measures)

    speed = _ROUNDS / one_core / 1e6
    if theirs:
        detail = f"{speed:.1f} / {_ROUNDS / theirs[0] / 1e6:.1f} million a second"
        yield Figure("Rounds on one core / C program", theirs[0] / one_core, 1 / 8, detail, True)
    else:
        yield Figure("Million rounds a second on one core", speed, None, "COUNT_SIM is not set")
    yield Figure(f"Rounds on {usable_cores()} cores / on one", one_core / all_cores, None)

    short, long = (peak_megabytes((*_SPREAD, rounds)) for rounds in ("10m", "100m"))
    yield Figure("casino spread, peak MB of any process", long, 300)
    yield Figure("casino spread, peak at 100 million / at 10 million", long / short, 1.2)
