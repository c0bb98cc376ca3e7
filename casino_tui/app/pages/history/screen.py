"""Every finished round, and any one of them move by move."""

from msgspec import Struct
from textual.geometry import Region

from casino_tui.app.catalog import GAMES
from casino_tui.app.pages.history.rounds import FRAME_ROWS, Window, paint_rounds
from casino_tui.app.pages.history.story import outcome_of, paint_story, story_of, title_of
from casino_tui.app.pages.tabs import BARS, paint_tabs, short_title, tab_commands
from casino_tui.core.money import format_credits
from casino_tui.records.logbook import Filter, Logbook
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import inset, row

_WIDE = 120  # from here on the chosen round is told at the side
_SIDE = 1 / 3  # of the width
_READER_WIDTH = 72
_TABS = (None, *GAMES)


class _Frame(Struct, frozen=True):
    window: Window
    only: Filter


def _has_rounds(screen: "HistoryScreen") -> bool:
    return screen.window.chosen is not None


class HistoryScreen(CanvasScreen[_Frame]):
    COMMAND_LIST = (
        Command("down up", "move({})", "Choose", "Choose a round", _has_rounds, Bar.IF_ROOM),
        Command("pagedown pageup", "page({})", "Page", "Turn the page", _has_rounds, Bar.NEVER),
        Command("home end", "end({})", "Ends", "The newest or the oldest", _has_rounds, Bar.NEVER),
        Command("enter,space", "tell", "Open", "See it move by move", _has_rounds),
        *tab_commands(len(_TABS), "Game", "game"),
        Command("m", "mistakes", "Mistakes", "Only rounds with a mistake"),
        Command("w", "wins", "Wins", "Only big wins"),
        *EVERYWHERE,
    )
    WHEEL = "move({})"
    HEADING = "History"
    RULES_HELP = (
        "Every finished round is here, newest first. Under Play, ✓ marks a round without a "
        "mistake, ≈ one with a slip that cost next to nothing, and ✗ one with a mistake.",
        "★ marks a big win, which is a profit of at least this much. "
        + " ".join(f"{game.TITLE}: {game.BIG_WIN} {game.BIG_WIN_UNIT}." for game in GAMES.values()),
        "`casino export` writes every round as CSV or JSON.",
    )

    def __init__(self) -> None:
        super().__init__(_paint)
        self.window = Window(Logbook(self.profile.db), self._rows)

    def frame(self) -> _Frame:
        self.window.resize(self._rows)
        return _Frame(self.window, self._only)

    def status(self) -> Text:
        if played := self.window.chosen:
            stake = format_credits(played.staked)
            return f"Round {played.id:,}: {outcome_of(played)} · staked {stake}"
        if self._only == Filter():
            return "No rounds yet. Each one that you finish will be listed here."
        return "No round matches these filters."

    def action_move(self, by: int) -> None:
        self.window.move(by)

    def action_page(self, by: int) -> None:
        self.window.move(by * self._rows)

    def action_end(self, toward_newest: int) -> None:
        (self.window.show_newest if toward_newest > 0 else self.window.show_oldest)()

    def action_choose(self, number: int) -> None:
        self.window.move(number - self.window.cursor)

    def action_turn(self, by: int) -> None:
        self.action_show(_TABS.index(self._only.game) + by)

    def action_show(self, number: int) -> None:
        self._filter(self._only._replace(game=_TABS[number % len(_TABS)]))

    def action_mistakes(self) -> None:
        self._filter(self._only._replace(mistakes=not self._only.mistakes))

    def action_wins(self) -> None:
        self._filter(self._only._replace(big_wins=not self._only.big_wins))

    def action_tell(self) -> None:
        if played := self.window.chosen:
            self.open("reader", heading=title_of(played), text=story_of(played, _READER_WIDTH))

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _only(self) -> Filter:
        return self.window.book.only

    @property
    def _rows(self) -> int:
        return max(self.app.size.height - BARS - FRAME_ROWS, 1)

    def _filter(self, only: Filter) -> None:
        self.window = Window(Logbook(self.profile.db, only), self._rows)


def _paint(canvas: Canvas, area: Region, frame: _Frame) -> None:
    _paint_filters(canvas, inset(row(area, 0), 1), frame.only)
    rounds = inset(area, 0, 1)
    if area.width >= _WIDE:
        rounds, story = rounds.split_vertical(-round(area.width * _SIDE))
        paint_story(canvas, story, frame.window.chosen)
    paint_rounds(canvas, rounds, frame.window)


def _paint_filters(canvas: Canvas, line: Region, only: Filter) -> None:
    for label, key, is_on in (("Big wins", "w", only.big_wins), ("Mistakes", "m", only.mistakes)):
        # The mark comes and goes, so that it can be read without colour.
        words = f" [{'✓' if is_on else ' '}] {label} "
        switch = canvas.line(line, words, styles.HIGHLIGHT if is_on else styles.TEXT, "right")
        canvas.on_click(switch, press(key))
        line = line.shrink((0, switch.width, 0, 0))
    paint_tabs(canvas, line, ["All", *map(short_title, GAMES)], _TABS.index(only.game))
