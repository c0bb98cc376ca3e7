"""The one ranking of five-card poker hands."""

from collections.abc import Iterable, Sequence, Sized
from enum import IntEnum
from typing import Final, NamedTuple

from casino_tui.core.cards import Card, CardError, Rank, check_copies


class HandType(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


_SLOTS = (10**10, 10**8, 10**6, 10**4, 10**2, 1)


class HandValue(NamedTuple):
    """Hands compare by type, then by score.

    The score has six slots of two digits, filled from the left with the ranks that break a tie.
    """

    type: HandType
    score: int

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the score, the one that matters most first."""
        return tuple(Rank(rank) for slot in _SLOTS if (rank := self.score // slot % 100))


# Each straight by its ranks, with its top card. The ace also plays low, but nothing wraps.
STRAIGHTS: Final = {frozenset(range(top - 4, top + 1)): top for top in range(14, 5, -1)} | {
    frozenset((14, 2, 3, 4, 5)): 5
}

_BY_GROUPS = {
    (4, 1): HandType.FOUR_OF_A_KIND,
    (3, 2): HandType.FULL_HOUSE,
    (3, 1, 1): HandType.THREE_OF_A_KIND,
    (2, 2, 1): HandType.TWO_PAIR,
    (2, 1, 1, 1): HandType.PAIR,
    (1, 1, 1, 1, 1): HandType.HIGH_CARD,
}


def value_of(ranks: Sequence[int], *, suited: bool) -> HandValue:
    """The value of five ranks, which are all of one suit or not."""
    if top := STRAIGHTS.get(frozenset(ranks)):
        best = HandType.ROYAL_FLUSH if top == Rank.ACE else HandType.STRAIGHT_FLUSH
        return HandValue(best if suited else HandType.STRAIGHT, top * _SLOTS[0])
    groups = sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)
    sizes, order = zip(*groups, strict=True)
    score = sum([rank * slot for rank, slot in zip(order, _SLOTS, strict=False)])
    return HandValue(HandType.FLUSH if suited else _BY_GROUPS[sizes], score)


# Filled as hands are met, so importing costs nothing. A flush has the negative key.
_known: dict[int, HandValue] = {}


def evaluate(cards: Iterable[Card]) -> HandValue:
    """The type and score of five different cards.

    >>> from casino_tui.core import parse_cards
    >>> evaluate(parse_cards("Ah As Kd Kc Jh"))
    HandValue(type=<HandType.TWO_PAIR: 2>, score=141311000000)
    """
    try:
        a, b, c, d, e = cards
    except ValueError:
        given = f", not {len(cards)}" if isinstance(cards, Sized) else ""
        raise CardError(f"A poker hand has five cards{given}.") from None
    # Spelt out, because making a set of the cards would take half as long again.
    if (
        a is b or a is c or a is d or a is e or b is c
        or b is d or b is e or c is d or c is e or d is e
    ):  # fmt: skip
        check_copies((a, b, c, d, e))
    key = a.tally + b.tally + c.tally + d.tally + e.tally
    if a.suit is b.suit is c.suit is d.suit is e.suit:
        key = -key
    try:
        return _known[key]
    except KeyError:
        _known[key] = value_of([card.rank for card in (a, b, c, d, e)], suited=key < 0)
        return _known[key]


def showdown(hands: Iterable[Iterable[Card]]) -> list[int]:
    """The position of every winning hand, counted from 0."""
    values = [evaluate(hand) for hand in hands]
    best = max(values, default=None)
    return [place for place, value in enumerate(values) if value == best]
