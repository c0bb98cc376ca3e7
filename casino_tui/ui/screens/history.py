"""Every finished round, and any one of them move by move."""

from collections.abc import Sequence
from datetime import datetime

from textual.geometry import Region

from casino_tui.core.cards import CARDS
from casino_tui.core.money import format_credits
from casino_tui.games.catalog import GAMES
from casino_tui.records.logbook import Logbook, Round
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import chip
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap
from casino_tui.ui.screens.dialogs import Sheet
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING, Room
from casino_tui.ui.widgets import coach
from casino_tui.visit import Visit

_WIDE = 120  # from here on the chosen round is told at the side
_TOLD_WIDTH = 42


class HistoryScreen(Room):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("pageup,left", "turn(-1)"),
        bind("pagedown,right", "turn(1)"),
        bind("home", "newest"),
        bind("end", "oldest"),
        bind("space,enter", "open(0)"),
    ]
    WHEEL_MOVES = True
    HEADING = "History"
    KEYS_HELP = (
        ("↑ ↓", "Choose a round"),
        ("← →", "Turn the page"),
        ("home end", "Newest, oldest"),
        ("enter", "See it move by move"),
    )
    RULES_HELP = (
        "Every finished round is here, newest first. ✓ marks a round played perfectly, and ✗ one "
        "with a mistake. `casino export` writes them all as CSV or JSON.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._book = Logbook(visit.db)
        self._rows = 1

    def action_move(self, rows: int) -> None:
        self._book.move(rows)

    def action_turn(self, pages: int) -> None:
        self._book.move(pages * self._rows)

    def action_newest(self) -> None:
        self._book.to_newest()

    def action_oldest(self) -> None:
        self._book.to_oldest()

    def action_open(self, rows_on: int) -> None:
        self._book.move(rows_on)
        if played := self._book.chosen:
            Sheet(self, _title(played), lambda canvas: _story(canvas, played, Sheet.WIDTH)).open()

    def keys(self) -> Sequence[Key]:
        paging = [Key("↓/↑", "Choose"), Key("→/←", "Page"), Key("enter", "Open")]
        return [*(paging if self._book.chosen else []), *LEAVING]

    def status(self) -> Text:
        if (played := self._book.chosen) is None:
            return ""
        outcomes = map(GAMES[played.game].outcome_label, played.outcomes)
        return f"Round {played.id:,}: {' / '.join(outcomes)}"

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        if (chosen := self._book.chosen) is None:
            empty = "No rounds yet. Each one that you finish will be listed here."
            canvas.line(centred(area, area.width, 1), empty, ink.DIM, "centre")
            return
        if area.width >= _WIDE:
            area, side = area.split_vertical(-_TOLD_WIDTH)
            inside = paint_panel(canvas, side, _title(chosen))
            paint_lines(canvas, inside, _story(canvas, chosen, inside.width))
        heads = f"  {'When':<14}{'Game':<16}Cards"
        paint_pair(canvas, row(area, 0), heads, f"{'Stake':>8}{'Result':>9}   ", ink.GOLD.bold)
        self._rows = area.height - 1
        page = self._book.page(self._rows)
        here = [played.id for played in page].index(chosen.id)
        for place, played in enumerate(page):
            line = row(area, place + 1)
            _paint_round(canvas, line, played, chosen=place == here)
            canvas.on_click(line, f"open({place - here})")


def _paint_round(canvas: Canvas, line: Region, played: Round, *, chosen: bool) -> None:
    if chosen:
        canvas.fill(line, ink.PANEL)
    when = f"{datetime.fromtimestamp(played.ended_at):%b %d %H:%M}"
    left = [
        (f"{'▸' if chosen else ' '} {when:<13}", ink.HIGHLIGHT if chosen else ink.DIM),
        (f" {GAMES[played.game].TITLE:<16}", ink.TEXT),
        *_with_cards(canvas, played.cards),
    ]
    right = [
        (f"{format_credits(played.staked):>6}", ink.TEXT),
        (f"{format_credits(played.net, signed=True):>9} ", ink.for_amount(played.net).bold),
        coach.mark(correct=not played.mistakes) if played.marks else ("  ", ink.TEXT),
    ]
    paint_pair(canvas, line, left, right)


def _title(played: Round) -> str:
    return f"Round {played.id:,} · {GAMES[played.game].TITLE}"


def _story(canvas: Canvas, played: Round, width: int) -> list[Text]:
    when = f"{datetime.fromtimestamp(played.ended_at):%A %d %B %Y, %H:%M:%S}"
    lines: list[Text] = [*wrap(when, width, ink.DIM), *wrap(played.rules, width, ink.DIM), ""]
    marks = {mark.step: mark for mark in played.marks}
    for place, step in enumerate(played.steps):
        said = (f"▸ {step.text} ", ink.GOLD.bold) if step.move else (f"  {step.text} ", ink.TEXT)
        lines += wrap([said, *_with_cards(canvas, step.cards)], width)
        if (mark := marks.get(place)) and mark.remark:
            graded = coach.graded(bool(mark.correct), mark.remark, mark.cost or 0, mark.hinted)
            lines += [[("    ", ink.TEXT), *line] for line in wrap(graded, width - 4)]
    money = f"Staked {format_credits(played.staked)}, returned {format_credits(played.returned)}: "
    net = (format_credits(played.net, signed=True), ink.for_amount(played.net).bold)
    return [*lines, "", [(money, ink.TEXT), net]]


def _with_cards(canvas: Canvas, text: str) -> list[Run]:
    """Text in which each card's code is drawn as the card."""
    words = [
        chip(canvas, CARDS[word]) if word in CARDS else (word, ink.DIM) for word in text.split()
    ]
    return [run for word in words for run in (word, (" ", ink.TEXT))]


SCREEN = HistoryScreen
