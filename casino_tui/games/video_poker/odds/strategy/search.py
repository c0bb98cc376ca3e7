"""The search for one section of a card: a list of clauses that loses little in few lines.

A card costs what it loses, and a price for each line and each clause. The search takes a few
clauses out, puts in those that save most, and keeps the result if it is cheaper.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, groupby, pairwise, product
from operator import or_
from typing import Final, NamedTuple, TypeAlias

import numpy as np

from casino_tui.core.long_work import Interruptible
from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.video_poker.strategy.clauses import Clause
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind

Order: TypeAlias = list[int]  # a card, as indices of clauses; the last fits every deal
Groups: TypeAlias = int  # a set of groups of deals, a bit for each

_CLAUSE_PRICE: Final = 0.3  # as a share of the price of a line
_NARROW_PRICE: Final = 0.1  # on top, for a clause of one kind: a broad one is plainer
_NOTHING: Final = 1e-10  # a difference that is only rounding


class _Effect(NamedTuple):
    loss: float  # of a clause, on the groups that it takes
    savings: Floats  # (clauses,): what each other would save on those of them that it fits


class Search:
    def __init__(
        self,
        clauses: Sequence[Clause],
        losses: Mapping[HoldKind, Floats],
        values: Mapping[HoldKind, float],
    ) -> None:
        """The last clause ends every card. See `group_losses` and `mean_values` for the rest."""
        self._clauses, self._values = clauses, values
        worst = [_clause_losses(clause, losses) for clause in clauses]
        by_group = np.array(worst).T.copy()  # (groups, clauses)
        self._offered, self._losses = ~np.isnan(by_group), np.nan_to_num(by_group)
        self._fits = [_pack(column) for column in self._offered.T]
        lines = [clause.line for clause in clauses]
        self._lines = np.array([lines.index(line) for line in lines])  # (clauses,)
        self._families = [clause.family or clause for clause in clauses]
        narrowness = [1 / len(clause.kinds) * (not clause.lowest) for clause in clauses]
        self._prices = _CLAUSE_PRICE + _NARROW_PRICE * np.array(narrowness)  # (clauses,)
        self._topics = [clause.topic for clause in clauses]
        self._known: dict[tuple[int, Groups], _Effect] = {}
        self.order = self._by_value()

    @property
    def loss(self) -> float:
        return self._cost(self.order, 0)

    def improve(self, price: float) -> Interruptible[None]:
        """Change the card until no change pays at this price for a line."""
        self.order = self._grown(self.order, price)
        cost, tried = self._cost(self.order, price), set()
        while untried := [cut for cut in self._cuts() if cut not in tried]:
            for cut in untried:
                tried.add(cut)
                trial = self._grown([kept for kept in self.order if kept not in cut], price)
                if (trial_cost := self._cost(trial, price)) < cost - _NOTHING:
                    self.order, cost, tried = trial, trial_cost, {cut}
                yield

    def lines(self) -> list[list[list[Clause]]]:
        """The card as lines of tiers, with no more order within a line than is worth anything."""
        order = [clause for clause, taken in self._takings(self._sorted()) if taken]
        tiers = [[clause] for clause in order]
        for place in reversed(range(1, len(order))):
            if self._families[order[place - 1]] == self._families[order[place]]:
                joined = [*tiers[: place - 1], tiers[place - 1] + tiers[place], *tiers[place + 1 :]]
                if self._loss_in_tiers(joined) <= self._loss_in_tiers(tiers) + _NOTHING:
                    tiers = joined
        lines = groupby(tiers, lambda tier: self._families[tier[0]])
        return [[[self._clauses[p] for p in tier] for tier in line] for _, line in lines]

    def _sorted(self) -> Order:
        """Where their order costs nothing, the more valuable lines, and clauses, go first."""
        by_lines = self._bubbled(self._runs(self.order))
        return self._bubbled([[clause] for clause in by_lines])

    def _bubbled(self, blocks: list[Order]) -> Order:
        """A bubble sort of all blocks but the last, by swaps that add no loss and no line."""
        worth, lines, limit = self._worth(), len(self._runs(self.order)), self.loss + _NOTHING
        for _, place in product(blocks, range(len(blocks) - 2)):
            upper, lower = blocks[place : place + 2]
            if min(worth[c] for c in lower) > min(worth[c] for c in upper):
                swapped = [*blocks[:place], lower, upper, *blocks[place + 2 :]]
                order = [*chain(*swapped)]
                if len(self._runs(order)) <= lines and self._cost(order, 0) <= limit:
                    blocks = swapped
        return [*chain(*blocks)]

    def _worth(self) -> dict[int, float]:
        """For each clause of the card, the value of the least kind that is left to it."""
        values, worth, above = self._values, {}, set[HoldKind]()
        for clause in self.order:
            kinds = self._clauses[clause].kinds
            worth[clause] = min((values[k] for k in kinds - above if k in values), default=0)
            above |= kinds
        return worth

    def _by_value(self) -> Order:
        """A card to start from: the narrowest clause for each kind, the most valuable first."""
        last = len(self._clauses) - 1
        by_size = sorted(range(last), key=lambda clause: len(self._clauses[clause].kinds))
        narrowest = (
            next((clause for clause in by_size if kind in self._clauses[clause].kinds), last)
            for kind in self._values
        )
        return [*(clause for clause in dict.fromkeys(narrowest) if clause != last), last]

    def _cuts(self) -> Iterator[frozenset[int]]:
        """What to try taking out: each clause, two neighbours, and those on one topic."""
        movable = self.order[:-1]
        yield from (frozenset([clause]) for clause in movable)
        yield from map(frozenset, pairwise(movable))
        for topic in dict.fromkeys(self._topics[clause] for clause in movable):
            related = [clause for clause in movable if self._topics[clause] == topic]
            yield from map(frozenset, pairwise(related))
            yield frozenset(related)

    def _grown(self, order: Order, price: float) -> Order:
        """Put in the clause that saves most, where it saves most, for as long as that pays."""
        while True:
            savings = np.array([effect.savings for effect in self._effects(order)])
            # A clause takes its deals from all that are below it.
            from_below = np.cumsum(savings[::-1], axis=0)[::-1]  # (places, clauses)
            gains = from_below - price * (self._new_lines(order) + self._prices)
            gains[:, -1] = 0  # the last clause stays last
            place, clause = divmod(int(gains.argmax()), len(self._clauses))
            if gains[place, clause] <= _NOTHING:
                return order
            order = [*order[:place], clause, *(p for p in order[place:] if p != clause)]

    def _new_lines(self, order: Order) -> Ints:
        """(places, clauses): the lines gained by putting a clause in before each place."""
        below = self._lines[order][:, None]  # (places, 1)
        above = np.vstack([[-1], below[:-1]])
        breaks_after = (self._lines != above).astype(int) + (self._lines != below)
        new: Ints = breaks_after - (above != below)
        return new

    def _cost(self, order: Order, price: float) -> float:
        size = len(self._runs(order)) + float(self._prices[order].sum())
        return sum(effect.loss for effect in self._effects(order)) + price * size

    def _runs(self, order: Order) -> list[Order]:
        return [list(run) for _, run in groupby(order, self._lines.__getitem__)]

    def _takings(self, order: Order) -> Iterator[tuple[int, Groups]]:
        """Each clause, with the groups that reach it and fit it."""
        left = self._fits[-1]
        for clause in order:
            taken = left & self._fits[clause]
            left ^= taken
            yield clause, taken

    def _effects(self, order: Order) -> Iterator[_Effect]:
        for taking in self._takings(order):
            if (effect := self._known.get(taking)) is None:
                effect = self._known[taking] = self._effect(*taking)
            yield effect

    def _effect(self, clause: int, taken: Groups) -> _Effect:
        groups = _unpack(taken)
        losses = self._losses[groups]  # (groups, clauses)
        own = losses[:, clause, None]  # (groups, 1)
        savings = (own * self._offered[groups] - losses).sum(axis=0, dtype=float)
        return _Effect(float(own.sum(dtype=float)), savings)

    def _loss_in_tiers(self, tiers: list[Order]) -> float:
        loss, left = 0.0, self._fits[-1]
        for tier in tiers:
            taken = left & reduce(or_, (self._fits[clause] for clause in tier))
            left ^= taken
            loss += self._losses[_unpack(taken)[:, None], tier].max(axis=1).sum(dtype=float)
        return loss


def _clause_losses(clause: Clause, losses: Mapping[HoldKind, Floats]) -> Floats:
    """(groups,): of its lowest kind on offer, where it keeps that one; or else of its worst."""
    if not clause.lowest:
        return reduce(np.fmax, (losses[kind] for kind in clause.kinds))
    lowest_first = (losses[kind] for kind in sorted(clause.kinds, key=HoldKind.height))
    return reduce(lambda lower, higher: np.where(np.isnan(lower), higher, lower), lowest_first)


def _pack(flags: Flags) -> Groups:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _unpack(groups: Groups) -> Ints:
    packed = np.frombuffer(groups.to_bytes(groups.bit_length() // 8 + 1, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little"))
