"""What a ramp earns, and what that asks of a bankroll."""

from collections.abc import Callable
from math import erfc, exp, log, sqrt
from statistics import fmean
from typing import NamedTuple


class AtCount(NamedTuple):
    """How a bet of 1 on each hand fares at a count. Each error is one standard error."""

    count_at_bet: int
    share: float
    ev: float
    variance: float  # of the real results
    share_error: float = 0
    ev_error: float = 0
    variance_error: float = 0


class Earnings(NamedTuple):
    """What a ramp makes of a round dealt, in credits. Rounds that it sits out count as dealt."""

    per_round: float
    variance: float
    mean_bet: float = 0  # on all its hands
    played: float = 1  # the share of rounds with a bet

    @property
    def deviation(self) -> float:
        return sqrt(self.variance)

    @property
    def wins(self) -> bool:
        return self.per_round > 0 and self.variance > 0

    @property
    def long_run(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation."""
        return self.variance / self.per_round**2 if self.wins else None

    @property
    def score(self) -> float:
        """SCORE: the win in 100 rounds, if the bets were scaled to suit a bankroll of 10,000."""
        return 1e6 / self.long_run if self.long_run else 0.0

    def risk_of_ruin(self, bankroll: float) -> float:
        """Of ever losing it all, in endless play on the same ramp."""
        if not self.wins:
            return 1.0 if self.played else 0.0
        return exp(-2 * self.per_round * bankroll / self.variance)

    def trip_ruin(self, bankroll: float, rounds: float) -> float:
        """The same within so many rounds, as Brownian motion has it."""
        drift, swing = self.per_round * rounds, sqrt(2 * self.variance * rounds)
        if not swing:
            return float(drift <= -bankroll)
        ends_broke = erfc((bankroll + drift) / swing) / 2
        # A path that touches zero and recovers mirrors one that ends below it.
        mirrored = erfc((bankroll - drift) / swing) / 2
        weight = -2 * self.per_round * bankroll / self.variance
        return min(1.0, ends_broke + (exp(weight + log(mirrored)) if mirrored else 0))

    def bankroll_for(self, risk: float) -> float | None:
        """None where the ramp loses, and no bankroll is enough."""
        return -log(risk) * self.variance / (2 * self.per_round) if self.wins else None


class Sampled(NamedTuple):
    value: float | None
    error: float | None  # one standard error; a single shoe cannot tell it


class Priced(NamedTuple):
    """A ramp's earnings as a run found them, and as other runs might have."""

    found: Earnings
    others: list[Earnings]

    def figure(self, read: Callable[[Earnings], float | None]) -> Sampled:
        if (value := read(self.found)) is None:
            return Sampled(None, None)
        squares = [(other - value) ** 2 for other in map(read, self.others) if other is not None]
        return Sampled(value, sqrt(fmean(squares)) if len(squares) > 1 else None)
