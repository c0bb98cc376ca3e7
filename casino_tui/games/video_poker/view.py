"""What a video poker player can see and do."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.cards import Card, Rank, format_cards
from casino_tui.core.money import CREDIT, Money
from casino_tui.core.poker import HandType, evaluate
from casino_tui.games.holding import Draw, Hold
from casino_tui.games.video_poker.lines import Line, lines_of
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.rules import PokerRules

PokerMove: TypeAlias = Hold | Draw


class Phase(StrEnum):
    READY = auto()
    HOLDING = auto()
    DRAWING = auto()  # seen only in frames
    PAID = auto()


class HandView(Struct, frozen=True):
    cards: tuple[Card | None, ...]  # five slots; None is face down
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
    def won(self) -> Money:
        return sum(hand.pay for hand in self.hands) if self.phase is Phase.PAID else 0


class HoldDecision(Struct, frozen=True, forbid_unknown_fields=True):
    """Which of five cards to keep. A choice is the kept cards as text, in the order dealt."""

    rules: PokerRules
    coins: int
    cards: tuple[Card, ...]

    @property
    def stake(self) -> Money:
        return self.coins * self.rules.hands * CREDIT

    def choice(self, held: Collection[int]) -> str:
        return format_cards(card for slot, card in enumerate(self.cards) if slot in held)


_GROUP_LINES = {
    Line.JACKS_OR_BETTER,
    Line.TWO_PAIR,
    Line.THREE_OF_A_KIND,
    Line.FOUR_OF_A_KIND,
    Line.FOUR_ACES,
    Line.FOUR_2_3_4,
    Line.FOUR_5_TO_KING,
}


def read_hand(cards: Sequence[Card], table: PayTable, coins: int) -> HandView:
    """Five cards as the machine sees them."""
    row = table.row_for(cards, coins)
    if row is None:
        name, why_not = _unpaid(cards, table)
        return HandView(tuple(cards), why_not=why_not, name=name)
    pay, scoring = row.pays[coins - 1] * CREDIT, _scoring(cards, row.line, table)
    return HandView(tuple(cards), row.line, pay, scoring, name=row.line.label)


def _scoring(cards: Sequence[Card], line: Line, table: PayTable) -> frozenset[int]:
    counts = Counter(card.rank for card in cards)
    wild = {Rank.TWO} if table.deuces_wild else set()
    if line is Line.FOUR_DEUCES:
        ranks = wild
    elif line in _GROUP_LINES:
        naturals = sorted(counts.keys() - wild)
        # With no natural pair, the deuces join the highest card.
        ranks = wild | ({rank for rank in naturals if counts[rank] > 1} or {naturals[-1]})
    else:
        ranks = set(counts)
    return frozenset(slot for slot, card in enumerate(cards) if card.rank in ranks)


def _unpaid(cards: Sequence[Card], table: PayTable) -> tuple[str, str]:
    """The name of a hand that pays nothing, and why not, if it looks as if it should."""
    if lines := lines_of(cards, deuces_wild=table.deuces_wild) - {Line.JACKS_OR_BETTER}:
        name = next(line for line in Line if line in lines).label
        return name, f"{name.lower()} does not pay here"
    value = evaluate(cards)
    top = value.ranks[0]
    if value.type is HandType.HIGH_CARD and not table.wild_slots(cards):
        return f"{top.singular.capitalize()} high", ""
    lowest = table.rows[-1]
    high_pairs_pay = lowest.line is Line.JACKS_OR_BETTER and all(lowest.pays)
    why = "a pair must be jacks or better" if high_pairs_pay else "a pair does not pay here"
    return f"Pair of {top.plural}", why
