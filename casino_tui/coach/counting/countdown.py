"""Counting down a deck."""

from typing import Final

from casino_tui.coach.counting.count import running_count
from casino_tui.core.cards import Card, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck

GAME: Final = "count"  # what its progress is saved under
PACES: Final = (0, 3, 2, 1.5, 1, 0.75, 0.5, 0.35, 0.2)  # seconds a card; 0 waits for a key

# A whole deck always counts to nothing, so some cards stay unseen.
_HELD_BACK = range(5, 13)


class Countdown:
    def __init__(self, chance: Chance) -> None:
        self._deck = Deck({"stock": standard_deck()})
        self._deck.shuffle("stock", chance)
        self.held_back = self._deck.deal("stock", "unseen", chance.choice(_HELD_BACK))

    @property
    def seen(self) -> tuple[Card, ...]:
        return self._deck.look("seen")

    @property
    def left(self) -> int:
        return len(self._deck.look("stock"))

    @property
    def count(self) -> int:
        return running_count(self.seen)

    def turn(self) -> None:
        self._deck.deal("stock", "seen")
