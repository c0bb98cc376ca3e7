"""Every screen that can be opened by name. Its module is imported only when it is."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, Final

from textual.screen import Screen

from casino_tui.app.catalog import CATALOG
from casino_tui.engine.entry import Route

_PAGES = {
    "learn": Route("pages.learn:LearnScreen", "Learn", "A path for each game, and the drills"),
    "today": Route("drills.screen:DailyScreen", "Today's ten", "The same decisions for everyone"),
    "history": Route("pages.history.screen:HistoryScreen", "History", "Every round, move by move"),
    "stats": Route("pages.stats.screen:StatsScreen", "Stats", "Results, accuracy and progress"),
    "players": Route("pages.players:PlayersDialog", "Players", "Change player, or make a new one"),
    "lesson": Route("pages.learn:lesson_screen"),
    "drill": Route("drills.screen:DrillScreen"),
    "options": Route("pages.options:SettingsDialog"),
    "rules": Route("pages.rules:RulesDialog"),
    "palette": Route("palette:PaletteScreen"),
    "help": Route("pages.help:HelpDialog"),
    "reader": Route("pages.reader:Reader"),
}
# A table's route has the name of its game.
_OF_GAMES = {
    entry.package: {name: Route(entry.table), **entry.screens} for name, entry in CATALOG.items()
}

ROUTES: Final = {
    name: route._replace(target=f"{package}.{route.target}")
    for package, routes in {__package__: _PAGES, **_OF_GAMES}.items()
    for name, route in routes.items()
}


def make_screen(route: str, **arguments: object) -> Screen[Any]:
    make: Callable[..., Screen[Any]] = resolve_name(ROUTES[route].target)
    return make(**arguments)
