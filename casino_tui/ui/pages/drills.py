"""The menu of drills."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from casino_tui.coach.drills.sources import menu
from casino_tui.coach.tutors import TUTORS
from casino_tui.games.catalog import GAMES
from casino_tui.ui.commands import EVERYWHERE, Command
from casino_tui.ui.pages.page import Page


class DrillsScreen(Page):
    COMMAND_LIST = (
        Command("tab", "", "Game", "Choose a game"),
        Command("down up", "", "Drill", "Choose a drill"),
        Command("enter", "", "Start", "Start it"),
        *EVERYWHERE,
    )
    HEADING = "Drills"
    RULES_HELP = (
        "A drill is decisions with no money at stake, under the rules that you last chose at that "
        "table. The coach explains every answer.",
        "A kind of hand that you miss comes back a few questions later, in new cards. Get it "
        "right three times running and it is learnt. Your progress is saved.",
    )

    def __init__(self, subject: str | None = None, source: str | None = None) -> None:
        super().__init__()
        self._subject, self._at_once = subject, source

    def compose_content(self) -> ComposeResult:
        with Horizontal():
            for game in TUTORS:
                topics = menu(self.visit.course(game)).items()
                options = (Option(Content(topic.title), name) for name, topic in topics)
                drills = OptionList(*options, id=game, classes="panel")
                drills.border_title = GAMES[game].TITLE
                yield drills

    def on_mount(self) -> None:
        if self._subject:
            self.set_focus(self.query_one(f"#{self._subject}"))
            if self._at_once:
                self._start(self._subject, self._at_once)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self._start(str(chosen.option_list.id), str(chosen.option_id))

    def _start(self, game: str, source: str) -> None:
        with self.acting():
            self.open(f"{game} drill", drill=self.visit.drill(game, source))
