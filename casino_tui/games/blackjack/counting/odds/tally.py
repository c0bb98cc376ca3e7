"""What many rounds came to, by the count at the bet, and how sure each figure is.

The rounds of a shoe rise and fall together, so only whole shuffles are independent. They are
shared out among a fixed number of groups, and every error comes from the scatter of the groups.
"""

from itertools import compress
from typing import Final, NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.blackjack.counting.earnings import AtCount, Earnings, Priced
from casino_tui.games.blackjack.counting.odds.rounds import BET, Rounds
from casino_tui.games.blackjack.counting.ramp import MAX_HANDS, Ramp

GROUPS: Final = 512

_MOST_WON = 9 * BET * MAX_HANDS  # four doubled hands and insurance, at each seat


class Tally(NamedTuple):
    counts: range  # its ends take in all beyond them
    sums: Floats  # (groups, counts, 4): rounds, what they won less its luck, won, its squares
    nets: Ints  # [net + _MOST_WON]: how many rounds had it

    @classmethod
    def of(cls, rounds: Rounds, groups: Ints, counts: range) -> Self:
        """groups: (rounds,)."""
        places = (rounds.counts - counts.start).clip(0, len(counts) - 1)
        cells = groups * len(counts) + places  # (rounds,): a number for each group and count
        won = rounds.nets / BET
        columns = (None, won - rounds.luck, won, won * won)
        size = GROUPS * len(counts)
        sums = np.array([np.bincount(cells, each, size) for each in columns], float)  # (4, size)
        nets = np.bincount(rounds.nets + _MOST_WON, minlength=2 * _MOST_WON + 1)
        return cls(counts, sums.T.reshape(GROUPS, len(counts), -1), nets)

    def plus(self, other: Self) -> Self:
        return self._replace(sums=self.sums + other.sums, nets=self.nets + other.nets)

    @property
    def rounds(self) -> int:
        return int(self.nets.sum())

    def results(self) -> dict[float, int]:
        """How many rounds had each real result, for a bet of 1 on each hand."""
        times = enumerate(self.nets.tolist(), -_MOST_WON)
        return {net / BET: rounds for net, rounds in times if rounds}

    def by_count(self, counts: range) -> list[AtCount]:
        """Those that came up, lowest first. The ends of `counts` take in all beyond them."""
        nearest = np.clip(self.counts, counts[0], counts[-1])  # (all counts,)
        pooled = nearest[:, None] == np.array(counts)  # (all counts, counts)
        sums = np.moveaxis(self._groups(), -1, 0) @ pooled  # (4, groups, counts)
        met = sums[0].any(axis=0)  # (counts,)
        rounds, steadied, won, squares = sums[..., met]  # each (groups, counts met)
        share, share_error = _ratio(rounds, rounds.sum(axis=1, keepdims=True))
        ev, ev_error = _ratio(steadied, rounds)
        mean, _ = _ratio(won, rounds)
        variance, variance_error = _ratio(squares - 2 * mean * won + mean**2 * rounds, rounds)
        rows = np.column_stack([share, ev, variance, share_error, ev_error, variance_error])
        counts_met = compress(counts, met)
        return [AtCount(count, *row) for count, row in zip(counts_met, rows.tolist(), strict=True)]

    def earnings(self, ramp: Ramp) -> Earnings:
        return _earnings(*self._weighed(ramp, self.sums.sum(axis=0)).tolist())

    def price(self, ramp: Ramp) -> Priced:
        """In each other run, one group is given the weight to stray as a whole run would."""
        by_group = self._weighed(ramp, self._groups())  # (groups, 6)
        strays = np.sqrt(len(by_group)) * (by_group - by_group.mean(axis=0))
        others = by_group.sum(axis=0) + strays
        return Priced(self.earnings(ramp), [_earnings(*sums) for sums in others.tolist()])

    def _weighed(self, ramp: Ramp, sums: Floats) -> Floats:
        """(..., 6): what `_earnings` needs, from sums of (..., counts, 4)."""
        _, bets, hands = np.array([ramp.step_at(count) for count in self.counts], np.float64).T
        rounds, steadied, won, squares = np.moveaxis(sums, -1, 0)
        money = (steadied @ bets, won @ bets, squares @ bets**2, rounds @ (bets * hands))
        return np.stack([rounds.sum(axis=-1), rounds @ (bets > 0), *money], axis=-1)

    def _groups(self) -> Floats:
        """Those of `sums` that have any rounds."""
        return self.sums.compress(self.sums[..., 0].any(axis=1), axis=0)


def _earnings(
    rounds: float, played: float, steadied: float, won: float, squares: float, staked: float
) -> Earnings:
    variance = max(0.0, squares / rounds - (won / rounds) ** 2)
    return Earnings(steadied / rounds, variance, staked / rounds, played / rounds)


def _ratio(parts: Floats, wholes: Floats) -> tuple[Floats, Floats]:
    """Each (columns,): the sum of the parts over that of the wholes, and its standard error.

    parts, wholes: (groups, columns).
    """
    ratio = parts.sum(axis=0) / wholes.sum(axis=0)
    return ratio, np.linalg.norm(parts - ratio * wholes, axis=0) / wholes.sum(axis=0)
