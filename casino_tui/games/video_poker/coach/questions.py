"""Video poker hands to practise on."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, repeat
from math import sqrt
from typing import Final

from msgspec.structs import replace

from casino_tui.coach.advice import PERFECT
from casino_tui.coach.tutor import ANY_HAND, Questions, Topic
from casino_tui.core.cards import JOKER, AnyCard, Card, Rank
from casino_tui.core.long_work import finish
from casino_tui.core.poker import STRAIGHTS
from casino_tui.games.video_poker.coach.cards import LINES_AT_A_TIME, strategy_card
from casino_tui.games.video_poker.coach.categories import accuracy_by_line
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.games.video_poker.strategy.card import Contest, Example, Level, StrategyCard
from casino_tui.store.grades import CategoryTotal

_TRIES: Final = 40  # for a variation: with two cards changed, and then with one
_KNOWN: Final = 2  # a line is known once right answers outnumber wrong ones by this many
_WEAK_LINE_BOOST: Final = 20
_OBVIOUS: Final = 0.25  # a rival that costs this much tempts half as often as a close one


def _most_of_a_suit(cards: Sequence[Card]) -> int:
    return max(Counter(card.suit for card in cards).values(), default=0)


def _most_of_a_straight(cards: Sequence[Card]) -> int:
    ranks = {card.rank for card in cards}
    return max(len(straight & ranks) for straight in STRAIGHTS)


def _ranks(cards: Sequence[Card]) -> int:
    return len({card.rank for card in cards})


def _royal_cards(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.rank >= Rank.TEN]


def _only_high_cards(cards: Sequence[Card]) -> bool:
    is_made = _ranks(cards) < 5 or 5 in (_most_of_a_suit(cards), _most_of_a_straight(cards))
    return not is_made and len(_royal_cards(cards)) > 1


# A topic says what the hand contains, never what to hold: that would give the answer away.
# Each test is given the cards but for the joker.
_HANDS: Final[dict[str, tuple[str, str, Callable[[Sequence[Card]], bool]]]] = {
    "pairs": (
        "Pairs",
        "When to keep one, or break it.",
        lambda cards: _ranks(cards) == len(cards) - 1,
    ),
    "straights": (
        "Four to a straight",
        "Which are worth drawing to.",
        lambda cards: _most_of_a_straight(cards) == 4,
    ),
    "flushes": (
        "Four to a flush",
        "What it beats, and what beats it.",
        lambda cards: _most_of_a_suit(cards) == 4,
    ),
    "royals": (
        "Three to a royal",
        "When the long shot comes first.",
        lambda cards: _most_of_a_suit(_royal_cards(cards)) == 3,
    ),
    "high-cards": ("High cards", "Which to keep, with nothing made.", _only_high_cards),
    "deuces": (
        "Deuces",
        "What to keep beside a deuce.",
        lambda cards: any(card.rank is Rank.TWO for card in cards),
    ),
    "joker": ("The joker", "What to keep beside the joker.", lambda cards: len(cards) < 5),
    ANY_HAND: ("Any hand", "Hands of every kind.", lambda cards: True),
}

WALK: Final = Topic(
    "card",
    "Walk the card",
    "From the top, a few lines at a time.",
    length=30,
    teaches=True,
)
EXCEPTIONS: Final = Topic(
    "exceptions",
    "Exceptions",
    "Each penalty rule, beside its near miss.",
    length=30,
    grade_by=PERFECT,
)
TOPICS: Final = [
    WALK,
    *(Topic(name, title, about, weighted=True) for name, (title, about, _) in _HANDS.items()),
    EXCEPTIONS,
]


def topics_at(table: PayTable) -> list[Topic]:
    moot = {
        "high-cards": not table.paying_pairs,
        "deuces": not table.deuces_wild,
        "joker": not table.joker,
    }
    return [topic for topic in TOPICS if not moot.get(topic.name)]


class HoldQuestions(Questions[PokerRules, HoldDecision]):
    _topic = ""

    def pose(self, topic: str) -> HoldDecision:
        self._topic = topic
        if topic == WALK.name:
            return self._decision(self._on_line(next(self._walk)))
        if topic == EXCEPTIONS.name and not self._card.exceptions:
            topic = ANY_HAND
        if topic == EXCEPTIONS.name:
            return self._decision(tuple(self._disguised(next(self._exceptions).cards)))
        if topic == ANY_HAND and self._boosts:
            contests = self._card.contests
            weights = [each.share * self._boosts.get(each.line, 1) for each in contests]
            return self._decision(self._deal_for(self._draw(contests, weights)))
        *_, fits = _HANDS[topic]
        while True:
            cards = self._fill([])
            if fits([card for card in cards if isinstance(card, Card)]):
                return self._decision(cards)

    def frequency(self, decision: HoldDecision) -> float:
        if self._topic != ANY_HAND or not self._boosts:
            return 1
        return 1 / self._boosts.get(self._card.play(decision.cards).line.number, 1)

    def afresh(self, decision: HoldDecision) -> HoldDecision:
        return self._decision(decision.cards)

    def variations(self, decision: HoldDecision) -> Iterator[HoldDecision]:
        for kept in (*[3] * _TRIES, *[4] * _TRIES, 5):
            yield replace(decision, cards=self._fill(self._disguised(decision.cards)[:kept]))

    @cached_property
    def _card(self) -> StrategyCard:
        study = self.study
        return finish(strategy_card(study.rules.table, study.coins, Level(study.grade_by)))

    @cached_property
    def _by_line(self) -> dict[int, CategoryTotal]:
        return accuracy_by_line(self._card, self.accuracy)

    @cached_property
    def _boosts(self) -> dict[int, float]:
        """How much more often than in play the lines that this player misses are dealt.

        A drill weighs only a few hands, among which a rare line would seldom be.
        """
        if self.study.grade_by == PERFECT:  # its exceptions are in no contest
            return {}
        return {
            line: 1 + _WEAK_LINE_BOOST * total.mistakes / total.decisions
            for line, total in self._by_line.items()
            if total.mistakes
        }

    @cached_property
    def _walk(self) -> Iterator[int]:
        """Line numbers: those still to learn, and then the whole card, over and over."""
        numbers = [line.number for line in self._card.lines]
        known = {
            line
            for line, total in self._by_line.items()
            if total.decisions - 2 * total.mistakes >= _KNOWN
        }
        for lines in chain([[line for line in numbers if line not in known]], repeat(numbers)):
            for start in range(0, len(lines), LINES_AT_A_TIME):
                few = lines[start : start + LINES_AT_A_TIME]
                yield from few
                self.chance.shuffle(few)
                yield from few

    @cached_property
    def _exceptions(self) -> Iterator[Example]:
        """Each in turn, over and over: a deal that it plays and a near miss, in either order."""
        exceptions = list(self._card.exceptions)
        while True:
            self.chance.shuffle(exceptions)
            for exception in exceptions:
                place = self.chance.below(len(exception.examples))
                pair = [exception.examples[place], *exception.near_misses[place : place + 1]]
                self.chance.shuffle(pair)
                yield from pair

    def _on_line(self, line: int) -> tuple[AnyCard, ...]:
        contests = [each for each in self._card.contests if each.line == line]
        # The root gives a rare rival its turn.
        weights = [sqrt(each.share) / (each.cost + _OBVIOUS) for each in contests]
        return self._deal_for(self._draw(contests, weights))

    def _deal_for(self, contest: Contest) -> tuple[AnyCard, ...]:
        """One of its deals in other suits, and with a spare card changed if that is harmless."""
        cards = self._disguised(self.chance.choice(contest.deals))
        changed = self._fill(cards[:-1])
        lines = self._card.lines_of(changed)
        is_alike = min(lines) == contest.line and contest.rival in {0, *lines}
        return changed if is_alike else tuple(cards)

    def _draw(self, contests: Sequence[Contest], weights: Sequence[float]) -> Contest:
        bounds = list(accumulate(weights))
        return contests[bisect_left(bounds, self.chance.fraction() * bounds[-1])]

    def _decision(self, cards: tuple[AnyCard, ...]) -> HoldDecision:
        return HoldDecision(replace(self.study.rules, hands=1), self.study.coins, cards)

    def _disguised(self, cards: Sequence[AnyCard]) -> list[AnyCard]:
        """In other suits and another order."""
        plain = tuple(card for card in cards if isinstance(card, Card))
        others: list[AnyCard] = [*self.resuited(plain), *[JOKER] * (JOKER in cards)]
        self.chance.shuffle(others)
        return others

    def _fill(self, cards: list[AnyCard]) -> tuple[AnyCard, ...]:
        pack = self.study.rules.table.pack()
        while len(cards) < 5:
            if (card := self.chance.choice(pack)) not in cards:
                cards.insert(self.chance.below(len(cards) + 1), card)
        return tuple(cards)
