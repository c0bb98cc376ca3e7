"""What the coach's worker asks of the video poker odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.core.cards import standard_deck
from casino_tui.core.words import counted
from casino_tui.games.video_poker.state.paytable import COINS, PayTable
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.games.video_poker.strategy.card import Penalty

_UNNOTICEABLE = 0.00005  # it would be printed as 0.00


def hold_values(decision: HoldDecision) -> tuple[float, ...]:
    from casino_tui.games.video_poker import odds

    return odds.hold_values(decision.rules.table, decision.coins, decision.cards)


def penalty(decision: HoldDecision, better: int, worse: int) -> Penalty | None:
    from casino_tui.games.video_poker.odds.strategy import find_penalty

    return find_penalty(decision.rules.table, decision.coins, decision.cards, better, worse)


def warm_up(table: PayTable, coins: int) -> None:
    """Do a pay table's one-off sums."""
    from casino_tui.games.video_poker import odds

    odds.hold_values(table, coins, standard_deck()[:5])


def short_bet_notice(table: PayTable, coins: int) -> str:
    """What betting under five coins costs at this machine; empty where it costs nothing."""
    short, full = payback(table, coins), payback(table, COINS[-1])
    if full - short < _UNNOTICEABLE:
        return ""
    return (
        f"At {counted(coins, 'coin')} this machine returns {short:.2%}, and at five "
        f"{full:.2%}: {100 * (full - short):.2f} credits less for each 100 bet."
    )


def payback(table: PayTable, coins: int) -> float:
    from casino_tui.games.video_poker import odds

    return odds.payback(table, coins)
