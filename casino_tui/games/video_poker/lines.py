"""The lines that a pay table can have: a layer over the poker ranking."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations_with_replacement

from casino_tui.core.cards import Card, Rank
from casino_tui.core.poker import STRAIGHTS, HandType, value_of


class Line(StrEnum):
    """Best first. Where two lines pay a hand the same, the earlier one names it."""

    NATURAL_ROYAL_FLUSH = auto()
    ROYAL_FLUSH = auto()
    FOUR_DEUCES = auto()
    WILD_ROYAL_FLUSH = auto()
    FIVE_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    FOUR_ACES_WITH_2_3_4 = auto()
    FOUR_2_3_4_WITH_ACE_2_3_4 = auto()
    FOUR_ACES = auto()
    FOUR_2_3_4 = auto()
    FOUR_5_TO_KING = auto()
    FOUR_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    THREE_OF_A_KIND = auto()
    TWO_PAIR = auto()
    JACKS_OR_BETTER = auto()

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.replace("_", " ").capitalize()


_LABELS = {
    Line.NATURAL_ROYAL_FLUSH: "Natural royal flush",
    Line.FOUR_ACES_WITH_2_3_4: "Four aces with 2-4",
    Line.FOUR_2_3_4_WITH_ACE_2_3_4: "Four 2s-4s with A-4",
    Line.FOUR_2_3_4: "Four 2s-4s",
    Line.FOUR_5_TO_KING: "Four 5s-Ks",
}

WILD_LINES = frozenset({Line.FOUR_DEUCES, Line.WILD_ROYAL_FLUSH, Line.FIVE_OF_A_KIND})
_ROYALS = frozenset({Line.NATURAL_ROYAL_FLUSH, Line.ROYAL_FLUSH})

# A hand also makes every line that it contains, in case a table lacks its own or pays it less.
_STRAIGHT_FLUSH = frozenset({Line.STRAIGHT_FLUSH, Line.FLUSH, Line.STRAIGHT})
_CONTAINED = {
    HandType.ROYAL_FLUSH: _ROYALS | _STRAIGHT_FLUSH,
    HandType.STRAIGHT_FLUSH: _STRAIGHT_FLUSH,
    HandType.FOUR_OF_A_KIND: {Line.FOUR_OF_A_KIND, Line.THREE_OF_A_KIND},
    HandType.FULL_HOUSE: {Line.FULL_HOUSE, Line.THREE_OF_A_KIND, Line.TWO_PAIR},
    HandType.FLUSH: {Line.FLUSH},
    HandType.STRAIGHT: {Line.STRAIGHT},
    HandType.THREE_OF_A_KIND: {Line.THREE_OF_A_KIND},
    HandType.TWO_PAIR: {Line.TWO_PAIR},
}


def lines_of(cards: Sequence[Card], *, deuces_wild: bool) -> set[Line]:
    """Every line that five cards make."""
    suits = {card.suit for card in cards if not (deuces_wild and card.rank is Rank.TWO)}
    ranks = [card.rank for card in cards]
    return lines_of_ranks(ranks, suited=len(suits) == 1, deuces_wild=deuces_wild)


def lines_of_ranks(ranks: Sequence[int], *, suited: bool, deuces_wild: bool) -> set[Line]:
    """The same, from the ranks and whether the cards that are not wild share a suit."""
    if not (deuces_wild and Rank.TWO in ranks):
        return _natural_lines(ranks, suited=suited)
    naturals = [rank for rank in ranks if rank != Rank.TWO]
    # A deuce may copy a card that is held, so any suited cards make a flush.
    lines = {Line.FLUSH} if suited else set()
    if len(naturals) == 1:
        lines.add(Line.FOUR_DEUCES)
    for hand in _substitutions(naturals):
        if len(set(hand)) == 1:
            lines.add(Line.FIVE_OF_A_KIND)
        else:
            lines |= _natural_lines(hand, suited=suited and len(set(hand)) == 5)
    return lines - _ROYALS | {Line.WILD_ROYAL_FLUSH} if lines & _ROYALS else lines


def _substitutions(naturals: list[int]) -> Iterator[Sequence[int]]:
    """The hands worth making with the deuces: straights, and groups of a rank that matters."""
    yield from (tuple(straight) for straight in STRAIGHTS if _fits(naturals, straight))
    useful = {*naturals, Rank.ACE, Rank.KING, Rank.TWO}
    for wilds in combinations_with_replacement(useful, 5 - len(naturals)):
        yield (*naturals, *wilds)


def _fits(naturals: list[int], straight: frozenset[int]) -> bool:
    return len(straight.intersection(naturals)) == len(naturals)


def _natural_lines(ranks: Sequence[int], *, suited: bool) -> set[Line]:
    value = value_of(ranks, suited=suited)
    lines = set(_CONTAINED.get(value.type, ()))
    if any(rank >= Rank.JACK and ranks.count(rank) > 1 for rank in ranks):
        lines.add(Line.JACKS_OR_BETTER)
    if value.type is HandType.FOUR_OF_A_KIND:
        lines.update(_bonus_quads(*value.ranks))
    return lines


def _bonus_quads(four: Rank, kicker: Rank) -> Iterator[Line]:
    if four is Rank.ACE:
        yield Line.FOUR_ACES
        if kicker <= Rank.FOUR:
            yield Line.FOUR_ACES_WITH_2_3_4
    elif four <= Rank.FOUR:
        yield Line.FOUR_2_3_4
        if kicker <= Rank.FOUR or kicker is Rank.ACE:
            yield Line.FOUR_2_3_4_WITH_ACE_2_3_4
    else:
        yield Line.FOUR_5_TO_KING
