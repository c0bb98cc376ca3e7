"""How a video poker machine is set up."""

from typing import ClassVar, Final

from msgspec import field

from casino_tui.core.cards import Rank
from casino_tui.engine.rules import Option, Rules
from casino_tui.games.video_poker.state.lines import Line, Shape
from casino_tui.games.video_poker.state.paytable import PayTable, Row

HANDS: Final = (1, 3, 5, 10)

_EACH_COIN = {
    Line(Shape.STRAIGHT_FLUSH): 50,
    Line(Shape.FOUR_OF_A_KIND): 25,
    Line(Shape.FULL_HOUSE): 9,
    Line(Shape.FLUSH): 6,
    Line(Shape.STRAIGHT): 4,
    Line(Shape.THREE_OF_A_KIND): 3,
    Line(Shape.TWO_PAIR): 2,
    Line(Shape.PAIR, {Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE}): 1,
}
FIRST_MACHINE: Final = PayTable.of(
    "Jacks or Better 9/6",
    [
        Row(Line(Shape.ROYAL_FLUSH), (250, 500, 750, 1000, 4000)),
        *(Row(line, (pay, 2 * pay, 3 * pay, 4 * pay, 5 * pay)) for line, pay in _EACH_COIN.items()),
    ],
)
TABLE_OPTION: Final = Option(
    "table",
    "Pay table",
    'A machine by name, by shorthand such as "9/6 DDB", or from a file.',
    show=lambda table: table.name,
)


class PokerRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        TABLE_OPTION,
        Option("hands", "Hands", "Hands played at once from one hold.", HANDS),
    )

    # The whole table, not its name: a round goes on alike if a user's file changes.
    table: PayTable = field(default_factory=lambda: FIRST_MACHINE)
    hands: int = 1

    def summary(self) -> str:
        return self.table.name + (f" · {self.hands} hands" if self.hands > 1 else "")
