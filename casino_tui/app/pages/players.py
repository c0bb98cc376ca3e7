"""Changing player, or making a new one."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, OptionList

from casino_tui.app.saves import opening
from casino_tui.app.saves.opening import Player
from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.money import format_credits
from casino_tui.ui.commands import Bar, Command
from casino_tui.ui.open_profile import GRANT, StoreError
from casino_tui.ui.page import Dialog
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text

_NAME = 34


class PlayersDialog(Dialog):
    """Letters go to the name, so none of them is a command here."""

    COMMAND_LIST = (
        Command("down up", "move({})", "Choose", "Choose a player"),
        Command("enter", "", "Play", "Play as this player"),
        Command("escape", "back", "Close", "Stay as you are"),
        Command("f1", "help", "Help", "The keys", bar=Bar.NEVER),
    )
    AUTO_FOCUS = "Input"
    RULES_HELP = ("Each player has their own credits, history, lessons and settings.",)

    def __init__(self) -> None:
        super().__init__("Who is playing?")
        self._present = opening.profile_called(self.profile.launch_options.profile)
        self._players = opening.players()
        self._offered: list[str] = []
        self._list = OptionList(compact=True)
        self._list.can_focus = False
        self._input = Input(placeholder="Type a name, to find a player or make one", compact=True)

    def compose_content(self) -> ComposeResult:
        yield self._input
        yield self._list

    def status(self) -> Text:
        practice = "This is practice, so nothing is saved, and no player is made."
        return [
            (
                practice if self.profile.launch_options.is_practice else self.RULES_HELP[0],
                styles.DIM,
            )
        ]

    def action_move(self, by: int) -> None:
        (self._list.action_cursor_down if by > 0 else self._list.action_cursor_up)()

    def on_mount(self) -> None:
        self._offer("")

    def on_input_changed(self, change: Input.Changed) -> None:
        with self.acting():
            self._offer(change.value.strip())

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        with self.acting():
            try:
                self._play_as(opening.profile_called(self._offered[chosen.option_index]))
            except StoreError as error:
                raise CasinoError(str(error)) from error  # it is told here, for another try

    def _play_as(self, name: str) -> None:
        if name == self._present:
            self.action_back()
        else:
            self.casino.change_player(name)

    def _offer(self, typed: str) -> None:
        """The very name comes first, new or not, so that enter never plays as someone else."""
        found = [each for each in self._players if typed.casefold() in each.name.casefold()]
        found.sort(key=lambda each: each.name.casefold() != typed.casefold())
        self._offered, rows = [each.name for each in found], [*map(self._row, found)]
        if typed and not (found and found[0].name.casefold() == typed.casefold()):
            self._offered.insert(0, typed)
            rows.insert(
                0, Content(f" + New player {quote(typed)}, with {format_credits(GRANT)} credits")
            )
        self._list.set_options(rows)
        is_listed = not typed and self._present in self._offered
        self._list.highlighted = self._offered.index(self._present) if is_listed else 0

    def _row(self, player: Player) -> Content:
        name = Content(player.name).truncate(_NAME, ellipsis=True, pad=True)
        figures = f"{'cannot be read':>18}"
        if standing := player.standing:
            rounds = f"{standing.rounds:,} round{'s' if standing.rounds != 1 else ' '}"
            figures = f"{format_credits(standing.balance):>10} credits{rounds:>17}"
        return Content.assemble(" ● " if player.name == self._present else "   ", name, figures)
