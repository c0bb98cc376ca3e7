"""A drill: a question, its answer explained, and at the end how it went."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final

from casino_tui.coach.drills.drill import Drill
from casino_tui.games.game import IllegalMove
from casino_tui.ui.commands import EVERYWHERE, MAIN, Command
from casino_tui.ui.drills.scorecard import DrillFrame, QuestionPainters, Summary, paint_drill
from casino_tui.ui.felt import Felt
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Text

GOING_ON: Final = (
    Command(
        MAIN, "go_on", "Next", "Go on to the next question", lambda screen: screen.drill.answered
    ),
    Command("a", "again", "Again", "Another drill like this", lambda screen: screen.drill.finished),
    *EVERYWHERE,
)


class DrillScreen(Felt[DrillFrame]):
    """A game supplies the keys of its answers, and the painters of its questions."""

    PROMPT: ClassVar[str]
    RULES_HELP = (
        "Choose what you would do. The coach then shows the exact value of the best choices. "
        "A kind of hand that you miss comes back in new cards until you have learnt it.",
    )

    def __init__(self, drill: Drill, painters: QuestionPainters) -> None:
        super().__init__(partial(paint_drill, painters))
        self.drill = drill
        self.held: frozenset[int] = frozenset()

    def answer_buttons(self) -> Sequence[Key]:
        raise NotImplementedError

    @property
    def asking(self) -> bool:
        return not (self.drill.answered or self.drill.finished)

    def heading(self) -> tuple[str, str]:
        return "Drill", f"{self.drill.title} · {self.drill.course.rules.summary()}"

    def status(self) -> Text:
        return self.PROMPT if self.asking else ""

    def frame(self) -> DrillFrame:
        drill = self.drill
        answer = drill.answers[-1] if drill.answered else None
        summary = None
        if drill.finished:
            summary = Summary(
                drill.right, drill.pace, len(drill.schedule.to_learn()), drill.to_work_on()
            )
        return DrillFrame(
            drill.marks, drill.length, drill.question(), self.held, answer, summary, self._buttons()
        )

    def action_go_on(self) -> None:
        if self.asking:
            raise IllegalMove(self.PROMPT)
        if self.drill.finished:  # a space that is held down must not skip the summing-up
            raise IllegalMove("Press a for another drill, or esc to choose one.")
        self.drill.go_on()
        self.guard_main_button()

    def action_again(self) -> None:
        if self.drill.finished:
            course, topic = self.drill.course, self.drill.topic.name
            self.drill = self.visit.drill(
                course.game, topic, rules=course.rules, standard=course.standard
            )

    def on_mount(self) -> None:
        self.guard_main_button(same_key_only=True)

    def _buttons(self) -> Sequence[Key]:
        if self.drill.finished:
            return [Key("a", "Again")]
        if self.drill.answered:
            return [Key("space", "Next" if len(self.drill.marks) < self.drill.length else "Result")]
        return self.answer_buttons() if self.drill.question() else []
