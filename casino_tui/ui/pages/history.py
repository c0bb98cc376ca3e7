"""Every finished round, and any one of them move by move."""

from datetime import datetime

from textual.app import ComposeResult
from textual.widgets import DataTable

from casino_tui.coach.advice import Verdict
from casino_tui.core.cards import CARDS
from casino_tui.core.money import format_credits
from casino_tui.records.logbook import Filter, Logbook, Round, game_title
from casino_tui.ui.commands import EVERYWHERE, Command
from casino_tui.ui.pages.page import Page
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Run, Text
from casino_tui.ui.paint.card import inline_card
from casino_tui.ui.tables.advice import graded


class HistoryScreen(Page):
    COMMAND_LIST = (
        Command("down up", "", "Choose", "Choose a round"),
        Command("enter", "", "Open", "See it move by move"),
        *EVERYWHERE,
    )
    HEADING = "History"
    RULES_HELP = (
        "Every finished round is here, newest first. ✓ marks a round played perfectly, and ✗ one "
        "with a mistake. `casino export` writes them all as CSV or JSON.",
    )

    def compose_content(self) -> ComposeResult:
        self._rounds = Logbook(self.visit.db, Filter()).newest(100)
        table = DataTable[str](cursor_type="row")
        table.add_columns("When", "Game", "Stake", "Result")
        for played in self._rounds:
            when = f"{datetime.fromtimestamp(played.ended_at):%b %d %H:%M}"
            net = format_credits(played.net, signed=True)
            table.add_row(when, game_title(played.game), format_credits(played.staked), net)
        yield table

    def status(self) -> Text:
        return (
            "" if self._rounds else "No rounds yet. Each one that you finish will be listed here."
        )

    def on_data_table_row_selected(self, chosen: DataTable.RowSelected) -> None:
        played = self._rounds[chosen.cursor_row]
        self.open("reader", heading=_title(played), text=_story(played))


def _title(played: Round) -> str:
    return f"Round {played.id:,} · {game_title(played.game)}"


def _story(played: Round) -> list[Text]:
    when = f"{datetime.fromtimestamp(played.ended_at):%A %d %B %Y, %H:%M:%S}"
    lines: list[Text] = [[(when, ink.DIM)], [(played.rules, ink.DIM)], ""]
    marks = {mark.step: mark for mark in played.marks}
    for place, step in enumerate(played.steps):
        said = (f"▸ {step.text} ", ink.GOLD.bold) if step.move else (f"  {step.text} ", ink.TEXT)
        lines.append([said, *_with_cards(step.cards)])
        if (mark := marks.get(place)) and mark.remark:
            verdict = Verdict.RIGHT if mark.correct else Verdict.MISTAKE
            said_of = graded(verdict, mark.remark, mark.cost or 0, mark.hinted)
            lines.append([("    ", ink.TEXT), *said_of])
    money = f"Staked {format_credits(played.staked)}, returned {format_credits(played.returned)}: "
    net = (format_credits(played.net, signed=True), ink.for_amount(played.net).bold)
    return [*lines, "", [(money, ink.TEXT), net]]


def _with_cards(text: str) -> list[Run]:
    """Text in which each card's code is drawn as the card."""
    words = [
        inline_card(CARDS[word]) if word in CARDS else (word, ink.DIM) for word in text.split()
    ]
    return [run for word in words for run in (word, (" ", ink.TEXT))]
