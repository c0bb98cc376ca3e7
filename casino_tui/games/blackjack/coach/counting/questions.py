"""The flashcards of a counter's skills: the discard tray, the true count and the index plays."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import Final, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.chance import Chance
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.coach.questions import any_hand, any_up_card, from_a_full_shoe
from casino_tui.games.blackjack.counting.count import DECK, format_count
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.state.actions import ANSWERS, Action, PlayDecision
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell

T = TypeVar("T")

LENGTH: Final = 20

_HALF = DECK // 2
_LEEWAY = 6  # cards from a half deck: an eye cannot be asked to split a closer call
_TRUE_COUNTS = range(-5, 9)
_FROM_THE_INDEX = (-2, -1, -1, 0, 0, 1)  # close enough that only the index tells


def format_decks(decks: float) -> str:
    """To the half: "½ deck", "1 deck", "2½ decks"."""
    return f"{floor(decks) or ''}{'½' * (decks % 1 > 0)} deck{'s' * (decks > 1)}"


class TrayQuestion(Struct, frozen=True):
    decks: int  # in the whole shoe
    cards: int  # in the tray

    @property
    def right_answers(self) -> tuple[float]:
        return (round(self.cards / _HALF) / 2,)

    @property
    def why(self) -> str:
        (gone,) = self.right_answers
        left = format_decks(self.decks - gone)
        return f"{self.cards} cards are about {format_decks(gone)}, which leaves {left}."


class TrueCountQuestion(Struct, frozen=True):
    decks: int  # in the whole shoe
    decks_left: float
    running: int

    @property
    def right_answers(self) -> tuple[int]:
        return (floor(self.running / self.decks_left),)

    @property
    def why(self) -> str:
        exact, true = self.running / self.decks_left, format_count(self.right_answers[0])
        comes_to = f"{exact:+.1f}, which rounds down to {true}" if exact % 1 else true
        return f"{format_count(self.running)} over {format_decks(self.decks_left)} is {comes_to}."


class IndexQuestion(NamedTuple):
    decision: PlayDecision
    true_count: int
    right_answers: tuple[Action, ...]
    rule: str

    @property
    def why(self) -> str:
        return f"{sentence_case(self.rule)}. It was {format_count(self.true_count)}."


def tray_questions(decks: int, chance: Chance) -> list[TrayQuestion]:
    """A single deck is dealt from the hand, so the smallest tray holds two."""
    decks = max(decks, 2)
    return [
        TrayQuestion(decks, halves * _HALF + chance.below(2 * _LEEWAY + 1) - _LEEWAY)
        for halves in _evenly(range(1, 2 * decks), chance)
    ]


def true_count_questions(decks: int, chance: Chance) -> list[TrueCountQuestion]:
    decks = max(decks, 2)
    halves = [halves for halves in range(1, 2 * decks) if halves != 2]  # one deck needs no sum
    return [
        TrueCountQuestion(decks, left, floor((true + chance.fraction()) * left) or 1)
        for left, true in zip(
            (halves / 2 for halves in _evenly(halves, chance)),
            _evenly(_TRUE_COUNTS, chance),
            strict=True,
        )
    ]


def index_questions(rules: BlackjackRules, indices: Indices, chance: Chance) -> list[IndexQuestion]:
    """Insurance and the plays that a counter is graded on, each at a count near its index."""
    best = indices.best()
    offer = replace(next(_hands_in(Cell("hard", 19, 1), rules, chance)), allowed=ANSWERS)
    lessons = [] if best.insurance is None else [(offer, best.insurance, best.insurance_rule)]
    for play in best.plays:
        hands = (hand for hand in _hands_in(play.cell, rules, chance) if _decides(play, hand, best))
        if hand := next(hands, None):
            lessons.append((hand, play.index, play.rule))

    questions = []
    for decision, index, rule in _evenly(lessons, chance):
        count = index + chance.choice(_FROM_THE_INDEX)
        # Knowing more indices than are asked for is no mistake.
        answers = best.move(decision, count), indices.move(decision, count)
        questions.append(IndexQuestion(decision, count, answers, rule))
    return questions


def _decides(play: IndexPlay, decision: PlayDecision, indices: Indices) -> bool:
    """At every count that may be asked. A hand that would surrender first does not."""
    counts = (play.index + step for step in _FROM_THE_INDEX)
    return all(indices.move(decision, count) is play.action(count) for count in counts)


def _hands_in(cell: Cell, rules: BlackjackRules, chance: Chance) -> Iterator[PlayDecision]:
    """A hand of two cards for a cell, and then one of three, which may no longer surrender."""
    up = any_up_card(cell, chance)
    for size in (2, 3):
        if hand := any_hand(cell, size, up, chance):
            yield from_a_full_shoe(rules, hand, up)


def _evenly(options: Sequence[T], chance: Chance) -> list[T]:
    """A drill's worth, in which none comes again before all have come."""
    drawn: list[T] = []
    while len(drawn) < LENGTH:
        chance.shuffle(batch := list(options))
        drawn += batch
    return drawn[:LENGTH]
