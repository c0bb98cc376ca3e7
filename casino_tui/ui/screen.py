"""What every screen has: its commands, a line of news, and a way of saying no."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, Protocol, Self, cast

from textual.content import Content
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

from casino_tui.core.errors import CasinoError
from casino_tui.core.money import Money
from casino_tui.ui.commands import AnyCommand, Bar, Command, bindings_for
from casino_tui.ui.input_guards import Press
from casino_tui.ui.open_profile import OpenProfile, StoreError
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, Title, paint_title, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.surface import Scene, Surface


class Casino(Protocol):
    """What the app offers its screens."""

    profile: OpenProfile
    last_press: Press

    def new_canvas(self, size: Size) -> Canvas: ...
    def content(self, text: Text) -> Content: ...
    def redraw(self) -> None: ...
    def open(self, route: str, **arguments: object) -> None: ...
    def go_to(self, route: str, **arguments: object) -> None: ...
    def change_player(self, name: str) -> None: ...
    def give_up(self, fault: CasinoError) -> None: ...


class CasinoScreen(Screen[None]):
    """An action only changes state, or raises to refuse. The screen is redrawn after each."""

    COMMAND_LIST: ClassVar[Sequence[Command[Self]]] = ()  # Textual has a COMMANDS of its own
    HEADING: ClassVar[str] = ""
    RULES_HELP: ClassVar[Sequence[str]] = ()  # paragraphs
    # Where no widget wants a key, a priority binding saves its trip down the tree and back.
    TAKES_EVERY_KEY: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = [*bindings_for(cls.COMMAND_LIST, priority=cls.TAKES_EVERY_KEY)]
        super().__init_subclass__(**options)

    def __init__(self) -> None:
        super().__init__()
        self.remark: Text = ""  # takes the place of the status until the next key
        self._commands: dict[str, list[tuple[AnyCommand, str]]] = {}
        for command in self.COMMAND_LIST:
            for key, action in command.actions().items():
                self._commands.setdefault(key, []).append((command, action))

    @property
    def casino(self) -> Casino:
        return cast(Casino, self.app)

    @property
    def profile(self) -> OpenProfile:
        return self.casino.profile

    # What a screen may supply

    def heading(self) -> tuple[str, str]:
        return self.HEADING, ""

    def status(self) -> Text:
        """What has happened, or what is wanted."""
        return ""

    def rules_help(self) -> Sequence[str]:
        return self.RULES_HELP

    def listed_commands(self) -> Sequence[AnyCommand]:
        """Those that the help tells of."""
        return [command for command in self.COMMAND_LIST if self.offers(command.subject)]

    def farewell(self) -> str:
        """A line for a player who is leaving."""
        return ""

    def may_close(self, try_again: Callable[[], object]) -> bool:
        """One with work that would be lost says no, and asks the player whether to try again."""
        return True

    def shown_balance(self) -> Money:
        return self.profile.balance

    def redraw(self) -> None:
        """Bring what is shown up to date with the profile."""
        raise NotImplementedError

    def scene(self) -> Scene:
        """What shows of this screen behind a dialog."""
        return partial(paint_title, title=self.title_bar())

    def before_action(self) -> None:
        """Called first on every key and click."""
        self.remark = ""

    def refuse(self, reason: str) -> None:
        self.remark = [(reason, styles.LOSS.bold)]

    # What follows from it

    def title_bar(self) -> Title:
        return Title(*self.heading(), self.shown_balance(), self.profile.launch_options.is_practice)

    def offers(self, subject: str) -> bool:
        return self.profile.has_begun(subject)

    def open_commands(self) -> list[AnyCommand]:
        commands: Sequence[AnyCommand] = self.COMMAND_LIST
        return [each for each in commands if each.when(self) and self.offers(each.subject)]

    def key_bar(self) -> list[Key]:
        shown = (command for command in self.open_commands() if command.bar)
        return [Key(each.shown, each.label_on(self), each.bar is Bar.IF_ROOM) for each in shown]

    def open(self, route: str, **arguments: object) -> None:
        self.casino.open(route, **arguments)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Around anything that the player does: tell them of a refusal, and then redraw."""
        self.before_action()
        try:
            yield
        except StoreError as error:
            self.open("reader", heading="Not saved, so not done", text=[str(error)])
        except CasinoError as refusal:
            self.refuse(str(refusal))
        self.casino.redraw()

    async def perform(self, action: str) -> None:
        with self.acting():
            await self.run_action(action)

    async def action_key(self, key: str) -> None:
        with self.acting():
            await self.run_key(key)

    async def run_key(self, key: str) -> None:
        command, action = self._command_of(key)
        self.profile.preferences.begin(command.subject)
        await self.run_action(action)

    async def run_command(self, command: AnyCommand, key: str) -> None:
        """As the help and the palette do, once they have closed."""
        if not command.action or self.action_of(key) == command.actions()[key]:
            await self.app.run_action(press(key))
        else:  # its key does something else just now
            with self.acting():
                raise CasinoError(f"{command.label} is not open now.")

    def action_of(self, key: str) -> str:
        return self._command_of(key)[1]

    def _command_of(self, key: str) -> tuple[AnyCommand, str]:
        choices = self._commands[key]
        return next((choice for choice in choices if choice[0].when(self)), choices[0])

    def action_open(self, route: str) -> None:
        self.open(route)

    def action_help(self) -> None:
        self.open("help", about=self)

    def action_back(self) -> None:
        self.app.pop_screen()
        if isinstance(below := self.app.screen, CasinoScreen) and (farewell := self.farewell()):
            below.remark = farewell

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks for all of the background on every key, though widgets cover it.
        return [Strip.blank(crop.width, self.rich_style)] * crop.height

    def on_mount(self) -> None:
        self.casino.redraw()

    def on_surface_clicked(self, click: Surface.Clicked) -> None:
        # A button that presses a key is one action, not two.
        if click.action.startswith("app."):
            self.app.call_later(self.app.run_action, click.action)
        else:
            self.app.call_later(self.perform, click.action)
