"""A finished card, played on every deal: its exact return, its examples and its exceptions."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import groupby
from random import Random
from string import ascii_lowercase
from typing import Final

import numpy as np
from numpy.typing import NDArray

from casino_tui.core.cards import AnyCard
from casino_tui.core.long_work import Interruptible, Report
from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.video_poker.odds.ranks import COPIES
from casino_tui.games.video_poker.odds.strategy.exceptions import find_exceptions
from casino_tui.games.video_poker.odds.strategy.hold_table import HoldTable
from casino_tui.games.video_poker.odds.strategy.penalties import find_penalty
from casino_tui.games.video_poker.odds.strategy.rule_search import ByLines, Found
from casino_tui.games.video_poker.strategy.card import CardException, Contest, Example, Misplay
from casino_tui.games.video_poker.strategy.card_words import Worded

_MISPLAYS: Final = 5
_SAMPLES: Final = 6  # the deals that are kept of each contest and exception
_UNLISTED: Final = 255  # the place of a hold that is on no line


class PlayedCard:
    """Every array has a figure for each deal. Lines are counted from 1, and 0 is none."""

    def __init__(self, holds: HoldTable, lines: Sequence[Worded]) -> None:
        places, line_at = _places(holds, lines)
        first = places.min(axis=1, keepdims=True)  # (deals, 1)
        on_line, listed = places == first, places != _UNLISTED  # (deals, holds)
        self._holds, self._lines = holds, line_at[first[:, 0]]
        upwards = np.array([0, *(-1 if line.lowest else 1 for line in lines)], np.int16)
        heights = holds.multisets * upwards[self._lines, None]  # (deals, holds)
        highest = heights.max(axis=1, where=on_line, initial=-len(COPIES), keepdims=True)
        self._fits = on_line & (heights == highest)
        self._had_a_choice = (self._fits != on_line).any(axis=1)
        # A rival is a hold further down the card; or any other, where the card offers no second.
        alone = (listed == on_line).all(axis=1, keepdims=True)
        rivals = holds.best_among(~on_line & (listed | alone))

        self._held = holds.worst_among(self._fits)
        self._rival_lines = line_at[holds.at(places, rivals)]
        self._values = holds.at(holds.values, self._held)
        self._losses = holds.at(holds.values, holds.best) - self._values
        self._margins = self._values - holds.at(holds.values, rivals)
        self._plain = (self._losses == 0) & (on_line.sum(axis=1) == 1)

    @property
    def payback(self) -> float:
        return float(self._holds.shares @ self._values)

    @property
    def most_given_up(self) -> float:
        """On any one deal, for each coin."""
        holds = self._holds
        return float((holds.at(holds.values, holds.best) - self._values).max())

    def has_ties(self, line: int) -> bool:
        """Whether it ever fits two holds of different ranks."""
        return bool(self._had_a_choice[self._lines == line].any())

    def add_exceptions(self, report: Report) -> Interruptible[tuple[CardException, ...]]:
        """From now on the card is played with them."""
        holds = self._holds
        by_lines = ByLines(self._lines, self._fits, self._values)
        found = yield from find_exceptions(holds, by_lines, report)
        is_right = self._losses == 0
        for each in found:
            is_right[each.deals] = self._plain[each.deals] = False
            self._values[each.deals] = holds.values[each.deals, each.masks]
        exceptions = []
        for line, under_it in groupby(found, lambda each: each.line):
            for letter, each in zip(ascii_lowercase, under_it, strict=False):
                exceptions.append(self._exception(f"{line}{letter}", each, is_right))
                yield
        return tuple(exceptions)

    def _exception(self, name: str, found: Found, is_right: Flags) -> CardException:
        """is_right: (deals,), whether the line plays it, and plays it best."""
        holds, deals = self._holds, found.deals
        gains = self._values[deals] - holds.at(holds.values, self._held)[deals]
        is_best = self._values[deals] == holds.values[deals].max(axis=1)
        clear = is_best & (gains > 0)
        hits = self._sample(np.flatnonzero(clear if clear.any() else gains > 0), _SAMPLES)
        others = np.flatnonzero(is_right & (self._lines == found.line))
        misses = [
            self._nearest(deals[hit], found.masks[hit], others) for hit in hits if len(others)
        ]
        return CardException(
            name,
            found.line,
            found.rule.words(holds.table, int(holds.wilds[deals[0]])),
            found.rule,
            float(holds.shares[deals].sum()),
            found.gain,
            tuple(Example(self._cards(deals[hit]), int(found.masks[hit])) for hit in hits),
            tuple(Example(self._cards(deal), int(self._held[deal])) for deal in misses),
        )

    def _nearest(self, deal: int, rival: int, others: Ints) -> int:
        """Of some deals, the most like one: above all, in the two holds that compete in it."""
        holds, held = self._holds, self._held
        kinds, multisets = holds.ids[others], holds.multisets[others]  # (others, holds)
        likeness = 0
        for mask in (held[deal], rival):
            same_kind = kinds == holds.ids[deal, mask]
            same_ranks = same_kind & (multisets == holds.multisets[deal, mask])
            likeness += 8 * same_kind.any(axis=1) + 2 * same_ranks.any(axis=1)
        likeness += np.minimum(COPIES[multisets[:, -1]], COPIES[holds.multisets[deal, -1]]).sum(1)
        return int(others[np.argmax(likeness)])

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
            sample = map(self._cards, self._sample(self._plainest(deals), _SAMPLES))
            found.append(Contest(line, rival, float(shares.sum()), cost, tuple(sample)))
        return tuple(found)

    def misplays(self) -> tuple[Misplay, ...]:
        holds, found = self._holds, []
        costs, better = holds.shares * self._losses, holds.at(holds.ids, holds.best)
        groups = _grouped(np.flatnonzero(self._losses), self._lines, better)
        for deals in nlargest(_MISPLAYS, groups, lambda deals: costs[deals].sum()):
            worst = deals[costs[deals].argmax()]
            cards, best, held = self._cards(worst), int(holds.best[worst]), int(self._held[worst])
            found.append(
                Misplay(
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


def _places(holds: HoldTable, lines: Sequence[Worded]) -> tuple[NDArray[np.uint8], Ints]:
    """(deals, holds): the place of each hold's tier, from the top; and the line of each place."""
    tiers = [(number, kinds) for number, line in enumerate(lines, 1) for kinds in line.tiers]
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
