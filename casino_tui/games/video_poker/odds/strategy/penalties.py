"""Which discard tips a close call, and what it spoils."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from casino_tui.core.cards import AnyCard, Card, Rank, Suit
from casino_tui.engine.holding import SLOTS, kept
from casino_tui.games.video_poker.odds.holds import hold_chances, hold_values
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import Penalty


def find_penalty(
    table: PayTable, coins: int, cards: Sequence[AnyCard], better: int, worse: int
) -> Penalty | None:
    """A card that both holds throw, where another in its place lets the worse one win.

    It must do so by helping that hold, more than by harming the other.
    """
    before = hold_values(table, coins, cards)
    gain, found = 0.0, None
    for slot, swapped in _swaps(table, cards, better, worse):
        after = hold_values(table, coins, swapped)
        help_, harm = after[worse] - before[worse], before[better] - after[better]
        if after[worse] > after[better] and help_ > max(gain, harm):
            gain, found = help_, (slot, swapped)
    if found is None:
        return None
    slot, swapped = found
    had, would_have = (_worth_by_shape(table, coins, deal, worse) for deal in (cards, swapped))
    return Penalty(cards[slot], max(had, key=lambda shape: would_have[shape] - had[shape]))


def _swaps(
    table: PayTable, cards: Sequence[AnyCard], better: int, worse: int
) -> Iterator[tuple[int, list[AnyCard]]]:
    """The deal with one discard changed, to each rank of a suit that is least in the way."""
    held = [card.suit for card in (*kept(cards, better), *kept(cards, worse) * 5)]
    suit = min(Suit, key=held.count)
    others = [Card(rank, suit) for rank in Rank]
    for slot in SLOTS:
        if not (better | worse) >> slot & 1:
            for other in others:
                if other not in cards and not table.is_wild(other):
                    yield slot, [*cards[:slot], other, *cards[slot + 1 :]]


def _worth_by_shape(
    table: PayTable, coins: int, cards: Sequence[AnyCard], mask: int
) -> dict[Shape, float]:
    chances = hold_chances(table, coins, cards, mask)
    worth: dict[Shape, float] = defaultdict(float)
    for row in table.rows:
        worth[row.line.shape] += chances[row.line] * row.pays[coins - 1]
    return worth
