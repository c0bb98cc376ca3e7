"""What a blackjack player may do with a hand, and the decision that this poses."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.blackjack import best_total, is_soft, points
from casino_tui.core.cards import CARDS, Card, Rank
from casino_tui.core.money import CREDIT, Money
from casino_tui.games.blackjack.state.rules import BlackjackRules


class Action(StrEnum):
    STAND = auto()
    HIT = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()
    PLAY_ON = auto()  # turn down an early surrender

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.capitalize())


_LABELS = {Action.STAND: "Stay", Action.DECLINE: "No insurance", Action.PLAY_ON: "Play on"}

PLAYS = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
ANSWERS = (Action.INSURE, Action.DECLINE)
SURRENDER_ANSWERS = (Action.SURRENDER, Action.PLAY_ON)

# Plays that differ in value by less are equal, and the one that draws or stakes less is taken.
TIE = 1e-12

# Ten counts of cards: the aces, the twos, and so on to the tens with the pictures.
Counts: TypeAlias = tuple[int, ...]

_PLACE = {card: points(card.rank) - 1 for card in CARDS.values()}


def count_cards(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[_PLACE[card]] += 1
    return tuple(counts)


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def shoe_without(cards: Iterable[Card], decks: int) -> Counts:
    return tuple(full - out for full, out in zip(full_shoe(decks), count_cards(cards), strict=True))


class PlayDecision(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One choice at the blackjack table, with all that the player knows and nothing more."""

    rules: BlackjackRules
    cards: tuple[Card, ...]
    up: Card
    allowed: tuple[Action, ...]  # legal and affordable
    unseen: Counts  # the shoe and the hole card
    discards: Counts = (0,) * 10  # they finish the round if the shoe runs out
    hands: int = 1  # how many the seat has; more than one means that this hand was split
    stake: Money = CREDIT
    method: str = ""  # how the player counts, as the coach writes it; the table leaves it empty

    @property
    def is_as_dealt(self) -> bool:
        return len(self.cards) == 2 and self.hands == 1

    @property
    def is_natural(self) -> bool:
        return self.hands == 1 and is_natural(self.cards)

    @property
    def is_insurance(self) -> bool:
        return Action.DECLINE in self.allowed

    @property
    def natural_possible(self) -> bool:
        """Whether the dealer shows an ace or a ten, and has yet to look for a blackjack."""
        up = points(self.up.rank)
        early = Action.SURRENDER in self.allowed and self.rules.surrenders_early(up)
        return up in (1, 10) and (early or self.is_insurance or not self.rules.peeks)

    @property
    def is_even_money(self) -> bool:
        """Insurance goes by this name for a natural that pays 3:2."""
        return self.is_insurance and self.is_natural and self.rules.offers_even_money


def insurance_on(bet: Money) -> Money:
    return bet // 2


def is_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and points(cards[0].rank) == points(cards[1].rank)


def is_natural(cards: Sequence[Card]) -> bool:
    """An ace and a ten. After a split they are a plain 21, which is for the caller to know."""
    return len(cards) == 2 and best_total(cards) == 21


def house_refusal(
    action: Action,
    cards: Sequence[Card],
    rules: BlackjackRules,
    hands: int = 1,
    *,
    up: Card,
) -> str | None:
    """Why the rules forbid a play, money aside, at a seat that has this many hands."""
    split_ace = hands > 1 and cards[0].rank is Rank.ACE
    match action:
        case Action.HIT | Action.DOUBLE if split_ace and not rules.hit_split_aces:
            return "A split ace gets only one card."
        case Action.DOUBLE if len(cards) > 2:
            return "You can only double on your first two cards."
        case Action.DOUBLE if hands > 1 and not rules.das:
            return "This table does not allow doubling after a split."
        case Action.DOUBLE if not rules.doubles_on(best_total(cards), soft=is_soft(cards)):
            return f"This table allows doubling only on hard {rules.double}."
        case Action.SPLIT if not is_pair(cards):
            return "You can only split two cards of equal value."
        case Action.SPLIT if rules.max_hands == 1:
            return "This table does not allow splitting."
        case Action.SPLIT if hands >= rules.max_hands:
            return f"This table allows {rules.max_hands} hands a seat."
        case Action.SPLIT if split_ace and not rules.resplit_aces:
            return "This table does not allow splitting aces again."
        case Action.SURRENDER if rules.surrender == "none":
            return "This table does not offer surrender."
        case Action.SURRENDER if not rules.surrenders_against(points(up.rank)):
            return "This table does not offer surrender against an ace."
        case Action.SURRENDER if len(cards) > 2 or hands > 1:
            return "You can only surrender as your first move."
    return None


def house_allows(
    cards: Sequence[Card], rules: BlackjackRules, hands: int = 1, *, up: Card
) -> tuple[Action, ...]:
    return tuple(play for play in PLAYS if not house_refusal(play, cards, rules, hands, up=up))
