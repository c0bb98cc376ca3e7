"""Game values to and from JSON.

msgspec does the work, once it is told about cards and decks. Any other class that it does not
know, such as `Chance`, has a `dump` method and a `load` class method.
"""

from typing import Any, TypeVar, get_origin

import msgspec

from casino_tui.core.cards import ANY_CARDS, CARDS, AnyCard, Card, format_cards
from casino_tui.core.deck import Deck
from casino_tui.core.errors import CasinoError

T = TypeVar("T")


class Unreadable(CasinoError, ValueError):
    """Saved text that is not the value it should be."""


def _pack(value: Any) -> object:
    match value:
        case AnyCard():
            return value.code
        case Deck():
            piles = sorted(value.piles().items())
            return [[name, number, format_cards(cards)] for (name, number), cards in piles]
    return value.dump()


def _unpack(kind: Any, data: Any) -> object:
    try:
        if get_origin(kind) is Deck:
            return Deck({(name, n): [ANY_CARDS[c] for c in text.split()] for name, n, text in data})
        if issubclass(kind, AnyCard):
            return (CARDS if kind is Card else ANY_CARDS)[data]
        return kind.load(data)
    except (KeyError, AttributeError) as error:
        raise ValueError(f"Not a {kind.__name__}: {error}") from error


def to_data(value: object) -> Any:
    """Plain dictionaries, lists, text and numbers."""
    return msgspec.to_builtins(value, enc_hook=_pack)


def from_data(kind: type[T], data: object) -> T:
    try:
        return msgspec.convert(data, kind, dec_hook=_unpack)
    except msgspec.ValidationError as error:
        raise Unreadable(str(error)) from error


def to_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=_pack).decode()


def from_json(kind: type[T], text: str) -> T:
    try:
        return msgspec.json.decode(text, type=kind, dec_hook=_unpack)
    except msgspec.DecodeError as error:
        raise Unreadable(str(error)) from error
