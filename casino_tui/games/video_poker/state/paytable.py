"""What a machine pays, and from what pack."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Final, TypeAlias

from msgspec import Struct

from casino_tui.core.cards import JOKER, AnyCard, Card, Rank, standard_deck
from casino_tui.games.video_poker.state.lines import FinalHand, Line, Shape
from casino_tui.games.video_poker.state.rank_sets import RankSet

COINS: Final = range(1, 6)
MAX_PAY: Final = 1_000_000  # keeps the exact odds within 64-bit whole numbers

Pays: TypeAlias = tuple[int, int, int, int, int]  # the whole pay in credits, at one to five coins


class Wild(StrEnum):
    NONE = auto()
    DEUCES = auto()
    JOKER = auto()
    DEUCES_AND_JOKER = auto()

    @property
    def deuces(self) -> bool:
        return self in (Wild.DEUCES, Wild.DEUCES_AND_JOKER)

    @property
    def joker(self) -> bool:
        return self in (Wild.JOKER, Wild.DEUCES_AND_JOKER)


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    line: Line
    pays: Pays


class PayTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rows: tuple[Row, ...]  # best first
    deuces_wild: bool = False
    joker: bool = False  # a 53rd card, which is always wild

    @classmethod
    def of(cls, name: str, rows: Iterable[Row], wild: Wild = Wild.NONE) -> "PayTable":
        """A table from rows in any order."""
        return cls(name, tuple(sorted(rows, key=_place)), wild.deuces, wild.joker)

    @property
    def wild(self) -> Wild:
        if self.joker:
            return Wild.DEUCES_AND_JOKER if self.deuces_wild else Wild.JOKER
        return Wild.DEUCES if self.deuces_wild else Wild.NONE

    @property
    def paying_pairs(self) -> RankSet:
        lines = [row.line for row in self.rows if row.line.shape is Shape.PAIR and any(row.pays)]
        return frozenset(rank for line in lines for rank in line.ranks)

    def pays_key(self, *bets: int) -> str:
        """The same for tables that pay the same for each coin at these bets. Saves hold it."""
        from hashlib import sha256  # slow to import, and not needed for the first frame

        pays = [f"{row.line.key}={row.pays[bet - 1] / bet}" for bet in bets for row in self.rows]
        return sha256(f"{self.wild} {' '.join(pays)}".encode()).hexdigest()[:12]

    def rank_groups(self, *shapes: Shape) -> tuple[RankSet, ...]:
        """The sets of ranks that the lines of these shapes, or of all, do not tell apart."""
        lines = [row.line for row in self.rows if not shapes or row.line.shape in shapes]
        groups = defaultdict(list)
        for rank in Rank:
            groups[tuple((rank in line.ranks, rank in line.kickers) for line in lines)].append(rank)
        return tuple(map(frozenset, groups.values()))

    def pack(self) -> list[AnyCard]:
        return [*standard_deck(), *[JOKER] * self.joker]

    def is_wild(self, card: AnyCard) -> bool:
        return card is JOKER or (self.deuces_wild and card.rank is Rank.TWO)

    def wild_slots(self, cards: Sequence[AnyCard | None]) -> list[int]:
        return [slot for slot, card in enumerate(cards) if card and self.is_wild(card)]

    def naturals(self, cards: Sequence[AnyCard]) -> list[Card]:
        """Those that are not wild."""
        return [card for card in cards if isinstance(card, Card) and not self.is_wild(card)]

    def final_hand(self, cards: Sequence[AnyCard]) -> FinalHand:
        naturals = self.naturals(cards)
        suited = len({card.suit for card in naturals}) <= 1
        return FinalHand.of([card.rank for card in naturals], suited=suited, joker=JOKER in cards)

    def best_row(self, hand: FinalHand, coins: int) -> Row | None:
        """The row that pays a hand most, if any pays it."""
        made = [row for row in self.rows if row.pays[coins - 1] and row.line.fits(hand)]
        return max(made, key=lambda row: row.pays[coins - 1], default=None)

    def row_for(self, cards: Sequence[AnyCard], coins: int) -> Row | None:
        return self.best_row(self.final_hand(cards), coins)


def _place(row: Row) -> tuple[object, ...]:
    """By shape, then by pay; of lines that pay the same, the narrower one names the hand."""
    line = row.line
    breadth = (not line.needs_kicker, len(line.ranks), -max(line.ranks), line.key)
    return list(Shape).index(line.shape), -row.pays[-1], breadth
