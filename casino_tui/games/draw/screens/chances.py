"""Five-card draw has no tutor, but its table shows what a draw can become."""

from collections.abc import Collection, Sequence

from casino_tui.core.cards import Card
from casino_tui.core.poker import HandType


def draw_chances(hand: Sequence[Card], held: Collection[int]) -> dict[HandType, float]:
    from casino_tui.games.draw.odds import draws  # here, so that NumPy loads on the coach's worker

    return draws.type_chances(hand, held)
