"""The bankroll over time, a page of figures for each game, and the player's progress."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from textual.geometry import Region, Size, clamp

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.app.pages.stats import sheets
from casino_tui.app.pages.tabs import (
    BARS,
    paint_more,
    paint_tabs,
    short_title,
    tab_commands,
    tabs_width,
)
from casino_tui.records import report
from casino_tui.records.stats import GameStats, Split, perfect_result, read_stats
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import SMALLEST, inset, row

_PAGES = len(GAMES) + 2


class _Frame(Struct, frozen=True):
    tabs: Sequence[str]
    chosen: int
    page: Canvas  # the whole of it, which may be taller than the screen
    top: int  # its first row in sight


def _overflows(screen: "StatsScreen") -> bool:
    return screen.hidden_rows > 0


class StatsScreen(CanvasScreen[_Frame]):
    COMMAND_LIST = (
        *tab_commands(_PAGES, "Page", "page"),
        Command("down up", "scroll({})", "Scroll", "Scroll the page", _overflows),
        Command(
            "pagedown pageup end home",
            "jump({})",
            "Jump",
            "Scroll by a screen, or to an end",
            bar=Bar.NEVER,
            args=(1, -1, 99, -99),
        ),
        Command("space,enter", "turn(1)", "Next", "The next page", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    WHEEL = "scroll({})"
    HEADING = "Stats"
    RULES_HELP = (
        "Only finished rounds count, and top-ups are never winnings. A decision made after a "
        "hint does not count toward accuracy, and neither adds to a run nor ends it.",
        "A result has three parts. The house edge is what your bets lose on average with perfect "
        "play; at blackjack, to the cut card. Mistakes are the value that your choices gave up. "
        "Luck is the rest, and takes in how the shoe stood at each bet.",
        f"{report.COST_NOTE} Luck has no part in it, so it is the figure to watch.",
    )

    def __init__(self) -> None:
        super().__init__(_paint)
        self._stats = read_stats(self.profile.db, GAMES, TUTORS)
        self._chosen = self._top = 0
        self._pages: dict[int, tuple[Hashable, Canvas]] = {}  # each with what it was painted for

    @property
    def hidden_rows(self) -> int:
        return self._page().size.height - self._room.height

    def frame(self) -> _Frame:
        self._top = clamp(self._top, 0, self.hidden_rows)
        tabs = ["Bankroll", *(game.title for game in self._stats.games), "Progress"]
        if tabs_width(tabs) > self._room.width - 2:
            tabs[1:-1] = map(short_title, GAMES)
        return _Frame(tabs, self._chosen, self._page(), self._top)

    def status(self) -> Text:
        if game := self._game:
            figures = zip(report.COLUMNS, report.totals(game), strict=True)
            return " · ".join(f"{name} {figure}" for name, figure in figures)
        return report.COST_NOTE if self._chosen else report.headline(self._stats)

    def action_turn(self, by: int) -> None:
        self.action_show(self._chosen + by)

    def action_show(self, number: int) -> None:
        self._chosen, self._top = number % _PAGES, 0

    def action_scroll(self, rows: int) -> None:
        self._top += rows

    def action_jump(self, pages: int) -> None:
        self._top += pages * self._room.height

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _game(self) -> GameStats | None:
        return [None, *self._stats.games, None][self._chosen]

    @property
    def _room(self) -> Size:
        return Size(*map(max, self.app.size, SMALLEST)) - (0, BARS)

    def _split(self) -> Split | None:
        """None while it is being worked out."""
        if (game := self._game) is None or not game.wagers:
            return None
        expected = self.profile.coach.compute(perfect_result, game.wagers)
        return None if expected is None else game.split(expected)

    def _page(self) -> Canvas:
        split, room = self._split(), self._room
        wanted = split, room, self.profile.settings
        if self._chosen not in self._pages or self._pages[self._chosen][0] != wanted:
            if game := self._game:
                sheet = sheets.of_game(game, split, room)
            else:
                sheet = (sheets.progress if self._chosen else sheets.bankroll)(self._stats, room)
            height = max(sum(map(sheets.height_of, sheet)), room.height)
            page = self.casino.new_canvas(room.with_height(height))
            sheets.paint_sheet(page, sheet)
            self._pages[self._chosen] = wanted, page
        return self._pages[self._chosen][1]


def _paint(canvas: Canvas, area: Region, frame: _Frame) -> None:
    paint_tabs(canvas, inset(row(area, 0), 1), frame.tabs, frame.chosen)
    view = inset(area, 0, 1)
    canvas.paste(frame.page, frame.top, view)
    above, below = frame.top > 0, frame.top + view.height < frame.page.size.height
    paint_more(canvas, view, "more" * above, "more" * below, styles.HIGHLIGHT)
