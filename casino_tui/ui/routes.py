"""Every screen that can be opened by name. Its module is imported only when it is."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, Final

from msgspec import Struct
from textual.screen import Screen


class Route(Struct, frozen=True):
    target: str  # a class or a function within this package
    title: str = ""  # those that have one are offered by the palette
    help: str = ""


_COUNTING = "A timed drill for a counter"

ROUTES: Final = {
    # A table's route has the name of its game.
    "poker": Route("tables.video_poker.screen:PokerScreen"),
    "blackjack": Route("tables.blackjack.screen:BlackjackScreen"),
    "draw": Route("tables.draw.screen:DrawScreen"),
    "klondike": Route("tables.klondike.screen:KlondikeScreen"),
    "learn": Route("pages.learn:LearnScreen", "Learn", "A path for each game, and the drills"),
    "today": Route("drills.screen:DailyScreen", "Today's ten", "The same decisions for everyone"),
    "strategy card": Route("tables.video_poker.card_page:CardPage"),
    "history": Route("pages.history.screen:HistoryScreen", "History", "Every round, move by move"),
    "stats": Route("pages.stats.screen:StatsScreen", "Stats", "Results, accuracy and progress"),
    "players": Route("pages.players:PlayersDialog", "Players", "Change player, or make a new one"),
    "machines": Route("pages.machines.picker:MachinePicker"),
    "machine editor": Route("pages.machines.editor:MachineEditor"),
    "chart": Route("tables.blackjack.chart:ChartScreen"),
    "drill": Route("drills.screen:DrillScreen"),
    # A timed drill's route has the name of its step.
    "count": Route("drills.counting.countdown:CountScreen", "Running count", _COUNTING),
    "count-pairs": Route("drills.counting.countdown:pairs_screen", "Count by pairs", _COUNTING),
    "tray": Route("drills.counting.numbers:TrayScreen", "The discard tray", _COUNTING),
    "true-count": Route("drills.counting.numbers:TrueCountScreen", "True count", _COUNTING),
    "indices": Route("drills.counting.indices:IndexScreen", "Index plays", _COUNTING),
    "shoe": Route("drills.counting.whole_shoe:ShoeTestScreen", "A whole shoe", "A counter's test"),
    "options": Route("pages.options:SettingsDialog"),
    "rules": Route("pages.rules:RulesDialog"),
    "palette": Route("palette:PaletteScreen"),
    "help": Route("pages.help:HelpDialog"),
    "reader": Route("pages.reader:Reader"),
}


def make_screen(route: str, **arguments: object) -> Screen[Any]:
    make: Callable[..., Screen[Any]] = resolve_name(f"{__package__}.{ROUTES[route].target}")
    return make(**arguments)
