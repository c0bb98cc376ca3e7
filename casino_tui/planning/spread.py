"""Does a spread beat the table? A ramp only weighs the counts, so one run prices every ramp."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from math import exp, fsum, log, sqrt
from typing import Final, NamedTuple

from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.ramp import RAMP_COUNTS, Ramp
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.odds.blackjack import chart
from casino_tui.odds.blackjack.counting.indices import derive_indices
from casino_tui.odds.blackjack.counting.runs import ResultsByCount, tally_rounds
from casino_tui.progress import Report

MAX_ROUNDS: Final = 2_000_000_000
SHOWN_COUNTS: Final = range(-10, 11)

_STEEPNESSES = 200  # tried for the best ramp
_DOUBT = 0.0005  # how far the edge at a count may truly lie from the line through all of them


class AtCount(NamedTuple):
    """How a bet of 1 fares at a true count."""

    true_count: int
    rounds: int
    share: float
    ev: float
    variance: float

    @property
    def ev_error(self) -> float:
        return sqrt(self.variance / self.rounds)


class Earnings(NamedTuple):
    """What a ramp makes of a round dealt, in credits. Rounds that it sits out count as dealt."""

    per_round: float
    deviation: float
    error: float  # one standard error of `per_round`
    mean_bet: float
    played: float  # the share of rounds with a bet

    @property
    def score(self) -> float:
        """The win against its swings: the higher, the less bankroll and time a ramp needs."""
        return self.per_round / self.deviation if self.deviation else 0.0

    @property
    def long_run(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation."""
        return self.score**-2 if self.score > 0 else None

    def risk_of_ruin(self, bankroll: float) -> float:
        """Of ever losing it all, in endless play on the same ramp."""
        if self.score <= 0:
            return 1.0 if self.played else 0.0
        return exp(-2 * self.per_round * bankroll / self.deviation**2)

    def bankroll_for(self, risk: float) -> float | None:
        """None where the ramp loses, and no bankroll is enough."""
        return -log(risk) * self.deviation**2 / (2 * self.per_round) if self.score > 0 else None


def play_rounds(
    rules: BlackjackRules, rounds: int, chance: Chance, report: Report, *, indices: bool
) -> ResultsByCount:
    """By the chart alone, or with the indices that a counter is graded on."""
    report("Working out the strategy", 0)
    strategy = derive_indices(rules).best() if indices else chart(rules)
    return tally_rounds(rules, strategy, rounds, chance, progress=partial(report, "Dealing"))


def by_count(tally: ResultsByCount, counts: range = RAMP_COUNTS) -> list[AtCount]:
    """The counts that came up, lowest first. The ends of `counts` take in all beyond them."""
    pooled: dict[int, Counter[float]] = defaultdict(Counter)
    for true_count, nets in tally.items():
        pooled[min(max(true_count, counts[0]), counts[-1])].update(nets)
    total = sum(nets.total() for nets in pooled.values())
    rows = []
    for true_count, nets in sorted(pooled.items()):
        rounds = nets.total()
        ev = fsum(net * times for net, times in nets.items()) / rounds
        variance = fsum((net - ev) ** 2 * times for net, times in nets.items()) / rounds
        rows.append(AtCount(true_count, rounds, rounds / total, ev, variance))
    return rows


def price(ramp: Ramp, rows: Sequence[AtCount]) -> Earnings:
    bets = [(ramp.bet(row.true_count), row) for row in rows]
    mean = fsum(row.share * bet * row.ev for bet, row in bets)
    square = fsum(row.share * bet**2 * (row.variance + row.ev**2) for bet, row in bets)
    deviation = sqrt(max(0.0, square - mean**2))
    return Earnings(
        per_round=mean,
        deviation=deviation,
        error=deviation / sqrt(sum(row.rounds for row in rows)),
        mean_bet=fsum(row.share * bet for bet, row in bets),
        played=fsum(row.share for bet, row in bets if bet),
    )


def best_ramp(rows: Sequence[AtCount], least: int, most: int) -> Ramp:
    """The ramp within these bets with the highest score; or, if none wins, that loses least."""
    smooth = _smoothed(rows)
    priced = {ramp: price(ramp, smooth) for ramp in _kelly_ramps(smooth, least, most)}
    winning = [ramp for ramp, earnings in priced.items() if earnings.per_round > 0]
    if winning:
        return max(winning, key=lambda ramp: priced[ramp].score)
    return max(priced, key=lambda ramp: priced[ramp].per_round)


def _smoothed(rows: Sequence[AtCount]) -> list[AtCount]:
    """Rare counts are noisy, so each edge is drawn toward the line through them all."""
    middle = fsum(row.share * row.true_count for row in rows)
    edge = fsum(row.share * row.ev for row in rows)
    variance = fsum(row.share * row.variance for row in rows) or 1.0
    width = fsum(row.share * (row.true_count - middle) ** 2 for row in rows) or 1.0
    slope = fsum(row.share * (row.true_count - middle) * row.ev for row in rows) / width

    def smoothed(row: AtCount) -> AtCount:
        on_line = edge + slope * (row.true_count - middle)
        trust = _DOUBT**2 / (_DOUBT**2 + variance / row.rounds)
        return row._replace(ev=on_line + trust * (row.ev - on_line), variance=variance)

    return [smoothed(row) for row in rows]


def _kelly_ramps(rows: Sequence[AtCount], least: int, most: int) -> Iterator[Ramp]:
    """Bets in proportion to the edge, as Kelly's rule has them, from gentle to steep."""
    known = {row.true_count: row.ev for row in rows}
    rising = accumulate((known.get(count, -1.0) for count in RAMP_COUNTS), max)
    edges = dict(zip(RAMP_COUNTS, rising, strict=True))
    for step in range(_STEEPNESSES + 1):
        top_at = 0.1 * 0.001 ** (step / _STEEPNESSES)  # the edge that gets the largest bet
        yield _in_chips({count: most * edge / top_at for count, edge in edges.items()}, least, most)


def _in_chips(bets: Mapping[int, float], least: int, most: int) -> Ramp:
    """Bets that are quick to put out: a multiple of a chip no larger than the least bet."""
    chip = max(chip for chip in (1, 5, 25, 100, 500) if chip <= least)
    rounded = {count: chip * round(bet / chip) for count, bet in bets.items()}
    return Ramp.of({count: min(max(bet, least), most) for count, bet in rounded.items()})
