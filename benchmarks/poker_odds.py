"""The video poker odds: one deal against a key press, a whole table against a C program.

The C program is not part of the project. Set VP_ORACLE to its path to run it alongside.
"""

import os
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks.measure import (
    CASINO,
    Figure,
    floor_key,
    in_turns,
    peak_megabytes,
    process_time,
    ratio,
    timed,
)
from casino_tui.games.video_poker.odds.holds import hold_values
from casino_tui.games.video_poker.paytables.machines import load_table

# The plainest table, the one with most lines, and one for each mix of wild cards.
_TABLES = (
    *("jacks-9-6", "triple-double-9-7", "bonus-deuces-9-4-4"),
    *("joker-kings-20-7-5", "deuces-joker-12-9"),
)


def figures() -> Iterator[Figure]:
    key = floor_key()
    for name in _TABLES:
        yield ratio(f"All 32 holds, {name} / floor key", _median_deal(name), key, 0.1)

    # The command never reads the cache. Its time includes finding the break-even royal.
    commands = [partial(process_time, (*CASINO, "paytable", name)) for name in _TABLES]
    if oracle := os.environ.get("VP_ORACLE"):
        baseline = partial(process_time, (oracle, "return", "jacks-9-6", "5"))
        theirs, *ours = in_turns(5, baseline, *commands)
        for name, seconds in zip(_TABLES, ours, strict=True):
            yield ratio(f"casino paytable {name} / C program", seconds, theirs, 1)
    else:
        slowest = max(in_turns(5, *commands))
        yield Figure("casino paytable, slowest, seconds", slowest, None, "VP_ORACLE is not set")

    yield Figure("casino paytable, peak MB", peak_megabytes((*CASINO, "paytable")), 200)


def _median_deal(name: str) -> float:
    table, chance = load_table(name), Random(0)
    deals = [chance.sample(table.pack(), 5) for _ in range(2000)]
    return median(timed(partial(hold_values, table, 5, cards)) for cards in deals)
