"""Will the money last? The outlook for a bankroll, at one bet for so many rounds."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, islice
from math import sqrt
from statistics import stdev
from typing import Final, NamedTuple

from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.game import AnyGame
from casino_tui.games.video_poker.game import VideoPoker
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.odds.blackjack import chart_edge
from casino_tui.odds.risk import Chances, Endings, deviation, endings, mean, poker_round, with_mean
from casino_tui.planning.simulation import Z_95, blackjack_rounds

MOST_ROUNDS: Final = 100_000
MOST_BANKROLL: Final[Money] = 1_000_000_000 * CREDIT
PERCENTILES: Final = (5, 25, 50, 75, 95)

# Blackjack is worked out once from each of several samples; their disagreement is the error.
_SAMPLES, _SAMPLE_HANDS = 8, 1_500
_T_95 = 2.365  # Student's t, for eight samples
_MOST_BANDS = 12


class BadPlan(CasinoError):
    """A bankroll, bet or number of rounds outside the limits."""


class Band(NamedTuple):
    """Final balances from `least` up to the next band's. The first band is being broke."""

    least: Money
    chance: float


class Outlook(NamedTuple):
    broke: float  # the chance of being unable to meet the stake, at any time
    margin: float  # of `broke`, at 95%; 0 if nothing was sampled
    ahead: float
    ahead_margin: float
    mean: float
    mean_margin: float
    percentiles: dict[int, Money]
    bands: list[Band]
    sampled_sessions: int
    sampled_rounds: int  # of the real game, to learn the chances of one


def poker_outlook(rules: PokerRules, bankroll: Money, bet: int, rounds: int) -> Outlook:
    stake = _check(VideoPoker, bankroll, bet, rules.hands, rounds)
    one_round = poker_round(rules.table, bet, rules.hands)
    return _read(endings([one_round], bankroll, stake, rounds), bankroll, stake)


def blackjack_outlook(rules: BlackjackRules, bankroll: Money, bet: int, rounds: int) -> Outlook:
    stake = _check(Blackjack, bankroll, bet, rules.seats, rounds)
    results, size = blackjack_rounds(rules, bet, Chance(0)), _SAMPLE_HANDS // rules.seats
    edge = chart_edge(rules) * stake
    each = [with_mean(list(islice(results, size)), edge) for _ in range(_SAMPLES)]
    return _read(endings(each, bankroll, stake, rounds), bankroll, stake, size * _SAMPLES)


def _check(game: type[AnyGame], bankroll: Money, bet: int, hands: int, rounds: int) -> Money:
    """The stake of one round, if the plan can be worked out."""
    if bet not in game.BETS:
        raise BadPlan(f"The bet at this table is {game.BETS[0]} to {game.BETS[-1]} credits.")
    if not 1 <= rounds <= MOST_ROUNDS:
        raise BadPlan(f"Plan for 1 to {MOST_ROUNDS:,} rounds.")
    if (stake := bet * hands * CREDIT) > bankroll:
        has = format_credits(bankroll)
        raise BadPlan(f"One round takes {format_credits(stake)}, more than the bankroll of {has}.")
    return stake


def _read(ends: Endings, bankroll: Money, stake: Money, sampled_rounds: int = 0) -> Outlook:
    total = sum(sum(chances.values()) for chances in ends.chances)
    pooled = {
        balance: sum(chances.get(balance, 0) for chances in ends.chances) / total
        for balance in sorted(set().union(*ends.chances))
    }
    bands = _bands(pooled, stake)
    return Outlook(
        broke=bands[0].chance,
        margin=_margin([_broke(chances, stake) for chances in ends.chances], ends.sessions),
        ahead=_ahead(pooled, bankroll),
        ahead_margin=_margin([_ahead(each, bankroll) for each in ends.chances], ends.sessions),
        # Doubles made on credit count here when they lose, as they do when they win.
        mean=max(0.0, mean(pooled)),
        mean_margin=max(
            _disagreement([mean(each) for each in ends.chances]),
            Z_95 * deviation(pooled) / sqrt(ends.sessions) if ends.sessions else 0,
        ),
        percentiles={percent: _quantile(pooled, percent / 100) for percent in PERCENTILES},
        bands=bands,
        sampled_sessions=ends.sessions,
        sampled_rounds=sampled_rounds,
    )


def _broke(chances: Chances, stake: Money) -> float:
    return min(1.0, sum(chance for balance, chance in chances.items() if balance < stake))


def _ahead(chances: Chances, bankroll: Money) -> float:
    return min(1.0, sum(chance for balance, chance in chances.items() if balance > bankroll))


def _disagreement(answers: Sequence[float]) -> float:
    return _T_95 * stdev(answers) / sqrt(len(answers)) if len(answers) > 1 else 0.0


def _margin(answers: Sequence[float], sessions: int) -> float:
    between = _disagreement(answers)
    if not sessions:
        return between
    # Agresti and Coull's four extra sessions: none going broke does not mean that none can.
    share = (sum(answers) / len(answers) * sessions + 2) / (sessions + 4)
    return max(between, Z_95 * sqrt(share * (1 - share) / (sessions + 4)))


def _quantile(chances: Chances, share: float) -> Money:
    """The balances must be in order."""
    so_far = list(accumulate(chances.values()))
    return max(0, list(chances)[bisect_left(so_far, share * so_far[-1])])


def _bands(chances: Chances, stake: Money) -> list[Band]:
    """Bands of a round width over the likely balances. The outer two take in the rest."""
    low, high = max(stake, _quantile(chances, 0.02)), _quantile(chances, 0.97)
    widths = (digit * 10**power * CREDIT for power in range(15) for digit in (1, 2, 5))
    width = next(w for w in widths if w >= stake and high - low <= w * _MOST_BANDS)
    edges = [0, stake, *range((low // width + 1) * width, high + 1, width)]
    shares = [0.0] * len(edges)
    for balance, chance in chances.items():
        shares[bisect_right(edges, max(0, balance)) - 1] += chance
    return [Band(edge, min(1.0, share)) for edge, share in zip(edges, shares, strict=True)]
