"""What a Klondike player can see and do."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.cards import Card, standard_deck
from casino_tui.core.deck import Address
from casino_tui.core.money import Money
from casino_tui.games.klondike.state.packed.position import Puzzle
from casino_tui.games.klondike.state.packed.tableau import is_dead_end
from casino_tui.games.klondike.state.piles import (
    COLUMNS,
    FOUNDATIONS,
    HOMES,
    STOCK,
    WASTE,
    height,
    loose,
    part_for,
)
from casino_tui.games.klondike.state.rules import KlondikeRules


class Build(Struct, frozen=True):
    """Put a card on a column, or as much of a run as fits there."""

    source: Address
    column: Address


class SendHome(Struct, frozen=True):
    """Put the top card of a pile on its foundation."""

    source: Address


class Turn(Struct, frozen=True):
    """Turn cards from the stock, or the waste over if the stock is empty."""


class Undo(Struct, frozen=True):
    moves: int = 1


class GiveUp(Struct, frozen=True):
    """End the deal. At a dead end, it is recorded as that."""


class Replay(Struct, frozen=True):
    """Lay out the last deal again, to be played without stakes."""


class DealOfTheDay(Struct, frozen=True):
    """Lay out the winnable deal that everyone gets on this day, to be played without stakes."""

    day: date
    pack: tuple[Card, ...]  # top card first


CardMove: TypeAlias = Build | SendHome | Turn
KlondikeMove: TypeAlias = CardMove | Undo | GiveUp | Replay | DealOfTheDay


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    WON = auto()
    GIVEN_UP = auto()
    NO_MOVES_LEFT = auto()

    @property
    def is_lost(self) -> bool:
        return self in (Phase.GIVEN_UP, Phase.NO_MOVES_LEFT)


class KlondikeView(Struct, frozen=True, kw_only=True, dict=True):
    rules: KlondikeRules  # those in force: a replay and the deal of the day are never for stakes
    phase: Phase
    up: Mapping[Address, tuple[Card, ...]]  # the whole waste too: each card of it has been shown
    down: Mapping[Address, int]  # how many are face down, in the stock and under each column
    pass_number: int
    seen_stock: tuple[Card, ...] = ()  # top card first, once the player has been through it
    moves: int = 0
    is_replay: bool = False
    day: date | None = None  # of a deal of the day
    can_replay: bool = False

    @property
    def cards_home(self) -> int:
        return sum(len(self.up[home]) for home in HOMES)

    @property
    def earned(self) -> Money:
        return self.cards_home * self.rules.card_pay

    @property
    def net(self) -> Money:
        return 0 if self.phase is Phase.READY else self.earned - self.rules.price

    @property
    def may_redeal(self) -> bool:
        return self.pass_number != self.rules.passes

    @property
    def knows_stock(self) -> bool:
        return len(self.seen_stock) == self.down[STOCK]

    @cached_property
    def is_dead_end(self) -> bool:
        """Judged from the cards that the player has seen, so it gives nothing away."""
        if self.phase is not Phase.PLAYING or not self.knows_stock or self.cards_home == 52:
            return False
        seen = {*chain(self.seen_stock, *self.up.values())}
        unseen = (card for card in standard_deck() if card not in seen)
        any_order = [tuple(islice(unseen, self.down[column])) for column in COLUMNS]
        return is_dead_end(self.puzzle(any_order, self.seen_stock))

    def puzzle(self, down: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Puzzle:
        """This table for a search, given the cards that are face down."""
        up, passes = [self.up[column] for column in COLUMNS], self.rules.passes
        redeals = None if passes is None else passes - self.pass_number
        return Puzzle(down, up, self.up[WASTE], stock, self.rules.draw, redeals)

    def loose(self, pile: Address) -> tuple[Card, ...]:
        return loose(pile, self.up[pile])

    def carried(self, move: Build | SendHome) -> tuple[Card, ...]:
        """The cards that a move would carry; none if nothing fits."""
        if isinstance(move, SendHome):
            return tuple(filter(self.goes_home, self.up[move.source][-1:]))
        return part_for(self.loose(move.source), self.up[move.column])

    def target(self, move: Build | SendHome) -> Address:
        if isinstance(move, SendHome):
            return FOUNDATIONS[self.up[move.source][-1].suit]
        return move.column

    def is_home(self, card: Card) -> bool:
        return card in self.up[FOUNDATIONS[card.suit]]

    def goes_home(self, card: Card) -> bool:
        return height(card) == len(self.up[FOUNDATIONS[card.suit]]) + 1

    def is_spare(self, card: Card) -> bool:
        """Whether all that could be built on this card is home, so that no column can need it."""
        return height(card) <= 2 or all(
            len(self.up[home]) >= height(card) - (2 if suit.is_red == card.suit.is_red else 1)
            for suit, home in FOUNDATIONS.items()
        )
