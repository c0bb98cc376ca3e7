"""The dialog for a game's rules, beside its well-known tables if it has any."""

from collections.abc import Callable

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static

from casino_tui.app.catalog import TUTORS
from casino_tui.app.pages.options import OptionsDialog, relabel, rows_of
from casino_tui.engine.rules import Rules
from casino_tui.ui.commands import Command
from casino_tui.ui.page import Prompt, update
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text

_NAME = 15


def _has_tables(dialog: OptionsDialog) -> bool:
    return isinstance(dialog, RulesDialog) and bool(dialog.named)


class RulesDialog(OptionsDialog):
    COMMAND_LIST = (
        *OptionsDialog.COMMAND_LIST[:2],
        Command("tab", "", "Tables", "To the named tables, and back", _has_tables),
        Command("slash", "shorthand", "Shorthand", "Type a table", _has_tables),
        *OptionsDialog.COMMAND_LIST[2:],
    )

    def __init__(self, current: Callable[[], Rules], save: Callable[..., object]) -> None:
        super().__init__("Table rules", rows_of(current, save))
        self._current, self._save = current, save
        self._tutor = next((t for t in TUTORS.values() if t.GAME.RULES is type(current())), None)
        self.named = current().named_tables()
        self._tables = OptionList(*map(Content, self.named), id="tables", classes="panel")
        self._tables.border_title = "Table, and house edge"
        self._edge = Static(" ", id="edge")

    def compose_content(self) -> ComposeResult:
        with Horizontal():
            yield from super().compose_content()
            if self.named:
                yield self._tables
        if self._tutor:
            yield self._edge

    def status(self) -> Text:
        if self._tables.has_focus:
            return [("Press enter to take this table's rules.", styles.DIM)]
        return super().status()

    def redraw(self) -> None:
        super().redraw()
        rules = self._current()
        if self._tutor:
            label = f"{self._tutor.EDGE} with perfect play  "
            edge = [(label, styles.TEXT), (self._edge_of(rules), styles.GOLD.bold)]
            update(self._edge, self.casino.content(edge))
        here = rules.table_name()
        lines = (
            f"{'✓' if name == here else ' '} {name:<{_NAME}}" + self._edge_of(replace(rules, **its))
            for name, its in self.named.items()
        )
        relabel(self._tables, map(Content, lines))

    def action_step(self, by: int) -> None:
        if self._tables.has_focus:
            self._tables.action_select()
        else:
            super().action_step(by)

    def action_shorthand(self) -> None:
        if shorthand := self._current().SHORTHAND:
            example = "As players write it: 6D H17 DAS LS. What is not named is off."
            ask = Prompt("Table", example, "", lambda text: self._save(**shorthand.read(text)))
            self.app.push_screen(ask)

    def on_descendant_focus(self) -> None:
        self.casino.redraw()

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if chosen.option_list is self._tables:
            with self.acting():
                self._save(**list(self.named.values())[chosen.option_index])

    def _edge_of(self, rules: Rules) -> str:
        result = self._tutor and self.profile.coach.compute(self._tutor.perfect_result, rules, 1)
        return f"{-result:>6.2%}" if isinstance(result, float) else "…".rjust(6)
