"""What cards are worth at blackjack."""

from collections.abc import Iterable, Sequence

from casino_tui.core.cards import Card, Rank


def points(rank: Rank) -> int:
    """An ace counts 1 here; `totals` knows when it may count 11."""
    return 1 if rank is Rank.ACE else min(int(rank), 10)


def hard_total(cards: Sequence[Card]) -> int:
    return sum([points(card.rank) for card in cards])


def totals(cards: Iterable[Card]) -> tuple[int, ...]:
    """Every blackjack total of 21 or less, lowest first; none if the hand is bust.

    >>> from casino_tui.core import parse_cards
    >>> totals(parse_cards("Ah 6c")), totals(parse_cards("Kh Qc 2d"))
    ((7, 17), ())
    """
    hand = tuple(cards)
    hard = hard_total(hand)
    if hard > 21:
        return ()
    # Two aces at eleven are already bust, so at most one counts high.
    if hard <= 11 and any(card.rank is Rank.ACE for card in hand):
        return (hard, hard + 10)
    return (hard,)


def best_total(cards: Sequence[Card]) -> int:
    """The total that the hand stands on, which is over 21 if it is bust."""
    return max(totals(cards), default=hard_total(cards))


def is_soft(cards: Sequence[Card]) -> bool:
    return len(totals(cards)) == 2
