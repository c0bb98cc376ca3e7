"""Counting down a deck, by single cards or by pairs."""

from typing import Final

from casino_tui.coach.learn import DrillRun
from casino_tui.core.cards import Card, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.games.blackjack.coach.count_steps import PAIRS, SINGLES
from casino_tui.games.blackjack.coach.counting.timing import Result, Stopwatch, save_run
from casino_tui.games.blackjack.counting.count import DECK, running_count
from casino_tui.store.database import Database

PACES: Final = (0, 3, 2, 1.5, 1, 0.75, 0.5, 0.35, 0.2)  # seconds a card; 0 waits for a key

# A whole deck always counts to nothing, so some cards stay unseen.
_HELD_BACK = range(5, 13)


class Countdown:
    def __init__(self, db: Database, chance: Chance, *, pairs: bool = False) -> None:
        self.drill, self.at_a_time = (PAIRS, 2) if pairs else (SINGLES, 1)
        self.clock = Stopwatch()
        self.said: int | None = None
        self.result: Result | None = None
        self._db, self._deck = db, Deck({"stock": standard_deck()})
        self._deck.shuffle("stock", chance)
        held_back = chance.choice([cards for cards in _HELD_BACK if cards % self.at_a_time == 0])
        self.held_back = self._deck.deal("stock", "unseen", held_back)

    @property
    def seen(self) -> tuple[Card, ...]:
        return self._deck.look("seen")

    @property
    def showing(self) -> tuple[Card, ...]:
        return self.seen[-self.at_a_time :]

    @property
    def left(self) -> int:
        return len(self._deck.look("stock"))

    @property
    def count(self) -> int:
        return running_count(self.seen)

    def turn(self) -> None:
        self._deck.deal("stock", "seen", self.at_a_time)
        self.clock.start()

    def answer(self, count: int) -> None:
        """The time is scaled to a whole deck, so that runs of any length compare."""
        self.clock.stop()
        run = DrillRun(1, count == self.count, self.clock.seconds * DECK / len(self.seen))
        self.result, self.said = save_run(self._db, self.drill, run), count
