"""How a video poker machine is set up."""

from typing import ClassVar, Final

from msgspec import field

from casino_tui.games.rules import Option, Rules, one_of
from casino_tui.games.shorthand import RuleValues
from casino_tui.games.video_poker import own
from casino_tui.games.video_poker.built_in import DEFAULT_TABLE
from casino_tui.games.video_poker.machines import all_machines, load_table
from casino_tui.games.video_poker.paytable import PayTable

HANDS: Final = (1, 3, 5, 10)


def _known_tables() -> list[PayTable]:
    return [machine.table for machine in all_machines()]


def machine_names() -> list[str]:
    return [machine.name for machine in all_machines()]


class PokerRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option(
            "table",
            "Pay table",
            'A machine by name, by shorthand such as "9/6 DDB", or from a file.',
            _known_tables,
            parse=load_table,
            show=lambda table: table.name,
            names=machine_names,
        ),
        Option("hands", "Hands", "Hands played at once from one hold.", one_of(*HANDS)),
    )

    # The whole table, not its name: a round goes on alike if a user's file changes.
    table: PayTable = field(default_factory=lambda: load_table(DEFAULT_TABLE))
    hands: int = 1

    def from_files(self) -> RuleValues:
        return {"table": table} if (table := own.latest(self.table)) else {}

    def summary(self) -> str:
        return self.table.name + (f" · {self.hands} hands" if self.hands > 1 else "")
