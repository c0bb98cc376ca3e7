"""Will the money last? The outlook for a bankroll, at one bet for so many rounds."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, islice
from math import sqrt
from statistics import stdev
from typing import Final, NamedTuple

from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.game import AnyGame
from casino_tui.games.video_poker.game import VideoPoker
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.odds.blackjack import chart_edge
from casino_tui.odds.risk import Chances, Walk, deviation, endings, mean, with_mean
from casino_tui.odds.ruin import Needed, bankroll_needed
from casino_tui.odds.video_poker.rounds import poker_round
from casino_tui.planning.simulation import Z_95, blackjack_results, blackjack_rounds
from casino_tui.progress import Report, unreported

MAX_ROUNDS: Final = 100_000
MAX_BANKROLL: Final[Money] = 1_000_000_000 * CREDIT
PERCENTILES: Final = (5, 25, 50, 75, 95)

# Blackjack is worked out once from each of several samples; their disagreement is the error.
_SAMPLES = 8
_FAST_HANDS, _REAL_HANDS = 100_000, 1_500  # in a sample
_T_95 = 2.365  # Student's t, for eight samples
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
    chance: float


class Outlook(NamedTuple):
    bankroll: Money
    stake: Money
    payback: float  # of the game alone
    round_cost: float  # on average, with cash back and mistakes; below 0 for a gain
    needed: Needed | None
    broke: float  # the chance of being unable to meet the stake, at any time
    margin: float  # of `broke`, at 95%; 0 if nothing was sampled
    ahead: float
    ahead_margin: float
    mean: float
    mean_margin: float
    percentiles: dict[int, Money]
    bands: list[Band]
    sampled_sessions: int
    sampled_rounds: int  # to learn the chances of one


def poker_outlook(rules: PokerRules, plan: RiskPlan) -> Outlook:
    stake = _check(VideoPoker, plan, rules.hands)
    return _outlook([poker_round(rules.table, plan.bet, rules.hands)], plan, stake)


def blackjack_outlook(
    rules: BlackjackRules, plan: RiskPlan, report: Report = unreported
) -> Outlook:
    stake = _check(Blackjack, plan, rules.seats)
    samples = []
    for seed in range(_SAMPLES):
        report("Playing a sample of rounds", seed / _SAMPLES)
        samples.append(_blackjack_sample(rules, plan.bet, Chance(seed)))
    each = [with_mean(sample, chart_edge(rules) * stake) for sample in samples]
    return _outlook(each, plan, stake, sum(sample.total() for sample in samples))


def _blackjack_sample(rules: BlackjackRules, bet: int, chance: Chance) -> Counter[Money]:
    """The fast engine plays one seat. Several win and lose together, and need the real game."""
    if rules.seats == 1:
        return blackjack_results(rules, bet, _FAST_HANDS, chance)
    return Counter(islice(blackjack_rounds(rules, bet, chance), _REAL_HANDS // rules.seats))


def _check(game: type[AnyGame], plan: RiskPlan, hands: int) -> Money:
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


def _outlook(
    each: Sequence[Chances], plan: RiskPlan, stake: Money, sampled_rounds: int = 0
) -> Outlook:
    walk = Walk(stake, plan.rounds, (plan.cashback - plan.mistakes) * stake)
    one_round = _pooled(each)
    needed = bankroll_needed(one_round, walk, plan.ruin) if plan.ruin else None
    bankroll = plan.bankroll or (needed.bankroll if needed else stake)
    ends = endings(each, bankroll, walk)
    pooled = _pooled(ends.chances)
    bands = _bands(pooled, stake, plan.coin)
    return Outlook(
        bankroll=bankroll,
        stake=stake,
        payback=1 + mean(one_round) / stake,
        round_cost=-mean(one_round) - walk.drift,
        needed=needed,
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


def _pooled(each: Sequence[Chances]) -> Chances:
    """Their average, with the amounts in order."""
    total = sum(sum(chances.values()) for chances in each)
    amounts = sorted(set().union(*each))
    return {amount: sum(chances.get(amount, 0) for chances in each) / total for amount in amounts}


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


def _bands(chances: Chances, stake: Money, coin: Decimal) -> list[Band]:
    """Bands of a round width in money over the likely balances. The outer two take in the rest."""
    low, high = max(stake, _quantile(chances, 0.02)), _quantile(chances, 0.97)
    widths = (round(digit * 10**power / coin) for power in range(20) for digit in (1, 2, 5))
    width = next(w for w in widths if w >= stake and high - low <= w * _MAX_BANDS)
    edges = [0, stake, *range((low // width + 1) * width, high + 1, width)]
    shares = [0.0] * len(edges)
    for balance, chance in chances.items():
        shares[bisect_right(edges, max(0, balance)) - 1] += chance
    return [Band(edge, min(1.0, share)) for edge, share in zip(edges, shares, strict=True)]
