"""A counter's timed runs: counting down a deck, and quick questions one after another."""

from collections.abc import Sequence
from typing import Final, Generic, NamedTuple, Protocol, TypeVar

from casino_tui.coach.learn import DrillRun, personal_best, record_run
from casino_tui.coach.tutor import Step
from casino_tui.core.cards import Card, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.stopwatch import Stopwatch
from casino_tui.games.blackjack.coach.count_steps import PAIRS, SINGLES, drill_for
from casino_tui.games.blackjack.counting.count import DECK
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.store.database import Database


class Result(NamedTuple):
    run: DrillRun
    best: DrillRun | None  # which may be this one
    is_record: bool  # it beat an earlier best


def best_so_far(db: Database, drill: Step) -> DrillRun | None:
    """A run with no right answer is nobody's best."""
    best = personal_best(db, Blackjack.NAME, drill)
    return best if best and best.right else None


def save_run(db: Database, drill: Step, run: DrillRun) -> Result:
    is_record = record_run(db, Blackjack.NAME, drill, run)
    return Result(run, best_so_far(db, drill), is_record and run.right > 0)


PACES: Final = (0, 3, 2, 1.5, 1, 0.75, 0.5, 0.35, 0.2)  # seconds a card; 0 waits for a key

# A whole deck always comes to the same count, so some cards stay unseen.
_HELD_BACK = range(5, 13)


class Countdown:
    def __init__(
        self, db: Database, chance: Chance, method: Method, *, pairs: bool = False
    ) -> None:
        self.drill, self.system = drill_for(PAIRS if pairs else SINGLES, method), method.system
        self.at_a_time = 2 if pairs else 1
        self.clock = Stopwatch()
        self.said: float | None = None
        self.result: Result | None = None
        self._db, self._deck = db, Deck({"stock": standard_deck()})
        self._deck.shuffle("stock", chance)
        held_back = chance.choice([cards for cards in _HELD_BACK if cards % self.at_a_time == 0])
        self.held_back = self._deck.deal("stock", "unseen", held_back)

    @property
    def seen(self) -> tuple[Card, ...]:
        return self._deck.look("seen")

    @property
    def showing(self) -> tuple[Card, ...]:
        return self.seen[-self.at_a_time :]

    @property
    def left(self) -> int:
        return len(self._deck.look("stock"))

    @property
    def count(self) -> float:
        return self.system.running_count(self.seen)

    def turn(self) -> None:
        self._deck.deal("stock", "seen", self.at_a_time)
        self.clock.start()

    def answer(self, count: float) -> None:
        """The time is scaled to a whole deck, so that runs of any length compare."""
        self.clock.stop()
        run = DrillRun(1, count == self.count, self.clock.seconds * DECK / len(self.seen))
        self.result, self.said = save_run(self._db, self.drill, run), count


class Flashcard(Protocol):
    @property
    def right_answers(self) -> Sequence[object]: ...
    @property
    def why(self) -> str:
        """The question and its answer, in a line."""


CardT = TypeVar("CardT", bound=Flashcard)


class Answer(NamedTuple):
    correct: bool
    why: str


class Flashcards(Generic[CardT]):
    def __init__(self, db: Database, drill: Step, cards: Sequence[CardT]) -> None:
        self.drill, self.cards = drill, cards
        self.answers: list[Answer] = []
        self.clock = Stopwatch()
        self.result: Result | None = None
        self._db, self._place = db, 0
        self.clock.start()

    @property
    def card(self) -> CardT | None:
        """The one on show; none once the run is over."""
        return self.cards[self._place] if self._place < len(self.cards) else None

    @property
    def asking(self) -> bool:
        return self.card is not None and self._place == len(self.answers)

    def answer(self, given: object) -> None:
        assert self.card
        answers = [*self.answers, Answer(given in self.card.right_answers, self.card.why)]
        self.clock.stop()
        if len(answers) == len(self.cards):
            run = DrillRun(len(answers), sum(each.correct for each in answers), self.clock.seconds)
            self.result = save_run(self._db, self.drill, run)
        self.answers = answers
        if answers[-1].correct:
            self.go_on()

    def go_on(self) -> None:
        self._place = len(self.answers)
        if self.asking:
            self.clock.start()
