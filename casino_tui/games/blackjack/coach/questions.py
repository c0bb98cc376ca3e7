"""Blackjack hands to practise on: off the top, or from the shoe of a mistake."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Final

from msgspec.structs import replace

from casino_tui.coach.tutor import ANY_HAND, Questions, Topic
from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card, Rank, Suit, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.coach.advice import is_off_the_top
from casino_tui.games.blackjack.coach.grading import CHART
from casino_tui.games.blackjack.state.actions import (
    Action,
    PlayDecision,
    house_allows,
    shoe_without,
)
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import UPS, Cell, RowKind, cell_for, cell_of


def any_up_card(cell: Cell, chance: Chance) -> Card:
    return chance.choice([card for card in standard_deck() if points(card.rank) == cell.up])


def any_hand(cell: Cell, size: int, up: Card, chance: Chance) -> list[Card] | None:
    """One of so many cards, if the cell has any."""
    suits = [suit for suit in Suit if suit is not up.suit]  # so one deck is enough
    chance.shuffle(suits)
    hands = (list(map(Card, ranks, suits)) for ranks in combinations_with_replacement(Rank, size))
    fitting = [hand for hand in hands if cell_of(hand, up, can_split=True) == cell]
    return chance.choice(fitting) if fitting else None


def from_a_full_shoe(rules: BlackjackRules, cards: Sequence[Card], up: Card) -> PlayDecision:
    unseen = shoe_without((*cards, up), rules.decks)
    allowed = house_allows(cards, rules, up=up)
    return PlayDecision(rules=rules, cards=tuple(cards), up=up, allowed=allowed, unseen=unseen)


_COSTLY = "costly"

# Nobody needs to practise hitting a hard 7, or staying on a hard 19.
_ROWS: dict[str, list[tuple[RowKind, int]]] = {
    "hard": [("hard", total) for total in range(8, 18)],
    "soft": [("soft", total) for total in range(13, 21)],
    "pairs": [("pair", each) for each in UPS],
}
_ROWS[ANY_HAND] = _ROWS[_COSTLY] = [row for rows in _ROWS.values() for row in rows]
_TRIES = 4


TOPICS: Final = (
    Topic("hard", "Hard totals", "Hands with no ace that counts 11."),
    Topic("soft", "Soft totals", "Hands with an ace that counts 11."),
    Topic("pairs", "Pairs", "When to split."),
    Topic(ANY_HAND, "Any hand", "The whole chart."),
    Topic(
        _COSTLY,
        "What costs me most",
        "Hands that come often, cost much and tend to catch you out.",
        weighted=True,
    ),
)


class PlayQuestions(Questions[BlackjackRules, PlayDecision]):
    def pose(self, topic: str) -> PlayDecision:
        cell = Cell(*self.chance.choice(_ROWS[topic]), self.chance.choice(UPS))
        # A third card rules out doubling and surrender, which a chart's reader has to notice.
        sizes = (3, 2) if self.chance.below(5) == 0 else (2,)
        rules = self.study.rules
        posed = next(posed for size in sizes for posed in self._in_cell(cell, size, rules))
        return replace(posed, method=self.study.method)

    def frequency(self, decision: PlayDecision) -> float:
        return _deals_by_cell()[cell_for(decision)]

    def afresh(self, decision: PlayDecision) -> PlayDecision:
        """The shoe stays, for the answer may rest on it. The question shows its count."""
        return replace(decision, stake=CREDIT)

    def variations(self, decision: PlayDecision) -> Iterator[PlayDecision]:
        if Action.STAND in decision.allowed:
            cell, size = cell_for(decision), min(len(decision.cards), 3)
            shoe_matters = self.study.grade_by != CHART and not is_off_the_top(decision)
            for _ in range(_TRIES):
                for hand in self._in_cell(cell, size, decision.rules):
                    posed = replace(hand, method=decision.method)
                    same_shoe = replace(posed, unseen=decision.unseen, discards=decision.discards)
                    yield same_shoe if shoe_matters else posed
        up, *cards = self.resuited((decision.up, *decision.cards))
        yield replace(decision, cards=tuple(cards), up=up)

    def _in_cell(self, cell: Cell, size: int, rules: BlackjackRules) -> Iterator[PlayDecision]:
        """One hand of so many cards for a square of the chart, if there is any."""
        up = any_up_card(cell, self.chance)
        if hand := any_hand(cell, size, up, self.chance):
            self.chance.shuffle(hand)
            yield from_a_full_shoe(rules, hand, up)


@cache
def _deals_by_cell() -> Counter[Cell]:
    """Of all the ways to deal three ranks, how many fall in each cell."""
    cards = [Card(rank, Suit.SPADES) for rank in Rank]
    return Counter(cell_of(hand, up, can_split=True) for up, *hand in product(cards, repeat=3))
