"""The chance of dealing given cards from a shoe, for many draws and many shoes at once."""

from collections.abc import Callable

import numpy as np

from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.blackjack.odds.draws import BUST

_LARGEST_SHOE = 10 * 52  # eight decks, and the cards that make a shoe rich for its indices
_LOW, _HIGH = slice(0, 3), slice(3, 10)  # these halves of the ten counts vary about equally
_FEW = 500  # pairs of a shoe and a draw; up to here, looking for shared work does not pay
_BLOCK = 24_000  # numbers at a time, to stay in the processor's cache


def _falling_factorials() -> Floats:
    factors = np.maximum(np.arange(_LARGEST_SHOE + 1.0)[:, None] - np.arange(-1, BUST - 1), 0)
    factors[:, 0] = 1
    return np.cumprod(factors, axis=1, dtype=np.float64)


# [n, k]: the ways to pick k cards in order out of n; and one over that, or 0 if there is no way.
_PICKS = _falling_factorials()
_PER_PICK: Floats = np.divide(1, _PICKS, out=np.zeros_like(_PICKS), where=_PICKS > 0)


def chance_in_order(shoes: Ints, draws: Ints) -> Floats:
    """The chance that the next cards are those of a draw, in any one order.

    shoes and draws: (..., 10), broadcast against each other.
    """
    picks = _PICKS[shoes, draws].prod(axis=-1)
    chance: Floats = picks * _PER_PICK[shoes.sum(axis=-1), draws.sum(axis=-1)]
    return chance


def weigh_draws(shoes: Ints, draws: Ints, weights: Floats) -> Floats:
    """`chance_in_order(shoes[:, None], draws) @ weights`, which is where the odds spend their time.

    shoes: (shoes, 10). draws: (draws, 10). weights: (draws, columns).
    """
    if len(shoes) * len(draws) <= _FEW:
        few: Floats = chance_in_order(shoes[:, None], draws) @ weights
        return few
    draw_sizes = draws.sum(axis=1)

    def divided(shoe_size: int) -> Floats:
        # Shoes of one size share the divisor, which is cheaper to put on the weights.
        divisors: Floats = _PER_PICK[shoe_size].take(draw_sizes)
        return weights * divisors[:, None]

    return _weigh_picks(shoes, draws, shoes.sum(axis=1), divided)


def weigh_draws_without(
    card: int, gone: Ints, shoes: Ints, draws: Ints, weights: Floats, column: Ints
) -> Floats:
    """(gone, shoes): each shoe's own column of `weigh_draws`, as copies of one card leave it.

    card: its place among the ten counts. gone: the numbers of copies. column: (shoes,).

    The other cards are picked in as many ways however many copies have gone. So draws are added
    up once, in groups with the same size and the same copies, and only the groups weighed again.
    """
    groups, group = _distinct(np.column_stack([draws[:, card], draws.sum(axis=1)]))
    in_group = np.eye(len(groups))[group]  # (draws, groups)
    others = np.arange(10) != card
    by_group = _weigh_picks(
        shoes * others, draws * others, column, lambda each: weights[:, each, None] * in_group
    )  # (shoes, groups)

    copies, sizes = groups.T
    copies_left = np.maximum(shoes[:, card] - gone[:, None], 0)  # (gone, shoes)
    cards_left = np.maximum(shoes.sum(axis=1) - gone[:, None], 0)
    rest_of_chance = _PICKS[:, copies][copies_left] * _PER_PICK[:, sizes][cards_left]
    sums: Floats = np.einsum("gsk,sk->gs", rest_of_chance, by_group)
    return sums


def _weigh_picks(
    shoes: Ints, draws: Ints, batch: Ints, weights_for: Callable[[int], Floats]
) -> Floats:
    """(shoes, columns): the ways to pick each draw from a shoe, times the weights of its batch.

    The ways are a product with a factor for each card value. Many shoes agree in their low cards
    or in their high ones, so each half of the product is worked out once and then looked up.
    """
    low_picks, low_kind = _picks_by_kind(shoes[:, _LOW], draws[:, _LOW])
    high_picks, high_kind = _picks_by_kind(shoes[:, _HIGH], draws[:, _HIGH])
    weights = {each: weights_for(each) for each in set(batch.tolist())}
    sums = np.empty((len(shoes), weights[batch[0]].shape[1]))
    step = _BLOCK // len(draws) + 1
    for each, its_weights in weights.items():
        rows = np.flatnonzero(batch == each)
        for start in range(0, len(rows), step):
            block = rows[start : start + step]
            picks = low_picks.take(low_kind[block], axis=0)  # (block, draws)
            picks *= high_picks.take(high_kind[block], axis=0)
            sums[block] = picks @ its_weights
    return sums


def _picks_by_kind(shoes: Ints, draws: Ints) -> tuple[Floats, Ints]:
    """(kinds, draws): the ways to pick each draw from each kind of shoe; and each shoe's kind."""
    shoe_kinds, shoe_kind = _distinct(shoes)
    draw_kinds, draw_kind = _distinct(draws)
    picks = np.ones((len(shoe_kinds), len(draw_kinds)))
    for have, want in zip(shoe_kinds.T, draw_kinds.T, strict=True):
        picks *= _PICKS.take(have, axis=0).take(want, axis=1)
    return picks.take(draw_kind, axis=1), shoe_kind


def _distinct(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, and which of them each row is."""
    keys = counts @ 256 ** np.arange(counts.shape[1])  # a byte for each count
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    return counts[first], kind
