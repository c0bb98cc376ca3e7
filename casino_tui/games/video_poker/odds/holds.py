"""What each of the 32 holds of a deal is worth. Bit i of a mask keeps card i."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import comb, lcm
from typing import Final

import numpy as np

from casino_tui.core.cards import AnyCard, Suit
from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.video_poker.odds.census import census, terms
from casino_tui.games.video_poker.odds.deals import WILD_SUIT, Suiting, all_deals, patterns
from casino_tui.games.video_poker.odds.ranks import column
from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import PayTable

_MASKS: Final = np.arange(32)
_SUITS: Final[dict[Suit | None, int]] = {suit: number for number, suit in enumerate(Suit)}


def hold_values(table: PayTable, coins: int, cards: Sequence[AnyCard]) -> tuple[float, ...]:
    """The expected pay per coin of every hold of five different cards, by mask."""
    rows, weights = _read_deal(table, cards)
    paid = weights @ census(table, coins).paid[rows]  # (32,)
    return tuple((paid / (parts(table.joker) * coins)).tolist())


def hold_chances(
    table: PayTable, coins: int, cards: Sequence[AnyCard], mask: int
) -> dict[Line, float]:
    """The chance that a hold is paid on each line of the table, 0 for those out of its reach."""
    chances = all_hold_chances(table, coins, cards)[mask]
    return dict(zip((row.line for row in table.rows), chances.tolist(), strict=True))


def all_hold_chances(table: PayTable, coins: int, cards: Sequence[AnyCard]) -> Floats:
    """(32 holds, rows of the table): `hold_chances` for every hold of one deal."""
    rows, weights = _read_deal(table, cards)
    chances: Floats = weights @ census(table, coins).hands[rows] / parts(table.joker)
    return chances


def all_hold_values(table: PayTable, coins: int) -> Floats:
    """(deals, 32): `hold_values` for each of `all_deals`."""
    values = np.empty((len(all_deals(table.wild).weights), 32))
    for these, block in hold_value_blocks(table, coins):
        values[these] = block
    return values


def hold_value_blocks(table: PayTable, coins: int) -> Iterator[tuple[slice, Floats]]:
    """The same, a few rows at a time: which rows, and their (rows, 32) values."""
    done = 0
    for pattern in patterns(table.wild):
        paid = census(table, coins).paid[terms(pattern.ranks)].astype(float)  # (rows, 64)
        for suiting in pattern.suitings:
            block = paid @ hold_weights(suiting, table.joker).astype(float).T
            block /= parts(table.joker) * coins
            yield slice(done, done := done + len(block)), block


@cache
def parts(joker: bool) -> int:
    """Every chance is a whole number of so many parts, so equal holds are exactly equal."""
    return lcm(*draws(joker))


@lru_cache(maxsize=1024)
def hold_weights(suiting: Suiting, joker: bool) -> Ints:
    """(32 holds, 64 terms): turns a deal's terms of a census into parts for each hold."""
    fitting = [
        sum(1 << place for place, has in enumerate(suiting) if has in (suit, WILD_SUIT))
        for suit in range(4)
    ]
    flush_suits = sum(_MASKS & cards == _MASKS for cards in fitting)  # (32,), for each subset
    plain = _without_discards(joker)
    return np.hstack([plain, plain * flush_suits])


def draws(joker: bool) -> list[int]:
    """How many draws each hold has."""
    return [comb(47 + joker, 5 - mask.bit_count()) for mask in range(32)]


@cache
def _without_discards(joker: bool) -> Ints:
    """(32 holds, 32 subsets): inclusion and exclusion.

    A hold can end as the hands that contain its cards, less those that also contain one discard,
    plus those that contain two, and so on.
    """
    held, subset = _MASKS[:, None], _MASKS
    signs = np.where(np.bitwise_count(subset ^ held) % 2, -1, 1)
    parts_of_a_draw = parts(joker) // np.array(draws(joker))[:, None]
    return np.where(subset & held == held, signs * parts_of_a_draw, 0)


def _read_deal(table: PayTable, cards: Sequence[AnyCard]) -> tuple[Ints, Ints]:
    """A deal's rows of the census, and their weights."""
    suiting = tuple([WILD_SUIT if table.is_wild(card) else _SUITS[card.suit] for card in cards])
    return terms(np.array([column(card) for card in cards])), hold_weights(suiting, table.joker)
