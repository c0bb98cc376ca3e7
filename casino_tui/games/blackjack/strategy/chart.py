"""A basic strategy chart, and how a student reads it. The odds fill it in."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from casino_tui.core.blackjack import best_total, is_soft, points
from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.games.blackjack.state.actions import Action, PlayDecision, is_pair

RowKind: TypeAlias = Literal["hard", "soft", "pair"]

UPS = (*range(2, 11), 1)
# Hard 4 and soft 12 are 2,2 and A,A when they cannot be split.
ROWS: dict[RowKind, Sequence[int]] = {"hard": range(4, 21), "soft": range(12, 21), "pair": UPS}

LEGEND = {
    "S": "stay",
    "H": "hit",
    "Dh": "double, or else hit",
    "Ds": "double, or else stay",
    "P": "split",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stay",
    "Rp": "surrender, or else split",
}

# By the first letter of a code, as printed charts have them.
COLOURS = {"S": "#f2d15c", "H": "#eeeae0", "D": "#7fdc9c", "P": "#8fbcf7", "R": "#f59a93"}

_LETTERS = {
    Action.STAND: "S",
    Action.HIT: "H",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
# What the second letter of a code may be.
_OR_ELSE = {
    Action.DOUBLE: (Action.STAND, Action.HIT),
    Action.SURRENDER: (Action.STAND, Action.HIT, Action.SPLIT),
}


def rank_of(value: int) -> Rank:
    """A rank that is worth this many points."""
    return Rank.ACE if value == 1 else Rank(value)


def card_of(value: int) -> Card:
    """A card that is worth this many points, for where its suit is of no account."""
    return Card(rank_of(value), Suit.SPADES)


class Cell(NamedTuple):
    """One square of the chart. Cards are given by their points, an ace being 1."""

    kind: RowKind
    total: int  # of a pair, one card's points
    up: int

    @property
    def row(self) -> str:
        if self.kind == "hard":
            return str(self.total)
        if self.kind == "soft":
            return f"A,{rank_of(self.total - 11).letter}"
        return ",".join(2 * rank_of(self.total).letter)

    @property
    def as_total(self) -> "Cell":
        """Where its hands are looked up if they cannot be split."""
        if self.kind != "pair":
            return self
        return (
            Cell("soft", 12, self.up) if self.total == 1 else Cell("hard", 2 * self.total, self.up)
        )

    @property
    def label(self) -> str:
        hand = f"{self.kind} {self.total}"
        if self.kind == "pair":
            hand = f"a pair of {rank_of(self.total).plural}"
        return f"{hand} against {'an' if self.up in (1, 8) else 'a'} {rank_of(self.up).singular}"


def cell_of(cards: Sequence[Card], up: Card, can_split: bool) -> Cell:
    """Where to look a hand up. A pair that cannot be split is read as its total."""
    if can_split and is_pair(cards):
        return Cell("pair", points(cards[0].rank), points(up.rank))
    return Cell("soft" if is_soft(cards) else "hard", best_total(cards), points(up.rank))


def cell_for(decision: PlayDecision) -> Cell:
    splits_later = Action.PLAY_ON in decision.allowed and decision.rules.max_hands > 1
    return cell_of(decision.cards, decision.up, splits_later or Action.SPLIT in decision.allowed)


class Chart(Struct, frozen=True, eq=False):
    """Compared by identity, so that it is cheap as the key of a cache."""

    ranked: Mapping[Cell, tuple[Action, ...]]  # the plays that the rules offer, best first

    def plays(self, cell: Cell) -> tuple[Action, ...]:
        """What the cell prints: the best play and, if that may be refused, what to do then."""
        best, *others = self.ranked[cell]
        return (best, *[play for play in others if play in _OR_ELSE.get(best, ())][:1])

    def code(self, cell: Cell) -> str:
        return "".join(_LETTERS[play] for play in self.plays(cell)).capitalize()

    def move(self, decision: PlayDecision) -> Action:
        """What a student of the printed chart does, who never takes insurance."""
        if decision.is_insurance:
            return Action.DECLINE
        return self.move_in(cell_for(decision), decision.allowed)

    def move_in(self, cell: Cell, allowed: Collection[Action]) -> Action:
        printed = self.plays(cell)
        if Action.PLAY_ON in allowed:
            return Action.SURRENDER if printed[0] is Action.SURRENDER else Action.PLAY_ON
        # Only a split ace, which may not draw, can be refused all that its cell prints.
        return next((play for play in printed if play in allowed), Action.STAND)
