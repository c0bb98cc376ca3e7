"""A line of a pay table is data: a shape, the ranks that it takes and the kicker that it needs."""

import re
from collections.abc import Mapping, Sequence, Set
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from casino_tui.core.cards import Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.games.video_poker.state import rank_sets
from casino_tui.games.video_poker.state.rank_sets import ALL_RANKS, RankSet

ROYAL_RANKS: Final = rank_sets.between(Rank.TEN, Rank.ACE)


class Shape(StrEnum):
    """Best first. Where two lines pay a hand the same, the earlier one names it."""

    NATURAL_ROYAL_FLUSH = auto()
    ROYAL_FLUSH = auto()  # the same hand, as a machine with no wild cards calls it
    FOUR_DEUCES = auto()
    WILD_ROYAL_FLUSH = auto()
    FIVE_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    FOUR_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    THREE_OF_A_KIND = auto()
    TWO_PAIR = auto()
    PAIR = auto()

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


NATURAL_ROYALS: Final = frozenset({Shape.NATURAL_ROYAL_FLUSH, Shape.ROYAL_FLUSH})
WILD_SHAPES: Final = frozenset({Shape.FOUR_DEUCES, Shape.WILD_ROYAL_FLUSH, Shape.FIVE_OF_A_KIND})
ALIKE: Final = {
    Shape.PAIR: 2,
    Shape.THREE_OF_A_KIND: 3,
    Shape.FOUR_OF_A_KIND: 4,
    Shape.FIVE_OF_A_KIND: 5,
}
# The shapes that a line can limit to some ranks, and the word that comes before those.
_BEFORE_RANKS: Final = {
    Shape.PAIR: "pair_of",
    Shape.THREE_OF_A_KIND: "three",
    Shape.FULL_HOUSE: "full_house_of",
    Shape.FOUR_OF_A_KIND: "four",
    Shape.FIVE_OF_A_KIND: "five",
}


class FinalHand(NamedTuple):
    """All that a pay table can tell of five cards."""

    naturals: tuple[Rank, ...]  # the ranks of the cards that are not wild
    suited: bool  # whether those share a suit
    joker: bool  # any other wild card is a deuce
    shapes: Mapping[Shape, Set[Rank]]  # each shape that it makes, with the ranks it makes it in

    @classmethod
    def of(cls, naturals: Sequence[Rank], *, suited: bool, joker: bool) -> "FinalHand":
        """A hand also makes each shape that it contains, as a table may pay more for that."""
        shapes = _groups(naturals) | dict.fromkeys(_runs_and_suits(naturals, suited), ALL_RANKS)
        if len(naturals) + joker == 1:
            shapes[Shape.FOUR_DEUCES] = ALL_RANKS
        return cls(tuple(naturals), suited, joker, shapes)


def _groups(naturals: Sequence[Rank]) -> dict[Shape, Set[Rank]]:
    """The shapes made of equal ranks. A wild card may copy any card, even one in the hand."""
    wilds = 5 - len(naturals)
    copies = {rank: naturals.count(rank) for rank in naturals}
    groups: dict[Shape, Set[Rank]] = {}
    for shape, size in ALIKE.items():
        alike = ALL_RANKS if wilds >= size else {r for r in copies if copies[r] + wilds >= size}
        if not alike:
            break
        groups[shape] = alike
    first, second, *_ = [*sorted(copies.values(), reverse=True), 0, 0]
    if min(first, 2) + min(second, 2) + wilds >= 4:
        groups[Shape.TWO_PAIR] = ALL_RANKS
    if len(copies) <= 2 and first <= 3:
        # Beside the three alike, the hand must have no more than the makings of one pair.
        groups[Shape.FULL_HOUSE] = {
            rank
            for rank in groups[Shape.THREE_OF_A_KIND]
            if len(copies.keys() - {rank}) <= 1 and len(naturals) - copies.get(rank, 0) <= 2
        }
    return groups


def _runs_and_suits(naturals: Sequence[Rank], suited: bool) -> list[Shape]:
    ranks = set(naturals)
    if len(ranks) < len(naturals) or not any(ranks <= straight for straight in STRAIGHTS):
        return [Shape.FLUSH] if suited else []
    if not suited:
        return [Shape.STRAIGHT]
    shapes = [Shape.STRAIGHT_FLUSH, Shape.FLUSH, Shape.STRAIGHT]
    if ranks <= ROYAL_RANKS:
        shapes += NATURAL_ROYALS if len(naturals) == 5 else [Shape.WILD_ROYAL_FLUSH]
    return shapes


class Line:
    """A hand that a machine pays for. It is known, and saved, by its key.

    >>> line = Line(Shape.FOUR_OF_A_KIND, {Rank.ACE}, {Rank.TWO, Rank.THREE, Rank.FOUR})
    >>> line.key, line.label
    ('four_aces_with_2_3_4', 'Four aces with 2-4')
    """

    __slots__ = ("key", "kickers", "label", "other", "ranks", "shape", "with_joker")

    def __init__(
        self,
        shape: Shape,
        ranks: Set[Rank] = ALL_RANKS,  # of the cards alike; in a full house, of the three
        kickers: Set[Rank] = frozenset(),  # if any, the fifth card must be one of them
        *,
        with_joker: bool = False,  # the fifth card must be the joker
        other: bool = False,  # named for what better lines leave to it: "other four of a kind"
    ) -> None:
        self.shape: Final = shape
        self.ranks: Final[RankSet] = frozenset(ranks)
        self.kickers: Final[RankSet] = frozenset(kickers)
        self.with_joker: Final = with_joker
        self.other: Final = other
        key, label = self._names()
        self.key: Final = key
        self.label: Final = label

    @property
    def needs_kicker(self) -> bool:
        return self.with_joker or bool(self.kickers)

    def fits(self, hand: FinalHand) -> bool:
        made = hand.shapes.get(self.shape)
        if made is None or self.ranks.isdisjoint(made):
            return False
        if not self.needs_kicker:
            return True
        fours = {Rank.TWO} if self.shape is Shape.FOUR_DEUCES else self.ranks & made
        return any(self._has_kicker(hand, four) for four in fours)

    def _has_kicker(self, hand: FinalHand, four: Rank) -> bool:
        fifth = [rank for rank in hand.naturals if rank is not four]
        if self.with_joker:
            return hand.joker and not fifth
        return fifth[0] in self.kickers if fifth else bool(self.kickers - {four})

    def _names(self) -> tuple[str, str]:
        key, label = self._names_without_kicker()
        if self.with_joker:
            return f"{key}_with_joker", f"{label} with joker"
        if self.kickers:
            return (
                f"{key}_with_{rank_sets.key(self.kickers, plural=False)}",
                f"{label} with {rank_sets.label(self.kickers, plural=False)}",
            )
        return key, label

    def _names_without_kicker(self) -> tuple[str, str]:
        if self.other:
            return f"{_BEFORE_RANKS[self.shape]}_other", f"Other {self.shape.label.lower()}"
        if self.ranks == ALL_RANKS:
            return ("any_pair", "Any pair") if self.shape is Shape.PAIR else _both(self.shape)
        if self.shape is Shape.PAIR and (least := rank_sets.least_of_top(self.ranks)):
            return _both(f"{least.plural}_or_better")
        key, label = _both(_BEFORE_RANKS[self.shape])
        return f"{key}_{rank_sets.key(self.ranks)}", f"{label} {rank_sets.label(self.ranks)}"

    def dump(self) -> str:
        return self.key

    @staticmethod
    @lru_cache(maxsize=512)
    def load(key: str) -> "Line":
        """The line with this key. `reading.names` takes all the ways that people write one."""
        hand, _, kicker = key.partition("_with_")
        kickers = frozenset() if kicker in ("", "joker") else rank_sets.read(kicker.split("_"))
        shape, ranks = _read_hand(hand)
        if kicker and shape not in (Shape.FOUR_OF_A_KIND, Shape.FOUR_DEUCES):
            raise ValueError("only four of a kind can have a kicker")
        other = hand.endswith("_other")
        return Line(shape, ranks, kickers, with_joker=kicker == "joker", other=other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Line) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{self.key}>"


def _both(key: str) -> tuple[str, str]:
    return str(key), key.replace("_", " ").capitalize()


def _read_hand(key: str) -> tuple[Shape, RankSet]:
    if key == "any_pair":
        return Shape.PAIR, ALL_RANKS
    if key in list(Shape):
        return Shape(key), ALL_RANKS
    if least := re.fullmatch(r"(\w+)_or_better", key):
        return Shape.PAIR, rank_sets.between(rank_sets.read_rank(least[1]), Rank.ACE)
    for shape, word in _BEFORE_RANKS.items():
        if key.startswith(f"{word}_"):
            ranks = key.removeprefix(f"{word}_")
            return shape, ALL_RANKS if ranks == "other" else rank_sets.read(ranks.split("_"))
    raise ValueError("it is no poker hand")
