"""A finished card, played on every deal: its exact return, its examples and its exceptions."""

from collections.abc import Sequence
from heapq import nlargest
from random import Random
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.cards import AnyCard
from casino_tui.games.video_poker.kinds import HoldKind
from casino_tui.games.video_poker.strategy import CardException, Contest, Example
from casino_tui.odds.arrays import Flags, Floats, Ints
from casino_tui.odds.video_poker.strategy.offers import Offers
from casino_tui.odds.video_poker.strategy.penalties import find_penalty

Tiers: TypeAlias = Sequence[frozenset[HoldKind]]  # of one line

_EXCEPTIONS: Final = 5
_DEALS_A_CONTEST: Final = 6
_UNLISTED: Final = 255  # the place of a hold that is on no line


class PlayedCard:
    """Every array has a figure for each deal. Lines are counted from 1, and 0 is none."""

    def __init__(self, offers: Offers, lines: Sequence[Tiers]) -> None:
        places, line_at = _places(offers, lines)
        first = places.min(axis=1, keepdims=True)  # (deals, 1)
        fits, listed = places == first, places != _UNLISTED  # (deals, holds)
        # A rival is a hold further down the card; or any other, where the card offers no second.
        alone = (listed == fits).all(axis=1, keepdims=True)
        rivals = _best_among(offers, ~fits & (listed | alone))

        self._offers = offers
        self._holds = _worst_among(offers, fits)
        self._lines = line_at[first[:, 0]]
        self._rival_lines = line_at[offers.at(places, rivals)]
        values, best = offers.at(offers.values, self._holds), offers.at(offers.values, offers.best)
        self._losses = best - values
        self._margins = values - offers.at(offers.values, rivals)
        self._plain = (self._losses == 0) & (fits.sum(axis=1) == 1)
        self.payback = float(offers.shares @ values)

    def share(self, line: int) -> float:
        return float(self._offers.shares[self._lines == line].sum())

    def example(self, line: int) -> Example:
        """A deal that the line plays best, against its commonest rival."""
        deals = self._plainest(np.flatnonzero(self._lines == line))
        rivals = self._rival_lines[deals]
        deals = deals[rivals == np.bincount(rivals, self._offers.shares[deals]).argmax()]
        deal = self._sample(deals, 1)[0]
        return Example(self._cards(deal), int(self._holds[deal]))

    def contests(self) -> tuple[Contest, ...]:
        found = []
        for deals in _grouped(np.arange(len(self._lines)), self._lines, self._rival_lines):
            shares = self._offers.shares[deals]
            cost = max(0.0, float(np.average(self._margins[deals], weights=shares)))
            line, rival = int(self._lines[deals[0]]), int(self._rival_lines[deals[0]])
            sample = map(self._cards, self._sample(self._plainest(deals), _DEALS_A_CONTEST))
            found.append(Contest(line, rival, float(shares.sum()), cost, tuple(sample)))
        return tuple(found)

    def exceptions(self) -> tuple[CardException, ...]:
        offers, found = self._offers, []
        costs, better = offers.shares * self._losses, offers.at(offers.ids, offers.best)
        groups = _grouped(np.flatnonzero(self._losses), self._lines, better)
        for deals in nlargest(_EXCEPTIONS, groups, lambda deals: costs[deals].sum()):
            worst = deals[costs[deals].argmax()]
            cards, best, held = self._cards(worst), int(offers.best[worst]), int(self._holds[worst])
            found.append(
                CardException(
                    int(self._lines[worst]),
                    Example(cards, best),
                    held,
                    find_penalty(offers.table, offers.coins, cards, best, held),
                    float(offers.shares[deals].sum()),
                    float(costs[deals].sum()),
                )
            )
        return tuple(found)

    def _plainest(self, deals: Ints) -> Ints:
        """Those in which the words fit one hold, and it is the best; failing that, all."""
        return deals[self._plain[deals]] if self._plain[deals].any() else deals

    def _sample(self, deals: Ints, count: int) -> list[int]:
        places = Random(0).sample(range(len(deals)), min(count, len(deals)))
        return [int(deals[place]) for place in places]

    def _cards(self, deal: int) -> tuple[AnyCard, ...]:
        return self._offers.deals.cards(deal)


def _places(offers: Offers, lines: Sequence[Tiers]) -> tuple[NDArray[np.uint8], Ints]:
    """(deals, holds): the place of each hold's tier, from the top; and the line of each place."""
    tiers = [(number, kinds) for number, line in enumerate(lines, 1) for kinds in line]
    line_at = np.zeros(_UNLISTED + 1, np.int64)
    line_at[: len(tiers)] = [number for number, _ in tiers]
    place_of = {kind: place for place, (_, kinds) in enumerate(tiers) for kind in kinds}
    by_id = np.array([place_of.get(kind, _UNLISTED) for kind in offers.kinds], np.uint8)
    return by_id[offers.ids], line_at


def _best_among(offers: Offers, among: Flags) -> Ints:
    """(deals,): the most valuable of some holds of each deal. among: (deals, holds)."""
    return _first_worth(offers.values.max(axis=1, where=among, initial=0), offers, among)


def _worst_among(offers: Offers, among: Flags) -> Ints:
    return _first_worth(offers.values.min(axis=1, where=among, initial=np.inf), offers, among)


def _first_worth(values: Floats, offers: Offers, among: Flags) -> Ints:
    holds: Ints = ((offers.values == values[:, None]) & among).argmax(axis=1)
    return holds


def _grouped(deals: Ints, lines: Ints, others: Ints) -> list[Ints]:
    """The deals, in groups that agree in both figures."""
    pairs = lines[deals] << 16 | others[deals]
    order = np.argsort(pairs, kind="stable")
    starts = np.flatnonzero(np.diff(pairs[order])) + 1
    return np.split(deals[order], starts) if len(deals) else []
