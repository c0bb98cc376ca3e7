"""What a pay table gives back when every deal gets its best hold."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from casino_tui.core.cards import Rank, parse_cards
from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.video_poker.odds.census import census, terms
from casino_tui.games.video_poker.odds.deals import Deals, all_deals, patterns
from casino_tui.games.video_poker.odds.holds import draws, hold_value_blocks, hold_weights, parts
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Line
from casino_tui.games.video_poker.state.paytable import MAX_PAY, PayTable


class TableOdds(NamedTuple):
    payback: float  # the return: the mean pay per coin
    variance: float  # of the pay per coin
    frequencies: dict[Line | None, float]  # every row of the table, then None for no pay


@lru_cache(maxsize=128)
def analyse(table: PayTable, coins: int) -> TableOdds:
    """The odds under perfect play. Among equal holds, that is the one with the least variance."""
    all_parts = comb(52 + table.joker, 5) * parts(table.joker)
    wins = dict(zip(table.rows, _final_parts(table, coins), strict=True))
    paid = sum(part * row.pays[coins - 1] for row, part in wins.items())
    squared = sum(part * row.pays[coins - 1] ** 2 for row, part in wins.items())
    endings: dict[Line | None, int] = {row.line: part for row, part in wins.items()}
    endings[None] = all_parts - sum(wins.values())
    staked = all_parts * coins
    return TableOdds(
        payback=paid / staked,
        variance=(squared * all_parts - paid**2) / staked**2,
        frequencies={line: part / all_parts for line, part in endings.items()},
    )


def payback(table: PayTable, coins: int) -> float:
    return analyse(table, coins).payback


def best_hold_chances(table: PayTable, coins: int) -> tuple[Floats, Floats]:
    """The best holds of all deals, sorted by their chances of each line.

    (kinds, rows): those chances. (kinds,): the share of deals whose best hold has them.
    """
    counted = census(table, coins)
    deals: Counter[tuple[float, ...]] = Counter()
    for pattern in patterns(table.wild):
        rows = terms(pattern.ranks)  # (deals, 64)
        paid, squared = counted.paid[rows].astype(float), counted.squared[rows]
        hands = counted.hands[rows].astype(float)  # (deals, 64, rows)
        for suiting, count in pattern.suitings.items():
            weights = hold_weights(suiting, table.joker)
            best = weights.astype(float)[_best_holds(weights, paid, squared)]  # (deals, 64)
            for wins in (best[:, None] @ hands)[:, 0].tolist():
                deals[tuple(wins)] += count
    shares = np.array(list(deals.values())) / deals.total()
    return np.array(list(deals)) / parts(table.joker), shares


def _final_parts(table: PayTable, coins: int) -> list[int]:
    """How often perfect play ends on each row of the table, in parts of a deal.

    Floats are here for their fast matrix product. They hold whole numbers below 2**53, exactly.
    """
    counted = census(table, coins)
    # A hold's chances are a weighted sum of terms, so only the weights need adding up.
    total = np.zeros(len(counted.hands))  # (terms,)
    for pattern in patterns(table.wild):
        rows = terms(pattern.ranks)  # (deals, 64)
        paid, squared = counted.paid[rows].astype(float), counted.squared[rows]
        used = np.zeros(rows.shape)
        for suiting, count in pattern.suitings.items():
            weights = hold_weights(suiting, table.joker)
            used += (weights * float(count))[_best_holds(weights, paid, squared)]
        total += np.bincount(rows.ravel(), used.ravel(), len(total))
    by_row: list[int] = (total.astype(np.int64) @ counted.hands).tolist()
    return by_row


def _best_holds(weights: Ints, paid: Floats, squared: Ints) -> Ints:
    """(deals,): the mask of each best hold. weights: (32, 64); paid and squared: (deals, 64)."""
    values = weights.astype(float) @ paid.T  # (32, deals)
    is_best = values == values.max(axis=0)
    holds: Ints = is_best.argmax(axis=0)
    tied = np.flatnonzero(is_best.sum(axis=0, dtype=np.uint8) > 1)
    # With equal means, the least mean square is the least variance.
    squares = np.where(is_best[:, tied], weights @ squared[tied].T, np.iinfo(np.int64).max)
    holds[tied] = squares.argmin(axis=0)
    return holds


_ROYAL: Final = parse_cards("Ah Kh Qh Jh Th")


def break_even_royal(table: PayTable, coins: int) -> int | None:
    """The least pay for a natural royal, at this bet, with which perfect play returns 100%.

    None if the table has no royal, or if none within the limit on pays would do.
    """
    others = tuple(row for row in table.rows if row.line.shape not in NATURAL_ROYALS)
    if others == table.rows:
        return None
    # Start from a table on which a royal is just a straight flush. Each credit more adds to the
    # value of a hold its chance of a royal, so only holds that have a chance can move up.
    plain = replace(table, rows=others)
    least = row.pays[coins - 1] if (row := plain.row_for(_ROYAL, coins)) else 0
    deals = all_deals(table.wild)
    masks, chances = _royal_draws(deals, table.joker)
    best, behind = np.empty(len(deals.weights)), np.empty(masks.shape)
    for these, values in hold_value_blocks(plain, coins):
        best[these] = values.max(axis=1)
        behind[:, these] = best[these] - values[np.arange(len(values)), masks[:, these]]
    shares = deals.weights / deals.weights.sum()

    def gain(pay: int) -> float:
        ahead = chances * (max(pay - least, 0) / coins) - behind
        return float(shares @ ahead.max(axis=0, initial=0))

    pay = bisect_left(range(MAX_PAY + 1), 1 - shares @ best, key=gain)
    return pay if pay <= MAX_PAY else None


def _royal_draws(deals: Deals, joker: bool) -> tuple[Ints, Floats]:
    """(4 suits, deals): the hold that draws to the royal of each suit, and its chance of a royal.

    There is just one: all the dealt cards of that royal, and no others.
    """
    is_royal = deals.ranks >= Rank.TEN  # (deals, 5); the joker is of no suit
    masks = np.array(
        [(is_royal & (deals.suits == suit)) @ (1 << np.arange(5)) for suit in range(4)]
    )
    royals = np.where(masks, 1, (masks == 0).sum(axis=0))  # five new cards can make several
    return masks, royals / np.array(draws(joker))[masks]
