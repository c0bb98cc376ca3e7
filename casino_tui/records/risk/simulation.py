"""A real game, played by its odds: each is a check on the other."""

from collections.abc import Callable, Iterable
from math import sqrt
from typing import Any, Final, NamedTuple

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.events import Paid, Staked
from casino_tui.engine.game import AnyGame, nobody_else

Z_95: Final = 1.96
FEWEST_FOR_INTERVAL: Final = 100

DEEP_POCKETS: Money = 10**12


class Estimate(NamedTuple):
    payback: float  # what came back for each credit of the opening bets
    interval: tuple[float, float] | None  # 95%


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


def net_of(game: AnyGame, *moves: Any, others: Callable[[Any], Any] = nobody_else) -> Money:
    net = 0
    for move in moves:
        for event in game.apply(move, DEEP_POCKETS, others=others):
            if isinstance(event, Paid):
                net += event.amount
            elif isinstance(event, Staked):
                net -= event.amount
    return net
