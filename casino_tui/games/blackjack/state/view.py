"""What a blackjack player can see."""

from enum import StrEnum, auto

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.money import Money
from casino_tui.games.blackjack.state.actions import Counts, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules


class Phase(StrEnum):
    BETTING = auto()
    DEALING = auto()  # seen only in frames
    SURRENDER = auto()  # early, before insurance and the peek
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
    RETURNED = auto()  # a split's stake, where a blackjack takes original bets only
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
    Outcome.RETURNED: "Bet Returned",
    Outcome.VOID: "Void",
}


class HandView(Struct, frozen=True, kw_only=True):
    seat: int
    cards: tuple[Card, ...]
    bet: Money  # with its double
    doubled: bool
    insurance: Money
    active: bool
    finished: bool
    outcome: Outcome | None
    net: Money  # won or lost by the bet, once it has an outcome

    @property
    def opening_bet(self) -> Money:
        return self.bet // 2 if self.doubled else self.bet


class BlackjackView(Struct, frozen=True, kw_only=True):
    rules: BlackjackRules
    phase: Phase
    dealer: tuple[Card | None, ...]  # None is the hole card
    hands: tuple[HandView, ...]  # the player's
    others: tuple[HandView, ...]  # the other players'
    even_money: bool  # the insurance on offer goes by this name
    insured: Money
    insurance_net: Money | None  # once it is known whether the dealer has blackjack
    unseen: Counts  # the shoe and the hole card
    in_shoe: int  # cards
    in_tray: int  # cards of the earlier rounds
    behind_cut: int  # with no more cards than this in the shoe, the cut card is out
    shuffle_due: bool
    notice: str

    @property
    def next_shoe(self) -> Counts:
        """The unseen cards, or a whole shoe where the next round begins with a shuffle."""
        shuffles = self.phase is Phase.BETTING and self.shuffle_due
        return full_shoe(self.rules.decks) if shuffles else self.unseen

    @property
    def is_watched(self) -> bool:
        """Whether the player sat out the round on the table."""
        return bool(self.others) and not self.hands

    @property
    def net(self) -> Money:
        return sum(hand.net for hand in self.hands) + (self.insurance_net or 0)
