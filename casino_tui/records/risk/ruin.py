"""The deepest that a session's losses go, which is what its bankroll must cover."""

import numpy as np

from casino_tui.core.money import CREDIT
from casino_tui.engine.arrays import Floats
from casino_tui.records.risk.leaps import Route
from casino_tui.records.risk.walk import Chances, Walk, sample_block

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
