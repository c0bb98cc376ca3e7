"""What the coach's worker asks of the video poker odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from casino_tui.core.cards import standard_deck
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.view import HoldDecision


def hold_values(decision: HoldDecision) -> tuple[float, ...]:
    from casino_tui.odds import video_poker

    return video_poker.hold_values(decision.rules.table, decision.coins, decision.cards)


def warm_up(table: PayTable, coins: int) -> None:
    """Do a pay table's one-off sums."""
    from casino_tui.odds import video_poker

    video_poker.hold_values(table, coins, standard_deck()[:5])


def payback(table: PayTable, coins: int) -> float:
    from casino_tui.odds import video_poker

    return video_poker.payback(table, coins)
