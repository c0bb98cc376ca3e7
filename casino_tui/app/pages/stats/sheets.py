"""What each tab of the Stats page shows, as bands of columns of panels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from textual.geometry import Region, Size

from casino_tui.app.pages.stats import panels
from casino_tui.app.pages.stats.panels import FRAME, Panel
from casino_tui.core.money import format_credits
from casino_tui.records import report
from casino_tui.records.report import Grid, Section
from casino_tui.records.stats import GameStats, Split, Stats
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.canvas import Canvas, width_of
from casino_tui.ui.paint.geometry import centred
from casino_tui.ui.paint.panel import paint_lines, paint_panel

Column: TypeAlias = list[Panel]
Band: TypeAlias = list[Column]
Sheet: TypeAlias = list[Band]
ForWidth: TypeAlias = Callable[[int], Panel]

_FIGURES_WIDTH = 52  # a column of labels and figures is happy with this
_GRID_WIDTH = 74
_PLOT_HEIGHT = 9  # the least
_ROOM_FOR_TILES = Size(120, 36)
_WEEKS_LISTED = 8


def bankroll(stats: Stats, size: Size) -> Sheet:
    if not stats.rounds:
        return []
    rows = [(game.title, *report.totals(game)) for game in stats.games]
    totals = panels.grid(Grid("Game by game", ("", *report.COLUMNS), rows), size.width - FRAME)
    net = format_credits(sum(game.net for game in stats.games), signed=True)
    figures = format_credits(stats.balance), f"{stats.rounds:,}", net
    tiles = _tiles(("Credits", "Rounds", "Result"), figures, size)
    height = max(size.height - height_of(tiles) - totals.height - 2, _PLOT_HEIGHT)
    return [tiles, [[panels.bankroll_plot(stats, size.width - FRAME, height), totals]]]


def of_game(game: GameStats, split: Split | None, size: Size) -> Sheet:
    often = report.hands(game)
    figures = [
        partial(panels.outcomes, game) if section == often else partial(panels.pairs, section)
        for section in report.sections(game, split)
    ]
    wins = report.wins(game)
    grids = [partial(panels.grid, each) for each in report.grids(game) if each != wins]
    top = _band(figures, max(size.width // _FIGURES_WIDTH, 2), size.width)
    bottom = _band(grids, size.width // _GRID_WIDTH, size.width)
    tiles = _tiles(report.COLUMNS, report.totals(game), size) if game.rounds else []
    above = [tiles, [[panels.grid(wins, size.width - FRAME)]] if wins.rows else [], top]
    if game.rounds < 2 or not any(game.last_results):
        return [*above, bottom]
    height = max(size.height - sum(map(height_of, (*above, bottom))) - 2, _PLOT_HEIGHT)
    return [*above, [[panels.results_plot(game, size.width - FRAME, height)]], bottom]


def progress(stats: Stats, size: Size) -> Sheet:
    """The coached games, side by side where there is room."""
    games = [game for game in stats.games if game.record and (game.rounds or game.progress.weeks)]
    across = min(max(size.width // _GRID_WIDTH, 1), max(len(games), 1))
    width = size.width // across - FRAME
    columns = [_progress_at(game, width) for game in games]
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def height_of(band: Band) -> int:
    return max((sum(panel.height for panel in column) for column in band), default=0)


def paint_sheet(canvas: Canvas, sheet: Sheet) -> None:
    """The last panel of each column reaches down, so that its band ends level."""
    bands, width, top = [band for band in sheet if band], canvas.size.width, 0
    for band in bands:
        bottom = canvas.size.height if band is bands[-1] else top + height_of(band)
        for number, column in enumerate(band):
            left, right, y = width * number // len(band), width * (number + 1) // len(band), top
            for panel in column:
                end = bottom if panel is column[-1] else y + panel.height
                _paint_panel(canvas, Region.from_corners(left, y, right, end), panel)
                y = end
        top = bottom
    if not bands:
        inside = paint_panel(canvas, canvas.region)
        canvas.line(centred(inside, inside.width, 1), "No rounds yet.", styles.DIM, "centre")


def _paint_panel(canvas: Canvas, area: Region, panel: Panel) -> None:
    inside = paint_panel(canvas, area, panel.heading)
    if panel.large:
        paint_banner(canvas, inside, panel.large, panels.figure_style(panel.large))
    else:
        paint_lines(canvas, centred(inside, max(map(width_of, panel.lines))), panel.lines)


def _tiles(headings: Sequence[str], figures: Sequence[str], size: Size) -> Band:
    if size.width < _ROOM_FOR_TILES.width or size.height < _ROOM_FOR_TILES.height:
        return []
    return [[tile] for tile in map(panels.tile, headings, figures)]


def _progress_at(game: GameStats, width: int) -> Column:
    grids = [
        each._replace(
            heading=f"{game.title}: {each.heading.lower()}", rows=each.rows[:_WEEKS_LISTED]
        )
        for each in report.grids(game)
    ]
    rows = [*report.records(game).rows, *report.drills(game).rows]
    column = [panels.grid(each, width) for each in grids]
    if rows:
        column.append(panels.pairs(Section(f"{game.title}: records and drills", rows), width))
    if not game.staked:
        return column
    heading = f"{game.title}: what mistakes cost for each 100 credits bet"
    weeks = [week for week in game.progress.weeks if week.played.staked][-_WEEKS_LISTED:]
    return [panels.cost_by_week(heading, weeks, width), *column]


def _band(parts: Sequence[ForWidth], across: int, width: int) -> Band:
    """The tallest first, each panel goes to the shortest column. There they keep their order."""
    across = min(max(across, 1), len(parts))
    made = [part(width // across - FRAME) for part in parts]
    band: Band = [[] for _ in range(across)]
    for panel in sorted(made, key=lambda panel: -panel.height):
        min(band, key=lambda column: height_of([column])).append(panel)
    columns = [sorted(column, key=made.index) for column in band]
    return sorted(columns, key=lambda column: made.index(column[0]))
