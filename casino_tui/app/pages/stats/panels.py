"""The panels of the Stats page: lines of figures, bars and plots, laid out for a width."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil

from msgspec import Struct
from textual.geometry import clamp

from casino_tui.coach.advice import format_cost
from casino_tui.core.cards import ANY_CARDS
from casino_tui.core.money import CREDIT
from casino_tui.records import report
from casino_tui.records.plot import GRID, plot
from casino_tui.records.report import Grid, Section
from casino_tui.records.stats import GameStats, Stats, Week
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Run, Text, width_of
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.panel import wrap
from casino_tui.ui.paint.styles import Style

FRAME = 4  # the columns that a panel's border and padding take

_GAP = 2
_WIDEST_GAP = 8
_WIDEST_PAIR = 52


class Panel(Struct, frozen=True):
    heading: str
    lines: Sequence[Text]
    large: str = ""  # a figure in block letters, over the lines

    @property
    def height(self) -> int:
        return len(self.lines) + 2


def tile(heading: str, figure: str) -> Panel:
    return Panel(heading, [""] * 3, figure)


def pairs(section: Section, width: int) -> Panel:
    width = min(width, _WIDEST_PAIR)
    lines = [line for label, figure in section.rows for line in _pair(label, figure, width)]
    return Panel(section.heading, _unit(section, width) + lines)


def outcomes(game: GameStats, width: int) -> Panel:
    return _bars(report.hands(game), [*game.outcomes.values()], width)


def grid(table: Grid, width: int) -> Panel:
    """A label that is too long for its column has lines of its own."""
    first, *widths = (max(map(width_of, c)) for c in zip(table.columns, *table.rows, strict=True))
    gap = clamp((width - first - sum(widths)) // len(widths), _GAP, _WIDEST_GAP)
    width = min(width, first + 1 + sum(widths) + gap * len(widths))

    def lines(row: Sequence[str], style: Callable[[str], Style], label_style: Style) -> list[Text]:
        label, *cells = row
        figures = [
            (each.rjust(gap + n), style(each)) for each, n in zip(cells, widths, strict=True)
        ]
        return _spread([(label, label_style)], figures, width)

    head = lines(table.columns, lambda _: styles.DIM, styles.DIM)
    body = [line for row in table.rows for line in lines(row, figure_style, styles.TEXT)]
    return Panel(table.heading, head + body)


def bankroll_plot(stats: Stats, width: int, height: int) -> Panel:
    return _plot("Credits, round by round", plot(stats.balances, stats.rounds, width, height))


def results_plot(game: GameStats, width: int, height: int) -> Panel:
    rounds, totals = len(game.last_results), [*accumulate(game.last_results, initial=0)]
    heading = f"Credits up or down over the last {rounds} rounds"
    return _plot(heading, plot(totals, rounds, width, height, signed=True))


def cost_by_week(heading: str, weeks: Sequence[Week], width: int) -> Panel:
    """The latest first."""
    costs = {
        f"{monday.day} {monday:%b}": cost
        for monday, played, _ in reversed(weeks)
        if (cost := played.cost_per_100) is not None
    }
    rows = [(monday, format_cost(cost * CREDIT)) for monday, cost in costs.items()]
    return _bars(Section(heading, rows, "Cost/100"), [*costs.values()], width)


def _bars(section: Section, lengths: Sequence[float], width: int) -> Panel:
    """With a bar between each label and its figure, where there is room."""
    width, most = min(width, _WIDEST_PAIR), max(lengths, default=0)
    if not most:
        return pairs(section, width)
    labels, figures = (max(map(width_of, column)) for column in zip(*section.rows, strict=True))
    room = width - labels - figures - 2 * _GAP
    if room < 4:
        return pairs(section, width)
    lines = [
        [
            (label.ljust(labels + _GAP), styles.TEXT),
            (("▆" * ceil(room * length / most)).ljust(room + _GAP), styles.PLOT),
            (figure.rjust(figures), styles.TEXT.bold),
        ]
        for (label, figure), length in zip(section.rows, lengths, strict=True)
    ]
    return Panel(section.heading, _unit(section, width) + lines)


def _plot(heading: str, rows: list[tuple[str, str]]) -> Panel:
    def styled(line: str) -> list[Run]:
        parts = filter(None, re.split(f"({GRID}+)", line))
        return [(part, styles.FAINT if GRID in part else styles.GOLD) for part in parts]

    return Panel(heading, [[(scale, styles.DIM), *styled(line)] for scale, line in rows])


def _unit(section: Section, width: int) -> list[Text]:
    return [[(section.unit.rjust(width), styles.DIM)]] if section.unit else []


def _pair(label: str, figure: str, width: int) -> list[Text]:
    words = figure.split()
    is_cards = all(word in ANY_CARDS for word in words)
    shown = (
        inline_cards(map(ANY_CARDS.get, words)) if is_cards else [(figure, figure_style(figure))]
    )
    return _spread([(label, styles.DIM if label.startswith(" ") else styles.TEXT)], shown, width)


def _spread(left: list[Run], right: list[Run], width: int) -> list[Text]:
    """At the two ends of a line, or of as many as it takes."""
    *above, last = wrap(left, width)
    if width_of(last) + width_of(right) >= width:
        above, last = [*above, last], []
    return [
        *above,
        [*last, (" " * (width - width_of(last) - width_of(right)), styles.TEXT), *right],
    ]


def figure_style(figure: str) -> Style:
    """A figure with a sign is money won or lost."""
    if figure == "-":
        return styles.DIM
    return {"+": styles.GOLD, "-": styles.LOSS}.get(figure[:1], styles.TEXT).bold
