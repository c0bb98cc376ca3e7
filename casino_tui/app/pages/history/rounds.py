"""The list of rounds. It holds only those in sight, so a long history costs nothing."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from textual.geometry import Region, clamp

from casino_tui.app.pages.history.story import outcome_of, result_of
from casino_tui.app.pages.tabs import paint_more, short_title
from casino_tui.core.cards import ANY_CARDS
from casino_tui.core.money import format_credits
from casino_tui.records.logbook import Logbook, Round
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import mark
from casino_tui.ui.paint.canvas import Align, Canvas, Text, width_of
from casino_tui.ui.paint.card import written_card
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_panel, wrap

FRAME_ROWS = 3  # the border and the headings

_GAP = 1


class Window:
    """The rounds in sight, the newest first, and a cursor among them."""

    def __init__(self, book: Logbook, height: int) -> None:
        self.book, self.height, self.cursor = book, height, 0
        self.show_newest()

    @property
    def chosen(self) -> Round | None:
        return self.rounds[self.cursor] if self.rounds else None

    def show_newest(self) -> None:
        self._show(self.book.newest(self.height), 0)

    def show_oldest(self) -> None:
        self._show(self.book.oldest(self.height), self.height)

    def move(self, by: int) -> None:
        """Down is toward the older."""
        rounds, cursor = self.rounds, self.cursor + by
        if 0 <= cursor < len(rounds):
            self.cursor = cursor
        elif rounds and cursor < 0:
            self._show((self.book.after(rounds[0].id, -cursor) + rounds)[: self.height], 0)
        elif rounds:
            older = self.book.before(rounds[-1].id, cursor - len(rounds) + 1)
            self._show((rounds + older)[-self.height :], self.height)

    def resize(self, height: int) -> None:
        """The chosen round stays in sight."""
        was, self.height = self.height, height
        if height != was and self.rounds:
            top = max(self.cursor - height + 1, 0)
            rounds = self.book.before(self.rounds[top].id + 1, height)
            newer = self.book.after(rounds[0].id, height - len(rounds))  # if the older ran out
            self._show(newer + rounds, len(newer) + self.cursor - top)

    def _show(self, rounds: list[Round], cursor: int) -> None:
        self.rounds, self.cursor = rounds, clamp(cursor, 0, max(len(rounds) - 1, 0))
        self.has_newer = bool(rounds and self.book.after(rounds[0].id, 1))
        self.has_older = bool(rounds and self.book.before(rounds[-1].id, 1))


class _Column(NamedTuple):
    heading: str
    width: int  # at least
    text: Callable[[Round], Text]
    align: Align = "left"
    shown_from: int = 0  # a width of the list
    share: int = 1  # of the columns to spare


def _when(played: Round) -> Text:
    return [(f"{datetime.fromtimestamp(played.ended_at):%b %d %H:%M}", styles.DIM)]


def _cards(played: Round) -> Text:
    words = [
        written_card(ANY_CARDS[word]) if word in ANY_CARDS else (word, styles.DIM)
        for word in played.cards.split()
    ]
    return [(f"{word} ", style) for word, style in words[:-1]] + words[-1:]


def _result(played: Round) -> Text:
    return [("★ " * played.big_win, styles.GOLD), result_of(played)]


def _grade(played: Round) -> Text:
    return [mark(played.verdict)] if played.verdict else ""


_COLUMNS = (
    _Column("Round", 9, lambda played: [(f"{played.id:,}", styles.DIM)], shown_from=110, share=0),
    _Column("When", 12, _when),
    _Column("Game", 9, lambda played: short_title(played.game)),
    _Column("Hand", 15, outcome_of, share=4),
    _Column("Cards", 20, _cards, share=6),
    _Column("Stake", 6, lambda played: format_credits(played.staked), "right", 90, share=0),
    _Column("Result", 8, _result, "right"),
    _Column("Play", 5, _grade, "right", share=0),
)


def paint_rounds(canvas: Canvas, area: Region, window: Window) -> None:
    canvas.paint_cached(_paint_list, area, window.rounds)
    if played := window.chosen:
        line = row(inset(area, 2, 1), window.cursor + 1)
        canvas.fill(line.grow((0, 1, 0, 1)), styles.HOVER)
        canvas.write(line.x - 1, line.y, "▸", styles.GOLD.bold)
        _paint_row(canvas, _places(line), line.y, played)
        canvas.on_click(line, "tell")
    paint_more(canvas, area, "newer" * window.has_newer, "older" * window.has_older, styles.DIM)


def _paint_list(canvas: Canvas, area: Region, rounds: Sequence[Round]) -> None:
    inside = paint_panel(canvas, area)
    places = _places(inside)
    for column, place in places:
        canvas.line(place, column.heading, styles.GOLD.bold, column.align)
    for number, played in enumerate(rounds):
        line = row(inside, number + 1)
        _paint_row(canvas, places, line.y, played)
        canvas.on_click(line, f"choose({number})")


def _paint_row(canvas: Canvas, places: list[tuple[_Column, Region]], y: int, played: Round) -> None:
    for column, (x, _, width, _) in places:
        text = column.text(played)
        if width_of(text) > width:  # cut it between words, never through a card
            text = [*wrap(text, width - 1)[0], ("…", styles.DIM)]
        canvas.line(Region(x, y, width, 1), text, align=column.align)


def _places(area: Region) -> list[tuple[_Column, Region]]:
    columns = [each for each in _COLUMNS if each.shown_from <= area.width]
    spare = area.width + _GAP - sum(each.width + _GAP for each in columns)
    shares, x, places = sum(each.share for each in columns), area.x, []
    for each in columns:
        width = each.width + spare * each.share // shares
        places.append((each, Region(x, area.y, width, 1)))
        x += width + _GAP
    return places
