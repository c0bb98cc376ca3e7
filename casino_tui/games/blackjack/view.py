"""What a blackjack player can see."""

from enum import StrEnum, auto

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.money import Money
from casino_tui.games.blackjack.actions import Counts
from casino_tui.games.blackjack.rules import BlackjackRules


class Phase(StrEnum):
    BETTING = auto()
    DEALING = auto()  # seen only in frames
    INSURANCE = auto()
    PLAYING = auto()


class Outcome(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    DEALER_BUST = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()
    VOID = auto()

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Outcome.BLACKJACK: "Blackjack!",
    Outcome.WIN: "You Win!",
    Outcome.DEALER_BUST: "Dealer Busts!",
    Outcome.PUSH: "Push!",
    Outcome.LOSE: "You Lose!",
    Outcome.BUST: "You Bust!",
    Outcome.SURRENDER: "Surrendered",
    Outcome.VOID: "Void",
}


class HandView(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    bet: Money
    active: bool
    finished: bool
    outcome: Outcome | None
    net: Money


class BlackjackView(Struct, frozen=True, kw_only=True):
    rules: BlackjackRules
    phase: Phase
    dealer: tuple[Card | None, ...]  # None is the hole card
    hands: tuple[HandView, ...]
    even_money: bool  # the insurance on offer goes by this name
    insured: Money
    insurance_net: Money | None  # known after the peek
    unseen: Counts  # the shoe and the hole card
    shuffle_due: bool
    notice: str

    @property
    def net(self) -> Money:
        return sum(hand.net for hand in self.hands) + (self.insurance_net or 0)
