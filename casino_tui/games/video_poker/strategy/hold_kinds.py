"""Kinds of hold: all that a strategy card can know of the cards kept."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import permutations
from typing import Final, NamedTuple

from casino_tui.core.cards import JOKER, AnyCard, Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import PayTable

LETTERS: Final = "".join(rank.letter for rank in Rank)

# A hand of any other shape has cards to spare, and is held without them.
PAT_SHAPES: Final = frozenset(Shape) - {Shape.THREE_OF_A_KIND, Shape.TWO_PAIR, Shape.PAIR}


class Form(StrEnum):
    PAT = auto()  # all five cards, which pay as they are
    ALIKE = auto()  # cards of one rank, perhaps with a kicker that the table pays for
    TWO_PAIR = auto()
    DRAW = auto()  # different ranks, on their way to a flush, a straight or both
    SINGLE = auto()
    BARE = auto()  # only the wild cards, or nothing
    ODD = auto()  # cards that do not work together


class HoldKind(NamedTuple):
    """Ranks are written as letters. Each field but the form has a default, for when it is moot."""

    form: Form
    wilds: int = 0  # dealt; all are kept, unless `natural`
    size: int = 0  # the cards kept, wild ones included
    ranks: str = ""  # ALIKE: all that are paid alike. DRAW: only if they are ten or higher
    kicker: str = ""  # all that are paid alike
    suited: bool = False
    gaps: int | None = None  # None where no straight is in reach
    highs: int = 0
    pairing: str = ""  # DRAW: two cards that wild ones may make a four and its kicker, as "A+234"
    natural: bool = False  # the wild cards are thrown away, for a natural royal
    joker: bool = False  # BARE: one of the wild cards is the joker
    line: str = ""  # PAT: the key of the pay line
    low: bool = False  # DRAW: two suited cards with a 2 or a 3, where no card is high

    @property
    def naturals(self) -> int:
        """The cards kept that are not wild."""
        return self.size if self.natural else self.size - self.wilds

    def height(self) -> list[int]:
        """Puts single cards, or royal draws, in order: by the top card, and then by the next."""
        return [LETTERS.index(letter) for letter in self.ranks]

    @property
    def key(self) -> str:
        """What is saved, as in `draw:size=4:suited:highs=1`."""
        parts = [str(self.form)]
        for name, default in self._field_defaults.items():
            if (value := getattr(self, name)) != default:
                parts.append(name if value is True else f"{name}={value}")
        return ":".join(parts)

    @classmethod
    def load(cls, key: str) -> "HoldKind":
        """It raises LookupError or ValueError for any other text."""
        form, *parts = key.split(":")
        fields: dict[str, object] = {}
        for name, _, value in (part.partition("=") for part in parts):
            is_text = isinstance(cls._field_defaults[name], str)
            fields[name] = value if is_text else int(value) if value else True
        return cls(Form(form), **fields)  # type: ignore[arg-type]


class HoldSorter:
    """Sorts holds into kinds, for one machine and bet."""

    def __init__(self, table: PayTable, coins: int) -> None:
        self._table, self._coins = table, coins
        self._high = table.paying_pairs
        fours = [row.line for row in table.rows if row.line.shape is Shape.FOUR_OF_A_KIND]
        self._with_kickers = [line for line in fours if line.kickers]
        self._paid_alike = {rank: letters(group) for group in table.rank_groups() for rank in group}

    def of_deal(self, cards: Sequence[AnyCard]) -> list[HoldKind]:
        """The kind of each of the 32 holds, by mask."""
        wilds = len(self._table.wild_slots(cards))
        return [self.of(kept(cards, mask), wilds) for mask in range(32)]

    def of_hold(self, cards: Sequence[AnyCard], mask: int) -> HoldKind:
        return self.of(kept(cards, mask), len(self._table.wild_slots(cards)))

    def of(self, held: Sequence[AnyCard], wilds: int) -> HoldKind:
        """The kind of these cards, kept from a deal with so many wild cards."""
        table, size = self._table, len(held)
        naturals = table.naturals(held)
        ranks = frozenset(card.rank for card in naturals)
        suited = len({card.suit for card in naturals}) == 1
        odd = HoldKind(Form.ODD, wilds)
        if size - len(naturals) < wilds:
            to_a_royal = size == len(naturals) > 2 and suited and min(ranks) >= Rank.TEN
            return HoldKind(Form.DRAW, wilds, size, natural=True) if to_a_royal else odd
        if not naturals:
            return HoldKind(Form.BARE, wilds, size, joker=JOKER in held)
        if size == 5:
            row = table.row_for(held, self._coins)
            is_pat = row and row.line.shape in PAT_SHAPES
            return HoldKind(Form.PAT, wilds, size, line=row.line.key) if row and is_pat else odd
        if len(naturals) == 1:
            return HoldKind(Form.SINGLE, wilds, size, letters(ranks), highs=len(ranks & self._high))
        if len(ranks) < len(naturals):
            return self._group([card.rank for card in naturals], wilds) or odd
        gaps = count_gaps(ranks, deuces_wild=table.deuces_wild)
        pairing = self._pairing(ranks) if wilds else ""
        if gaps is None and not suited and not pairing:
            return odd
        royal = letters(ranks)[::-1] if min(ranks) >= Rank.TEN else ""
        highs = len(ranks & self._high)
        draw = HoldKind(Form.DRAW, wilds, size, royal, "", suited, gaps, highs, pairing)
        # Where no pair pays, such draws often compete, and gaps alone do not part them.
        is_close = len(ranks) == 2 and suited and not (self._high or table.deuces_wild)
        return draw._replace(low=is_close and gaps is not None and min(ranks) <= Rank.THREE)

    def _pairing(self, ranks: frozenset[Rank]) -> str:
        for four, kicker in permutations(sorted(ranks)) if len(ranks) == 2 else ():
            if kickers := self._kickers_like(four, kicker):
                return f"{self._paid_alike[four]}+{kickers}"
        return ""

    def _group(self, ranks: list[Rank], wilds: int) -> HoldKind | None:
        most = max(ranks, key=ranks.count)
        highs = ranks.count(most) if most in self._high else 0
        alike = HoldKind(Form.ALIKE, wilds, len(ranks) + wilds, self._paid_alike[most], highs=highs)
        match [rank for rank in ranks if rank != most]:
            case []:
                return alike
            case [kicker] if kickers := self._kickers_like(most, kicker):
                return alike._replace(kicker=kickers)
            case [one, other] if one == other:
                return HoldKind(Form.TWO_PAIR, size=4)
        return None

    def _kickers_like(self, four: Rank, kicker: Rank) -> str:
        """The kickers that pay as this one does beside a four; none, if it adds nothing."""
        paid = [line.kickers for line in self._with_kickers if four in line.ranks]
        if not any(kicker in kickers for kickers in paid):
            return ""
        return letters(r for r in Rank if all((r in each) == (kicker in each) for each in paid))


@lru_cache(maxsize=64)
def kinds_at(table: PayTable, coins: int) -> HoldSorter:
    return HoldSorter(table, coins)


@cache
def count_gaps(ranks: frozenset[Rank], *, deuces_wild: bool) -> int | None:
    """How many fewer straights these ranks can make than as many in a row, far from either end.

    Where deuces are wild there is no plain 2 to draw, which costs low cards one gap more.
    """
    straights = [straight for straight in STRAIGHTS if ranks <= straight]
    if not straights:
        return None
    needs_a_deuce = deuces_wild and any(Rank.TWO in straight for straight in straights)
    return 6 - len(ranks) - len(straights) + needs_a_deuce


def letters(ranks: Iterable[Rank]) -> str:
    return "".join(rank.letter for rank in sorted(ranks))
