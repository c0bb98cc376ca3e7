"""What a video poker player can see and do."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.cards import AnyCard, Rank, format_cards
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.video_poker.state.lines import ALIKE, FinalHand, Line, Shape
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rank_sets import least_of_top
from casino_tui.games.video_poker.state.rules import PokerRules

PokerMove: TypeAlias = Hold | Draw


class Phase(StrEnum):
    READY = auto()
    HOLDING = auto()
    DRAWING = auto()  # seen only in frames
    PAID = auto()


class HandView(Struct, frozen=True):
    cards: tuple[AnyCard | None, ...]  # five slots; None is face down
    line: Line | None = None
    pay: Money = 0
    scoring: frozenset[int] = frozenset()  # the slots that make the line
    why_not: str = ""  # for a hand that looks like a win and is none
    name: str = ""  # its line, or else what it is at poker


class PokerView(Struct, frozen=True):
    rules: PokerRules
    phase: Phase
    coins: int
    held: frozenset[int]
    hands: tuple[HandView, ...]  # the dealt hand first

    @property
    def stake(self) -> Money:
        return self.coins * self.rules.hands * CREDIT

    @property
    def won(self) -> Money:
        """What the machine paid back, stake included."""
        return sum(hand.pay for hand in self.hands) if self.phase is Phase.PAID else 0

    @property
    def net(self) -> Money:
        """Above zero for a true win; with several hands a pay can be less than the stake."""
        return self.won - self.stake if self.phase is Phase.PAID else 0


class HoldDecision(Struct, frozen=True, forbid_unknown_fields=True):
    """Which of five cards to keep. A choice is the kept cards as text, in the order dealt."""

    rules: PokerRules
    coins: int
    cards: tuple[AnyCard, ...]

    @property
    def stake(self) -> Money:
        return self.coins * self.rules.hands * CREDIT

    def choice(self, held: Collection[int]) -> str:
        return format_cards(card for slot, card in enumerate(self.cards) if slot in held)


def read_hand(cards: Sequence[AnyCard], table: PayTable, coins: int) -> HandView:
    """Five cards as the machine sees them."""
    hand = table.final_hand(cards)
    row = table.best_row(hand, coins)
    if row is None:
        name, why_not = _unpaid(hand, table)
        return HandView(tuple(cards), why_not=why_not, name=name)
    ranks = _scoring_ranks(hand, row.line)
    scoring = [slot for slot, card in enumerate(cards) if card.rank in ranks or table.is_wild(card)]
    pay = row.pays[coins - 1] * CREDIT
    return HandView(tuple(cards), row.line, pay, frozenset(scoring), name=row.line.label)


def _scoring_ranks(hand: FinalHand, line: Line) -> Collection[Rank]:
    """The ranks of the cards that make a line, beside the wild ones."""
    commonest = sorted({*hand.naturals}, key=lambda rank: (-hand.naturals.count(rank), -rank))
    if line.needs_kicker:
        return commonest
    if line.shape is Shape.FOUR_DEUCES:
        return ()
    if line.shape in ALIKE:
        return [rank for rank in commonest if rank in line.ranks & hand.shapes[line.shape]][:1]
    return commonest[:2] if line.shape is Shape.TWO_PAIR else commonest


def _unpaid(hand: FinalHand, table: PayTable) -> tuple[str, str]:
    """The name of a hand that pays nothing, and why not, if it looks as if it should."""
    best = next((shape for shape in Shape if shape in hand.shapes), None)
    if best is None:
        return f"{max(hand.naturals).singular.capitalize()} high", ""
    if best is not Shape.PAIR:
        return best.label, f"{best.label.lower()} does not pay here"
    rank, paying = max(hand.shapes[best]), table.paying_pairs
    name = f"Pair of {rank.plural}"
    if (least := least_of_top(paying)) and rank < least:
        return name, f"a pair must be {least.plural} or better"
    return name, f"{'this' if paying else 'a'} pair does not pay here"
