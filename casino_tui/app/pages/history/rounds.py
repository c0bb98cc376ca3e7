"""The list of rounds. A `DataTable` holds all its rows, so it is given only those nearby."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text as RichText
from textual.binding import Binding
from textual.content import Content
from textual.geometry import clamp
from textual.widgets import DataTable

from casino_tui.app.pages.history.story import (
    game_title,
    outcome_labels,
    result_of,
    with_card_codes,
)
from casino_tui.core.money import format_credits
from casino_tui.records.logbook import Logbook, Round
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import mark
from casino_tui.ui.paint.canvas import Run, Text, runs, width_of
from casino_tui.ui.paint.panel import wrap

_PAGES_KEPT = 12
_FRAME = 3  # the columns of the border and the scrollbar
_PADDING = 2  # around a column
_ROOMY = 110  # from this width on, there are columns for the round's number and its outcome


class _Column(NamedTuple):
    heading: str
    width: int  # none takes what is left
    text: Callable[[Round], Text]
    is_figure: bool = False
    if_roomy: bool | None = None  # None is for any width

    def fit(self, text: Text) -> list[Run]:
        if width_of(text) > self.width:  # cut it between words, never through a card
            text = [*wrap(text, max(self.width - 1, 1))[0], ("…", styles.DIM)]
        spare = self.width - width_of(text)
        before, after = (spare, 0) if self.is_figure else (0, spare)
        return [(" " * (before + 1), styles.TEXT), *runs(text), (" " * (after + 1), styles.TEXT)]


def short_title(game: str) -> str:
    return game_title(game).split()[-1]


def _when(played: Round) -> Text:
    return [(f"{datetime.fromtimestamp(played.ended_at):%b %d %H:%M}", styles.DIM)]


def _result(played: Round) -> Text:
    sign = mark(played.verdict) if played.verdict else ("  ", styles.TEXT)
    return [("★ " * played.big_win, styles.GOLD), result_of(played), (" ", styles.TEXT), sign]


_COLUMNS = (
    _Column("Round", 9, lambda played: [(f"{played.id:,}", styles.DIM)], True, if_roomy=True),
    _Column("When", 12, _when),
    _Column("Game", 14, lambda played: game_title(played.game), if_roomy=True),
    _Column("Game", 9, lambda played: short_title(played.game), if_roomy=False),
    _Column("Cards", 0, lambda played: with_card_codes(played.cards)),
    _Column("Outcome", 19, lambda played: " / ".join(outcome_labels(played)), if_roomy=True),
    _Column("Stake", 6, lambda played: format_credits(played.staked), True),
    _Column("Result   ", 12, _result, True),
)


class _Row(Struct, frozen=True):
    """All its columns are one cell, which is far quicker to draw, and is worded only in sight."""

    columns: list[_Column]
    played: Round
    content: Callable[[Text], Content]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, options.max_width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        line = [run for each in self.columns for run in each.fit(each.text(self.played))]
        yield from self.content(line).render_segments()


class RoundList(DataTable[_Row]):
    BINDINGS = [
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self, book: Logbook, content: Callable[[Text], Content]) -> None:
        super().__init__(
            cursor_type="row",
            cell_padding=0,
            cursor_foreground_priority="renderable",
            classes="panel",
        )
        self.book, self._content = book, content
        self._rounds: list[Round] = []
        self._columns: list[_Column] = []

    @property
    def chosen(self) -> Round | None:
        return self._rounds[self.cursor_row] if self._rounds else None

    def open_book(self, book: Logbook) -> None:
        self.book = book
        self.action_scroll_top()

    def action_scroll_top(self) -> None:
        self._fill(self.book.newest(2 * self._page), cursor=0, top=0)

    def action_scroll_bottom(self) -> None:
        rounds = self.book.oldest(2 * self._page)
        self._fill(rounds, cursor=len(rounds) - 1, top=len(rounds))

    def lay_out(self, width: int) -> None:
        """Also after a change in how cards are written."""
        self._columns = _columns_for(width - _FRAME)
        if self.is_mounted:
            self._fill(self._rounds, self.cursor_row, round(self.scroll_y))

    def on_mount(self) -> None:
        self.action_scroll_top()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        """The wheel and the scrollbar take the cursor along."""
        super().watch_scroll_y(old_value, new_value)
        top = round(new_value)
        if not top <= self.cursor_row < top + self._in_sight:
            self.move_cursor(
                row=clamp(self.cursor_row, top, top + self._in_sight - 1), scroll=False
            )

    def on_data_table_row_highlighted(self) -> None:
        """Keep a page in hand on both sides of the cursor."""
        rounds, page, cursor, top = self._rounds, self._page, self.cursor_row, round(self.scroll_y)
        if not rounds:
            return
        kept = _PAGES_KEPT * page
        if len(rounds) - cursor <= page and (older := self.book.before(rounds[-1].id, page)):
            if len(rounds) < kept:
                self._add(older)
            else:
                gone = kept // 2
                self._fill(rounds[gone:] + older, cursor - gone, top - gone)
        elif cursor < page and (newer := self.book.after(rounds[0].id, 2 * page)):
            self._fill((newer + rounds)[:kept], cursor + len(newer), top + len(newer))

    @property
    def _page(self) -> int:
        return self.app.size.height

    @property
    def _in_sight(self) -> int:
        return max(self.content_size.height - self.header_height, 1)

    def _fill(self, rounds: list[Round], cursor: int, top: int) -> None:
        self.clear(columns=True)
        self._rounds = []
        heading = "".join(words for each in self._columns for words, _ in each.fit(each.heading))
        self.add_column(RichText(heading), width=len(heading))
        self._add(rounds)
        self.move_cursor(row=cursor, scroll=False)
        self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def _add(self, rounds: list[Round]) -> None:
        self._rounds += rounds
        for played in rounds:
            self.add_row(_Row(self._columns, played, self._content))
        # The table would measure itself only when idle, and the next key may come first.
        self.virtual_size = self.virtual_size.with_height(self.header_height + self.row_count)


def _columns_for(width: int) -> list[_Column]:
    columns = [each for each in _COLUMNS if each.if_roomy in (None, width >= _ROOMY)]
    spare = max(width - sum(each.width + _PADDING for each in columns), 1)
    return [each._replace(width=each.width or spare) for each in columns]
