"""The stakes and the size of a five-card draw table."""

from typing import ClassVar, Final

from casino_tui.engine.rules import Option, Rules

SMALL_BLIND: Final = 1
BIG_BLIND: Final = 2
SMALL_BET: Final = 2  # every bet or raise before the draw
BIG_BET: Final = 4  # and after it
CAP: Final = 4  # bets in one round
BUY_IN: Final = 100  # an opponent's stack, at first and whenever it runs out


class DrawRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option("seats", "Seats", "Players at the table, you included.", range(2, 7)),
    )

    seats: int = 4

    def summary(self) -> str:
        return f"{self.seats} seats · blinds {SMALL_BLIND}/{BIG_BLIND} · bets {SMALL_BET}/{BIG_BET}"
