"""One drill of twenty decisions."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from statistics import median
from time import monotonic
from typing import Final, NamedTuple

from casino_tui.coach.advice import Advice
from casino_tui.coach.drills import sources
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import CLOSE_CALLS, GENERAL, MISTAKES, SUBJECTS
from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError
from casino_tui.games.codec import Unreadable, from_json, to_json
from casino_tui.play.decisions import COACHED, Decision, recall
from casino_tui.store.grades import recent_mistakes
from casino_tui.store.lessons import Lesson
from casino_tui.visit import Visit

LENGTH: Final = 20
_MISTAKES_KEPT = 100


class Answer(NamedTuple):
    advice: Advice
    choice: str
    correct: bool
    seconds: float


def menu(visit: Visit, game: str) -> dict[str, str]:
    """By name, the title of each drill that this game offers under its present rules."""
    return GENERAL | dict(SUBJECTS[game](visit.tables[game], visit.chance).topics())


class Drill:
    """A question is worked out while the player reads the answer to the one before."""

    def __init__(self, visit: Visit, game: str, source: str) -> None:
        self.game, self.source = game, source
        if source not in (titles := menu(visit, game)):
            raise CasinoError(f"There is no drill of {source} under this table's rules.")
        self.title = titles[source]
        self.schedule = Schedule(visit.db, game)
        self.answers: list[Answer] = []
        self.answered = False  # the latest answer is on show
        # A chance of its own: the coach's thread draws from it.
        self._visit, self._chance = visit, Chance(visit.chance.below(1 << 128))
        self._subject = SUBJECTS[game](visit.tables[game], self._chance)
        self._mistakes = self._own_mistakes() if source == MISTAKES else []
        self._unasked = iter(self._mistakes)
        self._repeating = False
        self._next = self._prepare()
        self._shown_at = monotonic()

    @property
    def finished(self) -> bool:
        return len(self.answers) == LENGTH and not self.answered

    @property
    def right(self) -> int:
        return sum(answer.correct for answer in self.answers)

    @property
    def pace(self) -> float:
        """Seconds to decide. The median, so that a break for tea does not count."""
        return median(answer.seconds for answer in self.answers)

    def question(self) -> Advice | None:
        """The decision on show, or None while it is being worked out."""
        if self.answered:
            return self.answers[-1].advice
        return self._next.result() if self._next.done() else None

    def question_now(self) -> Advice:
        return self.question() or self._visit.coach.result(self._next)

    def answer(self, choice: str) -> None:
        advice = self.question_now()
        correct = advice.grade(choice, strict=self._visit.settings.strict).correct
        example = to_json(advice.decision)
        self.schedule.record(advice.kind, correct=correct, source=self.source, example=example)
        self.answers.append(Answer(advice, choice, correct, monotonic() - self._shown_at))
        self.answered = True
        if len(self.answers) < LENGTH:
            self._next = self._prepare()

    def go_on(self) -> None:
        self.answered, self._shown_at = False, monotonic()

    def to_work_on(self) -> list[tuple[Answer, int]]:
        """The last miss of each kind, with how often that kind was missed: the worst first."""
        misses = [answer for answer in self.answers if not answer.correct]
        last = {answer.advice.kind: answer for answer in misses}
        counts = Counter(answer.advice.kind for answer in misses)
        return [(last[kind], count) for kind, count in counts.most_common()]

    def _prepare(self) -> Future[Advice]:
        return self._visit.coach.submit(self._choose(), urgent=True)

    def _choose(self) -> Callable[[], Advice]:
        due = [each for each in self.schedule.due() if self.source in (each.source, MISTAKES)]
        # Never two in a row, so that a bad start does not crowd out all new hands.
        examples = [] if self._repeating else self._examples(due)
        self._repeating = bool(examples)
        if examples:
            return partial(sources.in_new_cards, self._subject, examples[0])
        if self.source == CLOSE_CALLS:
            return partial(sources.close_call, self._subject)
        if self.source != MISTAKES:
            return partial(sources.on_topic, self._subject, self.source)
        if mistake := next(self._unasked, None):
            return partial(sources.as_it_was, self._subject, mistake)
        return partial(sources.in_new_cards, self._subject, self._chance.choice(self._mistakes))

    def _own_mistakes(self) -> list[Decision]:
        saved = recent_mistakes(self._visit.db, self.game, _MISTAKES_KEPT)
        learnt = {lesson.kind for lesson in self.schedule.learnt()}
        saved.sort(key=lambda mistake: mistake.kind in learnt)
        mistakes = [*filter(None, map(recall, saved)), *self._examples(self.schedule.to_learn())]
        if not mistakes:
            raise CasinoError("No mistakes on record yet. Play a few hands, or try close calls.")
        return mistakes

    def _examples(self, lessons: list[Lesson]) -> list[Decision]:
        examples: list[Decision] = []
        for lesson in lessons:
            with suppress(Unreadable):
                examples.append(from_json(COACHED[self.game], lesson.example))
        return examples
