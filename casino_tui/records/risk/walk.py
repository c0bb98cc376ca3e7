"""Where a bankroll ends after many rounds at one stake, given the chances of one round."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import floor, sqrt
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.arrays import Floats
from casino_tui.records.risk.leaps import Route, trimmed

Chances: TypeAlias = Mapping[Money, float]  # of each result of a round, or each final balance

# What each method gets through in a few seconds.
_MAX_WORK = 120_000_000
_MAX_DRAWS = 80_000_000
_SESSIONS = range(1_000, 100_001)


class Walk(NamedTuple):
    """How a session goes on."""

    stake: Money  # with less than this, it stops
    rounds: int
    drift: float = 0  # added to the result of every round: cash back, less the cost of mistakes


def mean(chances: Chances) -> float:
    return sum(amount * chance for amount, chance in chances.items())


def deviation(chances: Chances) -> float:
    centre = mean(chances)
    return sqrt(sum((amount - centre) ** 2 * chance for amount, chance in chances.items()))


def with_mean(counts: Mapping[Money, float], target: float) -> Chances:
    """The chances nearest to those in a sample that have the right mean.

    A sample finds the shape of a round long before it finds an edge of half a percent.
    """
    amounts, weights = np.array(list(counts)), np.array(list(counts.values()), float)
    gaps = (amounts - target) / np.abs(amounts).max()
    for _ in range(20):  # Newton's method, on the rate of an exponential tilt
        weights *= np.exp(-gaps * (weights @ gaps) / (weights @ gaps**2))
    return dict(zip(counts, (weights / weights.sum()).tolist(), strict=True))


def sessions_to_sample(each: Sequence[Chances], walk: Walk) -> int:
    """Or 0, if every path can be counted in time."""
    if sum(Route(chances, walk.rounds, walk.drift).work for chances in each) <= _MAX_WORK:
        return 0
    return min(max(_MAX_DRAWS // walk.rounds, _SESSIONS[0]), _SESSIONS[-1])


def count_paths(results: Chances, bankroll: Money, walk: Walk) -> Chances:
    """The chance of each final balance, once the rounds are over or the stake cannot be met.

    A round that can lose more than its stake can leave a balance below zero.
    """
    spare = bankroll - walk.stake
    route = Route(results, walk.rounds, walk.drift, spare)
    ended: defaultdict[Money, float] = defaultdict(float)

    def end(lowest: int, chances: Floats, rounds: int) -> None:
        odd_money = (spare + floor(rounds * walk.drift)) % route.step
        for height, chance in enumerate(chances.tolist(), lowest):
            if chance:
                ended[walk.stake + height * route.step + odd_money] += chance

    played, lowest = 0, spare // route.step
    live: Floats = np.ones(1)  # live[n] is for height lowest + n
    for leap in route.leaps():
        if lowest < leap.near:
            for number, chances in enumerate(leap.ruins(lowest, live), played + 1):
                end(-leap.fall, chances, number)
        lowest, live = leap.forward(lowest, live)
        broke = max(0, -lowest)
        lowest, live = trimmed(lowest + broke, live[broke:])
        played += leap.rounds
        if not len(live):
            break
    end(lowest, live, played)
    return dict(ended)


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


_NO_RISK = 1e-12  # above the rounding errors of chances near 1


def count_losses(results: Chances, walk: Walk) -> Chances:
    """The chance of each deepest loss.

    The chance of ruin is worked back from the last round, so one pass answers for every bankroll.
    """
    route = Route(results, walk.rounds, walk.drift)
    ruin: Floats = np.zeros(0)  # ruin[n] is the chance of ever losing more than n steps
    for leap in reversed(route.leaps()):
        ruin = leap.backward(ruin)
        ruin = ruin[: np.count_nonzero(ruin > _NO_RISK)]
    deepest = np.maximum(0, -np.diff(ruin, prepend=1, append=0))
    return {steps * route.step: chance for steps, chance in enumerate(deepest.tolist())}


def sample_losses(results: Chances, walk: Walk, sessions: int, seed: int) -> Chances:
    generator = np.random.default_rng(seed)
    balances: Floats = np.zeros(sessions)
    lowest = np.zeros(sessions)
    rounds = walk.rounds
    while rounds:
        paths = sample_block(results, walk.drift, balances, rounds, generator)  # (sessions, block)
        balances, lowest = paths[:, -1], np.minimum(lowest, paths.min(axis=1))
        rounds -= paths.shape[1]
    losses, counts = np.unique(np.ceil(-lowest / CREDIT).astype(int) * CREDIT, return_counts=True)
    return dict(zip(losses.tolist(), (counts / sessions).tolist(), strict=True))
