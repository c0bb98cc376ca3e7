"""Cards, decks and hand values. The names listed here are offered to other programs."""

from casino_tui.core.blackjack import totals
from casino_tui.core.cards import Card, CardError, Rank, Suit, parse_cards, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck, DeckError
from casino_tui.core.errors import CasinoError
from casino_tui.core.poker import HandType, HandValue, evaluate, showdown

__all__ = [
    "Card",
    "CardError",
    "CasinoError",
    "Chance",
    "Deck",
    "DeckError",
    "HandType",
    "HandValue",
    "Rank",
    "Suit",
    "evaluate",
    "parse_cards",
    "showdown",
    "standard_deck",
    "totals",
]
