"""The screen that plays every lesson: a game's own table, which takes only what is asked for."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from textual.geometry import Region

from casino_tui.coach.drills.drill import USUAL, DrillOptions
from casino_tui.coach.learn import LearningPath
from casino_tui.coach.tutor import Step
from casino_tui.core.errors import CasinoError
from casino_tui.ui.canvas_screen import Painter
from casino_tui.ui.commands import BACK, HELP, MAIN, QUIT, AnyCommand, Command, key_name, shown_as
from casino_tui.ui.lessons.lesson import LETTERS, Lesson, Lessons, LessonStep, MultipleChoice
from casino_tui.ui.lessons.painter import LessonFrame, paint_lesson
from casino_tui.ui.open_profile import OpenProfile
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import with_cards
from casino_tui.ui.question import Question
from casino_tui.ui.screen import CasinoScreen
from casino_tui.ui.tables.table_screen import AnyTableScreen

_PLAY = "p"
# It binds the keys that a lesson needs and a table may lack. Each step says what they do.
_ANSWER: Command[object] = Command(" ".join(LETTERS + _PLAY), "answer", "", "", lambda _: False)
_ALWAYS_OPEN = (HELP.action, BACK.action, QUIT.action)
_WAITING = "One moment: this lesson is being worked out for your own table."


class _NotThat(CasinoError):
    """The player has tried something that the step does not ask for."""


def start_step(
    screen: CasinoScreen,
    path: LearningPath,
    step: Step,
    options: DrillOptions = USUAL,
    **to_drill: object,
) -> None:
    profile = screen.casino.profile
    profile.preferences.begin(path.subject)
    if step.is_lesson:
        screen.open("lesson", path=path, step=step)
    elif step.asks:
        path.mark_done(step)
        screen.open("options", heading=step.title, only=step.asks)
    elif step.grade_by:
        drill = profile.drill(
            path.game, step.name, rules=path.rules, grade_by=step.grade_by, options=options
        )
        screen.open("drill", drill=drill, **to_drill)
    else:
        screen.open(step.name)


class LessonScreen(AnyTableScreen):
    """It is laid over a table's class by `lesson_at`, and plays in a profile of its own."""

    def __init__(self, lessons: Lessons, path: LearningPath, step: Step) -> None:
        self._path, self._title, self._on_path = path, step.title, step
        self._aside = self.casino.profile.aside(coach="review", **lessons.settings)
        self._aside.coach.work_beside(self.casino.profile.coach)
        self._aside.coach.on_answer = partial(self.app.call_later, self._take_answer)
        super().__init__()  # type: ignore[call-arg]  # the game's own, which takes nothing
        self._script = partial(lessons.scripts[step.name], self._aside, path.rules)
        self._painter = partial(_paint, self._painter, lessons.covers)
        self.lesson: Lesson | None = None
        self._done = 0  # steps
        self._pressed: set[str] = set()  # of this step's keys
        self._has_missed = False
        self._read_script()

    @property
    def profile(self) -> OpenProfile:
        return self._aside

    @property
    def step(self) -> LessonStep | None:
        """None before the lesson is ready, and at its end."""
        steps = self.lesson.steps if self.lesson else ()
        return steps[self._done] if self._done < len(steps) else None

    # What is shown

    def heading(self) -> tuple[str, str]:
        if not (self.lesson and self.step):
            return self._title, "mastered" if self.lesson else ""
        return self._title, f"step {self._shown + 1} of {len(self.lesson.steps)}"

    def frame(self) -> tuple[LessonFrame, Any]:
        table = super().frame()
        if self.lesson is None:
            return LessonFrame(_WAITING), table
        if self._shown == len(self.lesson.steps):
            return LessonFrame(self.lesson.ending, self._way_on(), self.lesson.points_at), table
        step = self.lesson.steps[self._shown]
        if self._shown < self._done:
            return LessonFrame(step.says, exhibit=step.exhibit), table
        return LessonFrame(step.says, step.question, step.points_at, step.exhibit), table

    def status(self) -> Text:
        is_fresh = self._done and not (self._pressed or self.animation.is_behind)
        if self.lesson and is_fresh and (answer := self.lesson.steps[self._done - 1].answer):
            return with_cards(f"✓ {answer}", styles.WIN.bold)
        # The table's own prompt must not ask for something else than the lesson does.
        is_question = self.step and isinstance(self.step.keys, MultipleChoice)
        return "" if is_question or not self._done else super().status()

    def key_bar(self) -> list[Key]:
        wanted = self._wanted_keys() if self._shown == self._done else []
        return [*wanted, Key(HELP.shown, "Help"), Key(BACK.shown, "Leave")]

    def listed_commands(self) -> list[AnyCommand]:
        return [each for each in super().listed_commands() if each is not _ANSWER]

    def farewell(self) -> str:
        return ""

    # What the player does

    async def run_key(self, key: str) -> None:
        step, key = self.step, key.lower()
        if step and isinstance(step.keys, MultipleChoice) and key in LETTERS:
            if step.keys.by_letter.get(key) != step.keys.right:
                raise _NotThat
            self._advance()
        elif self.lesson and not step and key in (*MAIN.split(","), _PLAY):
            self._go_on(self._path.play if key == _PLAY else self._next)
        else:
            await super().run_key(key)

    async def run_action(self, action: Any, *args: Any, **options: Any) -> None:
        """Every key and click that is meant for the table comes through here."""
        step, run = self.step, partial(super().run_action, action, *args, **options)
        if action in _ALWAYS_OPEN or (step and step.move and action != _ANSWER.action):
            await run()
            return
        key = next((key for key in self._keys_left() if self.action_of(key) == action), None)
        if step is None or key is None:
            raise _NotThat
        if not self._pressed:
            self._set_out(step)
        await run()
        self._pressed.add(key)
        if not self._keys_left():
            self._advance()

    def play(self, move: object) -> None:
        wanted = self.step and self.step.move
        if wanted and move != wanted:
            raise _NotThat
        super().play(move)
        if wanted:
            self._advance()

    def ask(self, question: Question, then: Callable[[], object]) -> None:
        then()  # the lesson has asked for it, or else `play` refuses

    def open(self, route: str, **arguments: object) -> None:
        if self.step and route != "help":
            raise _NotThat
        super().open(route, **arguments)

    def refuse(self, reason: str) -> None:
        """Whatever went wrong, the way on is the same. Only a move has a reason worth telling."""
        step, self._has_missed = self.step, True
        if step is None:
            nudge = self._way_on() if self.lesson else _WAITING
        else:
            nudge = reason if step.move and reason else step.hint or f"Not that one. {step.asks}"
        self.remark = with_cards(nudge, styles.GOLD.bold)

    def on_key(self) -> None:
        """One that the table has no use for."""
        with self.acting():
            raise _NotThat

    def on_unmount(self) -> None:
        self._aside.coach.on_answer = lambda: None
        self._aside.coach.cancel_computing()
        self._aside.db.close()

    @property
    def _shown(self) -> int:
        """A step's words must not tell of cards that are still to be dealt."""
        return self._done - (self.animation.is_behind and not self._pressed and self._done > 0)

    @property
    def _next(self) -> Step:
        return self._path.after(self._on_path)

    def _way_on(self) -> str:
        if self._next == self._path.play:
            return "Press space to play for yourself."
        return f"Press space for “{self._next.title}”, or {_PLAY} to play."

    def _keys_left(self) -> list[str]:
        keys = self.step.keys if self.step else ""
        named = map(key_name, keys.split()) if isinstance(keys, str) else ()
        return [key for key in named if key not in self._pressed]

    def _wanted_keys(self) -> list[Key]:
        if (step := self.step) is None:
            play = [Key(_PLAY, self._path.play.title)] if self._next != self._path.play else []
            return [Key("space", self._next.title), *play] if self.lesson else []
        if isinstance(step.keys, MultipleChoice):
            return [Key(*each) for each in step.keys.by_letter.items()]
        if step.hint and not (step.move or self._has_missed):
            return []
        commands = {key: self._command_of(key)[0] for key in self._keys_left()}
        return [Key(shown_as(key), each.label_on(self)) for key, each in commands.items()]

    def _read_script(self) -> None:
        if lesson := self._script():
            self.lesson = lesson
            if lesson.grade_by:
                self._aside.coach.grading[self._path.game] = lesson.grade_by
            self._set_out(lesson.steps[0])

    def _take_answer(self) -> None:
        if self.is_attached and self.is_running:
            self._aside.coach.save_grades()
            if self.lesson is None:
                self._read_script()
            self.casino.redraw()

    def _set_out(self, step: LessonStep) -> None:
        if step.game:
            self.table.set_out(step.game)
            self.change_rules()
        if step.bet:
            self.table.set_bet(step.bet)

    def _advance(self) -> None:
        self._done, self._pressed, self._has_missed = self._done + 1, set(), False
        self.guard_last_key()
        if self.step is None:
            self._path.mark_done(self._on_path)
            self.guard_main_button()

    def _go_on(self, step: Step) -> None:
        if step == self._path.play:
            self.casino.go_to(step.name)
        else:
            self.app.pop_screen()
            start_step(cast(CasinoScreen, self.app.screen), self._path, step)


@cache
def lesson_at(table: type[AnyTableScreen]) -> type[LessonScreen]:
    commands = (*table.COMMAND_LIST, _ANSWER)
    return type(f"{table.__name__}Lesson", (LessonScreen, table), {"COMMAND_LIST": commands})


def _paint(
    painter: Painter[Any],
    covers: int,
    canvas: Canvas,
    area: Region,
    frames: tuple[LessonFrame, Any],
) -> Region:
    lesson, table = frames
    return paint_lesson(canvas, area, lesson, lambda on, at: painter(on, at, table), covers)
