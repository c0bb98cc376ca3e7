"""Does a spread beat the table? A ramp only weighs the counts, so one run prices every ramp."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from math import exp, fsum, hypot, inf, log, sqrt
from typing import Final, NamedTuple

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Report
from casino_tui.games.blackjack.counting.count import DECK, HI_LO
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.odds.runs import ResultsByCount, tally_rounds
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.odds import chart
from casino_tui.games.blackjack.state.rules import BlackjackRules

MAX_ROUNDS: Final = 2_000_000_000
SHOWN_COUNTS: Final = range(-10, 11)

_CARDS_A_ROUND = 5.4
_STEEPNESSES = 200  # tried for the best ramp
_DOUBT = 0.0005  # how far the edge at a count may truly lie from the line through all of them


class AtCount(NamedTuple):
    """How a bet of 1 fares at a true count."""

    true_count: int
    rounds: int
    share: float
    ev: float
    variance: float
    variance_error: float = 0  # one standard error, as is every error here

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
    deviation_error: float
    mean_bet_error: float
    bet_placed_error: float  # of `mean_bet / played`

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

    @property
    def long_run_error(self) -> float:
        return 2 * (self.long_run or 0) * self._relative_error(1)

    def bankroll_error(self, risk: float) -> float | None:
        needed = self.bankroll_for(risk)
        return needed and needed * self._relative_error(2)

    def ruin_error(self, bankroll: float) -> float:
        """The further that the risk moves when the win is one error higher or lower."""
        error = hypot(self.error, 2 * self.per_round * self.deviation_error / (self.deviation or 1))
        nearby = (self._replace(per_round=self.per_round + step) for step in (-error, error))
        risk = self.risk_of_ruin(bankroll)
        return max(abs(other.risk_of_ruin(bankroll) - risk) for other in nearby)

    def _relative_error(self, power: int) -> float:
        """Of the deviation to this power, over the win; 0 where there is no win."""
        if self.score <= 0:
            return 0.0
        return hypot(self.error / self.per_round, power * self.deviation_error / self.deviation)


def shoes_dealt(rules: BlackjackRules, rounds: int) -> float:
    """About how many. A shoe stays at a count for rounds on end, so only shoes are independent."""
    return max(1, rounds / max(1, (DECK * rules.decks - rules.behind_cut) / _CARDS_A_ROUND))


def share_error(share: float, shoes: float) -> float:
    """At most, of the share of rounds at some counts: as if each shoe kept to one count."""
    return sqrt(max(0.0, share * (1 - share)) / shoes)


def play_rounds(
    rules: BlackjackRules, rounds: int, chance: Chance, report: Report, *, indices: bool
) -> ResultsByCount:
    """By the chart alone, or with the indices that a counter is graded on."""
    report("Working out the strategy", 0)
    strategy = derive_indices(rules).best() if indices else chart(rules)
    return tally_rounds(rules, strategy, rounds, chance, progress=partial(report, "Dealing"))


def by_count(tally: ResultsByCount, counts: range = HI_LO.counts) -> list[AtCount]:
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
        swing = fsum(((net - ev) ** 2 - variance) ** 2 * times for net, times in nets.items())
        rows.append(AtCount(true_count, rounds, rounds / total, ev, variance, sqrt(swing) / rounds))
    return rows


def price(ramp: Ramp, rows: Sequence[AtCount], shoes: float = inf) -> Earnings:
    """Without the number of shoes, the shares of the counts are taken as exact."""
    bets = [(ramp.bet(row.true_count), row) for row in rows]
    mean = fsum(row.share * bet * row.ev for bet, row in bets)
    square = fsum(row.share * bet**2 * (row.variance + row.ev**2) for bet, row in bets)
    deviation = sqrt(max(0.0, square - mean**2))
    mean_bet = fsum(row.share * bet for bet, row in bets)
    played = fsum(row.share for bet, row in bets if bet)

    def by_shares(gaps: Iterable[float]) -> float:
        """The error that the shares give to a mean, from each count's distance to it."""
        return sqrt(fsum(row.share * gap**2 for row, gap in zip(rows, gaps, strict=True)) / shoes)

    square_error = hypot(
        by_shares(bet**2 * (row.variance + row.ev**2) - square for bet, row in bets),
        *(row.share * bet**2 * row.variance_error for bet, row in bets),
    )
    return Earnings(
        per_round=mean,
        deviation=deviation,
        error=deviation / sqrt(sum(row.rounds for row in rows)),
        mean_bet=mean_bet,
        played=played,
        deviation_error=square_error / (2 * deviation) if deviation else 0.0,
        mean_bet_error=by_shares(bet - mean_bet for bet, _ in bets),
        bet_placed_error=by_shares(bet and (bet - mean_bet / played) / played for bet, _ in bets),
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
    rising = accumulate((known.get(count, -1.0) for count in HI_LO.counts), max)
    edges = dict(zip(HI_LO.counts, rising, strict=True))
    for step in range(_STEEPNESSES + 1):
        top_at = 0.1 * 0.001 ** (step / _STEEPNESSES)  # the edge that gets the largest bet
        yield _in_chips({count: most * edge / top_at for count, edge in edges.items()}, least, most)


def _in_chips(bets: Mapping[int, float], least: int, most: int) -> Ramp:
    """Bets that are quick to put out: a multiple of a chip no larger than the least bet."""
    chip = max(chip for chip in (1, 5, 25, 100, 500) if chip <= least)
    rounded = {count: chip * round(bet / chip) for count, bet in bets.items()}
    return Ramp.of({count: min(max(bet, least), most) for count, bet in rounded.items()})
