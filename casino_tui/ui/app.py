"""The app: it opens screens, and sends every key and click down one path."""

import gc
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.dom import DOMNode

from casino_tui.core.errors import CasinoError
from casino_tui.ui.screens.dialogs import Sheet
from casino_tui.ui.screens.lobby import Lobby
from casino_tui.ui.screens.page import Page, bind
from casino_tui.visit import StoreError, Visit


class CasinoApp(App[None], inherit_bindings=False):
    TITLE = "Casino"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [bind("q,ctrl+c,ctrl+q", "quit")]

    def __init__(self, visit: Visit, first: str | None = None, **about: Any) -> None:
        """`first` names the screen to open over the lobby, and `about` goes to it."""
        super().__init__()
        self.visit = visit
        self.fault: CasinoError | None = None
        self._first, self._about = first, about

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def get_default_screen(self) -> Page:
        return Lobby(self.visit)

    def open(self, name: str, **about: Any) -> None:
        """Open a screen by the name of its module, which is imported only now."""
        screen = import_module(f"casino_tui.ui.screens.{name}").SCREEN
        table = [self.visit.tables[name]] if name in self.visit.tables else []
        self.push_screen(screen(self.visit, *table, **about))

    def give_up(self, fault: CasinoError) -> None:
        """Leave, so that the fault can be told on the plain terminal."""
        self.fault = fault
        self.exit()

    def on_mount(self) -> None:
        # Not deferred: keys typed during start-up must find their screen.
        if self._first:
            self.open(self._first, **self._about)
        if notices := [table.notice for table in self.visit.tables.values() if table.notice]:
            Sheet.notice(self.page, "A round was refunded", " ".join(notices)).open()

    def on_ready(self) -> None:
        self.visit.coach.on_answer = lambda: self.call_later(self._take_answer)
        self.call_after_refresh(self._settle_in)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        page, handled = self.page, True
        # A simulated key comes back through here, and must count as one action.
        if not str(action).startswith("app.simulate_key"):
            page.before_action()
        try:
            handled = await super().run_action(action, default_namespace, namespaces)
        except StoreError as error:
            Sheet.notice(self.page, "Not saved, so not played", str(error)).open()
        except CasinoError as refusal:
            self.page.refuse(str(refusal))
        if self.page is not page:
            self.visit.coach.cancel_computing()
        self.page.redraw()
        return handled

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel("down")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel("up")

    def _wheel(self, key: str) -> None:
        if self.page.WHEEL_MOVES:
            self.simulate_key(key)

    def _settle_in(self) -> None:
        # Full collections over everything imported so far would stall a key now and then.
        gc.freeze()
        try:
            self.visit.coach.start()
        except StoreError as error:
            self.give_up(error)

    def _take_answer(self) -> None:
        if self.is_running and self.screen_stack:
            self.visit.coach.save_grades()
            self.page.redraw()
