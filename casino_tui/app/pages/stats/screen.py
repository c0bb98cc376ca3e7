"""The bankroll over time, a page of figures for each game, and the player's progress."""

from collections.abc import Hashable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Digits, Static

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.app.pages.stats import sheets
from casino_tui.app.pages.stats.panels import Panel
from casino_tui.app.pages.tabs import TabRow, tab_commands
from casino_tui.records import report
from casino_tui.records.stats import GameStats, Split, perfect_result, read_stats
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.page import Page
from casino_tui.ui.paint.canvas import Text

_BARS = 4  # the rows of the title, the tabs, the news and the keys
_TILES = 5  # the rows of the large figures
_ROOM_FOR_TILES = Size(150, 40)
_PROGRESS = len(GAMES) + 1


class _Sheet(VerticalScroll, can_focus=False):
    """A tab's page. Making widgets is slow, and so is moving the focus, which restyles them all."""

    made_for: Hashable = None
    overflows = False


class StatsScreen(Page):
    COMMAND_LIST = (
        *tab_commands(_PROGRESS + 1, "Page", "page"),
        Command(
            "down up",
            "scroll({})",
            "Scroll",
            "Scroll the page",
            lambda screen: screen.sheet.overflows,
            args=("scroll_down", "scroll_up"),
        ),
        Command(
            "pagedown pageup end home",
            "scroll({})",
            "Jump",
            "",
            bar=Bar.NEVER,
            args=("page_down", "page_up", "scroll_end", "scroll_home"),
        ),
        Command("space,enter", "turn(1)", "Next", "The next page", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    HEADING = "Stats"
    RULES_HELP = (
        "Only finished rounds count, and top-ups are never winnings. A decision made after a "
        "hint does not count toward accuracy, and neither adds to a run nor ends it.",
        "A result has three parts. The house edge is what your bets lose on average with perfect "
        "play; at blackjack, from a full shoe. Mistakes are the value that your choices gave up. "
        "Luck is the rest, and takes in how the shoe stood at each bet.",
        f"{report.COST_NOTE} Luck has no part in it, so it is the figure to watch.",
    )

    def __init__(self) -> None:
        super().__init__()
        self._stats = read_stats(self.profile.db, GAMES, TUTORS)
        self._tabs = TabRow(["Bankroll", *(game.title for game in self._stats.games), "Progress"])
        self._sheets = [_Sheet(id=f"sheet-{number}") for number in range(_PROGRESS + 1)]
        self._switcher = ContentSwitcher(*self._sheets, id="sheets", initial="sheet-0")

    @property
    def sheet(self) -> _Sheet:
        return self._sheets[self._tabs.chosen]

    def compose_content(self) -> ComposeResult:
        yield self._tabs
        yield self._switcher

    def status(self) -> Text:
        if game := self._game:
            figures = zip(report.COLUMNS, report.totals(game), strict=True)
            return " · ".join(f"{name} {figure}" for name, figure in figures)
        return report.COST_NOTE if self._tabs.chosen else report.headline(self._stats)

    def redraw(self) -> None:
        sheet, split = self.sheet, self._split()
        if sheet.made_for != (wanted := (split, self.app.size, self.profile.settings)):
            sheet.made_for = wanted
            widgets, sheet.overflows = self._make(split)
            self.call_next(_fill, sheet, widgets)
        self._switcher.current = sheet.id
        super().redraw()

    def action_turn(self, by: int) -> None:
        self.action_show(self._tabs.chosen + by)

    def action_show(self, number: int) -> None:
        self._tabs.choose(number)

    async def action_scroll(self, how: str) -> None:
        await self.sheet.run_action(how)

    def on_tabs_tab_activated(self) -> None:
        self.follow_widget()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _game(self) -> GameStats | None:
        return [None, *self._stats.games, None][self._tabs.chosen]

    def _split(self) -> Split | None:
        """None while it is being worked out."""
        if (game := self._game) is None or not game.wagers:
            return None
        expected = self.profile.coach.compute(perfect_result, game.wagers)
        return None if expected is None else game.split(expected)

    def _make(self, split: Split | None) -> tuple[list[Widget], bool]:
        """The chosen tab's widgets, and whether they overflow the page."""
        room, game = self.app.size - (1, _BARS), self._game  # a column is the scrollbar's
        widgets: list[Widget] = []
        if game and game.rounds and self.app.size.contains(*_ROOM_FOR_TILES - (1, 1)):
            room -= (0, _TILES)
            widgets.append(_tiles(game))
        if game:
            sheet = sheets.of_game(game, split, room)
        else:
            sheet = (sheets.progress if self._tabs.chosen else sheets.bankroll)(self._stats, room)
        widgets += [self._band(band) for band in sheet if band]
        overflows = sum(map(sheets.height_of, sheet)) > room.height
        return widgets or [Static("No rounds yet.", classes="panel empty")], overflows

    def _band(self, band: sheets.Band) -> Widget:
        columns = [[*map(self._panel, column)] for column in band]
        for *_, last in columns:
            last.styles.height = "1fr"  # so that they all end level
        widget = Horizontal(*(Vertical(*column) for column in columns))
        widget.styles.height = sheets.height_of(band)
        return widget

    def _panel(self, panel: Panel) -> Widget:
        widget = Static(Content("\n").join(map(self.casino.content, panel.lines)), classes="panel")
        widget.border_title = Content(panel.heading)
        widget.styles.height = panel.height
        return widget


async def _fill(sheet: _Sheet, widgets: list[Widget]) -> None:
    async with sheet.batch():
        await sheet.remove_children()
        await sheet.mount_all(widgets)


def _tiles(game: GameStats) -> Widget:
    tiles = [Digits(figure, classes="panel") for figure in report.totals(game)]
    for tile, name in zip(tiles, report.COLUMNS, strict=True):
        tile.border_title = name
    return Horizontal(*tiles, classes="tiles")
