"""What a game has to supply to be drilled."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Final, Generic, TypeVar

from casino_tui.core.cards import Card, Suit
from casino_tui.core.chance import Chance
from casino_tui.play.decisions import Decision
from casino_tui.play.table import Table

DecisionT = TypeVar("DecisionT", bound=Decision)

ANY_HAND: Final = "any"


class Subject(Generic[DecisionT]):
    """It makes up decisions for a table's rules. Every game has the topic `ANY_HAND`."""

    TOPICS: ClassVar[Mapping[str, str]]  # by name, the title of each kind of hand

    def __init__(self, table: Table[Any, Any], chance: Chance) -> None:
        self._rules, self._bets, self._chance = table.rules, table.bets, chance

    def topics(self) -> Mapping[str, str]:
        """Those that mean something under these rules."""
        return self.TOPICS

    def pose(self, topic: str) -> DecisionT:
        raise NotImplementedError

    def afresh(self, decision: DecisionT) -> DecisionT:
        """The same cards, without anything that only the table would have shown."""
        return decision

    def variations(self, decision: DecisionT) -> Iterator[DecisionT]:
        """New cards that may teach the same thing. The last differs in nothing that matters."""
        raise NotImplementedError

    def _resuited(self, cards: tuple[Card, ...]) -> list[Card]:
        """Every suit swapped for another."""
        suits, turn = list(Suit), 1 + self._chance.below(3)
        return [Card(card.rank, suits[(suits.index(card.suit) + turn) % 4]) for card in cards]
