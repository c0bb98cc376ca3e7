"""Video poker, counted exactly: the value of every hold, and of a whole pay table."""

from casino_tui.games.video_poker.odds.break_even import break_even_royal
from casino_tui.games.video_poker.odds.deals import JOKER_RANK, WILD_SUIT, Deals, all_deals
from casino_tui.games.video_poker.odds.holds import (
    all_hold_chances,
    all_hold_values,
    hold_chances,
    hold_values,
)
from casino_tui.games.video_poker.odds.returns import TableOdds, analyse, payback

__all__ = [
    "JOKER_RANK",
    "WILD_SUIT",
    "Deals",
    "TableOdds",
    "all_deals",
    "all_hold_chances",
    "all_hold_values",
    "analyse",
    "break_even_royal",
    "hold_chances",
    "hold_values",
    "payback",
]
