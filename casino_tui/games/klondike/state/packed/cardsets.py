"""Sets of cards as whole numbers, so that one operation looks at all 52.

Each rank has a byte, the ace lowest. Its low four bits are the two red cards, then the two black.
Cards of one rank and colour are *twins*, and a card's *parents* are the twins that it builds on.
"""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from casino_tui.core.cards import CARDS, Card

CardSet: TypeAlias = int

RANKS: Final = 13
RANK: Final = 8  # a shift by this much makes each card the next of its suit

BITS: Final = {
    CARDS[rank + suit]: 1 << (RANK * height + place)
    for height, rank in enumerate("A23456789TJQK")
    for place, suit in enumerate("hdsc")
}
CARD_OF: Final = {bit: card for card, bit in BITS.items()}


def _lowest_ranks(count: int) -> CardSet:
    return int.from_bytes(b"\x0f" * count)


ALL: Final = _lowest_ranks(RANKS)
ACES, _TO_TWOS, _TO_THREES, _TO_FOURS, _TO_EIGHTS = map(_lowest_ranks, (1, 2, 3, 4, 8))
KINGS: Final = ALL ^ _lowest_ranks(RANKS - 1)

# The first of two twins stands for the pair, and multiplying by `_BOTH` brings back the second.
_RED = int.from_bytes(b"\x01" * RANKS)
_TO_BLACK = 2
_BLACK = _RED << _TO_BLACK
_PAIRS = _RED | _BLACK
_BOTH = 0b11


def pack(cards: Iterable[Card]) -> CardSet:
    return sum(map(BITS.__getitem__, cards))


def each(cards: CardSet) -> Iterator[CardSet]:
    """One card at a time, the lowest first."""
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def lowest(cards: CardSet) -> CardSet:
    return cards & -cards


def either_twin(cards: CardSet) -> CardSet:
    """These cards and their twins."""
    return ((cards | cards >> 1) & _PAIRS) * _BOTH


def both_twins(cards: CardSet) -> CardSet:
    """Those of these cards whose twin is among them too."""
    return (cards & cards >> 1 & _PAIRS) * _BOTH


def parents(cards: CardSet) -> CardSet:
    pairs = cards | cards >> 1
    black, red = (pairs & _RED) << _TO_BLACK, (pairs & _BLACK) >> _TO_BLACK
    return ((black | red) << RANK) * _BOTH


def children(cards: CardSet) -> CardSet:
    pairs = cards | cards >> 1
    black, red = (pairs & _RED) << _TO_BLACK, (pairs & _BLACK) >> _TO_BLACK
    return ((black | red) >> RANK) * _BOTH


def from_the_ace(cards: CardSet) -> CardSet:
    """Those of these cards that have every lower card of their suit among them."""
    # Each step doubles how far down the suit has been checked.
    cards &= cards << RANK | ACES
    cards &= cards << 2 * RANK | _TO_TWOS
    cards &= cards << 4 * RANK | _TO_FOURS
    return cards & (cards << 8 * RANK | _TO_EIGHTS)


def next_home(home: CardSet) -> CardSet:
    return (home << RANK | ACES) & ~home


def safe_home(home: CardSet) -> CardSet:
    """The next cards that no win needs in a column, since whatever they could hold can go home.

    The other colour must be home to two ranks below, and the card's own colour to three. Blake and
    Gent prove the rule in "The Winnability of Klondike Solitaire and Many Other Patience Games".
    """
    pairs = both_twins(home)
    other_colour = parents(pairs) << RANK | _TO_TWOS
    own_colour = pairs << 3 * RANK | _TO_THREES
    return next_home(home) & other_colour & own_colour
