"""Strategy cards, derived from the pays, and the discards that a card cannot allow for."""

from casino_tui.games.video_poker.odds.strategy.derivation import derive_card
from casino_tui.games.video_poker.odds.strategy.penalties import find_penalty

__all__ = ["derive_card", "find_penalty"]
