"""What each count of a system says about the shoe, and how often play meets it.

A shoe's richness is its exact true count. For an unbalanced system that is taken with the mean tag
off every card, so one running count stands for a different richness at each depth.
"""

from statistics import NormalDist
from typing import NamedTuple, Self

import numpy as np

from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.blackjack.counting.count import DECK, HI_LO_SQUARES, CountSystem
from casino_tui.games.blackjack.state.rules import BlackjackRules

_DEPTHS = 50
_TRUSTED = (-9.5, 12.5)  # on Hi-Lo's scale: a curve is not followed far past the shoes solved


class CountsMet(NamedTuple):
    counts: Ints  # (counts,): all that the system has, lowest first
    shares: Floats  # (counts,), of the rounds
    powers: Floats  # (counts, 4): the mean of the richness to the powers 0 to 3, to value a cubic

    @classmethod
    def of(cls, rules: BlackjackRules, system: CountSystem) -> Self:
        counts = np.array(system.counts)
        dealt = np.linspace(0.01, rules.penetration, _DEPTHS)  # (depths,), as shares of the shoe
        decks_left = rules.decks * (1 - dealt)
        edges = _least_richness(np.append(counts, counts[-1] + 1), decks_left, system)
        middles = (edges[:-1] + edges[1:]) / 2  # (counts, depths)
        middles = middles.clip(*np.multiply(_TRUSTED, system.scale))

        # The richness is close to normal.
        deviations = system.scale * np.sqrt(HI_LO_SQUARES * dealt / decks_left)  # (depths,)
        below = np.vectorize(NormalDist().cdf)(edges / deviations)  # (counts + 1, depths)
        below[0], below[-1] = 0, 1
        chances = np.diff(below, axis=0) + 1e-15  # so that even the rarest count has a mean
        weights = chances / chances.sum(axis=1, keepdims=True)
        powers = np.column_stack([(weights * middles**power).sum(axis=1) for power in range(4)])
        return cls(counts, chances.mean(axis=1), powers)

    @property
    def richness(self) -> Floats:
        """(counts,): the mean at each."""
        return self.powers[:, 1]


def richness_of(shoes: Ints, system: CountSystem) -> Floats:
    """(shoes,), from (shoes, 10)."""
    mean_tags: Floats = shoes @ np.array(system.tags) / shoes.sum(axis=1)
    return system.imbalance - DECK * mean_tags


def _least_richness(counts: Ints, decks_left: Floats, system: CountSystem) -> Floats:
    """(counts, depths): the richness from which the shoe has each count."""
    if not system.balanced:
        return (counts[:, None] - 0.5 - system.imbalance) / decks_left + system.imbalance
    early = {"floor": 0, "round": 0.5, "truncate": counts <= 0}[system.rounding]
    return np.outer(counts - np.asarray(early, np.float64), np.ones_like(decks_left))
