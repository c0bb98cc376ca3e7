"""The counting drill: a deck goes by, and the player says the count."""

from collections.abc import Sequence

from textual.geometry import Region
from textual.timer import Timer

from casino_tui.coach.counting.count import format_count
from casino_tui.coach.counting.countdown import GAME, PACES, Countdown
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.games.game import IllegalMove
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import chips, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.screens.ask_count import AskCount, count_verdict
from casino_tui.ui.screens.page import bind, fits
from casino_tui.ui.screens.room import GOING_BACK, Room
from casino_tui.visit import Visit

_TAGS = (("2 to 6", "+1"), ("7 to 9", "0"), ("10 to ace", "-1"))


class CountScreen(Room):
    BINDINGS = [
        bind("space,enter", "main"),
        bind("plus,equals_sign,up", "pace(1)"),
        bind("minus,down", "pace(-1)"),
    ]
    HEADING = "Counting drill"
    KEYS_HELP = (("space", "Start, or turn a card"), ("+ -", "Faster, slower"))
    RULES_HELP = (
        "Start at 0. Add 1 for each 2 to 6, and take 1 away for each ten, picture or ace. A whole "
        "deck comes back to 0, so a few cards are held back, and you say where you have got to.",
        "At the blackjack table, k shows the count, and the options can have you asked for it.",
    )

    def __init__(self, visit: Visit, pace: float = 1) -> None:
        super().__init__(visit)
        self._pace = pace
        self._run: Countdown | None = None
        self._answer: int | None = None
        self._timer: Timer | None = None

    def action_main(self) -> None:
        if not self._counting:
            self._run, self._answer = Countdown(self.visit.chance), None
        self._turn()

    def action_pace(self, faster: int) -> None:
        if self._counting:
            raise IllegalMove("The pace is set before the deck starts.")
        nearest = min(PACES, key=lambda pace: abs(pace - self._pace))
        self._pace = PACES[min(max(PACES.index(nearest) + faster, 0), len(PACES) - 1)]

    def keys(self) -> Sequence[Key]:
        return [self._button(), *([] if self._counting else [Key("+/-", "Pace")]), *GOING_BACK]

    def status(self) -> Text:
        if self._run is None:
            return "Choose a pace, and press space. Count from 0."
        if self._answer is None:
            return f"Card {len(self._run.seen)} of {len(self._run.seen) + self._run.left}"
        return count_verdict(self._answer, self._run.count)

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        size = largest_that_fits(area.width // 3, area.height - 9)
        tags, cards, note, controls = stack(area, 1, size.height, 1, 1)
        key = [
            run for name, tag in _TAGS for run in ((f"   {name} ", ink.DIM), (tag, ink.GOLD.bold))
        ]
        canvas.line(tags, [*key, ("   ", ink.DIM)], align="centre")
        left = centred(cards, 2 * size.width + 4).x
        paint_card(canvas, left, cards.y, None, size)
        shown = self._run.seen[-1] if self._run else None
        paint_card(canvas, left + size.width + 4, cards.y, shown, size)
        if self._run and not self._counting:
            held_back = [("Held back  ", ink.DIM), *chips(canvas, self._run.held_back)]
            mirror = (f"  count {format_count(-self._run.count)}", ink.DIM)
            canvas.line(note, [*held_back, mirror], align="centre")
        paint_buttons(canvas, controls, [self._button()])
        if not self._counting:
            pace = f"{self._pace:g} s a card" if self._pace else "By key"
            paint_stepper(canvas, centred(row(controls, 0), 64).x, controls.y, pace.center(13))

    @property
    def _counting(self) -> bool:
        return self._run is not None and self._answer is None

    def _button(self) -> Key:
        if self._run and self._counting:
            return Key("space", "Next card" if self._run.left else "Say the count")
        return Key("space", "Again" if self._run else "Start")

    def _turn(self) -> None:
        if self._timer:
            self._timer.stop()
        if self._run and self._run.left:
            self._run.turn()
            self._wait()
        else:
            AskCount(self, self._check).open()

    def _wait(self) -> None:
        if self._pace:
            self._timer = self.set_timer(self._pace, self._tick)

    def _tick(self) -> None:
        # No card goes by behind the help, or on a terminal too small to show it.
        if self.app.screen is self and fits(self.app.size):
            self._turn()
            self.redraw()
        elif not isinstance(self.app.screen, AskCount):
            self._wait()

    def _check(self, answer: int) -> None:
        assert self._run
        schedule = Schedule(self.visit.db, GAME)
        (schedule.record_right if answer == self._run.count else schedule.record_miss)(
            "running-count"
        )
        self._answer = answer


SCREEN = CountScreen
