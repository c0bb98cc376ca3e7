"""Whether the released cards could all lie somewhere: at home, or on a parent in a column.

The ranks are laid out one after another from the ace, and each card goes home unless the rank below
needs it as a parent. So little carries over from one rank to the next that every step is
remembered, and a whole table takes thirteen look-ups.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from casino_tui.games.klondike.state.packed.cardsets import RANKS, CardSet

_COLOUR = 0b11  # the bits of two twins
_NEVER = 99  # more columns than there are


class _Way(NamedTuple):
    """One way to lay out the ranks so far, told by the highest of them."""

    home: int  # a bit for each suit
    red: int  # how many cards lie in columns and need a parent
    black: int


class _Ways(dict[int, "_Ways"]):
    """Every way to lay out the ranks so far. The next rank's byte leads to the ways after it."""

    def __init__(self, ways: frozenset[_Way]) -> None:
        self.ways = ways
        self.in_columns = min((way.red + way.black for way in ways), default=_NEVER)

    def __missing__(self, rank: int) -> "_Ways":
        movable, may_stay = rank & 0x0F, rank >> 4
        self[rank] = after = _shared(
            frozenset(
                _Way(red_home | black_home << 2, red, black)
                for way in self.ways
                for red_home, red in _lay_twins(movable, may_stay, way.home, way.black)
                for black_home, black in _lay_twins(
                    movable >> 2, may_stay >> 2, way.home >> 2, way.red
                )
            )
        )
        return after


def _lay_twins(movable: int, may_stay: int, ready: int, wanted: int) -> Iterator[tuple[int, int]]:
    """Which of two twins go home and how many need a parent, if `wanted` cards must lie on them.

    The first three have a bit for each twin. One is `ready` if the card before it is home.
    """
    movable, may_stay = movable & _COLOUR, may_stay & _COLOUR
    bases, spare, released = may_stay & ~movable, may_stay & movable, movable & ~may_stay
    could_go = movable & ready
    stuck = (released & ~could_go).bit_count()  # in a column whether wanted or not
    # Any more parents are spare cards that cannot go home, and failing those, cards that could.
    called_on = max(0, wanted - stuck - bases.bit_count())
    kept_back = max(0, called_on - (spare & ~could_go).bit_count())
    for kept in range(_COLOUR + 1):
        if kept.bit_count() == kept_back and kept & could_go == kept:
            yield could_go ^ kept, stuck + called_on


_shared = cache(_Ways)
_BEFORE_THE_ACES = _shared(frozenset({_Way(home=0x0F, red=0, black=0)}))


def columns_needed(released: CardSet, bases: CardSet, spare: CardSet = 0) -> int:
    """The fewest columns for kings with which each released card has a place.

    `bases` can be built on and need no place. `spare` cards are used only where they help.
    """
    movable, may_stay = released | spare, bases | spare  # each fills half of a rank's byte
    ways = _BEFORE_THE_ACES
    for rank in (movable | may_stay << 4).to_bytes(RANKS, "little"):
        ways = ways[rank]
    return ways.in_columns
