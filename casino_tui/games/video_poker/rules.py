"""How a video poker machine is set up."""

from typing import ClassVar, Final

from msgspec import field

from casino_tui.games.rules import Option, Rules, one_of
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.reader import BUILT_IN, DEFAULT_TABLE, load_table

HANDS: Final = (1, 3, 5, 10)


def built_in_tables() -> list[PayTable]:
    return [load_table(name) for name in BUILT_IN]


class PokerRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option(
            "table",
            "Pay table",
            "A built-in pay table, or a TOML file of your own.",
            built_in_tables,
            parse=load_table,
            show=lambda table: table.name,
        ),
        Option("hands", "Hands", "Hands played at once from one hold.", one_of(*HANDS)),
    )

    # The whole table, not its name: a round goes on alike if a user's file changes.
    table: PayTable = field(default_factory=lambda: load_table(DEFAULT_TABLE))
    hands: int = 1

    def summary(self) -> str:
        return self.table.name + (f" · {self.hands} hands" if self.hands > 1 else "")
