"""Where the piles of Klondike lie, and the key that each one answers to.

The stock and the foundations are at the sides, which leaves the whole height to the columns.
"""

from typing import Final, Self

from msgspec import Struct
from textual.geometry import Offset, Region, Size

from casino_tui.core.deck import Address
from casino_tui.games.klondike.state.piles import COLUMNS, HOMES, STOCK, WASTE
from casino_tui.games.klondike.state.view import Build, CardMove, SendHome
from casino_tui.ui.paint.card import largest_that_fits
from casino_tui.ui.paint.geometry import centred, columns

PILE_KEYS: Final[dict[Address, str]] = {
    STOCK: "space",
    WASTE: "w",
    **dict(zip(COLUMNS, "1234567", strict=True)),
    **dict(zip(HOMES, "asdf", strict=True)),
}
HOME_KEY: Final = "h"
LEFT_TO_RIGHT: Final = (STOCK, WASTE, *COLUMNS, *HOMES)

_RAIL_MARGIN = 4
_MAX_COVERED = 12  # in a run from king to ace


def keys_for(move: CardMove) -> tuple[str, ...]:
    match move:
        case Build(source, column):
            return PILE_KEYS[source], PILE_KEYS[column]
        case SendHome(source):
            return PILE_KEYS[source], HOME_KEY
    return (PILE_KEYS[STOCK],)


class Layout(Struct, frozen=True):
    """It depends on the terminal alone, so no pile ever moves."""

    card: Size
    step: int  # the rows that show of a covered card, at the least
    left: Region
    middle: Region
    right: Region
    top: int  # the row of the labels; the cards start on the next

    @classmethod
    def of(cls, area: Region) -> Self:
        area = area.shrink((0, 0, 1, 0))  # the line of news
        # Across: seven columns and two rails. Down: a label and four foundations.
        across = (area.width - 2 * _RAIL_MARGIN - len(COLUMNS) - 1) // (len(COLUMNS) + 2)
        card = largest_that_fits(across, (area.height - 1) // len(HOMES))
        rail = card.width + _RAIL_MARGIN
        table = centred(area, min(area.width, 2 * rail + len(COLUMNS) * (card.width + 4)))
        left, rest = table.split_vertical(rail)
        middle, right = rest.split_vertical(-rail)
        top = area.y + (area.height > 1 + len(HOMES) * card.height)
        # Under the label, the longest column has one row for the cards that are down.
        roomy = area.bottom - top - 2 - card.height >= 2 * _MAX_COVERED
        return cls(card, 2 if roomy else 1, left, middle, right, top)

    def lanes(self) -> list[Region]:
        """The room for each column, its label included."""
        below = self.middle.shrink((self.top - self.middle.y, 0, 0, 1))
        return [centred(lane, self.card.width) for lane in columns(below, len(COLUMNS))]

    def spread(self, down: int, up: int) -> tuple[int, int]:
        """The rows that show of each card in a column, face down and face up.

        A column closes up only when it must. At last its face-down cards share one row: a 0.
        """
        room = self.middle.bottom - self.top - 1 - self.card.height
        widest = max(self.step, self.card.height // 3) if self.step > 1 else 1
        for up_step in range(widest, self.step - 1, -1):
            for down_step in range(up_step, 0, -1):
                if down * down_step + (up - 1) * up_step <= room:
                    return down_step, up_step
        return 0, self.step

    def foundations(self) -> list[Region]:
        spare = self.right.bottom - self.top - 1 - len(HOMES) * self.card.height
        pitch = self.card.height + (spare >= len(HOMES) - 1)
        x = self.right.right - 1 - self.card.width
        return [Region(x, self.top + 1 + n * pitch, *self.card) for n in range(len(HOMES))]

    def pile_near(self, at: Offset) -> Address | None:
        """Where a card that is let go here is meant to go. Any foundation stands for its own."""
        if at.x >= self.right.x:
            return HOMES[0]
        gaps = [abs(lane.center[0] - at.x) for lane in self.lanes()]
        return COLUMNS[gaps.index(min(gaps))] if at.x >= self.middle.x else None

    def stock(self) -> Region:
        return Region(centred(self.left, self.card.width).x, self.top + 1, *self.card)

    def waste(self) -> Region:
        """Room for a fan of three, under the stock's two captions, a gap and a label."""
        stock = self.stock()
        return Region(stock.x, stock.bottom + 4, stock.width, stock.height + 2 * self.step)
