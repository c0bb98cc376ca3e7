"""The question of which game of Klondike to play."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from textual.geometry import Region

from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import MAIN, QUIT, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_lines, wrap
from casino_tui.ui.question import Overlay, paint_box


class _Game(NamedTuple):
    name: str
    about: str
    rules: dict[str, bool]


_GAMES = (
    _Game(
        "Winnable deals",
        "Free, and every deal can be won. Undo any move, and ask for hints that lead to the win.",
        {"winnable": True},
    ),
    _Game(
        "Vegas stakes",
        "Play for credits: a deal costs 52, and each card that gets home pays 5. Most deals lose.",
        {"relaxed": False},
    ),
    _Game(
        "Relaxed",
        "Free, with undo and hints, but dealt at random: some deals cannot be won.",
        {"relaxed": True},
    ),
)
_WIDTH, _INDENT, _ROWS_EACH = 56, 5, 4


class ChooseGame(Overlay[int]):
    COMMAND_LIST = (
        Command("1 2 3", "take({})", "Choose", "Play that game"),
        Command("down up", "move({})", "Move", "Go to another game"),
        Command(MAIN, "take", "This one", "Play the game that is marked"),
        Command("escape,l,r", "back", "Close", "Leave the game as it is"),
        QUIT._replace(bar=Bar.NEVER),
    )

    def __init__(self, below: CanvasScreen[Any], change_rules: Callable[..., object]) -> None:
        super().__init__(below, _paint)
        self._change_rules, self._marked = change_rules, 0
        self.guard_last_key()  # the one that led here may still be down

    def frame(self) -> int:
        return self._marked

    def action_move(self, by: int) -> None:
        self._marked = (self._marked + by) % len(_GAMES)

    def action_take(self, place: int | None = None) -> None:
        game = _GAMES[self._marked if place is None else place]
        self.close_and(partial(self._change_rules, **game.rules))


def _paint(canvas: Canvas, area: Region, marked: int) -> None:
    height = _ROWS_EACH * len(_GAMES) + 3
    inside = paint_box(canvas, area, "Which game would you like?", _WIDTH, height)
    for place, game in enumerate(_GAMES):
        entry = Region(inside.x, inside.y + 1 + place * _ROWS_EACH, inside.width, _ROWS_EACH - 1)
        mark, look = ("▸", styles.HIGHLIGHT) if place == marked else (" ", styles.TEXT.bold)
        canvas.line(
            row(entry, 0), [(f"{mark} {place + 1} ", styles.GOLD.bold), (f" {game.name} ", look)]
        )
        paint_lines(canvas, entry.shrink((1, 0, 0, _INDENT)), wrap(game.about, _WIDTH - _INDENT))
        canvas.on_click(entry, press(str(place + 1)))
    canvas.line(row(inside, -2), "Between deals, r asks this again.", styles.DIM, "centre")
