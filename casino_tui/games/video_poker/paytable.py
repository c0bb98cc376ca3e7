"""What a machine pays."""

from collections.abc import Collection, Sequence
from typing import Final

from msgspec import Struct

from casino_tui.core.cards import Card, Rank
from casino_tui.games.video_poker.lines import Line, lines_of

COINS: Final = range(1, 6)


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    line: Line
    pays: tuple[int, int, int, int, int]  # the whole pay in credits, at one to five coins


class PayTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rows: tuple[Row, ...]  # in the order of `Line`
    deuces_wild: bool = False

    def best_row(self, lines: Collection[Line], coins: int) -> Row | None:
        """The row that pays most among these lines, if any of them pays."""
        made = [row for row in self.rows if row.line in lines and row.pays[coins - 1]]
        return max(made, key=lambda row: row.pays[coins - 1], default=None)

    def row_for(self, cards: Sequence[Card], coins: int) -> Row | None:
        return self.best_row(lines_of(cards, deuces_wild=self.deuces_wild), coins)

    def wild_slots(self, cards: Sequence[Card | None]) -> list[int]:
        deuces = [slot for slot, card in enumerate(cards) if card and card.rank is Rank.TWO]
        return deuces if self.deuces_wild else []
