"""A search for a few tests which, together, pass the cases that gain and few that lose."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints

_LOSERS: Final = 4000  # of more cases that lose, a sample stands for all
_BEAM: Final = 10  # the sets of tests of each size that are kept, and added to


def promising(tests: Flags, gains: Floats, among: Ints, most: int) -> Iterator[tuple[int, ...]]:
    """Sets of up to `most` tests that are worth a closer look, the smallest first.

    tests: (tests, cases), whether each case passes. gains: (cases,), negative for a loss.
    among: the cases that count.
    """
    winners, losers = among[gains[among] > 0], among[gains[among] < 0]
    stride = len(losers) // _LOSERS + 1
    sample = np.concatenate([winners, losers[::stride]])
    tests, gains = tests[:, sample], gains[sample] * np.where(gains[sample] < 0, stride, 1)
    as_numbers = tests.astype(np.float32).T  # (cases, tests)
    ups, downs = (np.maximum(each, 0).astype(np.float32) for each in (gains, -gains))
    beam: list[tuple[int, ...]] = [()]
    yield ()
    for _ in range(most):
        passing = np.array([tests[list(chosen)].all(axis=0) for chosen in beam])  # (beam, cases)
        won, lost = (passing * ups) @ as_numbers, (passing * downs) @ as_numbers  # (beam, tests)
        # What is won, weighted by how much purer the cases have become than they were at first.
        purity = won / np.maximum(won + lost, 1e-30)
        merits = won * np.log(np.maximum(purity * (ups.sum() + downs.sum()) / ups.sum(), 1))
        merits[lost >= (passing @ downs)[:, None] * 0.999] = 0  # the test keeps out no loss
        # Tests that pass the same cases have the same merit, and the first is the plainest.
        distinct, firsts = np.unique(merits.astype(np.float32), return_index=True)
        best = firsts[distinct > 0][::-1][:_BEAM].tolist()  # places in (beam, tests)
        flawless = int(np.where(lost == 0, won, 0).argmax())
        grown = [(*beam[place // len(tests)], place % len(tests)) for place in (*best, flawless)]
        yield from grown
        beam = [chosen for chosen, place in zip(grown, best, strict=False) if lost.flat[place]]
        if not beam:
            return
