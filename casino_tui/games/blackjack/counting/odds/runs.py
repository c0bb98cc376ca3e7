"""Long runs: batches of shoes, shared among the cores, and tallied by the count.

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
from itertools import count
from math import ceil
from threading import Thread
from typing import Final, NamedTuple, Self

import numpy as np

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible, finish
from casino_tui.games.blackjack.counting.count import DECK
from casino_tui.games.blackjack.counting.odds.card_values import CardValues
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.rounds import Rounds, play_shoes
from casino_tui.games.blackjack.counting.odds.shoes import Shoes, shuffled
from casino_tui.games.blackjack.counting.odds.tally import GROUPS, Tally

SEEDS: Final = 1 << 128

_BATCH = 8192  # shoes: enough to hide the cost of a NumPy call, few enough for the cache
_CARDS_A_HAND = 2.9  # a little over the mean, so that one batch is enough for a short run
_LONG_RUN = 4_000_000  # rounds; a shorter one is over before other cores could start
_MOST_WORKERS = 61  # Windows can wait for no more


class Run(NamedTuple):
    """So many rounds, from one seed."""

    book: Playbook
    values: CardValues
    rounds: int
    seed: int

    @classmethod
    def of(cls, book: Playbook, rounds: int, chance: Chance) -> Self:
        return cls(book, CardValues.of(book), rounds, chance.below(SEEDS))

    def tally(
        self, progress: Callable[[float], object] = lambda share: None, cores: int | None = None
    ) -> Tally:
        """`progress` hears the share that is done."""
        cores = cores or (usable_cores() if self.rounds >= _LONG_RUN else 1)
        with closing(_batches(self._batch, min(cores, _MOST_WORKERS))) as batches:
            tally = next(batches)
            for number in count(1):
                if not (wanted := self.rounds - tally.rounds):
                    break
                progress(tally.rounds / self.rounds)
                batch = next(batches)
                tally = tally.plus(batch if batch.rounds <= wanted else self._batch(number, wanted))
        return tally

    def tally_steps(self) -> Interruptible[Tally]:
        """`tally` on one core, in steps of a few milliseconds."""
        tally = yield from self._batch_steps(0, self.rounds)
        for number in count(1):
            if not (wanted := self.rounds - tally.rounds):
                break
            tally = tally.plus((yield from self._batch_steps(number, wanted)))
        return tally

    def _batch(self, number: int, wanted: int | None = None) -> Tally:
        return finish(self._batch_steps(number, wanted or self.rounds))

    def _batch_steps(self, number: int, wanted: int) -> Interruptible[Tally]:
        """One batch of shoes, as far as the rounds that are still wanted."""
        rules, random = self.book.rules, np.random.default_rng((self.seed, number))
        size, a_round = DECK * rules.decks, _CARDS_A_HAND * (rules.others + rules.seats + 1)
        dealt = size - rules.behind_cut + a_round / 2
        cuts = max(1, int(size / (dealt + 2 * a_round)))
        shoes = min(_BATCH, self.rounds / max(1, dealt / a_round))
        cards = shuffled(ceil(shoes / (2 * cuts)), rules.decks, cuts, random)

        played = []
        in_play = Shoes.of(cards.reshape(-1, size), self.book.system, random)
        for some in play_shoes(in_play, self.book, self.values):
            played.append(some)
            yield
        rounds = Rounds._make(map(np.concatenate, zip(*played, strict=True)))
        if len(rounds.shoes) > wanted:
            # Shoe after shoe, as a player would meet them, and not the early rounds of them all.
            kept = np.argsort(rounds.shoes, kind="stable")[:wanted]
            rounds = Rounds._make(column[kept] for column in rounds)
        groups = (np.arange(cards.size // size) // (2 * cuts) + number * len(cards)) % GROUPS
        return Tally.of(rounds, groups.take(rounds.shoes), self.book.counts)


def _batches(play: Callable[[int], Tally], cores: int) -> Generator[Tally]:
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
