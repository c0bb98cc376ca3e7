"""The bankroll that a session needs, from the deepest that its losses go."""

from math import floor, gcd
from typing import NamedTuple

import numpy as np

from casino_tui.core.money import CREDIT, Money
from casino_tui.odds.arrays import Floats
from casino_tui.odds.risk import NEGLIGIBLE, Chances, Walk, sample_block, sessions_to_sample


class Needed(NamedTuple):
    bankroll: Money
    sessions: int  # how many were sampled, or 0 if every path was counted


def bankroll_needed(results: Chances, walk: Walk, risk: float) -> Needed:
    """The least bankroll that goes broke with at most this chance."""
    sessions = sessions_to_sample([results], walk.rounds)
    losses = _sample_losses(results, walk, sessions) if sessions else _count_losses(results, walk)
    deeper = 0.0
    for loss in sorted(losses, reverse=True):
        deeper += losses[loss]
        if deeper > risk:
            return Needed(walk.stake + loss, sessions)
    return Needed(walk.stake, sessions)


def _count_losses(results: Chances, walk: Walk) -> Chances:
    """The chance of each deepest loss, worked back from the last round.

    The deepest loss from some round on is that round's loss and the deepest from the next, or none
    if that sum is a gain. So one pass answers for every bankroll.
    """
    step, best = gcd(*results) or CREDIT, max(results)
    moves = [((best - result) // step, chance) for result, chance in results.items()]
    span = (best - min(results)) // step
    least, deepest = 0, np.ones(1)  # deepest[n] is the chance of a loss of least + n steps
    for number in reversed(range(walk.rounds)):
        after, deepest = deepest, np.zeros(len(deepest) + span)
        for fall, chance in moves:
            deepest[fall : fall + len(after)] += chance * after
        # The drift counts each time that it adds up to a whole step.
        drifted = floor((number + 1) * walk.drift / step) - floor(number * walk.drift / step)
        least -= best // step + drifted
        if least < 0:
            deepest = np.concatenate([[deepest[: 1 - least].sum()], deepest[1 - least :]])
        kept = np.flatnonzero(deepest > NEGLIGIBLE)
        least, deepest = max(least, 0) + int(kept[0]), deepest[kept[0] : kept[-1] + 1]
    return {(least + place) * step: chance for place, chance in enumerate(deepest.tolist())}


def _sample_losses(results: Chances, walk: Walk, sessions: int) -> Chances:
    generator = np.random.default_rng(0)
    balances: Floats = np.zeros(sessions)
    lowest = np.zeros(sessions)
    rounds = walk.rounds
    while rounds:
        paths = sample_block(results, walk.drift, balances, rounds, generator)  # (sessions, block)
        balances, lowest = paths[:, -1], np.minimum(lowest, paths.min(axis=1))
        rounds -= paths.shape[1]
    losses, counts = np.unique(np.ceil(-lowest / CREDIT).astype(int) * CREDIT, return_counts=True)
    return dict(zip(losses.tolist(), (counts / sessions).tolist(), strict=True))
