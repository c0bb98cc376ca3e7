"""The screen of any timed run of quick questions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Final, Generic, TypeAlias

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.tutor import Step
from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack.coach.count_steps import drill_for
from casino_tui.games.blackjack.coach.counting.timed_runs import (
    Answer,
    CardT,
    Flashcards,
    best_so_far,
)
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.screens.ask_count import paint_entry
from casino_tui.games.blackjack.screens.counting.boards import (
    TEXT_WIDTH,
    Board,
    introduction,
    paint_board,
    summing_up,
)
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import MAIN, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import paint_progress, right_or_wrong
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.paint.panel import paint_centred, wrap

GO_ON: Final["Command[FlashcardScreen[Any]]"] = Command(
    MAIN,
    "go_on",
    "Start",
    "Start, or go on",
    lambda screen: not screen.asking,
    relabel=lambda screen: screen.next_step,
)


class Asking(Struct, Generic[CardT], frozen=True):
    card: CardT
    answers: Sequence[Answer]
    length: int
    missed: bool  # this one has just been answered wrongly
    prompt: str
    typed: str | None  # where the answer is a number
    buttons: Sequence[Key]


CardPainter: TypeAlias = Callable[[Canvas, Region, CardT, bool], None]  # and whether it was missed


class FlashcardScreen(CanvasScreen[Asking[CardT] | Board], Generic[CardT]):
    DRILL: ClassVar[Step]
    PROMPT: ClassVar[str]
    ROWS: ClassVar[int]  # the most that a question's picture can use

    def __init__(self, paint_card: CardPainter[CardT]) -> None:
        super().__init__(partial(_paint, paint_card, self.ROWS))
        self.run: Flashcards[CardT] | None = None

    def deal(self) -> Sequence[CardT]:
        raise NotImplementedError

    def controls(self, card: CardT) -> tuple[str | None, Sequence[Key]]:
        """What has been typed, and the buttons that answer."""
        raise NotImplementedError

    def how(self) -> Sequence[str]:
        """Paragraphs, to read before the start."""
        return self.RULES_HELP

    @property
    def method(self) -> Method:
        return self.profile.preferences[CountSettings].method

    @property
    def asking(self) -> bool:
        return self.run is not None and self.run.asking

    @property
    def next_step(self) -> str:
        return "Start" if self.run is None else "Go on" if self.run.card else "Again"

    def heading(self) -> tuple[str, str]:
        return self.DRILL.title, ""

    def status(self) -> Text:
        if self.run is None:
            return "Press space to start. The clock runs only while a question is open."
        if self.asking and self.run.answers and (last := self.run.answers[-1]).correct:
            return [right_or_wrong(correct=True), (last.why, styles.TEXT)]
        return ""

    def frame(self) -> Asking[CardT] | Board:
        if (run := self.run) is None:
            best = best_so_far(self.profile.db, drill_for(self.DRILL, self.method))
            return introduction(self.DRILL, self.how(), best, self.next_step)
        if card := run.card:
            typed, buttons = self.controls(card) if run.asking else (None, [Key("space", "Go on")])
            length = len(run.cards)
            return Asking(card, run.answers, length, not run.asking, self.PROMPT, typed, buttons)
        assert run.result
        misses = [
            [right_or_wrong(correct=False), (why, styles.TEXT)]
            for right, why in run.answers
            if not right
        ]
        return summing_up(
            run.result, [], [line for miss in misses for line in wrap(miss, TEXT_WIDTH)]
        )

    def answer(self, given: object) -> None:
        if self.run and self.run.asking:
            self.run.answer(given)
            if not self.run.asking:
                self.guard_main_button()

    def action_go_on(self) -> None:
        if self.asking:
            raise IllegalMove(self.PROMPT)
        if self.run and self.run.card:
            self.run.go_on()
        else:
            self.run = Flashcards(self.profile.db, drill_for(self.DRILL, self.method), self.deal())

    def on_screen_suspend(self) -> None:
        if self.run:
            self.run.clock.stop()

    def on_screen_resume(self) -> None:
        if self.run and self.run.asking:
            self.run.clock.start()


def _paint(
    paint_card: CardPainter[CardT],
    rows: int,
    canvas: Canvas,
    area: Region,
    frame: Asking[CardT] | Board,
) -> Region:
    if isinstance(frame, Board):
        return paint_board(canvas, area, frame)
    height = min(area.height - 9, rows)
    area = area.shrink((1, 0, 0, 0))
    progress, picture, words, buttons, news = stack(area, 1, height, 2, 1, 1, most_gap=1)
    marks = [right_or_wrong(correct=answer.correct) for answer in frame.answers]
    paint_progress(canvas, progress, marks, frame.length, answered=frame.missed)
    paint_card(canvas, picture, frame.card, frame.missed)
    if frame.missed:
        why = [right_or_wrong(correct=False), (frame.card.why, styles.TEXT.bold)]
        paint_centred(canvas, centred(words, TEXT_WIDTH), wrap(why, TEXT_WIDTH))
    else:
        canvas.line(words, frame.prompt, styles.TEXT.bold, "centre")
    if frame.typed is not None:
        paint_entry(canvas, row(words, 1), frame.typed)
    paint_buttons(canvas, buttons, frame.buttons, gold=len(frame.buttons))
    return news
