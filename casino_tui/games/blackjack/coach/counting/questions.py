"""The flashcards of a counter's skills: the discard tray, the true count and the index plays."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import Final, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.chance import Chance
from casino_tui.core.words import sentence_case
from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack.coach.questions import any_hand, any_up_card, from_a_full_shoe
from casino_tui.games.blackjack.counting.count import DECK, CountSystem, format_count
from casino_tui.games.blackjack.counting.index_sets import ILLUSTRIOUS, IndexSet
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
_FROM_A_BOOKS = (-3, -2, -2, 1, 1, 2)  # a book's index may be 1 from ours, and gives the same play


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
    running: float
    system: CountSystem

    @property
    def right_answers(self) -> tuple[int]:
        return (self.system.count_at(self.running, self.decks_left * DECK),)

    @property
    def why(self) -> str:
        exact, true = self.running / self.decks_left, format_count(self.right_answers[0])
        way = "" if self.system.rounding == "round" else f"{self.system.rounding_words} "
        comes_to = f"{exact:+.1f}, which rounds {way}to {true}" if exact % 1 else true
        return f"{format_count(self.running)} over {format_decks(self.decks_left)} is {comes_to}."


class IndexQuestion(NamedTuple):
    decision: PlayDecision
    at_count: int
    count_name: str
    right_answers: tuple[Action, ...]
    rule: str

    @property
    def why(self) -> str:
        return f"{sentence_case(self.rule)}. It was {format_count(self.at_count)}."


def tray_questions(decks: int, chance: Chance) -> list[TrayQuestion]:
    """A single deck is dealt from the hand, so the smallest tray holds two."""
    decks = max(decks, 2)
    return [
        TrayQuestion(decks, halves * _HALF + chance.below(2 * _LEEWAY + 1) - _LEEWAY)
        for halves in _evenly(range(1, 2 * decks), chance)
    ]


def true_count_questions(
    system: CountSystem, decks: int, chance: Chance
) -> list[TrueCountQuestion]:
    def running_count(true: float, left: float) -> float:
        return floor(true * system.scale * left / system.step) * system.step or 1

    if not system.balanced:
        raise IllegalMove("Choose a balanced system in the options to practise this.")
    decks = max(decks, 2)
    halves = [halves for halves in range(1, 2 * decks) if halves != 2]  # one deck needs no sum
    return [
        TrueCountQuestion(decks, left, running_count(true + chance.fraction(), left), system)
        for left, true in zip(
            (halves / 2 for halves in _evenly(halves, chance)),
            _evenly(_TRUE_COUNTS, chance),
            strict=True,
        )
    ]


def index_questions(
    rules: BlackjackRules, derived: Indices, index_set: IndexSet, chance: Chance
) -> list[IndexQuestion]:
    """What is in the set, each at a count near its index."""
    taught, *_ = accepted = index_set.accepted(derived)
    near = _FROM_A_BOOKS if index_set == ILLUSTRIOUS else _FROM_THE_INDEX
    offer = replace(next(_hands_in(Cell("hard", 19, 1), rules, chance)), allowed=ANSWERS)
    examples = (
        [] if taught.insurance is None else [(offer, taught.insurance, taught.insurance_rule)]
    )
    for play in taught.plays:
        hands = _hands_in(play.cell, rules, chance)
        if hand := next((each for each in hands if _decides(play, each, taught, near)), None):
            examples.append((hand, play.index, play.rule))
    if not examples:
        raise IllegalMove("None of your index plays comes up at this table.")

    questions = []
    for decision, index, rule in _evenly(examples, chance):
        count = index + chance.choice(near)
        answers = tuple(known.move(decision, count) for known in accepted)
        questions.append(IndexQuestion(decision, count, derived.system.count_name, answers, rule))
    return questions


def _decides(
    play: IndexPlay, decision: PlayDecision, indices: Indices, near: Sequence[int]
) -> bool:
    """At every count that may be asked. A hand that would surrender first does not."""
    counts = (play.index + step for step in near)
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
