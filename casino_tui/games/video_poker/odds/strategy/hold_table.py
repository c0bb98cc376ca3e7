"""Every hold of every deal of a machine: what it is worth, and of what kind it is."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.long_work import Interruptible
from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.odds.deals import WILD_SUIT, Deals, all_deals, patterns
from casino_tui.games.video_poker.odds.holds import all_hold_values
from casino_tui.games.video_poker.odds.ranks import COPIES, subsets
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import BLUNDER
from casino_tui.games.video_poker.strategy.hold_kinds import PAT_SHAPES, Form, HoldKind, kinds_at

Figure = TypeVar("Figure", bound=np.generic)

_ALL_FIVE: Final = 31
_BLOCK: Final = 8192  # deals at a time, where all at once would take much memory
_BLUNDER_PRICE: Final = 0.01  # as a loss of return: far more than the price of any line


class HoldTable(NamedTuple):
    table: PayTable
    coins: int
    deals: Deals
    shares: Floats  # (deals,), of all deals
    wilds: Ints  # (deals,)
    values: Floats  # (deals, holds), for each coin
    best: Ints  # (deals,): the best hold; of equal ones, the first, which keeps no spare card
    ids: Ints  # (deals, holds), into `kinds`
    multisets: Ints  # (deals, holds): the ranks kept; of as many cards, greater for higher ones
    kinds: list[HoldKind]

    @property
    def payback(self) -> float:
        return float(self.shares @ self.at(self.values, self.best))

    def at(self, figures: NDArray[Figure], masks: Ints) -> NDArray[Figure]:
        """From a figure for every hold of every deal, that of one hold of each."""
        return figures[np.arange(len(masks)), masks]

    def best_among(self, among: Flags) -> Ints:
        """(deals,): the most valuable of some holds of each deal. among: (deals, holds)."""
        most = self.values.max(axis=1, where=among, initial=0, keepdims=True)
        return np.asarray(((self.values == most) & among).argmax(axis=1))

    def worst_among(self, among: Flags) -> Ints:
        least = self.values.min(axis=1, where=among, initial=np.inf, keepdims=True)
        return np.asarray(((self.values == least) & among).argmax(axis=1))


def tabulate_holds(table: PayTable, coins: int) -> Interruptible[HoldTable]:
    deals = all_deals(table.wild)
    yield
    values = all_hold_values(table, coins)
    yield
    wilds = (deals.suits == WILD_SUIT).sum(axis=1)
    by_pattern = [[subsets(each.ranks)] * len(each.suitings) for each in patterns(table.wild)]
    multisets = np.concatenate([*chain(*by_pattern)])
    signatures = _hold_signatures(multisets, wilds, _suited(deals.suits))
    yield
    ids, kinds = yield from _classify(table, coins, deals, wilds, signatures, values[:, _ALL_FIVE])
    shares, best = deals.weights / deals.weights.sum(), values.argmax(axis=1)
    return HoldTable(table, coins, deals, shares, wilds, values, best, ids, multisets, kinds)


def _classify(
    table: PayTable, coins: int, deals: Deals, wilds: Ints, signatures: Ints, pays: Floats
) -> Interruptible[tuple[Ints, list[HoldKind]]]:
    """The kind of every hold, found from one hold of each signature. pays: (deals,), as dealt."""
    # Five cards that pay less than any pat hand are all of one kind, whatever their ranks.
    pat_pays = [row.pays[coins - 1] / coins for row in table.rows if row.line.shape in PAT_SHAPES]
    for count in range(wilds.max() + 1):
        not_pat = (wilds == count) & (pays < min(pat_pays, default=np.inf))  # (deals,)
        signatures[not_pat, _ALL_FIVE] = signatures[not_pat.argmax(), _ALL_FIVE]

    examples = np.full(signatures.max() + 1, -1, np.int32)  # (signatures,): 32 * deal + mask
    examples[signatures.ravel()] = np.arange(signatures.size, dtype=np.int32)
    sorter, ids = kinds_at(table, coins), np.zeros(len(examples), np.int16)
    kinds: dict[HoldKind, int] = {}
    cards_of = cache(deals.cards)
    for signature in np.flatnonzero(examples >= 0).tolist():
        deal, mask = divmod(int(examples[signature]), 32)
        kind = sorter.of(kept(cards_of(deal), mask), int(wilds[deal]))
        ids[signature] = kinds.setdefault(kind, len(kinds))
        if signature % 500 == 0:
            yield
    return ids[signatures], list(kinds)


def _hold_signatures(multisets: Ints, wilds: Ints, suited: Flags) -> Ints:
    """(deals, holds): equal for holds with the same ranks, suitedness and wild cards dealt."""
    with_wilds = multisets + len(COPIES) * wilds[:, None].astype(np.int32)
    signatures: Ints = 2 * with_wilds + suited
    return signatures


def _suited(suits: Ints) -> Flags:
    """(deals, holds): whether the kept cards that are not wild have just one suit."""
    bits = np.where(suits == WILD_SUIT, 0, 1 << suits).astype(np.uint8)  # (deals, 5)
    kept_suits = np.zeros((len(suits), 32), np.uint8)  # (deals, holds): a bit for each suit
    for place in range(5):
        with_it = 1 << place
        kept_suits[:, with_it : 2 * with_it] = kept_suits[:, :with_it] | bits[:, place, None]
    suited: Flags = np.bitwise_count(kept_suits) == 1
    return suited


def mean_values(holds: HoldTable) -> dict[HoldKind, float]:
    """The kinds that are ever the best that a card could name, and what each is then worth.

    The most valuable comes first.
    """
    can_be_named = np.array([kind.form is not Form.ODD for kind in holds.kinds])  # (kinds,)
    best = holds.best_among(can_be_named[holds.ids])  # (deals,)
    ids, values = holds.at(holds.ids, best), holds.at(holds.values, best)
    shares, sums = np.bincount(ids, holds.shares), np.bincount(ids, holds.shares * values)
    means = {holds.kinds[n]: float(sums[n] / shares[n]) for n in np.flatnonzero(shares)}
    return dict(sorted(means.items(), key=lambda mean: -mean[1]))


def group_losses(
    holds: HoldTable, wilds: int, kinds: Sequence[HoldKind]
) -> Interruptible[dict[HoldKind, Floats]]:
    """What playing each kind takes off the return, in groups of deals that offer the same kinds.

    Each is (groups,), NaN where a group lacks the kind. Of two holds of a kind, the worse counts.
    A blunder counts for far more than it loses, however rare the deal.
    """
    rows = np.full(len(holds.kinds), -1, np.int16)  # for each kind, its place in `kinds`
    rows[[holds.kinds.index(kind) for kind in kinds]] = range(len(kinds))
    deals = np.flatnonzero(holds.wilds == wilds)
    blocks = []
    for start in range(0, len(deals), _BLOCK):
        blocks.append(_group_block(holds, deals[start : start + _BLOCK], rows))
        yield
    sums = _add_alike(np.hstack(blocks))
    return dict(zip(kinds, np.where(sums < 0, np.nan, sums), strict=True))


def _group_block(holds: HoldTable, deals: Ints, rows: Ints) -> Floats:
    """(kinds, groups) for a few of the deals, negative where a group lacks the kind."""
    values, places = holds.values[deals], rows[holds.ids[deals]]  # (deals, holds)
    deal, hold = np.nonzero(places >= 0)
    given_up = values.max(axis=1)[deal] - values[deal, hold]
    losses = given_up * holds.shares[deals][deal] + _BLUNDER_PRICE * (given_up > BLUNDER)
    worst = np.full((rows.max() + 1, len(deals)), -1.0)
    cells = np.ravel_multi_index((places[deal, hold], deal), worst.shape)
    np.maximum.at(worst.ravel(), cells, losses)
    return _add_alike(worst)


def _add_alike(losses: Floats) -> Floats:
    """Add up the columns that offer the same kinds."""
    on_offer = np.packbits(losses >= 0, axis=0).T.copy()  # (columns, bytes)
    keys = on_offer.view(f"V{on_offer.shape[1]}").ravel()  # (columns,): those bytes as one value
    _, groups = np.unique(keys, return_inverse=True)
    return np.array([np.bincount(groups, row) for row in losses], np.float32)
