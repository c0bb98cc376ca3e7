"""A finished card, played on every deal: its exact return, its examples and its exceptions."""

from collections.abc import Sequence
from heapq import nlargest
from random import Random
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.cards import AnyCard
from casino_tui.engine.arrays import Ints
from casino_tui.games.video_poker.odds.strategy.hold_table import HoldTable
from casino_tui.games.video_poker.odds.strategy.penalties import find_penalty
from casino_tui.games.video_poker.strategy.card import CardException, Contest, Example
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind

Tiers: TypeAlias = Sequence[frozenset[HoldKind]]  # of one line

_EXCEPTIONS: Final = 5
_DEALS_A_CONTEST: Final = 6
_UNLISTED: Final = 255  # the place of a hold that is on no line


class PlayedCard:
    """Every array has a figure for each deal. Lines are counted from 1, and 0 is none."""

    def __init__(self, holds: HoldTable, lines: Sequence[Tiers]) -> None:
        places, line_at = _places(holds, lines)
        first = places.min(axis=1, keepdims=True)  # (deals, 1)
        fits, listed = places == first, places != _UNLISTED  # (deals, holds)
        # A rival is a hold further down the card; or any other, where the card offers no second.
        alone = (listed == fits).all(axis=1, keepdims=True)
        rivals = holds.best_among(~fits & (listed | alone))

        self._holds = holds
        self._held = holds.worst_among(fits)
        self._lines = line_at[first[:, 0]]
        self._rival_lines = line_at[holds.at(places, rivals)]
        values, best = holds.at(holds.values, self._held), holds.at(holds.values, holds.best)
        self._losses = best - values
        self._margins = values - holds.at(holds.values, rivals)
        self._plain = (self._losses == 0) & (fits.sum(axis=1) == 1)
        self.payback = float(holds.shares @ values)

    def share(self, line: int) -> float:
        return float(self._holds.shares[self._lines == line].sum())

    def example(self, line: int) -> Example:
        """A deal that the line plays best, against its commonest rival."""
        deals = self._plainest(np.flatnonzero(self._lines == line))
        rivals = self._rival_lines[deals]
        deals = deals[rivals == np.bincount(rivals, self._holds.shares[deals]).argmax()]
        deal = self._sample(deals, 1)[0]
        return Example(self._cards(deal), int(self._held[deal]))

    def contests(self) -> tuple[Contest, ...]:
        found = []
        for deals in _grouped(np.arange(len(self._lines)), self._lines, self._rival_lines):
            shares = self._holds.shares[deals]
            cost = max(0.0, float(np.average(self._margins[deals], weights=shares)))
            line, rival = int(self._lines[deals[0]]), int(self._rival_lines[deals[0]])
            sample = map(self._cards, self._sample(self._plainest(deals), _DEALS_A_CONTEST))
            found.append(Contest(line, rival, float(shares.sum()), cost, tuple(sample)))
        return tuple(found)

    def exceptions(self) -> tuple[CardException, ...]:
        holds, found = self._holds, []
        costs, better = holds.shares * self._losses, holds.at(holds.ids, holds.best)
        groups = _grouped(np.flatnonzero(self._losses), self._lines, better)
        for deals in nlargest(_EXCEPTIONS, groups, lambda deals: costs[deals].sum()):
            worst = deals[costs[deals].argmax()]
            cards, best, held = self._cards(worst), int(holds.best[worst]), int(self._held[worst])
            found.append(
                CardException(
                    int(self._lines[worst]),
                    Example(cards, best),
                    held,
                    find_penalty(holds.table, holds.coins, cards, best, held),
                    float(holds.shares[deals].sum()),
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
        return self._holds.deals.cards(deal)


def _places(holds: HoldTable, lines: Sequence[Tiers]) -> tuple[NDArray[np.uint8], Ints]:
    """(deals, holds): the place of each hold's tier, from the top; and the line of each place."""
    tiers = [(number, kinds) for number, line in enumerate(lines, 1) for kinds in line]
    line_at = np.zeros(_UNLISTED + 1, np.int64)
    line_at[: len(tiers)] = [number for number, _ in tiers]
    place_of = {kind: place for place, (_, kinds) in enumerate(tiers) for kind in kinds}
    by_id = np.array([place_of.get(kind, _UNLISTED) for kind in holds.kinds], np.uint8)
    return by_id[holds.ids], line_at


def _grouped(deals: Ints, lines: Ints, others: Ints) -> list[Ints]:
    """The deals, in groups that agree in both figures."""
    pairs = lines[deals] * (others.max() + 1) + others[deals]  # (deals,): a number for each pair
    order = np.argsort(pairs, kind="stable")
    starts = np.flatnonzero(np.diff(pairs[order])) + 1
    return np.split(deals[order], starts) if len(deals) else []
