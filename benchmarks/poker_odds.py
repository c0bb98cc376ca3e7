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
from casino_tui.core.cards import standard_deck
from casino_tui.games.video_poker.machines import load_table
from casino_tui.odds.video_poker import hold_values

_PAYTABLE = (*CASINO, "paytable", "jacks-9-6")


def figures() -> Iterator[Figure]:
    key = floor_key()
    for name in ("jacks-9-6", "deuces-full-pay"):
        yield ratio(f"All 32 holds, {name} / floor key", _median_deal(name), key, 0.1)

    if oracle := os.environ.get("VP_ORACLE"):
        baseline = (oracle, "return", "jacks-9-6", "5")
        ours, theirs = in_turns(
            7, partial(process_time, _PAYTABLE), partial(process_time, baseline)
        )
        yield ratio("casino paytable jacks-9-6 / C program", ours, theirs, 1)
    else:
        seconds = median(process_time(_PAYTABLE) for _ in range(7))
        yield Figure("casino paytable jacks-9-6, seconds", seconds, None, "VP_ORACLE is not set")

    yield Figure("casino paytable, peak MB", peak_megabytes((*CASINO, "paytable")), 150)


def _median_deal(name: str) -> float:
    table, chance, deck = load_table(name), Random(0), standard_deck()
    deals = [chance.sample(deck, 5) for _ in range(2000)]
    return median(timed(partial(hold_values, table, 5, cards)) for cards in deals)
