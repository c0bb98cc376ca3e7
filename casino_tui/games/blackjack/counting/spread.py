"""Finding a ramp. Its bets only weigh the counts, so one run prices every ramp on one hand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import ceil, fsum, inf, sqrt
from statistics import fmean

from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.earnings import AtCount, Earnings
from casino_tui.games.blackjack.counting.ramp import Ramp

_STEEPNESSES = 400
_MOST_RAISES = 8
_RARE = 0.004  # of the rounds
_DOUBT = 0.0005  # how far the edge at a count may truly lie from the line through all of them


def usual_counts(system: CountSystem, decks: int) -> range:
    """Those that play really meets: -10 to +10 for Hi-Lo."""
    if system.balanced:
        swing = max(10, round(10 * system.scale))
        return range(-swing, swing + 1)
    swing = round(8 * system.scale * sqrt(decks))
    low, high = sorted((round(system.start(decks)), round(system.imbalance)))
    return range(low - swing, high + swing + 1)


def best_ramp(
    priced: Mapping[Ramp, Earnings], bankroll: float | None = None, ruin: float = 1
) -> Ramp:
    """Given a bankroll, the one that wins most within that risk of ruin; or, if none is within it,
    that needs the least. Given none, the one with the highest score. Failing those, the one that
    loses least."""
    winning = [ramp for ramp, earnings in priced.items() if earnings.wins]
    if winning and not bankroll:
        return max(winning, key=lambda ramp: priced[ramp].score)
    safe = [ramp for ramp in winning if priced[ramp].risk_of_ruin(bankroll or 0) <= ruin]
    if winning and not safe:
        return min(winning, key=lambda ramp: priced[ramp].bankroll_for(ruin) or inf)
    return max(safe or priced, key=lambda ramp: priced[ramp].per_round)


def kelly_ramps(rows: Sequence[AtCount], least: int, most: int) -> Iterable[Ramp]:
    """Bets in proportion to the edge, as Kelly's rule has them, from gentle to steep."""
    edges = _edges_to_bet_on(rows)
    # From the least bet at an edge of 10%, to the largest at one of 0.01%.
    gentlest, steepest = least / 0.1, most / 0.0001
    slopes = (
        gentlest * (steepest / gentlest) ** (step / _STEEPNESSES)
        for step in range(_STEEPNESSES + 1)
    )
    return dict.fromkeys(
        _in_chips({count: slope * edge for count, edge in edges.items()}, least, most)
        for slope in slopes
    )


def _edges_to_bet_on(rows: Sequence[AtCount]) -> dict[int, float]:
    """For each count, never falling, and the same over a run of counts so that a ramp is short."""
    edges = dict(_smoothed_edges(rows))
    shares = {row.count_at_bet: row.share for row in rows}
    # Below the first step there is no edge, and the last takes in the counts that are too rare.
    losing = [count for count in edges if edges[count] <= 0 and shares[count] > _RARE]
    first = max(losing) + 1 if losing else min(edges)
    tails = zip(reversed(shares), accumulate(reversed(shares.values())), strict=True)
    last = max(first, next(count for count, tail in tails if tail >= _RARE))
    width = ceil((last - first + 1) / _MOST_RAISES)

    by_step, edge = {first - 1: 0.0}, 0.0
    for start in range(first, last + 1, width):
        end = start + width if start + width <= last else inf
        if counts := [count for count in edges if start <= count < end]:
            mean = fmean([edges[count] for count in counts], [shares[count] for count in counts])
            edge = max(edge, mean)
        by_step |= dict.fromkeys(range(start, start + width), edge)
    return by_step


def _smoothed_edges(rows: Sequence[AtCount]) -> Iterator[tuple[int, float]]:
    """Rare counts are noisy, so each edge is drawn toward the line through them all."""
    middle = fsum(row.share * row.count_at_bet for row in rows)
    edge = fsum(row.share * row.ev for row in rows)
    width = fsum(row.share * (row.count_at_bet - middle) ** 2 for row in rows) or 1.0
    slope = fsum(row.share * (row.count_at_bet - middle) * row.ev for row in rows) / width
    # A count that came in only a shoe or two cannot tell its own error.
    noise = max((row.share * row.ev_error**2 for row in rows if row.share > 0.001), default=inf)
    for row in rows:
        on_line = edge + slope * (row.count_at_bet - middle)
        trust = _DOUBT**2 / (_DOUBT**2 + noise / row.share)
        yield row.count_at_bet, on_line + trust * (row.ev - on_line)


def _in_chips(bets: Mapping[int, float], least: int, most: int) -> Ramp:
    """Bets that are quick to put out: a multiple of a chip no larger than the least bet."""
    chip = max(chip for chip in (1, 5, 25, 100, 500) if chip <= least)
    rounded = {count: chip * round(bet / chip) for count, bet in bets.items()}
    return Ramp.of({count: min(max(bet, least), most) for count, bet in rounded.items()})
