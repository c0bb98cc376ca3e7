"""Blackjack decisions, written as text."""

from casino_tui.core.cards import Card, Suit, parse_ranks
from casino_tui.games.blackjack.state.actions import (
    PlayDecision,
    count_cards,
    full_shoe,
    house_allows,
)
from casino_tui.games.blackjack.state.rules import BlackjackRules


def cards_of(text):
    return tuple(Card(rank, Suit.SPADES) for rank in parse_ranks(text))


def decide(hand, up, *, removed="", shoe=None, discards="", hands=1, **flags):
    rules, cards = BlackjackRules(**flags), cards_of(hand)
    seen = count_cards(cards_of(f"{hand} {up} {removed}"))
    rest = tuple(full - gone for full, gone in zip(full_shoe(rules.decks), seen, strict=True))
    return PlayDecision(
        rules=rules,
        cards=cards,
        up=cards_of(up)[0],
        allowed=house_allows(cards, rules, hands, up=cards_of(up)[0]),
        unseen=count_cards(cards_of(shoe)) if shoe else rest,
        discards=count_cards(cards_of(discards)),
        hands=hands,
    )
