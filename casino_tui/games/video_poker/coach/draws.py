"""What a hold is drawing to, and which cards bring it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

from casino_tui.core.cards import AnyCard, Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.core.words import listed
from casino_tui.games.video_poker.coach.hold_words import NUMBERS
from casino_tui.games.video_poker.state.lines import ALIKE, NATURAL_ROYALS, ROYAL_RANKS, Line, Shape
from casino_tui.games.video_poker.state.view import HoldDecision

_ROYALS: Final = NATURAL_ROYALS | {Shape.WILD_ROYAL_FLUSH}
_FOURS: Final = {Shape.FOUR_OF_A_KIND, Shape.FIVE_OF_A_KIND, Shape.FOUR_DEUCES}
# To a player, the heart that makes a straight flush has brought the flush too.
_ALSO: Final[Mapping[Shape, Collection[Shape]]] = {
    Shape.WILD_ROYAL_FLUSH: _ROYALS,
    Shape.STRAIGHT_FLUSH: _ROYALS,
    Shape.FOUR_OF_A_KIND: _FOURS,
    Shape.FLUSH: {Shape.STRAIGHT_FLUSH, *_ROYALS},
    Shape.STRAIGHT: {Shape.STRAIGHT_FLUSH, *_ROYALS},
    Shape.THREE_OF_A_KIND: {Shape.FULL_HOUSE, *_FOURS},
}
_MOST_RANKS_LISTED: Final = 4  # where several cards are needed


class Goal(NamedTuple):
    """A hand that a hold may end as."""

    lines: tuple[Line, ...]  # those within reach, all of one shape
    chance: float
    pay: float  # for each credit bet: the least of those lines
    may_pay_more: bool = False

    @property
    def shape(self) -> Shape:
        return self.lines[0].shape


class Outs(NamedTuple):
    """Cards that bring a goal, such as "any 4 or 9"."""

    words: str
    several: bool = False  # more than one must come


class Prospect(NamedTuple):
    sure: Goal | None  # what is paid whatever comes
    goals: Sequence[Goal]  # what pays more than that: the one that adds most comes first


def prospect_of(decision: HoldDecision, chances: Sequence[float]) -> Prospect:
    """From a hold's chance of being paid on each row of the pay table."""
    coins = decision.coins
    reach = [
        Goal((row.line,), chance, row.pays[coins - 1] / coins)
        for row, chance in zip(decision.rules.table.rows, chances, strict=True)
        if chance
    ]
    is_sure = sum(chances) > 1 - 1e-9  # the rarest draw is 1 in 1,712,304
    sure = min(reversed(reach), key=lambda each: each.pay) if is_sure else None
    floor = sure.pay if sure else 0
    by_shape = defaultdict(list)
    for each in reach:
        if each.pay > floor:
            by_shape[each.shape].append(each)

    def adds(shape: Shape) -> float:
        return sum(each.chance * (each.pay - floor) for each in by_shape[shape])

    def goal(shape: Shape) -> Goal:
        counted = {shape, *_ALSO.get(shape, ())}
        chance = sum(each.chance for one in by_shape if one in counted for each in by_shape[one])
        pays = {each.pay for each in by_shape[shape]}
        lines = tuple(each.lines[0] for each in by_shape[shape])
        return Goal(lines, chance, min(pays), len(pays) > 1)

    return Prospect(sure, [goal(shape) for shape in sorted(by_shape, key=adds, reverse=True)])


class DrawingHand:
    """Some cards held, and what is left in the pack for them."""

    def __init__(self, decision: HoldDecision, held: Sequence[AnyCard]) -> None:
        table = decision.rules.table
        unseen = [card for card in table.pack() if card not in decision.cards]
        self._held, self._unseen = table.naturals(held), table.naturals(unseen)
        self._copies = Counter(card.rank for card in self._held)
        self._wilds, self._drawn = len(held) - len(self._held), 5 - len(held)
        self._deuces = sum(card.rank is Rank.TWO for card in held)
        self._wilds_are_left = len(unseen) > len(self._unseen)

    def outs(self, goal: Goal) -> Outs | None:
        """None where there are too many ways to name, or the cards held are no part of it."""
        if goal.shape is Shape.FOUR_DEUCES:
            return self._for_four_deuces(goal)
        outs = self._plain_outs(goal)
        if outs and self._wilds_are_left and goal.shape not in NATURAL_ROYALS:
            return outs._replace(words=f"{outs.words} (or {'wilds' if outs.several else 'a wild'})")
        return outs

    def _plain_outs(self, goal: Goal) -> Outs | None:
        if not self._held:
            lacks_two = ALIKE.get(goal.shape) == self._wilds + 2 and self._wilds
            return Outs("any pair") if lacks_two else None
        if goal.shape in ALIKE:
            return self._for_alike(goal)
        if goal.shape in (Shape.TWO_PAIR, Shape.FULL_HOUSE):
            return self._for_two_groups(goal.shape)
        if goal.shape is Shape.FLUSH:
            return self._more(self._drawn, self._suit, f"{self._suit}s", one="any")
        return self._for_a_run(goal.shape)

    def _for_four_deuces(self, goal: Goal) -> Outs | None:
        if self._deuces == 4:
            return self._for_a_kicker(goal)
        return self._more(4 - self._deuces, "deuce", "deuces") if self._deuces else None

    def _for_alike(self, goal: Goal) -> Outs | None:
        paid = {rank for line in goal.lines for rank in line.ranks}
        most = max(self._copies.values())
        lacking = ALIKE[goal.shape] - self._wilds - most
        if lacking < 1:
            return self._for_a_kicker(goal)
        left = Counter(card.rank for card in self._unseen)
        ranks = [
            rank
            for rank, copies in sorted(self._copies.items())
            if copies == most and rank in paid and left[rank] >= lacking
        ]
        if not ranks or lacking > self._drawn:
            return None
        return self._more(lacking, _either(ranks), listed([rank.plural for rank in ranks], "or"))

    def _for_a_kicker(self, goal: Goal) -> Outs | None:
        kickers = {rank for line in goal.lines for rank in line.kickers} - self._copies.keys()
        kickers &= {card.rank for card in self._unseen}
        return Outs(f"any {_either(sorted(kickers))}") if kickers and self._drawn == 1 else None

    def _for_two_groups(self, shape: Shape) -> Outs | None:
        groups = [] if self._wilds else sorted(self._copies.values(), reverse=True)
        match shape, groups:
            case (Shape.TWO_PAIR, [2] | [2, 1]) | (Shape.FULL_HOUSE, [3]):
                return Outs("a second pair" if shape is Shape.TWO_PAIR else "any pair")
            case (Shape.TWO_PAIR, [2, 1, 1]) | (Shape.FULL_HOUSE, [2, 2] | [3, 1]):
                left = {card.rank for card in self._unseen}
                ranks = [rank for rank in sorted(left) if self._copies[rank] == groups[-1]]
                return Outs(f"another {_either(ranks)}") if ranks else None
        return None

    def _for_a_run(self, shape: Shape) -> Outs | None:
        suited, held = shape is not Shape.STRAIGHT, self._copies.keys()
        left = {card.rank for card in self._unseen if not suited or card.suit is self._held[0].suit}
        runs = [run for run in ([ROYAL_RANKS] if shape in _ROYALS else STRAIGHTS) if held <= run]
        gaps = [[rank for rank in left - held if rank in run] for run in runs]
        ranks = sorted({rank for gap in gaps if len(gap) >= self._drawn for rank in gap})
        of_suit = f" of {self._suit}s" if suited else ""
        if not ranks:
            return None
        if self._drawn == 1:
            return Outs(f"{'the' if suited else 'any'} {_either(ranks)}{of_suit}")
        names = listed([rank.index for rank in ranks])
        if len(ranks) == self._drawn:
            return Outs(f"the {names}{of_suit}" if suited else f"any {names}", several=True)
        if suited:
            return Outs(f"the right {NUMBERS[self._drawn]} {self._suit}s", several=True)
        few = len(ranks) <= _MOST_RANKS_LISTED
        return Outs(f"the right {NUMBERS[self._drawn]} of {names}", several=True) if few else None

    @property
    def _suit(self) -> str:
        return self._held[0].suit.name.lower().removesuffix("s")

    @staticmethod
    def _more(count: int, singular: str, plural: str, one: str = "another") -> Outs:
        if count == 1:
            return Outs(f"{one} {singular}")
        return Outs(f"{NUMBERS[count]} more {plural}", several=True)


def _either(ranks: Sequence[Rank]) -> str:
    """Such as "4 or 9". A letter that stands alone is spelt out."""
    if len(ranks) == 1 and ranks[0] > Rank.TEN:
        return ranks[0].singular
    return listed([rank.index for rank in ranks], "or")
