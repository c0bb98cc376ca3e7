"""Video poker hands to practise on."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Final, cast

from msgspec.structs import replace

from casino_tui.coach.course import ANY_HAND, Topic
from casino_tui.coach.drills.questions import Questions
from casino_tui.core.cards import JOKER, AnyCard, Card, Rank, standard_deck
from casino_tui.core.poker import STRAIGHTS, HandType, evaluate
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.games.video_poker.view import HoldDecision

_TRIES = 40  # with two cards changed, and then with one


def _most_of_a_suit(cards: Sequence[Card]) -> int:
    return max(Counter(card.suit for card in cards).values(), default=0)


def _most_of_a_straight(cards: Sequence[Card]) -> int:
    ranks = {card.rank for card in cards}
    return max(len(straight & ranks) for straight in STRAIGHTS)


def _only_high_cards(cards: Sequence[Card]) -> bool:
    value = evaluate(cards)
    return value.type is HandType.HIGH_CARD and value.ranks[1] >= Rank.TEN


# A topic says what the hand contains, never what to hold: that would give the answer away.
_TOPICS: dict[str, tuple[str, Callable[[Sequence[Card]], bool]]] = {
    "pairs": ("Pairs", lambda cards: evaluate(cards).type is HandType.PAIR),
    "straights": ("Four to a straight", lambda cards: _most_of_a_straight(cards) == 4),
    "flushes": ("Four to a flush", lambda cards: _most_of_a_suit(cards) == 4),
    "royals": (
        "Three to a royal",
        lambda cards: _most_of_a_suit([card for card in cards if card.rank >= Rank.TEN]) == 3,
    ),
    "high-cards": ("High cards", _only_high_cards),
    "deuces": ("Deuces", lambda cards: any(card.rank is Rank.TWO for card in cards)),
    ANY_HAND: ("Any hand", lambda cards: True),
}


TOPICS: Final = [Topic(name, title, weighted=True) for name, (title, _) in _TOPICS.items()]


class HoldQuestions(Questions[PokerRules, HoldDecision]):
    def pose(self, topic: str) -> HoldDecision:
        _, fits = _TOPICS[topic]
        while not fits(cards := cast(tuple[Card, ...], self._fill([]))):
            pass
        return self.afresh(HoldDecision(self.course.rules, self.course.coins, cards))

    def afresh(self, decision: HoldDecision) -> HoldDecision:
        return HoldDecision(replace(self.course.rules, hands=1), self.course.coins, decision.cards)

    def variations(self, decision: HoldDecision) -> Iterator[HoldDecision]:
        for kept in (*[3] * _TRIES, *[4] * _TRIES, 5):
            naturals = tuple(card for card in decision.cards if isinstance(card, Card))
            cards = [*self.resuited(naturals), *{JOKER}.intersection(decision.cards)]
            self.chance.shuffle(cards)
            yield replace(decision, cards=self._fill(cards[:kept]))

    def _fill(self, cards: list[AnyCard]) -> tuple[AnyCard, ...]:
        deck = standard_deck()
        while len(cards) < 5:
            if (card := self.chance.choice(deck)) not in cards:
                cards.insert(self.chance.below(len(cards) + 1), card)
        return tuple(cards)
