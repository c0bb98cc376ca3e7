"""The app: one player's open profile, and the stack of screens that show it."""

import gc
from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.content import Content
from textual.driver import Driver
from textual.geometry import Size

from casino_tui.app.input import OrderedApp
from casino_tui.app.pages.lobby import Lobby
from casino_tui.app.routes import ROUTES, make_screen
from casino_tui.core.errors import CasinoError
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.open_profile import OpenProfile, StoreError
from casino_tui.ui.paint.canvas import Canvas, Text, content_of
from casino_tui.ui.screen import CasinoScreen
from casino_tui.ui.themes import CasinoTheme, theme_for

# The coach gives way from a key until its frame has reached the terminal. In seconds:
_TIME_TO_DRAW = 0.03  # at most, as some keys bring no frame
_TIME_TO_SEND = 0.004


class CasinoApp(OrderedApp):
    TITLE = "Casino"
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]

    def __init__(
        self,
        profile: OpenProfile,
        first: str | None = None,
        *,
        reopen: Callable[[str], OpenProfile] | None = None,
        driver: type[Driver] | None = None,
        **arguments: object,
    ) -> None:
        """`first` names the route to open over the lobby, and `arguments` go to it.

        `reopen` opens another player's profile, and closes this one.
        """
        super().__init__(driver_class=driver)
        self.animation_level = "none"  # of Textual's own scrolling and tabs
        self.profile = profile
        self.fault: CasinoError | None = None
        self.parting_words = ""
        self._first, self._arguments, self._reopen = first, arguments, reopen
        self._drawn: object = None
        # Not as a change of theme, which would have every style worked out twice.
        self.register_theme(self._colours)
        self.set_reactive(App.theme, self._colours.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def new_canvas(self, size: Size) -> Canvas:
        return Canvas(size, self.profile.settings, self._colours)

    def content(self, text: Text) -> Content:
        """Text of the canvas's kind, for a widget. It is never markup."""
        return content_of(text, self.profile.settings, self._colours)

    def redraw(self) -> None:
        """Bring the present screen up to date."""
        self._follow_theme()
        if self._drawn is not self.screen:  # what the last screen asked for is no longer wanted
            self._drawn = self.screen
            self.profile.coach.cancel_computing()
        try:
            if isinstance(self.screen, CasinoScreen) and self.screen.children:
                self.screen.redraw()
        except StoreError as error:
            self.give_up(error)
        self.look_under_pointer()

    def open(self, route: str, **arguments: object) -> None:
        self.profile.preferences.begin(ROUTES[route].subject)
        self.push_screen(make_screen(route, **arguments))

    def go_to(self, route: str, **arguments: object) -> None:
        """Open a screen over the lobby, in place of all that is there."""
        if all(each.may_close(partial(self.go_to, route, **arguments)) for each in self._screens):
            with self._lobby().acting():
                self.open(route, **arguments)

    def change_player(self, name: str) -> None:
        if self._reopen is None:
            raise CasinoError("The player cannot be changed in this run.")
        self.profile = self._reopen(name)
        self._lobby()
        self._welcome()
        self._start_coach()

    def give_up(self, fault: CasinoError) -> None:
        """Leave, so that the fault can be told on the plain terminal."""
        self.fault = fault
        self.exit()

    def answers_at_once(self) -> bool:
        return isinstance(self.screen, CanvasScreen)

    def get_default_screen(self) -> Lobby:
        return Lobby()

    def pop_screen(self) -> AwaitComplete:
        # Textual keeps the painted rows of a thousand closed widgets, unless they are out of date.
        self.screen.query("*").refresh()
        return super().pop_screen()

    def action_command_palette(self) -> None:
        if isinstance(self.screen, CasinoScreen):
            self.open("palette")

    async def action_quit(self) -> None:
        self._quit()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseUp) and not event.is_forwarded:
            self.profile.coach.pause(_TIME_TO_DRAW)
        await super().on_event(event)

    def post_display_hook(self) -> None:
        self.profile.coach.pause(_TIME_TO_SEND)

    def on_load(self) -> None:
        # It is queued ahead of any key. Textual would drop the first frame of a screen that was
        # opened on mounting, and wait for the next.
        self.call_later(self._arrive)

    def on_ready(self) -> None:
        self.call_after_refresh(self._settle_in)

    @property
    def _colours(self) -> CasinoTheme:
        return theme_for(self.profile.settings.theme, self.console.color_system, self.no_color)

    @property
    def _screens(self) -> list[CasinoScreen]:
        return [each for each in self.screen_stack if isinstance(each, CasinoScreen)]

    def _quit(self) -> None:
        if all(each.may_close(self._quit) for each in self._screens):
            self.parting_words = " ".join(filter(None, (each.farewell() for each in self._screens)))
            self.exit()

    def _lobby(self) -> Lobby:
        """Close every other screen."""
        while not isinstance(self.screen, Lobby):
            self.pop_screen()
        return self.screen

    def _arrive(self) -> None:
        if self._first:
            self.go_to(self._first, **self._arguments)
        self._welcome()

    def _welcome(self) -> None:
        # Now, for a key typed ahead can set the coach to work before the first frame.
        self.profile.coach.on_answer = lambda: self.call_later(self._take_answer)
        if notices := [table.notice for table in self.profile.tables.values() if table.notice]:
            self.open("reader", heading="A round was refunded", text=notices)

    def _follow_theme(self) -> None:
        if self.theme != (theme := self._colours).name:
            self.register_theme(theme)
            self.theme = theme.name

    def _settle_in(self) -> None:
        # Full collections over everything imported so far would stall a key now and then.
        gc.freeze()
        gc.enable()
        self._start_coach()

    def _start_coach(self) -> None:
        try:
            self.profile.coach.start()
        except StoreError as error:
            self.give_up(error)

    def _take_answer(self) -> None:
        if self.is_running and self.screen_stack:
            self.profile.coach.save_grades()
            self.redraw()
