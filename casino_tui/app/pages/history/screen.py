"""Every finished round, and any one of them move by move."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Checkbox

from casino_tui.app.catalog import GAMES
from casino_tui.app.pages.history.rounds import RoundList, short_title
from casino_tui.app.pages.history.story import outcome_labels, paint_story, story_of, title_of
from casino_tui.app.pages.tabs import TabRow, tab_commands
from casino_tui.records.logbook import Filter, Logbook
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.page import Page
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.surface import Surface

_WIDE = 120  # from here on the chosen round is told at the side
_SIDE = 0.35  # of the width
_READER_WIDTH = 72


class _Switch(Checkbox):
    """Its mark comes and goes, so that it can be read without colour."""

    FOCUS_ON_CLICK = False

    def render(self) -> Content:
        return Content.assemble(f" [{'✓' if self.value else ' '}] ", self.label, " ")


def _has_rounds(screen: "HistoryScreen") -> bool:
    return screen.rounds.chosen is not None


class HistoryScreen(Page):
    COMMAND_LIST = (
        Command(
            "down up", "move({})", "Choose", "Choose a round", _has_rounds, Bar.IF_ROOM, (1, -1)
        ),
        Command("pagedown pageup", "", "Page", "Turn the page", _has_rounds, Bar.NEVER),
        Command("home end", "", "Ends", "The newest or the oldest", _has_rounds, Bar.NEVER),
        Command("enter,space", "tell", "Open", "See it move by move", _has_rounds),
        *tab_commands(len(GAMES) + 1, "Game", "game"),
        Command("m", "switch('mistakes')", "Mistakes", "Only rounds with a mistake"),
        Command("w", "switch('wins')", "Wins", "Only big wins"),
        *EVERYWHERE,
    )
    AUTO_FOCUS = "RoundList"
    HEADING = "History"
    RULES_HELP = (
        "Every finished round is here, newest first. ✓ marks a round played without a mistake, "
        "≈ one with a slip that cost next to nothing, and ✗ one with a mistake.",
        "★ marks a big win: five times the bet at video poker, twice the opening bet at "
        "blackjack, 20 credits at draw, or the price of the deal at Klondike.",
        "`casino export` writes them all as CSV or JSON.",
    )

    def __init__(self) -> None:
        super().__init__()
        self.rounds = RoundList(Logbook(self.profile.db), self.casino.content)
        self._games = TabRow(["All", *map(short_title, GAMES)])
        self._mistakes = _Switch("Mistakes", id="mistakes", compact=True)
        self._wins = _Switch("Big wins", id="wins", compact=True)
        self._story = Surface(self.casino.new_canvas, id="story")
        self._laid_out: object = None
        self._lay_out()

    def compose_content(self) -> ComposeResult:
        yield Horizontal(self._games, self._mistakes, self._wins, id="filters")
        yield Horizontal(self.rounds, self._story)

    def status(self) -> Text:
        if played := self.rounds.chosen:
            return f"Round {played.id:,}: {' / '.join(outcome_labels(played))}"
        if self.rounds.book.only == Filter():
            return "No rounds yet. Each one that you finish will be listed here."
        return "No round matches these filters."

    def redraw(self) -> None:
        only = Filter([None, *GAMES][self._games.chosen], self._mistakes.value, self._wins.value)
        if only != self.rounds.book.only:
            self.rounds.open_book(Logbook(self.profile.db, only))
        self._lay_out()
        if self._story.display:
            self._story.show(partial(paint_story, played=self.rounds.chosen))
        super().redraw()

    def action_move(self, by: int) -> None:
        """From a filter, which has no use for these keys."""
        self.set_focus(self.rounds)
        self.rounds.move_cursor(row=self.rounds.cursor_row + by)

    def action_turn(self, by: int) -> None:
        self.action_show(self._games.chosen + by)

    def action_show(self, number: int) -> None:
        self._games.choose(number)

    def action_switch(self, name: str) -> None:
        self.get_widget_by_id(name, _Switch).toggle()

    def action_tell(self) -> None:
        if played := self.rounds.chosen:
            self.open("reader", heading=title_of(played), text=story_of(played, _READER_WIDTH))

    def on_data_table_row_selected(self) -> None:
        with self.acting():
            self.action_tell()

    @on(RoundList.RowHighlighted)
    @on(TabRow.TabActivated)
    @on(Checkbox.Changed)
    def _follow(self) -> None:
        self.follow_widget()

    def on_resize(self) -> None:
        self.redraw()

    def _lay_out(self) -> None:
        width = self.app.size.width
        if self._laid_out != (wanted := (width, self.profile.settings)):
            self._laid_out, side = wanted, round(width * _SIDE) if width >= _WIDE else 0
            self._story.display, self._story.styles.width = bool(side), side
            self.rounds.lay_out(width - side)
