"""The way in: the tables, and the rooms for study."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.core.cards import parse_cards
from casino_tui.games.catalog import GAMES
from casino_tui.games.game import AnyGame
from casino_tui.ui.commands import BACK, HELP, MAIN, OPTIONS, PALETTE, QUIT, Bar, Command
from casino_tui.ui.felt import Felt
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LEAST_STEP, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_panel, wrap

_SIGN = (
    "▄▀▀▀  ▄▀▀▄  ▄▀▀▀  ▀█▀  █▄  █  ▄▀▀▄",
    "█     █▄▄█   ▀▀▄   █   █ ▀▄█  █  █",
    "▀▄▄▄  █  █  ▄▄▄▀  ▄█▄  █   █  ▀▄▄▀",
)
_STUDY = (Key("d", "Drills"), Key("h", "History"), Key("s", "Stats"), Key("o", "Options"))


class Tile(NamedTuple):
    game: type[AnyGame]
    in_round: bool
    chosen: bool


class Lobby(Felt[Sequence[Tile]]):
    COMMAND_LIST = (
        Command(
            " ".join(str(place + 1) for place in range(len(GAMES))),
            "sit({})",
            "Play",
            "Sit at a table",
        ),
        Command(
            "right,down,tab left,up",
            "move({})",
            "Choose",
            "Choose a table",
            bar=Bar.NEVER,
            args=(1, -1),
        ),
        Command(MAIN, "sit", "Sit", "Sit at the chosen table", bar=Bar.NEVER),
        Command("d", "open('drills')", "Drills", "Drills: practise decisions"),
        Command("h", "open('history')", "History", "History of every round"),
        Command("s", "open('stats')", "Stats", "Statistics"),
        OPTIONS,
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
        super().__init__(_paint)
        self._games, game = list(GAMES), self.visit.plan.game
        self._cursor = self._games.index(game) if game else 0

    def frame(self) -> list[Tile]:
        tables = enumerate(self.visit.tables.values())
        return [
            Tile(table.game_type, table.in_round, place == self._cursor) for place, table in tables
        ]

    def heading(self) -> tuple[str, str]:
        return self.HEADING, self.visit.player

    def action_move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._games)

    def action_sit(self, place: int | None = None) -> None:
        self._cursor = self._cursor if place is None else place
        self.open(self._games[self._cursor])

    def action_back(self) -> None:
        self.remark = "This is the lobby. Press q to quit."

    def status(self) -> Text:
        return "Press a table's number, or choose with the arrows and enter."


def _paint(canvas: Canvas, area: Region, games: Sequence[Tile]) -> None:
    area = area.shrink((0, 0, 1, 0))
    width = min(area.width // len(games), 34)
    size = largest_that_fits(width - 4 - 2 * LEAST_STEP, area.height - 16)
    sign, tiles, study = stack(area, 4, size.height + 7, 1, most_gap=area.height // 12)
    paint_centred(canvas, sign, _SIGN, ink.GOLD)
    canvas.line(row(sign, 3), "♠ ♥  Play money, perfect play  ♦ ♣", ink.DIM, "centre")
    places = columns(centred(tiles, width * len(games)), len(games))
    for place, (tile, table) in enumerate(zip(places, games, strict=True)):
        _paint_tile(canvas, inset(tile, width > 24), place, table)
    paint_buttons(canvas, study, _STUDY, gold=0)


def _paint_tile(canvas: Canvas, tile: Region, place: int, table: Tile) -> None:
    chosen = table.chosen
    inside = paint_panel(canvas, tile, edge=ink.GOLD.bold if chosen else ink.FAINT)
    name = f"{place + 1} {table.game.TITLE}"
    label, pen = (f"▸{name} ", ink.HIGHLIGHT) if chosen else (name, ink.TEXT.bold)
    canvas.line(inset(row(tile, 1), 1), label, pen, "centre")

    cards = parse_cards(table.game.EMBLEM)
    size = largest_that_fits(inside.width, tile.height - 7)
    step = min((inside.width - size.width) // (len(cards) - 1), size.width // 2 + 1)
    left = centred(inside, size.width + step * (len(cards) - 1)).x
    for number, card in enumerate(cards):
        paint_card(canvas, left + number * step, inside.y + 2, card, size)
    for number, line in enumerate(wrap(table.game.BLURB, inside.width + 2, ink.DIM)[:2]):
        canvas.line(inset(row(tile, size.height + 4 + number), 1), line, align="centre")
    if table.in_round:
        canvas.line(row(tile, -1), " ● Round open ", ink.GOLD.bold, "centre")
    canvas.on_click(tile, f"sit({place})")
