"""Five cards, of which some are held and the rest replaced: the moves of both poker games."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from casino_tui.core.cards import AnyCardT

SLOTS: Final = range(5)


class Hold(Struct, frozen=True):
    """Hold the card in a slot, 0 to 4, or let it go again."""

    slot: int

    def toggled(self, held: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted({*held} ^ {self.slot}))


class Draw(Struct, frozen=True):
    """Replace the cards that are not held."""


def kept(cards: Sequence[AnyCardT], mask: int) -> tuple[AnyCardT, ...]:
    """The odds number the 32 holds by a bit for each slot."""
    return tuple([card for slot, card in enumerate(cards) if mask >> slot & 1])
