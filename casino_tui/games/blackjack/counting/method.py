"""How one player counts: their system, and the indices that they are learning."""

from functools import lru_cache
from typing import cast

from msgspec import Struct

from casino_tui.games.blackjack.counting.count import HI_LO, Count, CountSystem, Rounding
from casino_tui.games.blackjack.counting.index_file import from_csv, to_csv
from casino_tui.games.blackjack.counting.index_sets import BEST, NAMED_SETS, IndexSet
from casino_tui.games.blackjack.state.actions import Counts


class Method(Struct, frozen=True):
    """Its text is saved with each decision and drill, and holds all of a player's own indices."""

    system: CountSystem = HI_LO
    indices: IndexSet = BEST

    @staticmethod
    @lru_cache(maxsize=32)
    def parse(text: str) -> "Method":
        if not text:
            return Method()
        name, rounding, indices = text.split(" ", 2)
        system = CountSystem.parse(name, cast(Rounding, rounding))
        return Method(system, NAMED_SETS.get(indices) or from_csv(indices))

    def count(self, unseen: Counts) -> Count:
        return Count.of(unseen, self.system)

    def __str__(self) -> str:
        """Empty for the usual one, which is all that older saves knew."""
        return _text(self)


@lru_cache(maxsize=32)
def _text(method: Method) -> str:
    system, indices = method.system, method.indices
    written = indices.name if indices.name in NAMED_SETS else to_csv(indices)
    return "" if method == Method() else f"{system.name} {system.rounding} {written}"
