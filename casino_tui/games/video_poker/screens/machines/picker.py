"""Every machine, family by family, with its return. Typing searches them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input
from textual.widgets.option_list import Option

from casino_tui.core.errors import CasinoError
from casino_tui.games.video_poker.coach.analysis import Return, checked, followed, returns_of
from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.machines import Machine, all_machines, search
from casino_tui.games.video_poker.paytables.reading.checks import unlikely
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.shorthand import read_shorthand
from casino_tui.games.video_poker.screens.machines.paytable_panel import (
    QUOTED_COINS,
    Preview,
    paint_preview,
    return_style,
)
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rules import HANDS, PokerRules
from casino_tui.ui.commands import HELP, PALETTE, Bar, Command
from casino_tui.ui.page import ConfirmDialog, LineList, Page, styled_by
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.surface import Surface

_IN_PLAY: Final = "In play"  # the family of a table from a file, or one removed since
_AS_TYPED: Final = "As you typed it"
_PAGE: Final = 10
_NAME_WIDTH: Final = 29
_LONGEST_SEARCH: Final = 200


class SearchBox(Input):
    class Pasted(Message):
        """Several lines are a pay table, and no search."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "question_mark" and super().check_consume_key(key, character)

    def on_paste(self, paste: events.Paste) -> None:
        if len(paste.text.strip().splitlines()) > 1 or len(paste.text) > _LONGEST_SEARCH:
            paste.prevent_default().stop()
            self.post_message(self.Pasted(paste.text))


class MachineList(LineList, can_focus=False):
    """The search keeps the focus. A first click shows a machine, and a second chooses it."""

    def on_click(self, click: events.Click) -> None:
        place = click.style.meta.get("option")
        if place not in (None, self.highlighted) and not self.options[place].disabled:
            click.prevent_default()
            self.highlighted = place


class MachinePicker(Page):
    CSS_PATH = styled_by("../pages.tcss")
    HEADING = "Machines"
    TAKES_EVERY_KEY = True  # but for letters, which the search takes first
    RULES_HELP = (
        "Type to search, by name or as players say it: 9/6 DDB, NSUD. Shorthand for pays that are "
        "not listed, such as 10/6 DDB, makes that machine.",
        "To enter the machine in front of you, find one like it and press tab to change its pays. "
        "Or paste its pay table here, from a web page or a spreadsheet.",
        "The return is what perfect play gets back in the long run, for each 100 bet. The larger "
        "the variance, the more of that comes in rare, large wins.",
    )
    COMMAND_LIST = (
        Command("enter", "choose", "Choose", "Play this machine"),
        Command("down up", "move({})", "Move", "Next or last machine", bar=Bar.NEVER),
        Command(
            "pagedown pageup",
            "move({})",
            "Page",
            "Move by ten",
            bar=Bar.NEVER,
            args=(_PAGE, -_PAGE),
        ),
        Command(
            "home end", "jump({})", "Ends", "The top or the bottom", bar=Bar.NEVER, args=(0, -1)
        ),
        Command("tab", "edit", "Change pays", "Edit a copy, or one of your own"),
        Command("ctrl+n", "new", "New", "Type or paste a pay table", bar=Bar.IF_ROOM),
        Command(
            "right left",
            "step_hands({})",
            "Hands",
            "Hands played from one hold",
            lambda screen: screen.offers_hands,
            Bar.IF_ROOM,
        ),
        Command(
            "delete",
            "remove",
            "Remove",
            "Remove a machine of your own",
            lambda screen: screen.chosen and screen.chosen.own,
        ),
        Command("escape", "back", "Back", "Clear the search, or go back"),
        HELP._replace(bar=Bar.IF_ROOM),
        PALETTE,
    )

    def __init__(
        self, rules: PokerRules, coins: int, save: Callable[..., object], hands: bool = True
    ) -> None:
        """`save` gets the chosen `table`, and the number of `hands` if they are offered."""
        super().__init__()
        self.offers_hands: bool = hands
        self._in_play, self._hands, self._coins, self._save = rules.table, rules.hands, coins, save
        self._search = SearchBox(placeholder="Type to search, or paste a pay table", compact=True)
        self._search.cursor_blink = False
        self._list = MachineList(compact=True)
        self._preview = Surface(self.casino.new_canvas, id="preview")
        self._machines: list[Machine] = []
        self._typed: Reading | None = None
        self._no_match = ""
        self._rows: list[Machine | str] = []  # a family's name, and then its machines
        self._returns: dict[PayTable, Return] = {}
        self._awaited: dict[str, tuple[PayTable, ...]] = {}  # by family
        self._listed: object = None
        self._previewing: Machine | None = None
        self._load(rules.table)

    @property
    def chosen(self) -> Machine | None:
        place = self._list.highlighted
        return None if place is None or isinstance(row := self._rows[place], str) else row

    def compose_content(self) -> ComposeResult:
        with Horizontal(id="machines"):
            with Vertical(id="choices", classes="panel"):
                yield self._search
                yield self._list
            yield self._preview

    def heading(self) -> tuple[str, str]:
        return self.HEADING, f"now {self._in_play.name}"

    def redraw(self) -> None:
        super().redraw()
        self._gather_returns()
        self._fill_list()
        self._previewing = self.chosen
        self._preview.show(partial(paint_preview, preview=self._previewed()))

    def action_choose(self) -> None:
        machine = self._need_machine()
        if (reading := self._reading_of(machine)).is_guess:
            checked(reading)
        self._save(table=machine.table, **({"hands": self._hands} if self.offers_hands else {}))
        if self.is_active:
            self.app.pop_screen()

    def action_move(self, by: int) -> None:
        if places := self._places():
            now = places.index(self._list.highlighted or places[0])
            wanted = (now + by) % len(places) if abs(by) == 1 else max(now + by, 0)
            self.action_jump(min(wanted, len(places) - 1))

    def action_jump(self, to: int) -> None:
        if places := self._places():
            self._list.highlighted = places[to]
            if places[to] == places[0]:
                self._list.scroll_home(animate=False)  # to show its family too

    def action_hands(self, hands: int) -> None:
        self._hands = hands

    def action_step_hands(self, by: int) -> None:
        if not self.offers_hands:
            raise CasinoError("This is played one hand at a time.")
        self._hands = HANDS[(HANDS.index(self._hands) + by) % len(HANDS)]

    def action_edit(self) -> None:
        self._open_editor(model=self._need_machine())

    def action_new(self) -> None:
        self._open_editor()

    def action_remove(self) -> None:
        name = self._need_machine().table.name
        if (machine := self._need_machine().own) is None:
            raise CasinoError("Only a machine of your own can be removed.")

        def remove() -> None:
            own.remove(machine)
            self._load(self._in_play)
            self.remark = f"Removed {name}."

        question = f"Remove {name} from your machines? Its pays will be gone."
        self.app.push_screen(ConfirmDialog(self, "Remove", question, remove))

    def action_back(self) -> None:
        if self._search.value:
            self._search.clear()
        else:
            super().action_back()

    def on_input_changed(self, change: Input.Changed) -> None:
        with self.acting():
            self.profile.coach.cancel_computing()
            self._show(None if change.value or not self.chosen else self.chosen.table)

    def on_search_box_pasted(self, pasted: SearchBox.Pasted) -> None:
        with self.acting():
            self._open_editor(text=pasted.text)

    def on_option_list_option_highlighted(self) -> None:
        if self.chosen is not self._previewing:  # a click moved it; a key has redrawn already
            self.casino.redraw()

    async def on_option_list_option_selected(self) -> None:
        await self.perform("choose")

    def _open_editor(self, model: Machine | None = None, text: str = "") -> None:
        self.open("machine editor", kept=self._kept, model=model, text=text)

    def _kept(self, table: PayTable) -> None:
        with self._search.prevent(Input.Changed):
            self._search.clear()
        if self._in_play in (machine.table for machine in self._machines if machine.own):
            self._in_play = followed(self._in_play) or self._in_play
        self._load(table)
        self.remark = [(f"Kept as {table.name}. Enter chooses it.", styles.TEXT)]

    def _need_machine(self) -> Machine:
        if self.chosen is None:
            raise CasinoError("No machine matches the search.")
        return self.chosen

    def _reading_of(self, machine: Machine) -> Reading:
        if self._typed and machine.family == _AS_TYPED:
            return self._typed
        return machine.own.reading if machine.own else Reading(machine.table)

    def _refusal(self, machine: Machine) -> str | None:
        """A guess with an unlikely return was probably misread, so it gets no figure."""
        returns = self._returns.get(machine.table)
        return returns.warning if returns and self._reading_of(machine).is_guess else None

    def _places(self) -> list[int]:
        return [place for place, row in enumerate(self._rows) if isinstance(row, Machine)]

    def _load(self, chosen: PayTable) -> None:
        self._machines = all_machines()
        if self._in_play not in (machine.table for machine in self._machines):
            self._machines.insert(0, Machine("", _IN_PLAY, self._in_play))
        self._show(chosen)

    def _show(self, chosen: PayTable | None) -> None:
        """List what the search finds, with the cursor on this table, or on the best match."""
        families = search(self._search.value, self._machines)
        self._typed, self._no_match = None, "No machine matches. Press ctrl+n to enter your own."
        try:
            self._typed = read_shorthand(self._search.value)
        except BadPayTable as error:
            self._no_match = str(error)
        found = [machine.table for machines in families.values() for machine in machines]
        if self._typed:
            chosen = chosen or self._typed.table
            if self._typed.table not in found:
                families = {_AS_TYPED: [Machine("", _AS_TYPED, self._typed.table)], **families}
        self._rows, self._awaited = [], {}
        for family, machines in families.items():
            self._rows += [family, *machines]
            if unknown := [each.table for each in machines if each.table not in self._returns]:
                self._awaited[family] = tuple(unknown)
        self._list.set_options(Option(Content(), disabled=isinstance(r, str)) for r in self._rows)
        self._listed = None
        tables = [row.table for row in self._rows if isinstance(row, Machine)]
        self.action_jump(tables.index(chosen) if chosen in tables else 0)

    def _gather_returns(self) -> None:
        """Ask for them family by family, starting with the one in view."""
        first = self.chosen.family if self.chosen else ""
        for family in sorted(self._awaited, key=lambda family: family != first):
            tables = self._awaited[family]
            if returns := self.profile.coach.compute(returns_of, tables, QUOTED_COINS):
                self._returns.update(zip(self._awaited.pop(family), returns, strict=True))

    def _fill_list(self) -> None:
        state = len(self._returns), self.profile.settings
        if state != self._listed:
            self._listed = state
            for place, row in enumerate(self._rows):
                self._list.replace_option_prompt_at_index(
                    place, self.casino.content(self._line(row))
                )

    def _line(self, row: Machine | str) -> Text:
        if isinstance(row, str):
            return row
        name = f"{'•' if row.table == self._in_play else ' '} {row.table.name}"
        name = Content(name).truncate(_NAME_WIDTH, ellipsis=True, pad=True).plain
        if (returns := self._returns.get(row.table)) is None or self._refusal(row):
            return name
        return [(name, styles.TEXT), (f"{returns.payback:>8.2%}", return_style(returns.payback))]

    def _previewed(self) -> Preview:
        hands = self._hands if self.offers_hands else None
        if self.chosen is None:
            return Preview("", None, problem=self._no_match, hands=hands)
        table, notes, _ = self._reading_of(self.chosen)
        if cause := self._refusal(self.chosen):
            return Preview(table.name, None, problem=str(unlikely(cause)), hands=hands)
        if self._coins != QUOTED_COINS:
            returns = self.profile.coach.compute(returns_of, (table,), self._coins)
            figure = f"{returns[0].payback:,.2%}" if returns else "…"
            notes = (f"At your bet of {self._coins}: {figure}", *notes)
        return Preview(table.name, table, self._returns.get(table), notes, hands=hands)
