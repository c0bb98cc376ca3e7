"""The drills whose answer is a number: the decks in a tray, and the true count."""

from collections.abc import Sequence
from typing import Any

from textual.geometry import Region

from casino_tui.games.blackjack.coach.count_steps import CHOOSE, TRAY, TRUE_COUNT, about_true
from casino_tui.games.blackjack.coach.counting.questions import (
    TrayQuestion,
    TrueCountQuestion,
    tray_questions,
    true_count_questions,
)
from casino_tui.games.blackjack.coach.counting.timed_runs import CardT
from casino_tui.games.blackjack.counting.count import DECK, format_count
from casino_tui.games.blackjack.screens.ask_count import DIGITS, ERASE, HALF, SIGN, STEP, Entry
from casino_tui.games.blackjack.screens.counting.flashcards import (
    GO_ON,
    CardPainter,
    FlashcardScreen,
)
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.ui.commands import EVERYWHERE, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, columns, row, stack
from casino_tui.ui.paint.shoe import paint_tray

_ANSWER: Command[FlashcardScreen[Any]] = Command(
    "enter,space", "answer", "Answer", "Give the answer", lambda screen: screen.asking
)


class _NumberScreen(FlashcardScreen[CardT]):
    def __init__(self, paint_card: CardPainter[CardT]) -> None:
        super().__init__(paint_card)
        self.entry = self.new_entry()

    @property
    def decks(self) -> int:
        return self.profile.table(Blackjack).rules.decks

    def new_entry(self) -> Entry:
        return Entry()

    def controls(self, card: CardT) -> tuple[str, Sequence[Key]]:
        return self.entry.text, [Key("enter", "Answer")]

    def action_edit(self, key: str) -> None:
        if self.asking:
            self.entry.edit(key)

    def action_answer(self) -> None:
        self.answer(self.entry.number())
        self.entry = self.new_entry()


class TrayScreen(_NumberScreen[TrayQuestion]):
    COMMAND_LIST = (GO_ON, DIGITS, HALF, STEP, ERASE, _ANSWER, *EVERYWHERE)
    DRILL = TRAY
    PROMPT = "How many decks are in the tray, to the nearest half?"
    RULES_HELP = (
        "The true count needs the decks that are left, and the shoe hides them. The discard tray "
        "does not: judge what is in it, and take that from the whole shoe.",
        "The tray is full when it holds the whole shoe. Type 2 or 2.5 and press enter. After a "
        "miss, the decks are marked on it.",
    )
    ROWS = 30

    def __init__(self) -> None:
        super().__init__(_paint_tray)

    def new_entry(self) -> Entry:
        return Entry(0.5, signed=False)

    def deal(self) -> Sequence[TrayQuestion]:
        return tray_questions(self.decks, self.profile.chance)


class TrueCountScreen(_NumberScreen[TrueCountQuestion]):
    COMMAND_LIST = (GO_ON, DIGITS, SIGN, STEP, ERASE, _ANSWER, *EVERYWHERE)
    DRILL = TRUE_COUNT
    PROMPT = "What is the true count?"
    RULES_HELP = (
        "The true count is the running count divided by the decks that are left. The options say "
        "how it is made a whole number.",
    )
    ROWS = 14

    def __init__(self) -> None:
        super().__init__(_paint_sum)

    def how(self) -> Sequence[str]:
        return about_true(self.method.system)

    @property
    def _has_questions(self) -> bool:
        """A run that is under way keeps the system that it began with."""
        return self.method.system.balanced or bool(self.run and self.run.card)

    @property
    def next_step(self) -> str:
        return super().next_step if self._has_questions else "Choose a system"

    def status(self) -> Text:
        if self._has_questions:
            return super().status()
        return "To practise it, choose a balanced system, such as Hi-Lo."

    def action_go_on(self) -> None:
        if self._has_questions:
            super().action_go_on()
        else:
            self.open("options", heading=CHOOSE.title, only=CHOOSE.asks)

    def deal(self) -> Sequence[TrueCountQuestion]:
        return true_count_questions(self.method.system, self.decks, self.profile.chance)


def _paint_tray(canvas: Canvas, area: Region, question: TrayQuestion, missed: bool) -> None:
    tray = centred(area, min(2 * area.height - 4, 36))
    paint_tray(canvas, tray, question.cards, question.decks * DECK, scale=missed)
    canvas.line(
        Region(area.x, tray.y, tray.x - area.x - 1, 1),
        f"Full: {question.decks} decks ▔",
        styles.DIM,
        "right",
    )


def _paint_sum(canvas: Canvas, area: Region, question: TrueCountQuestion, _missed: bool) -> None:
    running, left = columns(centred(area, min(area.width, 100)), 2)
    paint_figure(canvas, running, "Running count", format_count(question.running), styles.GOLD)
    paint_figure(canvas, left, "Decks left", f"{question.decks_left:g}", styles.TEXT)


def paint_figure(
    canvas: Canvas, area: Region, label: str, figure: str, style: styles.Style
) -> None:
    """In block letters, with the same in words under them."""
    digits, caption = stack(area, min(area.height - 2, 8 if area.width >= 40 else 5), 1, most_gap=1)
    paint_banner(canvas, digits, figure, style)
    canvas.line(row(caption, 0), [(f"{label} ", styles.TEXT), (figure, style.bold)], align="centre")
