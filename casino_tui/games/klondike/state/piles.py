"""The piles of Klondike, and which card may lie on which."""

from collections.abc import Sequence
from typing import Final

from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.core.deck import Address
from casino_tui.engine import game

STOCK: Final[Address] = (game.STOCK, 0)
WASTE: Final[Address] = ("waste", 0)
COLUMNS: Final = tuple(("column", n) for n in range(7))  # the cards that are face up
DOWN: Final = {column: ("down", column[1]) for column in COLUMNS}
FOUNDATIONS: Final = {
    suit: ("foundation", n)
    for n, suit in enumerate((Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS))
}
HOMES: Final = tuple(FOUNDATIONS.values())
FACE_UP: Final = (WASTE, *COLUMNS, *HOMES)


def height(card: Card) -> int:
    """The ace is low here: 1, up to 13 for the king."""
    return 1 if card.rank is Rank.ACE else int(card.rank)


def builds_on(card: Card, column: Sequence[Card]) -> bool:
    if not column:
        return card.rank is Rank.KING
    top = column[-1]
    return height(card) == height(top) - 1 and card.suit.is_red != top.suit.is_red


def loose(pile: Address, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards of a face-up pile that can be picked up."""
    return cards if pile in COLUMNS else cards[-1:]


def part_for(run: tuple[Card, ...], column: Sequence[Card]) -> tuple[Card, ...]:
    """The end of a run that fits on a column. No rank is twice in a run, so at most one does."""
    return next((run[place:] for place, card in enumerate(run) if builds_on(card, column)), ())


def pile_name(pile: Address) -> str:
    return f"column {pile[1] + 1}" if pile in COLUMNS else f"the {pile[0]}"


def card_name(card: Card) -> str:
    return f"the {card.rank.singular} of {card.suit.name.lower()}"
