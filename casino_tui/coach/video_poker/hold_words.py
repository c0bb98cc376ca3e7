"""A video poker hold, as a player says it.

A phrase names no rank or suit, because it is also the kind of hold under which mistakes are
counted and drills are scheduled.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from casino_tui.core.cards import JOKER, AnyCard, Card, Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.games.holding import kept
from casino_tui.games.video_poker.lines import Shape
from casino_tui.games.video_poker.paytable import PayTable

_ODD: Final = "odd cards"
_ROYAL: Final = frozenset(rank for rank in Rank if rank >= Rank.TEN)
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five")

# The hands that take all five cards, best first.
_PAT: Final = {
    Shape.ROYAL_FLUSH: "the royal flush",
    Shape.WILD_ROYAL_FLUSH: "the wild royal",
    Shape.FIVE_OF_A_KIND: "five of a kind",
    Shape.STRAIGHT_FLUSH: "the pat straight flush",
    Shape.FOUR_OF_A_KIND: "four of a kind and a kicker",
    Shape.FULL_HOUSE: "the pat full house",
    Shape.FLUSH: "the pat flush",
    Shape.STRAIGHT: "the pat straight",
}

# By the sizes of the groups of equal rank, with any wild cards in the largest.
_GROUPS: Final[dict[tuple[int, ...], str]] = {
    (4,): "four of a kind",
    (3,): "three of a kind",
    (3, 1): "three of a kind and a kicker",
    (3, 1, 1): "three of a kind and two kickers",
    (2, 2): "two pair",
    (2, 2, 1): "two pair and a kicker",
    (2, 1): "the pair and a kicker",
    (2, 1, 1): "the pair and two kickers",
}


def describe_hold(table: PayTable, cards: Sequence[AnyCard], mask: int) -> str:
    """The words for keeping the cards whose bits are set, to follow "Hold" or "not"."""
    held = kept(cards, mask)
    naturals = [card for card in held if isinstance(card, Card) and not table.is_wild(card)]
    wilds = len(held) - len(naturals)
    if not held:
        return "nothing"
    if not naturals:
        return _wilds(held, wilds)
    if wilds == 4:
        return f"{_wilds(held, wilds)} and a kicker"
    if len(held) == 5:
        shapes = table.shapes_of(held)
        pat = next((words for shape, words in _PAT.items() if shape in shapes), None)
        return pat or _groups(table, naturals, wilds) or "all five cards"
    # A discard never comes back, so no straight flush can need it, unless a wild may stand in.
    thrown = () if table.deuces_wild or table.joker else kept(cards, ~mask)
    gone = {card.rank for card in thrown if card.rank and card.suit is naturals[0].suit}
    return (
        _groups(table, naturals, wilds)
        or _draw(naturals, wilds, gone, deuces_wild=table.deuces_wild)
        or (wilds and f"{_wilds(held, wilds)} and {'a kicker' if len(naturals) == 1 else _ODD}")
        or _loose_cards(table, naturals, gone)
    )


def _groups(table: PayTable, naturals: Sequence[Card], wilds: int) -> str | None:
    largest, *others = sorted(Counter(card.rank for card in naturals).values(), reverse=True)
    if largest == 1:
        return None
    if len(naturals) + wilds > 2:
        return _GROUPS.get((largest + wilds, *others))
    if not table.paying_pairs:
        return "the pair"
    return "the high pair" if naturals[0].rank in table.paying_pairs else "the low pair"


def _draw(
    naturals: Sequence[Card], wilds: int, gone: set[Rank], *, deuces_wild: bool
) -> str | None:
    """Cards of different ranks on their way to a straight, a flush or both."""
    size = len(naturals) + wilds
    if len(naturals) < 2 or size < 3:
        return None
    ranks = {card.rank for card in naturals}
    straights = [straight for straight in STRAIGHTS if ranks <= straight]
    count = _NUMBERS[size]
    if _suited(naturals):
        if ranks <= _ROYAL and not gone & _ROYAL:
            return f"{count} to a wild royal" if wilds else f"{count} to a royal"
        alive = any(not gone & straight for straight in straights)
        return f"{count} to a straight flush" if alive else f"{count} to a flush"
    if size == 4 and straights and wilds:
        return "four to a straight"
    if size == 4 and straights:
        outs = {rank for straight in straights for rank in straight - ranks}
        if deuces_wild:
            outs.discard(Rank.TWO)  # a deuce fills any straight
        return "four to an open straight" if len(outs) > 1 else "four to an inside straight"
    if straights and (deuces_wild or min(ranks) < Rank.JACK):
        return "three to a straight"
    return None


def _loose_cards(table: PayTable, naturals: Sequence[Card], gone: set[Rank]) -> str:
    size = len(naturals)
    lowest = min(card.rank for card in naturals)
    high = all(card.rank in table.paying_pairs for card in naturals)
    if size == 1:
        return "one high card" if high else "one odd card"
    if not _suited(naturals):
        return f"{_NUMBERS[size]} unsuited high cards" if high else _ODD
    if high:
        return "two suited high cards"
    if lowest >= Rank.TEN and not gone & _ROYAL:
        return "two to a royal"
    return "two suited cards"


def _wilds(held: Sequence[AnyCard], count: int) -> str:
    if JOKER in held:
        return "the joker" if count == 1 else f"{_NUMBERS[count]} wild cards"
    return "the deuce" if count == 1 else f"{_NUMBERS[count]} deuces"


def _suited(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1
