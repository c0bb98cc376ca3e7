"""The bankroll over time, and a page of figures for each game."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.games.catalog import GAMES
from casino_tui.records import report
from casino_tui.records.report import Section
from casino_tui.records.stats import GameStats, perfect_result, read_stats
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING, Room
from casino_tui.visit import Visit

_MOST = (132, 34)
_COLUMN = 12


class StatsScreen(Room):
    BINDINGS = [
        bind("left,up", "turn(-1)"),
        bind("right,down,tab,space,enter", "turn(1)"),
        *(bind(str(page), f"show({page})") for page in range(10)),
    ]
    HEADING = "Stats"
    KEYS_HELP = (
        ("← →", "Turn the page"),
        (f"1 to {len(GAMES)}", "A game's page"),
        ("0", "The bankroll"),
    )
    RULES_HELP = (
        "Only finished rounds count, and top-ups are never winnings. A decision made after a "
        "hint does not count toward accuracy.",
        "A result has three parts. The house edge is what your bets lose on average with perfect "
        "play. Mistakes are the value that your choices gave up. Luck is the rest.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._stats = read_stats(visit.db)
        self._pages = ["Bankroll", *(game.title for game in self._stats.games)]
        self._page = 0

    def action_turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)

    def action_show(self, page: int) -> None:
        if page < len(self._pages):
            self._page = page

    def keys(self) -> Sequence[Key]:
        return [Key("→/←", "Page"), *LEAVING]

    def status(self) -> Text:
        if not self._page:
            return report.headline(self._stats)
        figures = zip(report.COLUMNS, report.totals(self._stats.games[self._page - 1]), strict=True)
        return " · ".join(f"{name} {figure}" for name, figure in figures)

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        area = centred(area, min(area.width, _MOST[0]), min(area.height, _MOST[1]))
        tabs, page = area.split_horizontal(1)
        for number, tab in enumerate(columns(tabs, len(self._pages))):
            name, chosen = self._pages[number], number == self._page
            label, pen = (f"▸{name} ", ink.HIGHLIGHT) if chosen else (name, ink.TEXT)
            canvas.line(tab, label, pen, "centre")
            canvas.on_click(tab, f"show({number})")
        if self._page:
            self._paint_game(canvas, page, self._stats.games[self._page - 1])
        else:
            chart, table = page.split_horizontal(-len(self._pages) - 2)
            self._paint_plot(canvas, paint_panel(canvas, chart, "Credits, round by round"))
            self._paint_totals(canvas, paint_panel(canvas, table))

    def _paint_plot(self, canvas: Canvas, area: Region) -> None:
        if not self._stats.rounds:
            _paint_empty(canvas, area)
            return
        scale, blocks = area.split_vertical(11)
        for line, (label, glyphs) in enumerate(report.plot(self._stats.balances, *blocks.size)):
            canvas.line(row(scale, line), f"{label} ", ink.DIM, "right")
            canvas.line(row(blocks, line), glyphs, ink.PLOT)

    def _paint_totals(self, canvas: Canvas, area: Region) -> None:
        heads = "".join(name.rjust(_COLUMN) for name in report.COLUMNS)
        canvas.line(area, heads, ink.GOLD.bold, "right")
        for page, game in enumerate(self._stats.games, 1):
            figures = "".join(figure.rjust(_COLUMN) for figure in report.totals(game))
            pen = ink.TEXT if game.rounds else ink.DIM
            paint_pair(canvas, row(area, page), game.title, figures, pen)
            canvas.on_click(row(area, page), f"show({page})")

    def _paint_game(self, canvas: Canvas, area: Region, game: GameStats) -> None:
        if not game.rounds:
            _paint_empty(canvas, paint_panel(canvas, area))
            return
        if game.record:
            area, right = area.split_vertical(-area.width * 11 // 20)
            expected = self.visit.coach.compute(perfect_result, game.wagers)
            sections = report.coaching(game, None if expected is None else game.split(expected))
            for section in sections:
                rows = right.height if section is sections[-1] else len(section.rows) + 2
                box, right = right.split_horizontal(rows)
                _paint_section(canvas, box, section)
        inside = _paint_section(canvas, area, report.hands(game))
        bars = inside.shrink((0, 18, 0, 26))
        for line, count in enumerate(list(game.outcomes.values())[: inside.height]):
            length = round(bars.width * count / max(game.outcomes.values()))
            canvas.write(bars.x, inside.y + line, "▆" * length, ink.PLOT)


def _paint_section(canvas: Canvas, box: Region, section: Section) -> Region:
    inside = paint_panel(canvas, box, section.heading)
    for line, (label, figure) in enumerate(section.rows[: inside.height]):
        paint_pair(canvas, row(inside, line), label, [(figure, ink.TEXT.bold)])
    return inside


def _paint_empty(canvas: Canvas, area: Region) -> None:
    canvas.line(centred(area, area.width, 1), "No rounds yet.", ink.DIM, "centre")


SCREEN = StatsScreen
