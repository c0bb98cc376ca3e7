"""A timed run of quick questions. A right answer brings the next; a wrong one stays to be read."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from casino_tui.coach.learn import DrillRun
from casino_tui.coach.tutor import Step
from casino_tui.games.blackjack.coach.counting.timing import Result, Stopwatch, save_run
from casino_tui.store.database import Database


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
