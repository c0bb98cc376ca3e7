"""What a pay table gives back when every deal gets its best hold."""

from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.games.video_poker.lines import Line
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.odds.video_poker.census import Census, census, terms
from casino_tui.odds.video_poker.deals import shapes
from casino_tui.odds.video_poker.holds import PARTS, hold_weights
from casino_tui.odds.video_poker.ranks import Ints

_ALL_PARTS: Final = comb(52, 5) * PARTS


class TableOdds(NamedTuple):
    payback: float  # the return: the mean pay per coin
    variance: float  # of the pay per coin
    frequencies: dict[Line | None, float]  # every row of the table, then None for no pay


@lru_cache(maxsize=128)
def analyse(table: PayTable, coins: int) -> TableOdds:
    """The odds under perfect play. Among equal holds, that is the one with the least variance."""
    parts = _final_parts(census(table, coins), deuces_wild=table.deuces_wild)
    wins = list(zip(table.rows, parts, strict=True))
    paid = sum(part * row.pays[coins - 1] for row, part in wins)
    squared = sum(part * row.pays[coins - 1] ** 2 for row, part in wins)
    frequencies: dict[Line | None, float] = {row.line: part / _ALL_PARTS for row, part in wins}
    frequencies[None] = (_ALL_PARTS - sum(parts)) / _ALL_PARTS
    staked = _ALL_PARTS * coins
    return TableOdds(paid / staked, (squared * _ALL_PARTS - paid**2) / staked**2, frequencies)


def payback(table: PayTable, coins: int) -> float:
    return analyse(table, coins).payback


def _final_parts(counted: Census, *, deuces_wild: bool) -> list[int]:
    """How often perfect play ends on each row of the table, out of `_ALL_PARTS`.

    Floats are here for their fast matrix product. They hold whole numbers below 2**53, exactly.
    """
    # A hold's chances are a weighted sum of census rows, so only the weights need adding up.
    total = np.zeros(len(counted.hands))
    for shape in shapes(deuces_wild=deuces_wild):
        rows = terms(shape.ranks)
        paid, squared = counted.paid[rows].astype(float), counted.squared[rows]
        used = np.zeros(rows.shape)
        for suits, deals in shape.suitings.items():
            weights = hold_weights(suits)
            used += (weights * float(deals))[_best_holds(weights, paid, squared)]
        total += np.bincount(rows.ravel(), used.ravel(), len(total))
    parts: list[int] = (total.astype(np.int64) @ counted.hands).tolist()
    return parts


def _best_holds(weights: Ints, paid: NDArray[np.float64], squared: Ints) -> Ints:
    values = weights.astype(float) @ paid.T
    is_best = values == values.max(axis=0)
    holds: Ints = is_best.argmax(axis=0)
    tied = np.flatnonzero(is_best.sum(axis=0, dtype=np.uint8) > 1)
    # With equal means, the least mean square is the least variance.
    squares = np.where(is_best[:, tied], weights @ squared[tied].T, np.iinfo(np.int64).max)
    holds[tied] = squares.argmin(axis=0)
    return holds
