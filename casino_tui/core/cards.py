"""The 52 playing cards and the joker, and how people write them."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Final, NoReturn, TypeVar, final

from casino_tui.core.errors import CasinoError, quote


class CardError(CasinoError, ValueError):
    """Cards that cannot be read, or that cannot be together."""


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]

    @property
    def index(self) -> str:
        """What is printed in the corner of the card."""
        return "10" if self is Rank.TEN else self.letter

    @property
    def singular(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return "sixes" if self is Rank.SIX else f"{self.singular}s"


class Suit(StrEnum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["cdhs".index(self)]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class AnyCard:
    """A `Card` or the joker, which has no rank and no suit.

    Each is one unchangeable object, so comparing and hashing cards costs nothing.
    """

    __slots__ = ("code", "rank", "suit")

    rank: Rank | None
    suit: Suit | None
    code: str

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> str | tuple[object, ...]:
        return "JOKER"

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"<{self.code}>"


@final
class Card(AnyCard):
    """One of the 52."""

    __slots__ = ("tally",)

    rank: Rank
    suit: Suit
    tally: int  # summed over a hand, it counts each rank in a digit of its own, in base 5

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        return CARDS[Rank(rank).letter + Suit(suit)]

    def __reduce__(self) -> tuple[type["Card"], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)


AnyCardT = TypeVar("AnyCardT", bound=AnyCard)


def _make(kind: type[AnyCardT], **face: object) -> AnyCardT:
    card = object.__new__(kind)
    for name, value in face.items():
        object.__setattr__(card, name, value)
    return card


# Seeded deals start from this order, so it must never change.
CARDS: Final = {
    code: _make(Card, rank=rank, suit=suit, code=code, tally=5 ** (rank - 2))
    for suit in Suit
    for rank in Rank
    for code in [rank.letter + suit]
}
JOKER: Final = _make(AnyCard, rank=None, suit=None, code="Jk")
ANY_CARDS: Final[dict[str, AnyCard]] = {**CARDS, JOKER.code: JOKER}


def standard_deck() -> list[Card]:
    """The 52 cards: clubs, diamonds, hearts and spades, each from two to ace."""
    return list(CARDS.values())


_RANKS = {name: rank for rank in Rank for name in (rank.letter, rank.index)}
_SUITS = {
    mark: suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for mark in (suit.upper(), suit.symbol, outline)
}
_CARD = re.compile(f"(10|[2-9TJQKA])([{''.join(_SUITS)}]?)", re.IGNORECASE | re.ASCII)
_JOKER = re.compile("joker|jkr?|\N{PLAYING CARD BLACK JOKER}", re.IGNORECASE)
# Phones follow a suit with an invisible mark that asks for its emoji or its text form.
_GAPS = re.compile(r"[\s,;\ufe0e\ufe0f]+")


def _read(text: str, *, need_suit: bool) -> Iterable[tuple[Rank, Suit | None]]:
    for word in _GAPS.split(text):
        start = 0
        while start < len(word):
            match = _CARD.match(word, start)
            if match is None or (need_suit and not match[2]):
                culprit = word if len(word) <= 3 else word[start:]
                raise CardError(f"Unknown card {quote(culprit)}: write cards like Ah, 10c or K♠.")
            yield _RANKS[match[1].upper()], _SUITS.get(match[2].upper())
            start = match.end()


def parse_cards(text: str, decks: int = 1) -> list[Card]:
    """Read cards as people type them. Each may appear once for every deck.

    >>> parse_cards("AH, 10c k♠2d")
    [<Ah>, <Tc>, <Ks>, <2d>]
    """
    cards = [Card(rank, suit) for rank, suit in _read(text, need_suit=True) if suit]
    check_copies(cards, decks)
    return cards


def parse_any_cards(text: str, *, decks: int = 1) -> list[AnyCard]:
    """Read cards among which there may be a joker.

    >>> parse_any_cards("Ah JK 10c")
    [<Ah>, <Jk>, <Tc>]
    """
    first, *after_jokers = (parse_cards(part, decks=decks) for part in _JOKER.split(text))
    cards = [*first, *(card for part in after_jokers for card in (JOKER, *part))]
    check_copies(cards, decks)
    return cards


def parse_ranks(text: str) -> list[Rank]:
    """Read cards whose suits do not matter and may be left out.

    >>> [rank.letter for rank in parse_ranks("10 6h a")]
    ['T', '6', 'A']
    """
    return [rank for rank, _ in _read(text, need_suit=False)]


def check_copies(cards: Iterable[AnyCard], decks: int = 1) -> None:
    """Refuse more copies of a card than this many decks hold."""
    for card, copies in Counter(cards).items():
        if copies > decks:
            limit = "a deck has only one" if decks == 1 else f"{decks} decks have only {decks}"
            raise CardError(f"Repeated card {card}: it is given {copies} times, and {limit}.")


def format_cards(cards: Iterable[AnyCard]) -> str:
    return " ".join([card.code for card in cards])
