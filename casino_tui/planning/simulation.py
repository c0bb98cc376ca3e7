"""The real games, played by the odds: each is a check on the other."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import Any, Final, NamedTuple

from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT, Money
from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.events import Paid, Staked
from casino_tui.games.game import AnyGame, Deal
from casino_tui.games.holding import SLOTS, Draw, Hold
from casino_tui.games.video_poker.game import VideoPoker
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.odds.blackjack import chart
from casino_tui.odds.blackjack.counting.runs import tally_rounds
from casino_tui.odds.video_poker import hold_values

Z_95: Final = 1.96
FEWEST_FOR_INTERVAL: Final = 100

_DEEP_POCKETS: Money = 10**12


class Estimate(NamedTuple):
    payback: float  # what came back for each credit of the opening bets
    interval: tuple[float, float] | None  # 95%


def poker_rounds(rules: PokerRules, coins: int, chance: Chance) -> Iterator[Money]:
    """The net result of one round after another, with the best hold."""
    game = VideoPoker.new(rules, chance)
    while True:
        net = _play(game, Deal((coins,)))
        while decision := game.decision(_DEEP_POCKETS):
            values = hold_values(rules.table, coins, decision.cards)
            best = values.index(max(values))
            net += _play(game, *(Hold(slot) for slot in SLOTS if best >> slot & 1), Draw())
        yield net


def blackjack_rounds(rules: BlackjackRules, bet: int, chance: Chance) -> Iterator[Money]:
    """The same by the chart, with this bet at every seat."""
    game, strategy = Blackjack.new(rules, chance), chart(rules)
    while True:
        net = _play(game, Deal((bet,) * rules.seats))
        while decision := game.decision(_DEEP_POCKETS):
            net += _play(game, strategy.move(decision))
        yield net


def blackjack_results(
    rules: BlackjackRules, bet: int, rounds: int, chance: Chance
) -> Counter[Money]:
    """How often each net result comes at one seat, by the chart. The fast engine plays them."""
    results: Counter[Money] = Counter()
    for nets in tally_rounds(rules, chart(rules), rounds, chance).values():
        results.update({round(net * bet * CREDIT): times for net, times in nets.items()})
    return results


def estimate(results: Iterable[Money], stake: int, deviation: float | None = None) -> Estimate:
    """The return of some rounds at a stake in credits.

    Give the deviation of one round where it is known: a sample with no royal flush understates it.
    """
    rounds = total = squares = 0
    for net in results:
        rounds, total, squares = rounds + 1, total + net, squares + net * net
    payback = 1 + total / (rounds * stake * CREDIT)
    if rounds < FEWEST_FOR_INTERVAL:
        return Estimate(payback, None)
    if deviation is None:
        deviation = sqrt((rounds * squares - total * total) / (rounds * (rounds - 1)))
    margin = Z_95 * deviation / (sqrt(rounds) * stake * CREDIT)
    return Estimate(payback, (max(0, payback - margin), payback + margin))


def _play(game: AnyGame, *moves: Any) -> Money:
    net = 0
    for move in moves:
        for event in game.apply(move, _DEEP_POCKETS):
            if isinstance(event, Paid):
                net += event.amount
            elif isinstance(event, Staked):
                net -= event.amount
    return net
