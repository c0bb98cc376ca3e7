"""Video poker, counted exactly: the value of every hold, and of a whole pay table."""

from casino_tui.odds.video_poker.holds import hold_chances, hold_values
from casino_tui.odds.video_poker.returns import TableOdds, analyse, payback

__all__ = ["TableOdds", "analyse", "hold_chances", "hold_values", "payback"]
