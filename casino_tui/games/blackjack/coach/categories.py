"""The categories of decision at blackjack: a cell of the chart, or insurance."""

from typing import Final

from casino_tui.coach.advice import HandCategory, NamedCategory
from casino_tui.games.blackjack.state.actions import PlayDecision
from casino_tui.games.blackjack.strategy.chart import ROWS, UPS, Cell, cell_for

INSURANCE: Final = NamedCategory("insurance")


class CellCategory(HandCategory, frozen=True):
    cell: Cell

    @property
    def key(self) -> str:
        return ":".join(map(str, self.cell))

    @property
    def words(self) -> str:
        return self.cell.label


_CELLS = (Cell(hand, total, up) for hand in ROWS for total in ROWS[hand] for up in UPS)
CELL_CATEGORIES: Final = {category.key: category for category in map(CellCategory, _CELLS)}


def category_of(decision: PlayDecision) -> HandCategory:
    return INSURANCE if decision.is_insurance else CellCategory(cell_for(decision))
