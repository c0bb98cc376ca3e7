"""The bankroll over time, and a page of figures for each game."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from casino_tui.records import report
from casino_tui.records.stats import read_stats
from casino_tui.ui.commands import EVERYWHERE
from casino_tui.ui.pages.page import Page


class StatsScreen(Page):
    COMMAND_LIST = EVERYWHERE
    HEADING = "Stats"
    RULES_HELP = (
        "Only finished rounds count, and top-ups are never winnings. A decision made after a "
        "hint does not count toward accuracy.",
        "A result has three parts. The house edge is what your bets lose on average with perfect "
        "play. Mistakes are the value that your choices gave up. Luck is the rest.",
    )

    def compose_content(self) -> ComposeResult:
        yield Static(Content(report.headline(read_stats(self.visit.db))), classes="panel")
