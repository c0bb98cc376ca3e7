"""What a Klondike player can see and do."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.deck import Address
from casino_tui.core.money import Money
from casino_tui.games.klondike.state.piles import FOUNDATIONS, HOMES, height, loose, part_for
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
    pass


class GiveUp(Struct, frozen=True):
    pass


class Replay(Struct, frozen=True):
    """Lay out the last deal again, to be played without stakes."""


KlondikeMove: TypeAlias = Build | SendHome | Turn | Undo | GiveUp | Replay


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    WON = auto()
    GIVEN_UP = auto()


class KlondikeView(Struct, frozen=True, kw_only=True):
    rules: KlondikeRules
    phase: Phase
    up: Mapping[Address, tuple[Card, ...]]  # the whole waste too: each card of it has been shown
    down: Mapping[Address, int]  # how many are face down, in the stock and under each column
    pass_number: int
    is_replay: bool = False  # then `rules` are the relaxed ones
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
