"""What each tab of the Stats page shows, as bands of columns of panels."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TypeAlias

from textual.geometry import Size

from casino_tui.app.pages.stats import panels
from casino_tui.app.pages.stats.panels import FRAME, Panel
from casino_tui.records import report
from casino_tui.records.report import Grid, Section
from casino_tui.records.stats import GameStats, Split, Stats

Column: TypeAlias = list[Panel]
Band: TypeAlias = list[Column]
Sheet: TypeAlias = list[Band]
ForWidth: TypeAlias = Callable[[int], Panel]

_FIGURES_WIDTH = 52  # a column of labels and figures is happy with this
_GRID_WIDTH = 74
_PLOT_HEIGHT = 8  # the least
_WEEKS_LISTED = 8


def bankroll(stats: Stats, size: Size) -> Sheet:
    if not stats.rounds:
        return []
    rows = [(game.title, *report.totals(game)) for game in stats.games]
    totals = panels.grid(Grid("", ("", *report.COLUMNS), rows), size.width - FRAME)
    height = max(size.height - totals.height - 2, _PLOT_HEIGHT)
    return [[[panels.bankroll_plot(stats, size.width - FRAME, height), totals]]]


def of_game(game: GameStats, split: Split | None, size: Size) -> Sheet:
    often = report.hands(game)
    figures = [
        partial(panels.outcomes, game) if section == often else partial(panels.pairs, section)
        for section in report.sections(game, split)
    ]
    grids = [partial(panels.grid, each) for each in _grids(game)]
    top = _band(figures, max(size.width // _FIGURES_WIDTH, 2), size.width)
    bottom = _band(grids, size.width // _GRID_WIDTH, size.width)
    if not any(game.last_results):
        return [top, bottom]
    height = max(size.height - height_of(top) - height_of(bottom) - 2, _PLOT_HEIGHT)
    return [top, [[panels.results_plot(game, size.width - FRAME, height)]], bottom]


def progress(stats: Stats, size: Size) -> Sheet:
    """The coached games, side by side where there is room."""
    games = [game for game in stats.games if game.record and (game.rounds or game.progress.weeks)]
    across = min(max(size.width // _GRID_WIDTH, 1), max(len(games), 1))
    width = size.width // across - FRAME
    bands = max(ceil(len(games) / across), 1)
    columns = [_progress_at(game, width, size.height // bands) for game in games]
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def height_of(band: Band) -> int:
    return max((sum(panel.height for panel in column) for column in band), default=0)


def _progress_at(game: GameStats, width: int, height: int) -> Column:
    grids = [
        each._replace(
            heading=f"{game.title}: {each.heading.lower()}", rows=each.rows[:_WEEKS_LISTED]
        )
        for each in _grids(game)
    ]
    rows = [*report.records(game).rows, *report.drills(game).rows]
    column = [panels.grid(each, width) for each in grids]
    if rows:
        column.append(panels.pairs(Section(f"{game.title}: records and drills", rows), width))
    if not game.staked:
        return column
    heading = f"{game.title}: what mistakes cost for each 100 credits bet"
    spare = height - sum(panel.height for panel in column) - 2
    return [panels.cost_by_week(heading, game.progress.weeks, width, max(spare, 6)), *column]


def _grids(game: GameStats) -> list[Grid]:
    return [each for each in (report.by_week(game), report.by_table(game)) if each.rows]


def _band(parts: Sequence[ForWidth], across: int, width: int) -> Band:
    """The tallest first, each panel goes to the shortest column. There they keep their order."""
    across = min(max(across, 1), len(parts))
    made = [part(width // across - FRAME) for part in parts]
    band: Band = [[] for _ in range(across)]
    for panel in sorted(made, key=lambda panel: -panel.height):
        min(band, key=lambda column: height_of([column])).append(panel)
    columns = [sorted(column, key=made.index) for column in band]
    return sorted(columns, key=lambda column: made.index(column[0]))
