"""Blackjack hands to practise on, each off the top of a fresh shoe."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from typing import Final

from msgspec.structs import replace

from casino_tui.coach.course import ANY_HAND, Topic
from casino_tui.coach.drills.questions import Questions
from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card, Rank, Suit, standard_deck
from casino_tui.games.blackjack.actions import Action, PlayDecision, house_allows, shoe_without
from casino_tui.games.blackjack.chart import UPS, Cell, Kind, cell_for, cell_of
from casino_tui.games.blackjack.rules import BlackjackRules

# Nobody needs to practise hitting a hard 7, or staying on a hard 19.
_ROWS: dict[str, list[tuple[Kind, int]]] = {
    "hard": [("hard", total) for total in range(8, 18)],
    "soft": [("soft", total) for total in range(13, 21)],
    "pairs": [("pair", each) for each in UPS],
}
_ROWS[ANY_HAND] = [row for rows in _ROWS.values() for row in rows]
_TRIES = 4


TOPICS: Final = (
    Topic("hard", "Hard totals", "Hands with no ace that counts 11."),
    Topic("soft", "Soft totals", "Hands with an ace that counts 11."),
    Topic("pairs", "Pairs", "When to split."),
    Topic(ANY_HAND, "Any hand", "The whole chart."),
)


class PlayQuestions(Questions[BlackjackRules, PlayDecision]):
    def pose(self, topic: str) -> PlayDecision:
        cell = Cell(*self.chance.choice(_ROWS[topic]), self.chance.choice(UPS))
        # A third card rules out doubling and surrender, which a chart's reader has to notice.
        sizes = (3, 2) if self.chance.below(5) == 0 else (2,)
        rules = self.course.rules
        return next(posed for size in sizes for posed in self._in_cell(cell, size, rules))

    def afresh(self, decision: PlayDecision) -> PlayDecision:
        rules, cards, up = decision.rules, decision.cards, decision.up
        return replace(
            _off_the_top(rules, cards, up), allowed=decision.allowed, hands=decision.hands
        )

    def variations(self, decision: PlayDecision) -> Iterator[PlayDecision]:
        if Action.STAND in decision.allowed:
            cell = cell_for(decision)
            for _ in range(_TRIES):
                yield from self._in_cell(cell, min(len(decision.cards), 3), decision.rules)
        up, *cards = self.resuited((decision.up, *decision.cards))
        yield replace(decision, cards=tuple(cards), up=up)

    def _in_cell(self, cell: Cell, size: int, rules: BlackjackRules) -> Iterator[PlayDecision]:
        """One hand of so many cards for a square of the chart, if there is any."""
        up = self.chance.choice([card for card in standard_deck() if points(card.rank) == cell.up])
        suits = [suit for suit in Suit if suit is not up.suit]  # so one deck is enough
        self.chance.shuffle(suits)
        hands = (
            list(map(Card, ranks, suits)) for ranks in combinations_with_replacement(Rank, size)
        )
        if fitting := [hand for hand in hands if cell_of(hand, up, can_split=True) == cell]:
            hand = self.chance.choice(fitting)
            self.chance.shuffle(hand)
            yield _off_the_top(rules, hand, up)


def _off_the_top(rules: BlackjackRules, cards: Sequence[Card], up: Card) -> PlayDecision:
    unseen = shoe_without((*cards, up), rules.decks)
    allowed = house_allows(cards, rules)
    return PlayDecision(rules=rules, cards=tuple(cards), up=up, allowed=allowed, unseen=unseen)
