"""Who can win which chips."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    chips: int
    contenders: tuple[int, ...]


def build_pots(stakes: Sequence[int], live: Sequence[int]) -> list[Pot]:
    """The main pot, then a side pot above each all-in. Folded players' chips stay in.

    `stakes` is by seat; the contenders keep the order of `live`.
    """
    pots = []
    floor = 0
    for level in sorted({stakes[seat] for seat in live} - {0}):
        chips = sum([min(stake, level) - floor for stake in stakes if stake > floor])
        pots.append(Pot(chips, tuple(seat for seat in live if stakes[seat] >= level)))
        floor = level
    return pots


def split(chips: int, ways: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first."""
    share, odd = divmod(chips, ways)
    return [share + (place < odd) for place in range(ways)]
