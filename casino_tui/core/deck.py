"""A deck owns every card of a game. Cards only ever move, so none can vanish or double."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar

from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError, quote

CardT = TypeVar("CardT")

Address: TypeAlias = tuple[str, int]
Pile: TypeAlias = str | Address
PileT = TypeVar("PileT", bound=Pile)


class DeckError(CasinoError, ValueError):
    """A move of cards that cannot be done. Nothing has changed."""


def _address(pile: Pile) -> Address:
    if isinstance(pile, str):
        return (pile, 0)
    try:
        hash(pile)
    except TypeError:
        raise DeckError(f"A pile is a name or a (name, number) tuple, not {quote(pile)}.") from None
    return pile


def _name(pile: Pile) -> str:
    return "{} {}".format(*_address(pile))


class Deck(Generic[CardT]):
    """Piles of any kind of card, each listed from the bottom up.

    A pile is `"hand"`, which is short for `("hand", 0)`, or `("hand", 2)`. It is empty until
    cards are put on it.
    """

    __slots__ = ("_piles",)

    def __init__(self, piles: Mapping[PileT, Iterable[CardT]]) -> None:
        self._piles: dict[Address, tuple[CardT, ...]] = {}
        for pile, cards in piles.items():
            self._put(tuple(cards), pile)

    def look(self, pile: Pile) -> tuple[CardT, ...]:
        """The cards of a pile, the top one last."""
        return self._piles.get(_address(pile), ())

    def piles(self) -> dict[Address, tuple[CardT, ...]]:
        """Every pile that has cards. `Deck(deck.piles())` is a copy of the deck."""
        return {address: cards for address, cards in self._piles.items() if cards}

    def shuffle(self, pile: Pile, chance: Chance | None = None) -> None:
        cards = list(self.look(pile))
        (chance or Chance()).shuffle(cards)
        self._piles[_address(pile)] = tuple(cards)

    def deal(self, source: Pile, target: Pile, count: int = 1) -> tuple[CardT, ...]:
        """Deal from the top, one card at a time. Returns the cards in the order dealt."""
        address = _address(target)  # a bad one must be refused before any card is lifted
        return self._put(self._lift(source, count)[::-1], address)

    def slide(self, source: Pile, target: Pile, count: int | None = None) -> tuple[CardT, ...]:
        """Move the top cards, or the whole pile, as a packet that keeps its order."""
        count = len(self.look(source)) if count is None else count
        address = _address(target)
        return self._put(self._lift(source, count), address)

    def transfer(self, card: CardT, source: Pile, target: Pile) -> None:
        """Move one chosen card to the top of the target; of equal cards, the lowest."""
        cards, address = self.look(source), _address(target)
        if card not in cards:
            raise DeckError(f"There is no {card} in {_name(source)}.")
        place = cards.index(card)
        self._piles[_address(source)] = cards[:place] + cards[place + 1 :]
        self._put((cards[place],), address)

    def stack(self, pile: Pile, cards: Sequence[CardT]) -> None:
        """Bring these cards of a pile to its top, to be dealt in the order given."""
        rest = list(self.look(pile))
        chosen = []
        for card in cards:
            if card not in rest:
                raise DeckError(f"There is no spare {card} in {_name(pile)}.")
            chosen.append(rest.pop(rest.index(card)))
        self._piles[_address(pile)] = (*rest, *reversed(chosen))

    def _lift(self, pile: Pile, count: int) -> tuple[CardT, ...]:
        cards = self.look(pile)
        if not 0 <= count <= len(cards):
            raise DeckError(f"Cannot take {count} from {_name(pile)}, which has {len(cards)}.")
        cut = len(cards) - count
        self._piles[_address(pile)] = cards[:cut]
        return cards[cut:]

    def _put(self, cards: tuple[CardT, ...], pile: Pile) -> tuple[CardT, ...]:
        self._piles[_address(pile)] = self.look(pile) + cards
        return cards
