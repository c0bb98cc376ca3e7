"""The way in: the tables, and where the player has got to."""

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.app.pages.lobby_painter import ROOMS, LobbyFrame, PathSoFar, Tile, paint_lobby
from casino_tui.records.sitting import left_off
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import BACK, HELP, MAIN, OPTIONS, PALETTE, QUIT, Bar, Command
from casino_tui.ui.paint.canvas import Text

_PLACES = (*GAMES, *ROOMS)  # their routes, in the order that the cursor takes


class Lobby(CanvasScreen[LobbyFrame]):
    COMMAND_LIST = (
        Command(
            " ".join(str(place + 1) for place in range(len(GAMES))),
            "enter({})",
            "Play",
            "Sit at a table",
            args=tuple(GAMES),
        ),
        Command("right,tab left,shift+tab", "move({})", "Choose", "Choose a table", bar=Bar.NEVER),
        Command("down,up", "change_row", "Other row", "", bar=Bar.NEVER),
        Command(MAIN, "enter", "Go in", "Go to the one chosen", bar=Bar.NEVER),
        Command("d", "enter('learn')", "Learn", "Learn a game, with drills"),
        Command("t", "enter('today')", "Today's ten", "The same ten for everyone", bar=Bar.IF_ROOM),
        Command("h", "open('history')", "History", "History of every round"),
        Command("s", "open('stats')", "Stats", "Statistics and progress"),
        Command("p", "open('players')", "Players", "Change player, or make a new one"),
        OPTIONS._replace(bar=Bar.ALWAYS),
        HELP,
        BACK._replace(help="", when=lambda _: False),
        QUIT._replace(bar=Bar.ALWAYS),
        PALETTE,
    )
    HEADING = "Lobby"
    RULES_HELP = (
        "Credits are play money, shared by all the games. Every move is saved as you make it, so "
        "you can leave at any moment and find your cards waiting. If you run out, the house "
        "offers you more.",
        "At video poker and blackjack a coach works out the exact value of every choice, and "
        "says when there was a better one. Whatever a key does, a click does too.",
    )

    def __init__(self) -> None:
        super().__init__(paint_lobby)
        self._chosen: str | None = None

    @property
    def chosen(self) -> str:
        """At first, the table where the player left off."""
        if self._chosen:
            return self._chosen
        last = left_off(self.profile.db, GAMES)
        return self.profile.launch_options.game or (last.game.NAME if last else _PLACES[0])

    def frame(self) -> LobbyFrame:
        profile = self.profile
        tiles = [Tile(game, profile.table(game).in_round) for game in GAMES.values()]
        paths = {game: profile.path(game) for game in TUTORS}
        progress = [
            PathSoFar(GAMES[game].TITLE, [each.mastered for each in path.steps], path.next.title)
            for game, path in paths.items()
        ]
        return LobbyFrame(tiles, progress, profile.daily_score(), self.chosen)

    def heading(self) -> tuple[str, str]:
        return self.HEADING, self.profile.player

    def status(self) -> Text:
        last = left_off(self.profile.db, GAMES)
        return last.summary() if last else "Press a table's number, or choose with the arrows."

    def action_move(self, by: int) -> None:
        self._chosen = _PLACES[(_PLACES.index(self.chosen) + by) % len(_PLACES)]

    def action_change_row(self) -> None:
        here, there = (ROOMS, list(GAMES)) if self.chosen in ROOMS else (list(GAMES), ROOMS)
        self._chosen = there[here.index(self.chosen) * len(there) // len(here)]

    def action_enter(self, place: str | None = None) -> None:
        self._chosen = place or self.chosen
        self.open(self._chosen)

    def action_back(self) -> None:
        self.remark = "This is the lobby. Press q to quit."
