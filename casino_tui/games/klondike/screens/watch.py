"""Watching how a lost deal could have been won."""

from textual.geometry import Region
from textual.timer import Timer

from casino_tui.core.words import sentence_case
from casino_tui.games.klondike.coach.review import Review
from casino_tui.games.klondike.screens import wording
from casino_tui.games.klondike.screens.layout import Layout
from casino_tui.games.klondike.screens.painter import KlondikeFrame, Marks, Piles
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import BACK, HELP, MAIN, QUIT, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import with_cards

_PACE = 0.6  # seconds a move


class WatchScreen(CanvasScreen[KlondikeFrame]):
    """It shows the losing move, where that is known, and then each move of the win."""

    COMMAND_LIST = (
        Command(
            MAIN,
            "play",
            "Play",
            "Play the moves by themselves, or pause",
            relabel=lambda screen: "Pause" if screen.is_playing else "Play",
        ),
        Command("right,c left", "step({})", "Step", "One move on, or back"),
        HELP,
        BACK._replace(help="Back to the table"),
        QUIT,
    )
    RULES_HELP = (
        "This is one way to win the deal, from the last point at which it is known to have been "
        "possible. Nothing here changes your credits or your records.",
        wording.NO_MISTAKE,
    )

    def __init__(self, review: Review) -> None:
        super().__init__(_paint)
        self._review = review
        self._first = -1 if review.losing_move else 0
        self._place = self._first  # in the line; past its end comes the table that it leaves
        self._timer: Timer | None = None

    @property
    def is_playing(self) -> bool:
        return self._timer is not None

    def frame(self) -> KlondikeFrame:
        review = self._review
        if review.ending and self._place == len(review.line):
            return KlondikeFrame(view=review.ending)
        view, move = (self._place < 0 and review.losing_move) or review.line[self._place]
        return KlondikeFrame(view=view, marks=Marks.of(view, move)._replace(wrong=self._place < 0))

    def heading(self) -> tuple[str, str]:
        return Klondike.TITLE, "how it could have been won"

    def status(self) -> Text:
        line, lost = self._review.line, self._review.losing_move
        if self._place == len(line):
            return [(" The rest plays itself, and every card is home. ", styles.HIGHLIGHT)]
        if lost and self._place < 0:
            said = wording.losing_move(lost)
            return with_cards([(said, styles.LOSS.bold), (" Press → for what wins.", styles.TEXT)])
        said = f"{sentence_case(wording.phrase(line[self._place]))}."
        return with_cards(
            [(f"{self._place + 1} of {len(line)}: ", styles.DIM), (said, styles.GOLD.bold)]
        )

    def action_play(self) -> None:
        if self.is_playing:
            self._pause()
        else:
            self._timer = self.set_interval(_PACE, self._tick)
            self._go_to(self._first if self._place == len(self._review.line) else self._place + 1)

    def action_step(self, by: int) -> None:
        self._pause()
        self._go_to(self._place + by)

    def on_screen_suspend(self) -> None:
        self._pause()

    def _tick(self) -> None:
        self._go_to(self._place + 1)
        self.casino.redraw()

    def _go_to(self, place: int) -> None:
        self._place = max(self._first, min(place, len(self._review.line)))
        if self._place == len(self._review.line):
            self._pause()

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None


def _paint(canvas: Canvas, area: Region, frame: KlondikeFrame) -> None:
    Piles(canvas, Layout.of(area), frame).paint()
