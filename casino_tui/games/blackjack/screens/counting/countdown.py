"""The running count: a deck goes by, and the player says where it has got to."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from textual.geometry import Region
from textual.timer import Timer

from casino_tui.core.cards import Card
from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack.coach.count_steps import (
    PAIRS,
    SINGLES,
    about_tags,
    drill_for,
    tags_by_rank,
)
from casino_tui.games.blackjack.coach.counting.timed_runs import PACES, Countdown, best_so_far
from casino_tui.games.blackjack.counting.count import CountSystem, format_count
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.screens.ask_count import AskCount, count_verdict
from casino_tui.games.blackjack.screens.counting.boards import (
    TEXT_WIDTH,
    Board,
    introduction,
    paint_board,
    summing_up,
)
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, MAIN, MORE_OR_LESS, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Text, width_of
from casino_tui.ui.paint.card import inline_cards, largest_that_fits, paint_card, paint_outline
from casino_tui.ui.paint.geometry import centred, fits, inset, stack

_HOW = (
    "A whole deck always comes to {}, so a few cards are held back, and you say where you have got "
    "to. Space always brings the next at once. Good counters take under 30 seconds."
)
_CARDS_A_LINE = 12


class Dealing(Struct, frozen=True):
    cards: tuple[Card, ...]
    left: int
    system: CountSystem
    button: Key


class Waiting(Struct, frozen=True):
    board: Board
    pace: float


class CountScreen(CanvasScreen[Dealing | Waiting]):
    COMMAND_LIST = (
        Command(MAIN, "main", "Start", "Start, or go on", relabel=lambda screen: screen.next_step),
        Command(
            MORE_OR_LESS, "pace({})", "Pace", "Faster, slower", lambda screen: not screen.counting
        ),
        *EVERYWHERE,
    )
    RULES_HELP = (
        "Each card adds its tag to the running count. The options choose the system of tags.",
        "At the blackjack table, k shows the count, and the options can have you asked for it.",
    )

    def __init__(self, pace: float = 1, *, pairs: bool = False) -> None:
        super().__init__(_paint)
        self._pace, self._pairs, self._drill = pace, pairs, PAIRS if pairs else SINGLES
        self._deck: Countdown | None = None
        self._timer: Timer | None = None

    @property
    def counting(self) -> Countdown | None:
        return self._deck if self._deck and self._deck.result is None else None

    @property
    def next_step(self) -> str:
        if deck := self.counting:
            return "Next" if deck.left else "Say the count"
        return "Again" if self._deck else "Start"

    @property
    def _method(self) -> Method:
        return self.profile.preferences[CountSettings].method

    def heading(self) -> tuple[str, str]:
        return self._drill.title, (self._deck or self._method).system.label

    def status(self) -> Text:
        if (deck := self._deck) is None:
            return "Choose a pace, and press space. Count from 0."
        if deck.said is None:
            return f"Card {len(deck.seen)} of {len(deck.seen) + deck.left}"
        return count_verdict(deck.said, deck.count)

    def frame(self) -> Dealing | Waiting:
        if (deck := self._deck) is None:
            system = self._method.system
            best = best_so_far(self.profile.db, drill_for(self._drill, self._method))
            tags = about_tags(system, decks=1)[: 1 + self._pairs]
            how = (*tags, _HOW.format(format_count(system.imbalance)))
            return Waiting(introduction(self._drill, how, best), self._pace)
        if deck.result:
            return Waiting(summing_up(deck.result, [], list(_replay(deck))), self._pace)
        return Dealing(deck.showing, deck.left, deck.system, Key("space", self.next_step))

    def action_main(self) -> None:
        if not self.counting:
            self._deck = Countdown(
                self.profile.db, self.profile.chance, self._method, pairs=self._pairs
            )
        self._turn()

    def action_pace(self, faster: int) -> None:
        if self.counting:
            raise IllegalMove("The pace is set before the deck starts.")
        nearest = min(PACES, key=lambda pace: abs(pace - self._pace))
        self._pace = PACES[min(max(PACES.index(nearest) + faster, 0), len(PACES) - 1)]

    def on_screen_suspend(self) -> None:
        if self._timer:
            self._timer.stop()
        if self._deck:
            self._deck.clock.stop()

    def on_screen_resume(self) -> None:
        if (deck := self.counting) and deck.left:
            deck.clock.start()
            self._wait(deck)

    def _turn(self) -> None:
        deck = self.counting
        if deck and deck.left:
            deck.turn()
            self._wait(deck)
        elif deck:
            self.app.push_screen(AskCount(self, deck.system, self._check))

    def _wait(self, deck: Countdown) -> None:
        def tick() -> None:
            if self._timer is not timer or self.app.screen is not self:
                return  # a key or another screen came first
            # No card goes by on a terminal too small to show it.
            if fits(self.app.size):
                self._turn()
                self.casino.redraw()
            else:
                self._wait(deck)

        if self._pace:
            timer = self._timer = self.set_timer(self._pace * deck.at_a_time, tick)

    def _check(self, said: float) -> None:
        if deck := self.counting:
            deck.answer(said)
            self.guard_main_button()


pairs_screen = partial(CountScreen, pairs=True)


def _replay(deck: Countdown) -> Iterator[Text]:
    """The cards in order with the count so far, to find where it went astray."""
    for end in range(_CARDS_A_LINE, len(deck.seen) + _CARDS_A_LINE, _CARDS_A_LINE):
        cards = inline_cards(deck.seen[end - _CARDS_A_LINE : end])
        count = f"count {format_count(deck.system.running_count(deck.seen[:end])):>4}"
        yield [*cards, (count.rjust(TEXT_WIDTH - width_of(cards)), styles.GOLD.bold)]
    yield ""
    yield [("Held back ", styles.DIM), *inline_cards(deck.held_back)]


def _key(system: CountSystem) -> Text:
    tags = tags_by_rank(system)
    gap = (" " * (3 if len(tags) <= 6 else 2), styles.DIM)
    runs = [
        run
        for ranks, tag in tags
        for run in (gap, (f"{ranks} ", styles.DIM), (tag, styles.GOLD.bold))
    ]
    return runs[1:]


def _paint(canvas: Canvas, area: Region, frame: Dealing | Waiting) -> Region:
    if isinstance(frame, Waiting):
        news = paint_board(canvas, area, frame.board)
        pace = f"{frame.pace:g} s a card" if frame.pace else "By key"
        paint_stepper(canvas, centred(news, 70).x, news.y - 2, pace.center(13))
        return news
    size = largest_that_fits((area.width - 10) // 3, area.height - 5)
    tags, cards, controls, news = stack(inset(area, 0, 1), 1, size.height, 1, 1, most_gap=1)
    canvas.line(tags, _key(frame.system), align="centre")
    left = centred(cards, (1 + len(frame.cards)) * (size.width + 1) + 3).x
    if frame.left:
        paint_card(canvas, left, cards.y, None, size)
    else:
        paint_outline(canvas, left, cards.y, size)
    for place, card in enumerate(frame.cards, 1):
        paint_card(canvas, left + place * (size.width + 1) + 4, cards.y, card, size)
    paint_buttons(canvas, controls, [frame.button])
    return news
