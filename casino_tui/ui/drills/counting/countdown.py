"""The counting drill: a deck goes by, and the player says the count."""

from typing import NamedTuple

from textual.geometry import Region
from textual.timer import Timer

from casino_tui.coach.counting.countdown import GAME, PACES, Countdown
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.core.cards import Card
from casino_tui.games.blackjack.counting import format_count
from casino_tui.games.game import IllegalMove
from casino_tui.ui.commands import EVERYWHERE, MAIN, MORE_OR_LESS, Command
from casino_tui.ui.felt import Felt, fits
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import inline_cards, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.tables.blackjack.ask_count import AskCount, count_verdict

_TAGS = (("2 to 6", "+1"), ("7 to 9", "0"), ("10 to ace", "-1"))


class CountFrame(NamedTuple):
    card: Card | None
    held_back: Text
    button: Key
    pace: float | None  # while it may be changed


class CountScreen(Felt[CountFrame]):
    COMMAND_LIST = (
        Command(
            MAIN,
            "main",
            "Start",
            "Start, or turn a card",
            relabel=lambda screen: screen.button().label,
        ),
        Command(
            MORE_OR_LESS,
            "pace({})",
            "Pace",
            "Faster, slower",
            lambda screen: not screen.counting,
            args=(1, -1),
        ),
        *EVERYWHERE,
    )
    HEADING = "Counting drill"
    RULES_HELP = (
        "Start at 0. Add 1 for each 2 to 6, and take 1 away for each ten, picture or ace. A whole "
        "deck comes back to 0, so a few cards are held back, and you say where you have got to.",
        "At the blackjack table, k shows the count, and the options can have you asked for it.",
    )

    def __init__(self, pace: float = 1) -> None:
        super().__init__(_paint)
        self._pace = pace
        self._run: Countdown | None = None
        self._answer: int | None = None
        self._timer: Timer | None = None

    def action_main(self) -> None:
        if not self.counting:
            self._run, self._answer = Countdown(self.visit.chance), None
        self._turn()

    def action_pace(self, faster: int) -> None:
        if self.counting:
            raise IllegalMove("The pace is set before the deck starts.")
        nearest = min(PACES, key=lambda pace: abs(pace - self._pace))
        self._pace = PACES[min(max(PACES.index(nearest) + faster, 0), len(PACES) - 1)]

    def status(self) -> Text:
        if self._run is None:
            return "Choose a pace, and press space. Count from 0."
        if self._answer is None:
            return f"Card {len(self._run.seen)} of {len(self._run.seen) + self._run.left}"
        return count_verdict(self._answer, self._run.count)

    def frame(self) -> CountFrame:
        run, held_back = self._run, []
        if run and not self.counting:
            mirror = (f"  count {format_count(-run.count)}", ink.DIM)
            held_back = [("Held back  ", ink.DIM), *inline_cards(run.held_back), mirror]
        card = run.seen[-1] if run else None
        return CountFrame(card, held_back, self.button(), None if self.counting else self._pace)

    @property
    def counting(self) -> bool:
        return self._run is not None and self._answer is None

    def button(self) -> Key:
        if self._run and self.counting:
            return Key("space", "Next card" if self._run.left else "Say the count")
        return Key("space", "Again" if self._run else "Start")

    def _turn(self) -> None:
        if self._timer:
            self._timer.stop()
        if self._run and self._run.left:
            self._run.turn()
            self._wait()
        else:
            self.app.push_screen(AskCount(self, self._check))

    def _wait(self) -> None:
        if self._pace:
            self._timer = self.set_timer(self._pace, self._tick)

    def _tick(self) -> None:
        # No card goes by behind the help, or on a terminal too small to show it.
        if self.app.screen is self and fits(self.app.size):
            self._turn()
            self.casino.redraw()
        elif not isinstance(self.app.screen, AskCount):
            self._wait()

    def _check(self, answer: int) -> None:
        assert self._run
        schedule = Schedule(self.visit.db, GAME)
        record = schedule.record_right if answer == self._run.count else schedule.record_miss
        record("running-count")
        self._answer = answer


def _paint(canvas: Canvas, area: Region, frame: CountFrame) -> None:
    size = largest_that_fits(area.width // 3, area.height - 10)
    tags, cards, note, controls = stack(area.shrink((0, 0, 1, 0)), 1, size.height, 1, 1)
    key = [run for name, tag in _TAGS for run in ((f"   {name} ", ink.DIM), (tag, ink.GOLD.bold))]
    canvas.line(tags, [*key, ("   ", ink.DIM)], align="centre")
    left = centred(cards, 2 * size.width + 4).x
    paint_card(canvas, left, cards.y, None, size)
    paint_card(canvas, left + size.width + 4, cards.y, frame.card, size)
    canvas.line(note, frame.held_back, align="centre")
    paint_buttons(canvas, controls, [frame.button])
    if frame.pace is not None:
        pace = f"{frame.pace:g} s a card" if frame.pace else "By key"
        paint_stepper(canvas, centred(row(controls, 0), 64).x, controls.y, pace.center(13))
