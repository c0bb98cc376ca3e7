"""The kinds of decision at blackjack: a cell of the chart, or insurance."""

from typing import Final

from casino_tui.coach.kinds import Kind, NamedKind
from casino_tui.games.blackjack.actions import PlayDecision
from casino_tui.games.blackjack.chart import ROWS, UPS, Cell, cell_for

INSURANCE: Final = NamedKind("insurance")


class CellKind(Kind, frozen=True):
    cell: Cell

    @property
    def key(self) -> str:
        return ":".join(map(str, self.cell))

    @property
    def words(self) -> str:
        return self.cell.label


_CELLS = (Cell(hand, total, up) for hand in ROWS for total in ROWS[hand] for up in UPS)
CELL_KINDS: Final = {kind.key: kind for kind in map(CellKind, _CELLS)}


def kind_of(decision: PlayDecision) -> Kind:
    return INSURANCE if decision.is_insurance else CellKind(cell_for(decision))
