"""What a game has to supply to be drilled."""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from casino_tui.coach.course import Course
from casino_tui.core.cards import Card, Suit
from casino_tui.core.chance import Chance
from casino_tui.games.events import Decision
from casino_tui.games.game import RulesT
from casino_tui.store.grades import KindTotal

DecisionT = TypeVar("DecisionT", bound=Decision)


class Questions(Generic[RulesT, DecisionT]):
    """It makes up the decisions of one drill, on the coach's worker."""

    def __init__(
        self, course: Course[RulesT], chance: Chance, accuracy: Mapping[str, KindTotal]
    ) -> None:
        self.course, self.chance = course, chance
        self.accuracy = accuracy  # the player's, by the key of the kind, as the drill began

    def pose(self, topic: str) -> DecisionT:
        raise NotImplementedError

    def frequency(self, decision: DecisionT) -> float:
        """How much more often it comes up in play than `pose` deals it, on any scale."""
        return 1

    def afresh(self, decision: DecisionT) -> DecisionT:
        """A decision from the table, without anything that a drill would not show."""
        return decision

    def variations(self, decision: DecisionT) -> Iterator[DecisionT]:
        """New cards that may teach the same thing. The last differs in nothing that matters."""
        raise NotImplementedError

    def resuited(self, cards: tuple[Card, ...]) -> list[Card]:
        """Every suit swapped for another."""
        suits, turn = list(Suit), 1 + self.chance.below(3)
        return [Card(card.rank, suits[(suits.index(card.suit) + turn) % 4]) for card in cards]
