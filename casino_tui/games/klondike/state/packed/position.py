"""A table of Klondike as a search holds it, and how releasing a card changes it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Final, NamedTuple

from casino_tui.core.cards import Card
from casino_tui.games.klondike.state.packed.cardsets import ALL, BITS, KINGS, CardSet, pack

NO_LIMIT: Final = -1


class Puzzle(NamedTuple):
    """What a search is asked about. Cards that are not named are home."""

    down: Sequence[Sequence[Card]]  # of each column, from the bottom
    up: Sequence[Sequence[Card]]
    waste: Sequence[Card]  # from the bottom
    stock: Sequence[Card]  # from the top
    draw: int
    redeals: int | None  # that remain, if there is a limit


class Position(NamedTuple):
    """All that cannot be taken back. It leaves open where the released cards lie."""

    released: CardSet
    bases: CardSet  # the lowest face-up card of each column, unless it is a king at the bottom
    talon: tuple[CardSet, ...]  # the waste and then the stock, in the order of a pass
    turned: int  # how many of those are in the waste
    redeals: int


class Board:
    """What stays the same throughout a search, and the position that it starts from."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.draw, self._columns = puzzle.draw, len(puzzle.up)
        # Each column's face-down cards and the one that lies on them.
        piles = [
            [BITS[card] for card in (*down, up[0])]
            for down, up in zip(puzzle.down, puzzle.up, strict=True)
            if up
        ]
        self.depth = {card: depth for pile in piles for depth, card in enumerate(pile)}
        self._beneath = {card: under for pile in piles for under, card in pairwise([0, *pile])}
        self._bottom_kings = sum(pile[0] for pile in piles) & KINGS

        talon = tuple(BITS[card] for card in (*puzzle.waste, *puzzle.stock))
        self.talon: CardSet = sum(talon)
        in_play = ALL ^ self.talon ^ sum(map(pack, puzzle.down))
        bases = sum(pile[-1] for pile in piles) & ~self._bottom_kings
        redeals = NO_LIMIT if puzzle.redeals is None else puzzle.redeals
        self.start = Position(in_play ^ bases, bases, talon, len(puzzle.waste), redeals)
        self.home: CardSet = in_play ^ sum(map(pack, puzzle.up))

    def room(self, bases: CardSet) -> int:
        """How many columns are empty, or hold a king at the bottom."""
        return self._columns - bases.bit_count()

    def uncover(self, released: CardSet, bases: CardSet, base: CardSet) -> tuple[CardSet, CardSet]:
        """The released cards and the bases, once this base has left its column."""
        under = self._beneath[base]
        king = under & self._bottom_kings
        return released | base | king, bases ^ base | under ^ king

    def release(self, position: Position, card: CardSet) -> Position:
        released, bases, talon, turned, redeals = position
        if card & bases:
            return Position(*self.uncover(released, bases, card), talon, turned, redeals)
        place = talon.index(card)
        redeals = reach(len(talon), turned, redeals, self.draw)[place].redeals
        return Position(released | card, bases, talon[:place] + talon[place + 1 :], place, redeals)

    def in_reach(self, position: Position) -> list[CardSet]:
        """The cards that turning can bring to the top of the waste."""
        _, _, talon, turned, redeals = position
        return [talon[place] for place in reach(len(talon), turned, redeals, self.draw)]


class Reach(NamedTuple):
    """What it takes to bring a card to the top of the waste."""

    passed: int  # cards that are turned on the way
    redeals: int  # that remain then


@cache
def reach(size: int, turned: int, redeals: int, draw: int) -> dict[int, Reach]:
    """The places of a talon that turning can reach, each in the quickest way."""

    def counts(start: int) -> list[int]:
        """The sizes that the waste goes through, up to the end of a pass."""
        return [count for count in (*range(start, size, draw), size) if count]

    this_pass = {count - 1: Reach(count - turned, redeals) for count in counts(turned)}
    if not redeals:
        return this_pass
    left = NO_LIMIT if redeals == NO_LIMIT else redeals - 1
    return {count - 1: Reach(size - turned + count, left) for count in counts(0)} | this_pass
