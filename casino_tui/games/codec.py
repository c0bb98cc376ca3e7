"""Game values to and from JSON. msgspec does the work, once it is told about cards."""

from typing import Any, TypeVar, get_origin

import msgspec

from casino_tui.core.cards import CARDS, Card, format_cards
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.errors import CasinoError

T = TypeVar("T")


class Unreadable(CasinoError, ValueError):
    """Saved text that is not the value it should be."""


def _pack(value: object) -> object:
    match value:
        case Card():
            return value.code
        case Chance():
            return value.dump()
        case Deck():
            piles = sorted(value.piles().items())
            return [[name, number, format_cards(cards)] for (name, number), cards in piles]
    raise NotImplementedError(type(value))


def _unpack(kind: Any, data: Any) -> object:
    try:
        if kind is Card:
            return CARDS[data]
        if kind is Chance:
            return Chance.load(data)
        if get_origin(kind) is Deck:
            return Deck({(name, n): [CARDS[c] for c in cards.split()] for name, n, cards in data})
    except (KeyError, AttributeError) as error:
        raise ValueError(f"Not a {kind.__name__}: {error}") from error
    raise NotImplementedError(kind)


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
