"""Long runs: batches of shoes, shared among the cores, and tallied by the true count.

Each batch has a seed of its own and is taken in its turn, so the cores cannot change the answer.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from threading import Thread
from typing import TypeAlias

import numpy as np

from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.counting.count import DECK, HI_LO
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.rounds import BET, Rounds, play_shoes, shuffled_shoes
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Chart

# [true count at the bet][what a bet of 1 won]: how many rounds. The end counts take in all beyond.
ResultsByCount: TypeAlias = dict[int, dict[float, int]]

_BATCH = 15_000  # shoes: enough to hide the cost of a NumPy call, few enough for the cache
_CARDS_A_ROUND = 6  # a little over the mean, so that one batch is enough for a short run
_LONG_RUN = 4_000_000  # rounds; a shorter one is over before other cores could start
_NETS = range(-9 * BET, 9 * BET + 1)  # four doubled hands, and insurance


def tally_rounds(
    rules: BlackjackRules,
    strategy: Chart | Indices,
    rounds: int,
    chance: Chance,
    *,
    cores: int | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> ResultsByCount:
    """Play exactly so many rounds at one seat. `progress` hears the share that is done."""
    rounds_a_shoe = max(1, (DECK * rules.decks - rules.behind_cut) // _CARDS_A_ROUND)
    shoes = min(_BATCH, rounds // rounds_a_shoe + 1)
    play = partial(_play_batch, Playbook.of(rules, strategy), shoes, chance.below(1 << 128))
    cores = cores or (usable_cores() if rounds >= _LONG_RUN else 1)

    tally = np.zeros((len(HI_LO.counts), len(_NETS)), np.int64)
    with closing(_batches(play, cores)) as batches:
        while left := rounds - int(tally.sum()):
            progress(1 - left / rounds)
            counts, nets = (column[:left] for column in next(batches))
            places = (counts - HI_LO.counts.start, nets - _NETS.start)
            cells = np.ravel_multi_index(places, tally.shape, mode=("clip", "raise"))
            tally += np.bincount(cells, minlength=tally.size).reshape(tally.shape)
    return {
        true_count: {net / BET: times for net, times in zip(_NETS, row, strict=True) if times}
        for true_count, row in zip(HI_LO.counts, tally.tolist(), strict=True)
        if any(row)
    }


def _play_batch(book: Playbook, shoes: int, seed: int, number: int) -> Rounds:
    random = np.random.default_rng((seed, number))
    return play_shoes(shuffled_shoes(shoes, book.rules, random), book)


def _batches(play: Callable[[int], Rounds], cores: int) -> Generator[Rounds]:
    """Batch 0, batch 1 and so on without end, with a few in hand for each core."""
    if cores == 1:
        yield from map(play, count())
        return
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        with _holding_ctrl_c():
            ahead = deque(pool.submit(play, number) for number in range(cores + 1))
        for number in count(len(ahead)):
            yield ahead.popleft().result()
            ahead.append(pool.submit(play, number))
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Workers inherit this, so it covers them until they are far enough on to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Leave Ctrl+C to the parent, and do not outlive one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=follow, daemon=True).start()


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
