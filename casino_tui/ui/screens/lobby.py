"""The way in: the tables, and the rooms for study."""

from collections.abc import Sequence
from typing import Any

from textual.geometry import Region

from casino_tui.core.cards import parse_cards
from casino_tui.games.catalog import GAMES
from casino_tui.play.table import Table
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LEAST_STEP, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_panel, wrap
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import Room
from casino_tui.visit import Visit

_SIGN = (
    "▄▀▀▀  ▄▀▀▄  ▄▀▀▀  ▀█▀  █▄  █  ▄▀▀▄",
    "█     █▄▄█   ▀▀▄   █   █ ▀▄█  █  █",
    "▀▄▄▄  █  █  ▄▄▄▀  ▄█▄  █   █  ▀▄▄▀",
)
_STUDY = (Key("d", "Drills"), Key("h", "History"), Key("s", "Stats"), Key("o", "Options"))


class Lobby(Room):
    BINDINGS = [
        *(bind(str(place + 1), f"sit({place})") for place in range(9)),
        bind("left,up", "move(-1)"),
        bind("right,down,tab", "move(1)"),
        bind("space,enter", "sit"),
        bind("d", "open('drills')"),
        bind("h", "open('history')"),
        bind("s", "open('stats')"),
    ]
    HEADING = "Lobby"
    KEYS_HELP = (
        (f"1 to {len(GAMES)}", "Sit at a table"),
        ("← →", "Choose one, then enter"),
        ("d", "Drills: practise decisions"),
        ("h", "History of every round"),
        ("s", "Statistics"),
    )
    RULES_HELP = (
        "Credits are play money, shared by all the games. Every move is saved as you make it, so "
        "you can leave at any moment and find your cards waiting. If you run out, the house "
        "offers you more.",
        "At video poker and blackjack a coach works out the exact value of every choice, and "
        "says when there was a better one. Whatever a key does, a click does too.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._games = list(visit.tables)
        self._cursor = self._games.index(visit.plan.game) if visit.plan.game else 0

    def heading(self) -> tuple[str, str]:
        return self.HEADING, self.visit.player

    def action_move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._games)

    def action_sit(self, place: int | None = None) -> None:
        place = self._cursor if place is None else place
        if place < len(self._games):
            self._cursor = place
            self.casino.open(self._games[place])

    def action_open(self, name: str) -> None:
        self.casino.open(name)

    def action_back(self) -> None:
        self.remark = "This is the lobby. Press q to quit."

    def keys(self) -> Sequence[Key]:
        play = Key(f"1-{len(self._games)}", "Play")
        return [play, *_STUDY, Key("?", "Help"), Key("q", "Quit")]

    def status(self) -> Text:
        return "Press a table's number, or choose with the arrows and enter."

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        width = min(area.width // len(self._games), 34)
        size = largest_that_fits(width - 4 - 2 * LEAST_STEP, area.height - 16)
        sign, tiles, study = stack(area, 4, size.height + 7, 1, most_gap=area.height // 12)
        paint_centred(canvas, sign, _SIGN, ink.GOLD)
        canvas.line(row(sign, 3), "♠ ♥  Play money, perfect play  ♦ ♣", ink.DIM, "centre")
        places = columns(centred(tiles, width * len(self._games)), len(self._games))
        for place, (tile, table) in enumerate(zip(places, self.visit.tables.values(), strict=True)):
            self._paint_tile(canvas, inset(tile, width > 24), place, table)
        paint_buttons(canvas, study, _STUDY, gold=0)

    def _paint_tile(
        self, canvas: Canvas, tile: Region, place: int, table: Table[Any, Any, Any]
    ) -> None:
        chosen = place == self._cursor
        inside = paint_panel(canvas, tile, edge=ink.GOLD.bold if chosen else ink.FAINT)
        name = f"{place + 1} {table.game_type.TITLE}"
        label, pen = (f"▸{name} ", ink.HIGHLIGHT) if chosen else (name, ink.TEXT.bold)
        canvas.line(inset(row(tile, 1), 1), label, pen, "centre")

        cards = parse_cards(table.game_type.EMBLEM)
        size = largest_that_fits(inside.width, tile.height - 7)
        step = min((inside.width - size.width) // (len(cards) - 1), size.width // 2 + 1)
        left = centred(inside, size.width + step * (len(cards) - 1)).x
        for number, card in enumerate(cards):
            paint_card(canvas, left + number * step, inside.y + 2, card, size)
        for number, line in enumerate(wrap(table.game_type.BLURB, inside.width + 2, ink.DIM)[:2]):
            canvas.line(inset(row(tile, size.height + 4 + number), 1), line, align="centre")
        if table.in_round:
            canvas.line(row(tile, -1), " ● Round open ", ink.GOLD.bold, "centre")
        canvas.on_click(tile, f"sit({place})")
