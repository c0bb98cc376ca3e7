"""One drill of decisions."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.coach.advice import Advice, Verdict
from casino_tui.coach.coach import Coach
from casino_tui.coach.drills.quiz import Answer, Quiz
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import CLOSE_CALLS, MISTAKES, Miss, Sources, menu, temptations
from casino_tui.coach.tutor import StudySettings
from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError
from casino_tui.engine.events import Decision
from casino_tui.engine.rules import Rules
from casino_tui.engine.table import recall
from casino_tui.store.codec import Unreadable, from_json, to_json
from casino_tui.store.drills import DrillItem, DrillRun, add_run
from casino_tui.store.grades import recent_mistakes

_MISTAKES_KEPT = 100


class DrillOptions(NamedTuple):
    questions: int | None = None  # or else as many as the topic has
    is_test: bool = False


USUAL: Final = DrillOptions()


class Drill(Quiz):
    """A topic of one game. What is missed comes back in new cards until it is learnt."""

    def __init__(
        self,
        coach: Coach,
        study: StudySettings[Rules],
        source: str,
        chance: Chance,
        options: DrillOptions = USUAL,
    ) -> None:
        super().__init__(coach)
        if source not in (topics := menu(study)):
            raise CasinoError(f"There is no drill of {source} under this table's rules.")
        self.topic = topics[source]
        self.study = study = replace(study, grade_by=self.topic.grade_by or study.grade_by)
        self.options, self.is_test = options, options.is_test
        self.title = f"Test: {self.topic.title}" if self.is_test else self.topic.title
        self.length = options.questions or self.topic.length
        self._tutor, self._rules_key = study.tutor, study.rules_key
        self.schedule = Schedule(coach.db, study.game, self._rules_key)
        # A chance of its own: the coach's worker draws from it.
        self._chance = Chance(chance.below(1 << 128))
        self._sources = Sources(study, self._chance, accuracy_by_category(coach.db, study))
        self._mistakes = self._own_mistakes() if self.topic is MISTAKES else []
        self._unasked = iter(self._mistakes)
        self._just_repeated = False
        self._prepare()

    @property
    def is_short(self) -> bool:
        """Too few answers to show that a step is mastered, or that it is not."""
        return self.length < self.topic.length

    @property
    def pace(self) -> float:
        """Seconds to decide. The median, so that a break for tea does not count."""
        from statistics import median  # only now: it would add to the casino's start

        return median(answer.seconds for answer in self.answers)

    def lines_to_learn(self) -> tuple[str, ...]:
        """They are put away once the question's own line has been answered right."""
        question = self.question()
        if self.is_test or not (self.topic.teaches and question and question.excerpt):
            return ()
        right = [each.advice for each in self.answers if each.grade.verdict is Verdict.RIGHT]
        is_met = any(advice.excerpt == question.excerpt for advice in right)
        return () if is_met else question.excerpt.lines

    def to_work_on(self) -> list[tuple[Answer, int]]:
        """The last miss of each category, with how often that was missed: the worst first."""
        misses = [answer for _, answer in self.misses]
        last = {answer.advice.category: answer for answer in misses}
        counts = Counter(answer.advice.category for answer in misses)
        return [(last[category], count) for category, count in counts.most_common()]

    def _record(self, answer: Answer) -> None:
        advice, name = answer.advice, self.topic.name
        if answer.grade.verdict is Verdict.RIGHT:
            self.schedule.record_right(advice.category.key, temptations(advice))
        else:
            rival = advice.option(answer.choice).key
            self.schedule.record_miss(advice.category.key, rival, name, to_json(advice.decision))
        if len(answers := [*self.answers, answer]) == self.length and not self.is_short:
            known = sum(each.grade.verdict is Verdict.RIGHT for each in answers)
            run = DrillRun(self.length, known, sum(each.seconds for each in answers))
            add_run(
                self._coach.db, self.study.game, self._rules_key, name, self.study.grade_by, run
            )

    def _choose(self) -> tuple[StudySettings[Rules], Callable[[], Advice[Decision]]]:
        sources, topic = self._sources, self.topic
        # Never two in a row, so that a bad start does not crowd out all new hands.
        # In a test a repeat would tell of a miss.
        miss = None if self._just_repeated or self.is_test else self._first_due()
        self._just_repeated = miss is not None
        if miss:
            work = partial(sources.in_new_cards, miss)
        elif miss := next(self._unasked, None):
            work = partial(sources.as_it_was, miss)
        elif topic is MISTAKES:
            work = partial(sources.in_new_cards, miss := self._chance.choice(self._mistakes))
        elif topic is CLOSE_CALLS:
            work = partial(sources.close_call)
        else:
            # With no record there is nothing to weigh by, and a seed asks what it always has.
            weighs = topic.weighted and sources.knows_the_player
            work = partial(sources.costly if weighs else sources.on_topic, topic.name)
        self.schedule.repeating = miss.item if miss else None
        if miss is None:
            return self.study, work
        method = self._tutor.method_of(miss.decision)
        return replace(self.study, grade_by=miss.grade_by, method=method), work

    def _first_due(self) -> Miss | None:
        name = self.topic.name
        due = [each for each in self.schedule.due() if name in (each.source, MISTAKES.name)]
        return next(iter(self._examples(due)), None)

    def _own_mistakes(self) -> list[Miss]:
        rules_keys = self._tutor.rules_keys(self.study.rules)
        saved = recent_mistakes(self._coach.db, self.study.game, rules_keys, _MISTAKES_KEPT)
        learnt = {item.category for item in self.schedule.learnt()}
        misses = []
        for mistake in sorted(saved, key=lambda mistake: mistake.category in learnt):
            with suppress(Unreadable):  # damaged, or a bet
                made = recall(self._tutor.DECISION, mistake)
                misses.append(Miss(made.decision, made.choice, made.grade_by))
        misses += self._examples(self.schedule.to_learn())
        if not misses:
            raise CasinoError(
                "No mistakes on record under these rules. Play a few hands, or try close calls."
            )
        return misses

    def _examples(self, items: list[DrillItem]) -> list[Miss]:
        misses = []
        for item in items:
            with suppress(Unreadable):
                example = from_json(self._tutor.DECISION, item.example)
                misses.append(Miss(example, item.rival, self.study.grade_by, item))
        return misses
