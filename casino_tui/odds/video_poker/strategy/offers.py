"""Every deal of a machine, seen as the kinds of hold that it offers."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.steps import Steps
from casino_tui.games.holding import kept
from casino_tui.games.video_poker.kinds import PAT_SHAPES, Form, HoldKind, kinds_at
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.strategy import BLUNDER
from casino_tui.odds.arrays import Flags, Floats, Ints
from casino_tui.odds.video_poker.deals import WILD_SUIT, Deals, all_deals
from casino_tui.odds.video_poker.holds import all_hold_values

Figure = TypeVar("Figure", bound=np.generic)

_ALL_FIVE: Final = 31
_BLOCK: Final = 8192  # deals at a time, where all at once would take much memory
_BLUNDER_PRICE: Final = 0.01  # as a loss of return: far more than the price of any line
_KEEPS: Final = np.arange(32) >> np.arange(5)[:, None] & 1  # (cards, holds)


class Offers(NamedTuple):
    table: PayTable
    coins: int
    deals: Deals
    shares: Floats  # (deals,), of all deals
    wilds: Ints  # (deals,)
    values: Floats  # (deals, holds), for each coin
    best: Ints  # (deals,): the best hold; of equal ones, the first, which keeps no spare card
    ids: Ints  # (deals, holds), into `kinds`
    kinds: list[HoldKind]

    @property
    def payback(self) -> float:
        return float(self.shares @ self.at(self.values, self.best))

    def at(self, figures: NDArray[Figure], holds: Ints) -> NDArray[Figure]:
        """From a figure for every hold of every deal, that of one hold of each."""
        return figures[np.arange(len(holds)), holds]


def find_offers(table: PayTable, coins: int) -> Steps[Offers]:
    deals = all_deals(table.wild)
    yield
    values = all_hold_values(table, coins)
    yield
    wilds = (deals.suits == WILD_SUIT).sum(axis=1)
    ids, kinds = yield from _sort_holds(table, coins, deals, wilds, values[:, _ALL_FIVE])
    shares = deals.weights / deals.weights.sum()
    return Offers(table, coins, deals, shares, wilds, values, values.argmax(axis=1), ids, kinds)


def _sort_holds(
    table: PayTable, coins: int, deals: Deals, wilds: Ints, pays: Floats
) -> Steps[tuple[Ints, list[HoldKind]]]:
    """The kind of every hold. Of the holds that look alike, only one is sorted."""
    looks = _looks(deals, wilds)
    yield
    # Five cards that pay less than any pat hand are all of one kind, whatever their ranks.
    pat_pays = [row.pays[coins - 1] / coins for row in table.rows if row.line.shape in PAT_SHAPES]
    not_pat = np.flatnonzero(pays < min(pat_pays, default=np.inf))
    _, first, alike = np.unique(wilds[not_pat], return_index=True, return_inverse=True)
    looks[not_pat, _ALL_FIVE] = looks[not_pat[first], _ALL_FIVE][alike]

    examples = np.full(looks.max() + 1, -1, np.int32)
    examples[looks.ravel()] = np.arange(looks.size, dtype=np.int32)
    sorter, ids = kinds_at(table, coins), np.zeros(len(examples), np.int16)
    kinds: dict[HoldKind, int] = {}
    cards_of = cache(deals.cards)
    for look, example in enumerate(examples.tolist()):
        if example >= 0:
            deal, mask = divmod(example, 32)
            kind = sorter.of(kept(cards_of(deal), mask), int(wilds[deal]))
            ids[look] = kinds.setdefault(kind, len(kinds))
        if look % 1000 == 0:
            yield
    return ids[looks], list(kinds)


def _looks(deals: Deals, wilds: Ints) -> Ints:
    """(deals, holds): a number for the wild cards dealt, the ranks kept and their suitedness."""
    by_ranks = deals.ranks @ 16 ** np.arange(5)
    _, firsts, rank_rows = np.unique(by_ranks, return_index=True, return_inverse=True)
    tallies = 5 ** (deals.ranks[firsts].astype(np.int64) - 2)  # each rank has a digit of its own
    _, numbered = np.unique(tallies @ _KEEPS * 6 + wilds[firsts, None], return_inverse=True)
    looks: Ints = 2 * numbered.reshape(-1, 32).astype(np.int32)[rank_rows] + _suited(deals.suits)
    return looks


def _suited(suits: Ints) -> Flags:
    """(deals, holds): whether the kept cards that are not wild have just one suit."""
    bits = np.where(suits == WILD_SUIT, 0, 1 << suits).astype(np.uint8)
    kept_suits = np.zeros((len(suits), 32), np.uint8)
    for place in range(5):
        with_it = 1 << place
        kept_suits[:, with_it : 2 * with_it] = kept_suits[:, :with_it] | bits[:, place, None]
    suited: Flags = np.bitwise_count(kept_suits) == 1
    return suited


def mean_values(offers: Offers) -> dict[HoldKind, float]:
    """The kinds that are ever the best that a card could name, and what each is then worth.

    The most valuable comes first.
    """
    is_odd = np.array([kind.form is Form.ODD for kind in offers.kinds])
    best = offers.best.copy()
    odd = np.flatnonzero(is_odd[offers.at(offers.ids, best)])
    best[odd] = np.where(is_odd[offers.ids[odd]], -1, offers.values[odd]).argmax(axis=1)
    ids, values = offers.at(offers.ids, best), offers.at(offers.values, best)
    shares, sums = np.bincount(ids, offers.shares), np.bincount(ids, offers.shares * values)
    means = {offers.kinds[n]: float(sums[n] / shares[n]) for n in np.flatnonzero(shares)}
    return dict(sorted(means.items(), key=lambda mean: -mean[1]))


def group_losses(
    offers: Offers, wilds: int, kinds: Sequence[HoldKind]
) -> Steps[dict[HoldKind, Floats]]:
    """What playing each kind takes off the return, in groups of deals that offer the same kinds.

    Each is (groups,), NaN where a group lacks the kind. Of two holds of a kind, the worse counts.
    A blunder counts for far more than it loses, however rare the deal.
    """
    rows = np.full(len(offers.kinds), -1, np.int16)
    rows[[offers.kinds.index(kind) for kind in kinds]] = range(len(kinds))
    deals = np.flatnonzero(offers.wilds == wilds)
    blocks = []
    for start in range(0, len(deals), _BLOCK):
        blocks.append(_group_block(offers, deals[start : start + _BLOCK], rows))
        yield
    sums = _add_alike(np.hstack(blocks))
    return dict(zip(kinds, np.where(sums < 0, np.nan, sums), strict=True))


def _group_block(offers: Offers, deals: Ints, rows: Ints) -> Floats:
    """(kinds, groups) for a few of the deals, negative where a group lacks the kind."""
    values, places = offers.values[deals], rows[offers.ids[deals]]  # (deals, holds)
    deal, hold = np.nonzero(places >= 0)
    given_up = values.max(axis=1)[deal] - values[deal, hold]
    losses = given_up * offers.shares[deals][deal] + _BLUNDER_PRICE * (given_up > BLUNDER)
    worst = np.full((rows.max() + 1, len(deals)), -1.0)
    np.maximum.at(worst.ravel(), places[deal, hold] * np.int64(len(deals)) + deal, losses)
    return _add_alike(worst)


def _add_alike(losses: Floats) -> Floats:
    """Add up the columns that offer the same kinds."""
    on_offer = np.packbits(losses >= 0, axis=0).T.copy()  # (columns, bytes)
    _, groups = np.unique(on_offer.view(f"V{on_offer.shape[1]}").ravel(), return_inverse=True)
    return np.array([np.bincount(groups, row) for row in losses], np.float32)
