"""Making up a hand for a cell of the chart, for the drills."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card, Rank, Suit, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.state.actions import PlayDecision, house_allows, shoe_without
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell, cell_of


def any_up_card(cell: Cell, chance: Chance) -> Card:
    return chance.choice([card for card in standard_deck() if points(card.rank) == cell.up])


def any_hand(cell: Cell, size: int, up: Card, chance: Chance) -> list[Card] | None:
    """One of so many cards, if the cell has any."""
    suits = [suit for suit in Suit if suit is not up.suit]  # so one deck is enough
    chance.shuffle(suits)
    hands = (list(map(Card, ranks, suits)) for ranks in combinations_with_replacement(Rank, size))
    fitting = [hand for hand in hands if cell_of(hand, up, can_split=True) == cell]
    return chance.choice(fitting) if fitting else None


def from_a_full_shoe(rules: BlackjackRules, cards: Sequence[Card], up: Card) -> PlayDecision:
    unseen = shoe_without((*cards, up), rules.decks)
    allowed = house_allows(cards, rules, up=up)
    return PlayDecision(rules=rules, cards=tuple(cards), up=up, allowed=allowed, unseen=unseen)
