"""Thousands of shoes side by side, which keep the count and the luck of the cards they deal.

The luck of a card is a rough value of the round after it, less the mean of that value over the
cards that could have come. Its own mean is exactly 0, however rough the values. So a result less
its luck has the mean of the result, with far less noise.

Each method acts on `at`, the places of the shoes that have something to do.
"""

from dataclasses import dataclass, replace
from typing import Any, Final, Self, TypeAlias

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.count import DECK, CountSystem
from casino_tui.games.blackjack.counting.odds.playbook import ACE, TEN, Bytes
from casino_tui.games.blackjack.state.actions import full_shoe

Places: TypeAlias = Ints | slice

ALL: Final = slice(None)

_NO_CARD = 10
_ONES: Floats = np.ones(10, np.float32)


def shuffled(shuffles: int, decks: int, cuts: int, random: np.random.Generator) -> Bytes:
    """(shuffles, 2 x cuts, cards): each shuffle, cut in so many places and dealt both ways.

    Each of those is as random as the shuffle, and costs far less. A shoe that runs rich one way
    runs poor the other, which also steadies a run.
    """
    shoe = np.repeat(np.arange(10, dtype=np.uint32), full_shoe(decks))
    words = random.bit_generator.random_raw(shuffles * len(shoe) // 2).view(np.uint32)
    keys = words.reshape(shuffles, -1)  # a random number for each card, to sort them by
    keys <<= 4
    keys |= shoe  # which carries the card in its lowest bits
    keys.sort()
    cards = keys.astype(np.int8) & 15
    cut = [np.roll(cards, len(shoe) * place // cuts, axis=1) for place in range(cuts)]
    return np.stack([way for each in cut for way in (each, each[:, ::-1])], axis=1)


@dataclass
class Shoes:
    system: CountSystem
    random: np.random.Generator  # for the discards of a shoe that runs out
    cards: Bytes  # (cards, all shoes), so that those in use lie close together; dealt from the end
    tags: Floats  # (11,), the last for _NO_CARD
    # The rest are (shoes,), for the shoes that are still in play.
    numbers: Ints  # each one's place in `cards`
    left: Ints  # cards in the stock
    stock: Floats  # (shoes, 10): the same by their points
    running: Floats
    discards: Ints  # cards from earlier rounds
    hole: Ints
    ran_out: Flags
    hole_known: Flags  # as the last card unseen, once the shoe has run out
    luck: Floats  # in this round, in opening bets

    @classmethod
    def of(cls, cards: Bytes, system: CountSystem, random: np.random.Generator) -> Self:
        """cards: (shoes, cards)."""
        shoes, size = cards.shape
        return cls(
            system,
            random,
            cards.T.copy(),
            tags=np.array([*system.tags, 0], np.float32),
            numbers=np.arange(shoes),
            left=np.full(shoes, size),
            stock=np.tile(np.array(full_shoe(size // DECK), np.float32), (shoes, 1)),
            running=np.full(shoes, system.start(size // DECK), np.float32),
            discards=np.zeros(shoes, np.int64),
            hole=np.full(shoes, _NO_CARD),
            ran_out=np.zeros(shoes, np.bool_),
            hole_known=np.zeros(shoes, np.bool_),
            luck=np.zeros(shoes, np.float32),
        )

    def __len__(self) -> int:
        return len(self.left)

    def only(self, at: Ints) -> Self:
        return replace(self, **{name: getattr(self, name).take(at, axis=0) for name in _EACH})

    def joined(self, *others: Self) -> Self:
        columns = {name: [getattr(part, name) for part in (self, *others)] for name in _EACH}
        whole: dict[str, Any] = {name: np.concatenate(parts) for name, parts in columns.items()}
        return replace(self, **whole)

    def open_round(self) -> None:
        self.discards = len(self.cards) - self.left
        self.luck = np.zeros_like(self.luck)

    def counts(self, at: Places = ALL, hole_cards: int = 0) -> Ints:
        """As `CountSystem.count_at` has them. Floats divide such small numbers exactly."""
        counts, system = self.running[at], self.system
        if system.balanced:
            unseen = self.left[at] + hole_cards
            counts = np.divide(counts * DECK, np.maximum(unseen, 1), dtype=np.float32)
            if system.rounding == "round":
                counts += np.copysign(0.5, counts)
        floors = system.rounding == "floor" or not system.balanced
        return (np.floor(counts) if floors else counts).astype(np.int64)

    def draw(self, at: Places = ALL, values: Floats | None = None) -> Ints:
        """Deal a card face up. values: (at, 10), of the player's bets after each card."""
        left = self._cards_left(at)
        if values is None:
            cards = self._take(at, left)
        else:
            mean = np.divide(self._weigh(at, values), left, dtype=np.float32)
            cards = self._take(at, left)
            self.luck[at] += _pick(values, cards) - mean
        self.running[at] += self.tags.take(cards)
        return cards

    def deal_hole(self, at: Places = ALL) -> None:
        self.hole[at] = self._take(at, self._cards_left(at))
        self.hole_known[at] = False

    def peek(self, at: Ints, ups: Ints, changes: Floats) -> Flags:
        """(at,): whether the dealer has blackjack, which changes the player's bets by so much."""
        naturals: Flags = self.hole[at] == TEN - ups
        chances = (self._in_stock(at, TEN - ups) + naturals) / (self.left[at] + 1)
        self.luck[at] += (naturals - chances) * changes
        return naturals

    def weigh_hole(self, at: Ints, ups: Ints, values: Floats) -> None:
        """Count the luck of a hole card that makes no blackjack.

        For all that the player has seen, it is any unseen card but one that would.
        values: (at, 10), with 0 for such a card.
        """
        ruled_out = self._in_stock(at, TEN - ups) * ((ups == ACE) | (ups == TEN))
        value = _pick(values, self.hole[at])
        mean = (self._weigh(at, values) + value) / (self.left[at] + 1 - ruled_out)
        self.luck[at] += (value - mean) * ~self.hole_known[at]

    def show_hole(self) -> Ints:
        cards, self.hole = self.hole, np.full_like(self.hole, _NO_CARD)
        self.running += self.tags.take(cards)
        return cards

    def _cards_left(self, at: Places) -> Ints:
        if not (left := self.left[at]).all():
            self._shuffle_discards(np.arange(len(self))[at][left == 0])
            return self.left[at]
        return left

    def _take(self, at: Places, left: Ints) -> Ints:
        self.left[at] = left = left - 1
        cards: Ints = self.cards.take(left * self.cards.shape[1] + self.numbers[at]).astype(
            np.int64
        )
        rows = _row_starts(len(self)) if isinstance(at, slice) else at * 10
        self.stock.ravel()[rows + cards] -= 1
        return cards

    def _in_stock(self, at: Ints, cards: Ints) -> Floats:
        return self.stock.take(at * 10 + cards)

    def _weigh(self, at: Places, values: Floats) -> Floats:
        """(at,): the values of all the cards in the stock, added up."""
        stock = self.stock if isinstance(at, slice) else self.stock.take(at, axis=0)
        sums: Floats = (stock * values) @ _ONES
        return sums

    def _shuffle_discards(self, at: Ints) -> None:
        """They finish the round. With none, the real game voids it; here the whole shoe serves."""
        size, numbers = len(self.cards), self.numbers[at]
        discards = np.where(self.discards[at] > 0, self.discards[at], size)  # (at,)
        on_table = np.arange(size) < size - discards[:, None]  # (at, cards), as are the next two
        order = np.argsort(on_table + self.random.random(on_table.shape), axis=1)
        self.cards.T[numbers] = cards = np.take_along_axis(self.cards.T[numbers], order, axis=1)
        shoe, place = np.nonzero(np.arange(size) < discards[:, None])
        stock = np.bincount(shoe * 10 + cards[shoe, place], minlength=10 * len(at)).reshape(-1, 10)
        unseen_tags = stock @ self.tags[:10] + self.tags[self.hole[at]]
        self.stock[at], self.running[at] = stock, self.system.imbalance - unseen_tags
        self.left[at], self.discards[at] = discards, 0
        self.ran_out[at] = self.hole_known[at] = True


_EACH = ("numbers", "left", "stock", "running", "discards", "hole", "ran_out", "hole_known", "luck")


def _pick(values: Floats, cards: Ints) -> Floats:
    """(rows,): the value of each row's card, from (rows, 10)."""
    return values.take(_row_starts(len(values)) + cards)


def _row_starts(rows: int) -> Ints:
    return np.arange(0, 10 * rows, 10)
