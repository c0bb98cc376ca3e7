"""What Ctrl+P offers: the present screen's commands, every place to go, and the themes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.app.routes import ROUTES
from casino_tui.coach.drills.sources import menu
from casino_tui.ui.commands import PALETTE, AnyCommand, shown_as
from casino_tui.ui.page import Page
from casino_tui.ui.screen import CasinoScreen
from casino_tui.ui.themes import THEMES


class Entry(NamedTuple):
    title: str
    help: str
    run: Callable[[], object]
    offered: bool = True  # or else only a search finds it


class PaletteScreen(CommandPalette):
    CSS_PATH = Page.CSS_PATH

    def __init__(self) -> None:
        super().__init__([Palette], placeholder="A table, a page, a drill or a command…")


class Palette(Provider):
    async def discover(self) -> Hits:
        for title, help, run, offered in self._entries():
            if offered:
                yield DiscoveryHit(Content(title), run, title, help)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for title, help, run, _ in self._entries():
            if score := matcher.match(title):
                # Of equal matches, the shortest is the likeliest.
                yield Hit(score - len(title) / 1000, matcher.highlight(title), run, title, help)

    def _entries(self) -> list[Entry]:
        screen = self.screen
        return entries(screen) if isinstance(screen, CasinoScreen) else []


def entries(screen: CasinoScreen) -> list[Entry]:
    """The likeliest come first, and no two have one title."""
    commands = screen.open_commands()
    # Nobody opens a palette to move a cursor, or to press one of a row of keys.
    chief = [each for each in commands if each.bar and not each.family[1:]]
    lesser = [each for each in commands if each not in chief]
    found: dict[str, Entry] = {}
    for entry in (
        *_commands(screen, chief),
        *_places(screen),
        *_drills(screen),
        *_themes(screen),
        *_commands(screen, lesser),
    ):
        found.setdefault(entry.title, entry)
    return list(found.values())


def _commands(screen: CasinoScreen, commands: list[AnyCommand]) -> Iterator[Entry]:
    for command in commands:
        # Ten digits are for typing, and would crowd out all else.
        offered = command.help and command is not PALETTE and len(command.family) < 10
        for key in command.family if offered else ():
            title = command.label_on(screen) + (f" {shown_as(key)}" if command.family[1:] else "")
            yield Entry(
                title,
                f"{command.help} ({shown_as(key)})",
                partial(screen.run_command, command, key),
            )


def _places(screen: CasinoScreen) -> Iterator[Entry]:
    go_to = screen.casino.go_to
    for name, game in GAMES.items():
        title = f"{game.TITLE} ({game.ALSO_CALLED})" if game.ALSO_CALLED else game.TITLE
        yield Entry(title, game.BLURB, partial(go_to, name))
    for name, route in ROUTES.items():
        if route.title:
            yield Entry(route.title, route.help, partial(go_to, name), screen.offers(route.subject))


def _drills(screen: CasinoScreen) -> Iterator[Entry]:
    for game in TUTORS:
        for topic in menu(screen.profile.study(game)).values():
            start = partial(screen.casino.go_to, "learn", subject=game, source=topic.name)
            yield Entry(f"{GAMES[game].TITLE} drill: {topic.title}", topic.about, start)


def _themes(screen: CasinoScreen) -> Iterator[Entry]:
    def choose(name: str) -> None:
        with screen.acting():
            screen.profile.change_settings(theme=name)

    for name in THEMES:
        yield Entry(f"Theme: {name}", "The colours of the room", partial(choose, name))
