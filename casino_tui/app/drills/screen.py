"""A drill, or Today's ten: a question, its answer explained, and at the end how it went."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from casino_tui.app.catalog import QUIZ_PARTS
from casino_tui.app.drills.painter import QuizFrame, paint_quiz
from casino_tui.app.drills.summary import Summary, of_day, of_drill, report
from casino_tui.coach.daily import DailyTen
from casino_tui.coach.drills.drill import Drill
from casino_tui.coach.drills.quiz import Quiz
from casino_tui.engine.game import IllegalMove
from casino_tui.engine.rules import Rules
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, MAIN, AnyCommand, Bar, Command
from casino_tui.ui.input_guards import Press
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.tables.quiz_part import QuizPart

_MUCH_ASSUMED = "Some of these rules were assumed. To see which, press ? and turn to Rules."


def _while_asking(game: str, command: AnyCommand) -> AnyCommand:
    def when(screen: "QuizScreen") -> object:
        return screen.asking and screen.quiz.game == game and command.when(screen)

    return command._replace(when=when)


_ANSWERS = {
    game: [_while_asking(game, command) for command in part.COMMAND_LIST]
    for game, part in QUIZ_PARTS.items()
}
_ANSWER_KEYS = {key for each in _ANSWERS.values() for command in each for key in command.actions()}


def _answers_but_for(*games: str) -> Iterator[AnyCommand]:
    return (command for game in _ANSWERS if game not in games for command in _ANSWERS[game])


def _commands(*at_the_end: AnyCommand) -> Sequence[AnyCommand]:
    return (
        Command(MAIN, "go_on", "Next", "Go on to the next question", lambda s: s.quiz.answered),
        *_answers_but_for(),
        Command(MAIN, "back", "Done", "", lambda screen: screen.quiz.finished),
        Command("v", "review", "Misses", "Read every miss, at the end", lambda s: s.has_report),
        *at_the_end,
        Command(
            "b",
            "look_up",
            "Strategy",
            "The strategy, once answered",
            lambda screen: screen.quiz.answered,
            relabel=lambda screen: screen.part.STRATEGY,
        ),
        *EVERYWHERE,
    )


class QuizScreen(CanvasScreen[QuizFrame]):
    """The game of each question supplies the keys that answer it, and paints its cards."""

    quiz: Quiz

    def __init__(self) -> None:
        super().__init__(paint_quiz)
        self._held: frozenset[int] = frozenset()
        self._typed_ahead: deque[tuple[str, Press]] = deque()

    def summary(self) -> Summary:
        raise NotImplementedError

    @property
    def part(self) -> QuizPart[Any]:
        return QUIZ_PARTS[self.quiz.game]

    @property
    def asking(self) -> bool:
        return not (self.quiz.answered or self.quiz.finished)

    @property
    def has_report(self) -> bool:
        return self.quiz.finished and bool(self.quiz.misses)

    @property
    def open_plays(self) -> list[str]:
        question = self.quiz.question()
        return [option.choice for option in question.options] if question else []

    def status(self) -> Text:
        return self.part.PROMPT if self.asking and self.quiz.question() else ""

    def frame(self) -> QuizFrame:
        quiz, question = self.quiz, self.quiz.question()
        if quiz.finished:
            own = (each for each in self.open_commands() if each not in EVERYWHERE)
            buttons = [Key(each.shown, each.label) for each in own if each.bar is Bar.ALWAYS]
        elif quiz.answered:
            buttons = [Key("space", "Next" if len(quiz.marks) < quiz.length else "Result")]
        else:
            buttons = list(self.part.buttons(question)) if question else []
        return QuizFrame(
            part=self.part,
            marks=quiz.marks,
            length=quiz.length,
            question=question,
            stake=quiz.stake_on(question) if question else 0,
            lines_to_learn=quiz.lines_to_learn(),
            held=self._held,
            answers=tuple(quiz.answers),
            answered=quiz.answered,
            is_test=quiz.is_test,
            summary=self.summary() if quiz.finished else None,
            buttons=buttons,
        )

    def on_mount(self) -> None:
        self.guard_last_key()

    async def action_key(self, key: str) -> None:
        """An answer waits for its question, however long that takes. No other key does."""
        if key in _ANSWER_KEYS:
            self._typed_ahead.append((key, self.casino.last_press))
        await self._catch_up()
        if key not in _ANSWER_KEYS:
            await super().action_key(key)

    def redraw(self) -> None:
        super().redraw()
        if self._typed_ahead and self.quiz.question():
            self.app.call_later(self._catch_up)

    async def _catch_up(self) -> None:
        latest = self.casino.last_press
        while self._typed_ahead and self.is_active:
            self.quiz.wait()
            if self.asking and not self.quiz.question():
                break
            # Each is judged a slip or not by the time at which it was pressed.
            key, self.casino.last_press = self._typed_ahead.popleft()
            await super().action_key(key)
        self.casino.last_press = latest

    def action_hold(self, slot: int) -> None:
        if self.asking and self.quiz.question_now().shows_cards:
            self._held ^= {slot}

    def action_answer(self) -> None:
        question = self.quiz.question_now()
        held = {question.situation.cards[slot] for slot in self._held}
        self._answer(next(each.choice for each in question.options if set(each.cards) == held))

    def action_act(self, choice: str) -> None:
        if self.asking:
            if choice not in [option.choice for option in self.quiz.question_now().options]:
                raise IllegalMove("That is not one of the choices here.")
            self._answer(choice)

    def _answer(self, choice: str) -> None:
        self.quiz.answer(choice)
        self._held = frozenset()
        if self.quiz.is_test:  # the next question comes at once
            self.guard_last_key("" if self.quiz.finished else "This is the next question.")

    def action_review(self) -> None:
        if not self.quiz.finished:
            raise IllegalMove("The misses can be read at the end.")
        if not self.has_report:
            raise IllegalMove("There is no miss to read.")
        self.open("reader", heading="Every miss", text=report(self.quiz))

    def action_go_on(self) -> None:
        if self.asking:
            raise IllegalMove("Choose your answer first.")
        self.quiz.go_on()
        self.guard_main_button()

    def action_look_up(self) -> None:
        if self.asking and self.quiz.is_test:
            raise IllegalMove("This is a test: the answers come at the end.")
        if self.asking:
            raise IllegalMove("Answer first, and then look it up.")
        if self.quiz.answered:
            self.part.look_up(self, self.quiz.answers[-1].advice)


class DrillScreen(QuizScreen):
    COMMAND_LIST = _commands(
        Command("a", "again", "Again", "Another drill like this", lambda s: s.quiz.finished),
        Command(
            "t",
            "rules",
            "Rules",
            "Start again at another table",
            bar=Bar.IF_ROOM,
            relabel=lambda screen: screen.part.RULES,
        ),
    )
    RULES_HELP = (
        "Choose what you would do. The coach then says why, and shows the exact value of the best "
        "choices. A test marks nothing until the end. No money is at stake.",
        "A kind of hand that you miss comes back in new cards until you have it right three times "
        "running. Changing the machine or the rules here leaves your table as it is.",
    )

    quiz: Drill

    def __init__(self, drill: Drill, on_rules: Callable[[Rules], object] = lambda _: None) -> None:
        super().__init__()
        self.quiz, self._rules, self._on_rules = drill, drill.study.rules, on_rules
        assumed = self.profile.launch_options.assumed(self._rules)
        self.remark = assumed if len(assumed) < self.app.size.width - 1 else _MUCH_ASSUMED

    def rules_help(self) -> Sequence[str]:
        return [*filter(None, [self.profile.launch_options.assumed(self._rules)]), *self.RULES_HELP]

    def heading(self) -> tuple[str, str]:
        return self.quiz.title, self.quiz.study.rules.summary()

    def status(self) -> Text:
        if self.quiz.finished and self.quiz.is_short:
            return f"It takes {self.quiz.topic.length} questions or more to count on your path."
        return super().status()

    def summary(self) -> Summary:
        return of_drill(self.quiz)

    def listed_commands(self) -> Sequence[AnyCommand]:
        others = list(_answers_but_for(self.quiz.game))
        return [command for command in self.COMMAND_LIST if command not in others]

    def action_again(self) -> None:
        if self.quiz.finished:
            self._start(self._rules)

    def action_rules(self) -> None:
        self.part.choose_rules(self, lambda: self._rules, self._choose)

    def on_screen_resume(self) -> None:
        # Not at each change in the dialog, as that would derive a card for every one.
        chosen, self._rules = self._rules, self.quiz.study.rules
        if chosen != self._rules:
            with self.acting():
                self._start(chosen)
                self._on_rules(chosen)

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def _start(self, rules: Rules) -> None:
        study, topic, options = self.quiz.study, self.quiz.topic.name, self.quiz.options
        self.quiz = self.profile.drill(
            study.game, topic, rules=rules, grade_by=study.grade_by, options=options
        )
        self._rules, self._held = rules, frozenset()
        self._typed_ahead.clear()
        self.guard_last_key()


class DailyScreen(QuizScreen):
    COMMAND_LIST = _commands(
        Command("s", "share", "Share", "Copy your result as one line", lambda s: s.quiz.finished)
    )
    RULES_HELP = (
        "Everyone gets the same ten decisions on the same date, at the same machine and table. "
        "Each is priced as a bet of 10 credits, and your score is what your misses would cost: "
        "nothing, at best. No money is at stake.",
        "Each answer counts at once, so there is one try a day. You can leave and come back.",
    )

    quiz: DailyTen

    def __init__(self) -> None:
        super().__init__()
        self.quiz = self.profile.daily_ten()

    def heading(self) -> tuple[str, str]:
        day, question = self.quiz.score.day, self.quiz.question()
        where = question.decision.rules.summary() if question else f"{day.day} {day:%B %Y}"
        return self.quiz.title, where

    def summary(self) -> Summary:
        return of_day(self.quiz.score)

    def action_share(self) -> None:
        self.app.copy_to_clipboard(self.quiz.score.share_line())
        self.remark = [
            ("Copied, if your terminal allows it. casino today --share prints it.", styles.WIN)
        ]
