"""A screen's commands, any of which can be run from here, beside its rules."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from casino_tui.ui.commands import HELP, Bar, Command
from casino_tui.ui.page import CLOSING, Dialog, LineList
from casino_tui.ui.screen import CasinoScreen


class HelpDialog(Dialog):
    COMMAND_LIST = (
        Command("down up", "", "Choose", "Choose a command, or scroll the rules"),
        Command("enter", "", "Do it", "Close the help, and run that command"),
        Command("tab", "", "Keys or rules", "Go from one side to the other"),
        Command(HELP.keys, "stay", "Help", "This is it", bar=Bar.NEVER),
        *CLOSING,
    )

    def __init__(self, about: CasinoScreen) -> None:
        super().__init__(f"Help · {about.heading()[0]}")
        self._about = about
        self._listed = [each for each in about.listed_commands() if each.help and each is not HELP]

    def compose_content(self) -> ComposeResult:
        width = max(len(command.shown) for command in self._listed)
        lines = (
            Content.assemble((command.shown.rjust(width), "bold"), " ", command.help)
            for command in self._listed
        )
        keys = LineList(*lines, compact=True)
        keys.highlighted = None  # so that a stray enter runs nothing
        yield keys
        yield VerticalScroll(Static(Content("\n\n".join(self._about.RULES_HELP))))

    def action_stay(self) -> None:
        """A double tap opens one help, and leaves it open."""

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.app.pop_screen()
        command = self._listed[chosen.option_index]
        self.app.call_later(self._about.run_command, command, command.family[0])
