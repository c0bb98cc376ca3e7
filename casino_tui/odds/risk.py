"""Where a bankroll ends after many rounds at one stake, given the chances of one round."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import floor, gcd, sqrt
from typing import Final, NamedTuple, TypeAlias

import numpy as np

from casino_tui.core.money import CREDIT, Money
from casino_tui.odds.arrays import Floats

Chances: TypeAlias = Mapping[Money, float]  # of each result of a round, or each final balance

NEGLIGIBLE: Final = 1e-15
# What each method gets through in about a second and a half.
_MAX_PRODUCTS = 2_000_000_000
_MAX_DRAWS = 80_000_000
_SESSIONS = range(1_000, 100_001)


class Walk(NamedTuple):
    """How a session goes on."""

    stake: Money  # with less than this, it stops
    rounds: int
    drift: float = 0  # added to the result of every round: cash back, less the cost of mistakes


class Endings(NamedTuple):
    chances: list[Chances]  # of each final balance, for each of the rounds given
    sessions: int  # how many were sampled in all, or 0 if every path was counted


def mean(chances: Chances) -> float:
    return sum(amount * chance for amount, chance in chances.items())


def deviation(chances: Chances) -> float:
    centre = mean(chances)
    return sqrt(sum((amount - centre) ** 2 * chance for amount, chance in chances.items()))


def with_mean(counts: Mapping[Money, int], target: float) -> Chances:
    """The chances nearest to those in a sample that have the right mean.

    A sample finds the shape of a round long before it finds an edge of half a percent.
    """
    amounts, weights = np.array(list(counts)), np.array(list(counts.values()), float)
    gaps = (amounts - target) / np.abs(amounts).max()
    for _ in range(20):  # Newton's method, on the rate of an exponential tilt
        weights *= np.exp(-gaps * (weights @ gaps) / (weights @ gaps**2))
    return dict(zip(counts, (weights / weights.sum()).tolist(), strict=True))


def endings(each: Sequence[Chances], bankroll: Money, walk: Walk) -> Endings:
    """Play until the rounds are over or the stake cannot be met: exactly, if that is quick.

    A round that can lose more than its stake can leave a balance below zero.
    """
    if not (sessions := sessions_to_sample(each, walk.rounds) // len(each)):
        return Endings([count_paths(chances, bankroll, walk) for chances in each], 0)
    # Fixed seeds, so that a question always gets the same answer.
    sampled = [
        sample_paths(chances, bankroll, walk, sessions, seed) for seed, chances in enumerate(each)
    ]
    return Endings(sampled, sessions * len(each))


def sessions_to_sample(each: Sequence[Chances], rounds: int) -> int:
    """Or 0, if every path can be counted in time."""
    if sum(_products(chances, rounds) for chances in each) <= _MAX_PRODUCTS:
        return 0
    return min(max(_MAX_DRAWS // rounds, _SESSIONS[0]), _SESSIONS[-1])


def count_paths(results: Chances, bankroll: Money, walk: Walk) -> Chances:
    """Carry the chance of every balance forward, one round at a time."""
    step, worst = gcd(*results) or CREDIT, min(results)
    moves = [((result - worst) // step, chance) for result, chance in results.items()]
    span = (max(results) - worst) // step
    ended: defaultdict[Money, float] = defaultdict(float)
    least, live = bankroll, np.ones(1)  # live[n] is the chance of having least + n * step
    for number in range(walk.rounds):
        before, live = live, np.zeros(len(live) + span)
        for rise, chance in moves:
            live[rise : rise + len(before)] += chance * before
        least += worst + floor((number + 1) * walk.drift) - floor(number * walk.drift)
        broke = max(0, -((least - walk.stake) // step))
        for place, chance in enumerate(live[:broke].tolist()):
            ended[least + place * step] += chance
        kept = broke + np.flatnonzero(live[broke:] > NEGLIGIBLE)
        if not len(kept):
            return dict(ended)
        least, live = least + int(kept[0]) * step, live[kept[0] : kept[-1] + 1]
    return {**ended, **{least + place * step: chance for place, chance in enumerate(live.tolist())}}


def sample_paths(
    results: Chances, bankroll: Money, walk: Walk, sessions: int, seed: int
) -> Chances:
    """Play many sessions side by side, a block of rounds at a time."""
    generator, balances = np.random.default_rng(seed), np.full(sessions, float(bankroll))
    rounds = walk.rounds
    while rounds and len(live := np.flatnonzero(balances >= walk.stake)):
        paths = sample_block(results, walk.drift, balances[live], rounds, generator)
        stops = paths < walk.stake
        stops[:, -1] = True
        balances[live] = paths[np.arange(len(live)), stops.argmax(axis=1)]
        rounds -= paths.shape[1]
    ends = Counter(np.floor(balances).astype(int).tolist())
    return {balance: count / sessions for balance, count in ends.items()}


def sample_block(
    results: Chances, drift: float, balances: Floats, rounds: int, generator: np.random.Generator
) -> Floats:
    """(sessions, block): the balances after each of the next few rounds. balances: (sessions,)."""
    amounts, chances = np.array(list(results)) + drift, np.array(list(results.values()))
    block = min(rounds, 1 + 500_000 // len(balances))
    # Shuffling the right number of each result is several times faster than drawing each.
    drawn = np.repeat(amounts, generator.multinomial(len(balances) * block, chances / sum(chances)))
    generator.shuffle(drawn)
    paths: Floats = drawn.reshape(len(balances), block).cumsum(axis=1) + balances[:, None]
    return paths


def _products(results: Chances, rounds: int) -> float:
    """About how much work `count_paths` has; a call to NumPy costs as much as 3,000 products."""
    width = 12 * deviation(results) * sqrt(rounds) + 4 * (max(results) - min(results))
    return rounds * len(results) * (width / (gcd(*results) or CREDIT) + 3_000)
