"""Will the money last? The outlook for a bankroll, each figure with its margin of sampling."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import accumulate, pairwise
from math import hypot, inf, sqrt
from statistics import stdev
from typing import Final, NamedTuple

from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.engine.game import AnyGame
from casino_tui.records.risk.simulation import Z_95
from casino_tui.records.risk.walk import (
    Chances,
    Walk,
    count_losses,
    count_paths,
    deviation,
    mean,
    sample_losses,
    sample_paths,
    sessions_to_sample,
)

SAMPLES: Final = 8

_T_95 = 2.365  # Student's t, for that many samples


class Figure(NamedTuple):
    value: float
    margin: float = 0  # at 95%; 0 if nothing was sampled


class Distribution:
    """The chances of an amount, such as a final balance, and three reasons to doubt them.

    `samples` has them once for each sample of rounds, or just once if a round is known exactly.
    `dearer` has them again with the edge at the worse end of its margin, if it has one. `sessions`
    is how many were sampled, or 0 if every path was counted.
    """

    def __init__(self, samples: Sequence[Chances], dearer: Chances | None, sessions: int) -> None:
        self.chances = pooled(samples)
        self.sessions = sessions
        self._samples, self._dearer = samples, dearer

    def chance(self, least: float = -inf, below: float = inf) -> Figure:
        def between(chances: Chances) -> float:
            return min(1.0, sum(share for at, share in chances.items() if least <= at < below))

        return self._figure(between, self._share_margin(between(self.chances)))

    def mean(self) -> Figure:
        luck = Z_95 * deviation(self.chances) / sqrt(self.sessions) if self.sessions else 0
        # Doubles made on credit count here when they lose, as they do when they win.
        return self._figure(lambda chances: max(0.0, mean(chances)), luck)

    def quantile(self, share: float) -> Figure:
        margin = self._share_margin(share)
        low, middle, high = (quantile(self.chances, share + by) for by in (-margin, 0, margin))
        luck = max(middle - low, high - middle)
        return self._figure(lambda chances: quantile(chances, share), luck)

    def _share_margin(self, share: float) -> float:
        if not self.sessions:
            return 0
        # Agresti and Coull's four extra sessions: none going broke does not mean that none can.
        share = (share * self.sessions + 2) / (self.sessions + 4)
        return Z_95 * sqrt(share * (1 - share) / (self.sessions + 4))

    def _figure(self, read: Callable[[Chances], float], luck: float) -> Figure:
        """`luck` is the margin from sampling sessions, which the samples' scatter also takes in."""
        value, answers = read(self.chances), [read(sample) for sample in self._samples]
        scatter = _T_95 * stdev(answers) / sqrt(len(answers)) if len(answers) > 1 else 0.0
        from_edge = read(self._dearer) - value if self._dearer else 0.0
        return Figure(value, hypot(max(luck, scatter), from_edge))


def pooled(each: Sequence[Chances]) -> Chances:
    total = sum(sum(chances.values()) for chances in each)
    amounts = sorted(set().union(*each))
    return {amount: sum(chances.get(amount, 0) for chances in each) / total for amount in amounts}


def quantile(chances: Chances, share: float) -> Money:
    """The least amount, but not below 0, with this chance of no more than it."""
    amounts = sorted(chances)
    so_far = list(accumulate(chances[amount] for amount in amounts))
    return max(0, amounts[bisect_left(so_far, min(share, 1) * so_far[-1])])


MAX_ROUNDS: Final = 100_000
MAX_BANKROLL: Final[Money] = 1_000_000_000 * CREDIT
PERCENTILES: Final = (5, 25, 50, 75, 95)

_MAX_BANDS = 12


class BadPlan(CasinoError):
    """A bankroll, bet or number of rounds outside the limits."""


class RiskPlan(NamedTuple):
    bankroll: Money | None  # None: as much as `ruin` calls for
    bet: int
    rounds: int
    coin: Decimal = Decimal(1)  # what a credit is worth
    cashback: float = 0  # a share of all that is bet, as is the next
    mistakes: float = 0
    ruin: float | None = None  # the chance of going broke to find the bankroll for


class Band(NamedTuple):
    """Final balances from `least` up to the next band's. The first band is being broke."""

    least: Money
    chance: Figure


class Outlook(NamedTuple):
    bankroll: Money
    stake: Money
    payback: Figure  # of the game alone
    round_cost: Figure  # on average, with cash back and mistakes; below 0 for a gain
    needed: Figure | None  # the least bankroll that goes broke no more often than was asked
    broke: Figure  # the chance of being unable to meet the stake, at any time
    ahead: Figure
    mean: Figure
    percentiles: dict[int, Figure]
    bands: list[Band]
    sampled_sessions: int
    sampled_rounds: int  # to learn the chances of one

    @property
    def is_exact(self) -> bool:
        return not (self.sampled_sessions or self.sampled_rounds)


class RoundChances(NamedTuple):
    """What is known of the results of one round."""

    samples: Sequence[Chances]  # just one, if they are exact
    dearer: Chances | None = None  # with the edge at the worse end of its margin
    sampled: int = 0  # rounds, in all the samples


def checked_stake(game: type[AnyGame], plan: RiskPlan, hands: int) -> Money:
    """The stake of one round, if the plan can be worked out."""
    if plan.bet not in game.BETS:
        raise BadPlan(f"The bet at this table is {game.BETS[0]} to {game.BETS[-1]} credits.")
    if not 1 <= plan.rounds <= MAX_ROUNDS:
        raise BadPlan(f"Plan for 1 to {MAX_ROUNDS:,} rounds, not {quote(plan.rounds)}.")
    stake = plan.bet * hands * CREDIT
    if plan.bankroll is not None and stake > plan.bankroll:
        takes, has = (format_credits(round(each * plan.coin)) for each in (stake, plan.bankroll))
        raise BadPlan(f"One round takes {takes}, more than the bankroll of {has}.")
    return stake


def outlook_for(one: RoundChances, plan: RiskPlan, stake: Money) -> Outlook:
    walk = Walk(stake, plan.rounds, (plan.cashback - plan.mistakes) * stake)
    sessions = sessions_to_sample(one.samples, walk)
    needed = _bankroll_needed(one, walk, sessions, plan.ruin) if plan.ruin else None
    bankroll = plan.bankroll or (round(needed.value) if needed else stake)
    ends = _distribution(one, sessions, count_paths, sample_paths, bankroll, walk)
    result = mean(pooled(one.samples))
    margin = result - mean(one.dearer) if one.dearer else 0
    return Outlook(
        bankroll=bankroll,
        stake=stake,
        payback=Figure(1 + result / stake, margin / stake),
        round_cost=Figure(-result - walk.drift, margin),
        needed=needed,
        broke=ends.chance(below=stake),
        ahead=ends.chance(least=bankroll + 1),
        mean=ends.mean(),
        percentiles={percent: ends.quantile(percent / 100) for percent in PERCENTILES},
        bands=_bands(ends, stake, plan.coin),
        sampled_sessions=ends.sessions,
        sampled_rounds=one.sampled,
    )


def _bankroll_needed(one: RoundChances, walk: Walk, sessions: int, risk: float) -> Figure:
    losses = _distribution(one, sessions, count_losses, sample_losses, walk)
    loss = losses.quantile(1 - risk)
    return Figure(walk.stake + loss.value, loss.margin)


def _distribution(
    one: RoundChances,
    sessions: int,
    count: Callable[..., Chances],
    sample: Callable[..., Chances],
    *terms: Money | Walk,
) -> Distribution:
    """Count every path or, given some sessions, sample them from fixed seeds."""
    if not sessions:
        counted = [count(results, *terms) for results in one.samples]
        return Distribution(counted, one.dearer and count(one.dearer, *terms), 0)
    each = sessions // len(one.samples)
    samples = [sample(results, *terms, each, seed) for seed, results in enumerate(one.samples)]
    dearer = one.dearer and sample(one.dearer, *terms, sessions, len(samples))
    return Distribution(samples, dearer, each * len(samples))


def _bands(ends: Distribution, stake: Money, coin: Decimal) -> list[Band]:
    """Bands of a round width in money over the likely balances. The outer two take in the rest."""
    low, high = max(stake, quantile(ends.chances, 0.02)), quantile(ends.chances, 0.97)
    widths = (round(digit * 10**power / coin) for power in range(20) for digit in (1, 2, 5))
    width = next(w for w in widths if w >= stake and high - low <= w * _MAX_BANDS)
    edges = [stake, *range((low // width + 1) * width, high + 1, width)]
    chances = (ends.chance(least, below) for least, below in pairwise([-inf, *edges, inf]))
    return list(map(Band, [0, *edges], chances))
