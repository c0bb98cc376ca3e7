"""Blackjack hands as people type them: "T 6", "10-6", "Ah, 7c", "ace six" or "pair of 8s"."""

import re

from casino_tui.core.cards import Card, CardError, Rank, Suit, parse_ranks

_LETTERS = {name: rank.letter for rank in Rank for name in (rank.singular, rank.plural)}
_NAME = re.compile(rf"\b({'|'.join(_LETTERS)})\b( of (club|diamond|heart|spade)s\b)?")
_JOINS = re.compile(r"[-–—/+&]|\band\b")
_PAIR = re.compile(r"(?:a )?pair (?:of )?(\w+?)(?:['’]?s)?")
_TOTAL = re.compile(r"(hard|soft|h|s) ?\d+|1[1-9]|2[01]")


def read_cards(text: str) -> tuple[Card, ...]:
    """Suits may be given, but they do not matter here: every card comes back as a spade."""
    return tuple(Card(rank, Suit.SPADES) for rank in parse_ranks(_in_letters(text)))


def read_hand(text: str) -> tuple[Card, ...]:
    plain = _in_letters(text)
    if _TOTAL.fullmatch(plain):
        raise CardError(f'The odds depend on the cards: give those, as in "T 6", not {plain}.')
    if pair := _PAIR.fullmatch(plain):
        return 2 * read_cards(pair[1])
    return read_cards(text)


def _in_letters(text: str) -> str:
    spaced = " ".join(_JOINS.sub(" ", text.lower()).split())
    return _NAME.sub(lambda name: _LETTERS[name[1]], spaced)
