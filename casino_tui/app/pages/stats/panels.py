"""The panels of the Stats page: lines of figures, bars and plots, laid out for a width."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from msgspec import Struct

from casino_tui.coach.advice import format_cost
from casino_tui.core.cards import ANY_CARDS
from casino_tui.core.money import CREDIT
from casino_tui.records import report
from casino_tui.records.plot import EIGHTHS, plot, plot_about_zero, scale_of_rounds
from casino_tui.records.progress import Week
from casino_tui.records.report import Grid, Section
from casino_tui.records.stats import GameStats, Stats
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Run, Text, width_of
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.panel import wrap
from casino_tui.ui.paint.styles import Style

FRAME = 4  # the columns that a panel's border and padding take

_GAP = 2
_SCALE = 10  # columns for the credits beside a plot
_WEEK = 8  # and for each week's bar, at least


class Panel(Struct, frozen=True):
    heading: str
    lines: Sequence[Text]

    @property
    def height(self) -> int:
        return len(self.lines) + 2


def pairs(section: Section, width: int) -> Panel:
    lines = [line for label, figure in section.rows for line in _pair(label, figure, width)]
    return Panel(section.heading, lines)


def outcomes(game: GameStats, width: int) -> Panel:
    """With a bar for each, where there is room."""
    section, most = report.hands(game), max(game.outcomes.values())
    labels, figures = (max(map(width_of, column)) for column in zip(*section.rows, strict=True))
    room = width - labels - figures - 2 * _GAP
    if room < 4:
        return pairs(section, width)
    lines = [
        [
            (label.ljust(labels + _GAP), styles.TEXT),
            (("▆" * max(round(room * count / most), 1)).ljust(room + _GAP), styles.PLOT),
            (figure.rjust(figures), styles.TEXT.bold),
        ]
        for (label, figure), count in zip(section.rows, game.outcomes.values(), strict=True)
    ]
    return Panel(section.heading, lines)


def grid(table: Grid, width: int) -> Panel:
    """A label that is too long for its column has lines of its own."""
    _, *widths = (max(map(width_of, each)) for each in zip(table.columns, *table.rows, strict=True))
    gap = max(_GAP, (width // 2 - sum(widths)) // len(widths))

    def lines(row: Sequence[str], style: Callable[[str], Style], label_style: Style) -> list[Text]:
        label, *cells = row
        figures = [
            (each.rjust(gap + n), style(each)) for each, n in zip(cells, widths, strict=True)
        ]
        return _spread([(label, label_style)], figures, width)

    head = lines(table.columns, lambda _: styles.DIM, styles.DIM)
    body = [line for row in table.rows for line in lines(row, _pen_for, styles.TEXT)]
    return Panel(table.heading, head + body)


def bankroll_plot(stats: Stats, width: int, height: int) -> Panel:
    room = max(width - _SCALE, 1)
    blocks = [(*row, styles.PLOT) for row in plot(stats.balances, room, height - 2)]
    return _over_rounds("Credits, round by round", blocks, stats.rounds, room)


def results_plot(game: GameStats, width: int, height: int) -> Panel:
    rounds, room = len(game.last_results), max(width - _SCALE, 1)
    won, lost = plot_about_zero([*accumulate(game.last_results, initial=0)], room, height - 2)
    blocks = [*((*row, styles.PLOT) for row in won), *((*row, styles.LOSS) for row in lost)]
    heading = f"Up or down over the last {rounds} rounds" if rounds > 1 else "Up or down"
    return _over_rounds(heading, blocks, rounds, room)


def cost_by_week(heading: str, weeks: Sequence[Week], width: int, height: int) -> Panel:
    """A bar for each of the latest weeks, under its figure."""
    costs = [(week.monday, week.played.cost_per_100) for week in weeks]
    shown = [(day, cost) for day, cost in costs if cost is not None][-max(width // _WEEK, 1) :]
    rows, highest = height - 2, max(cost for _, cost in shown) or 1
    each = min(max(width // len(shown), _WEEK), 3 * _WEEK)
    columns: list[list[Run]] = []
    for monday, cost in shown:
        full, part = divmod(max(round(8 * rows * cost / highest), 1), 8)
        blocks = [EIGHTHS[part]] * bool(part) + [EIGHTHS[8]] * full
        figure = "<0.01" if 0 < cost < 0.005 else format_cost(cost * CREDIT)
        column = [
            (figure, styles.TEXT.bold),
            *((block * (each * 3 // 4), styles.PLOT) for block in blocks),
        ]
        column = [("", styles.TEXT)] * (rows - len(blocks)) + column
        columns.append([*column, (f"{monday.day} {monday:%b}", styles.DIM)])
    lines = [
        [(words.center(each), style) for words, style in row] for row in zip(*columns, strict=True)
    ]
    return Panel(heading, lines)


def _over_rounds(
    heading: str, blocks: list[tuple[str, str, Style]], rounds: int, room: int
) -> Panel:
    rows = blocks + [(*row, styles.DIM) for row in scale_of_rounds(rounds, room)]
    lines = [
        [(f"{label} ".rjust(_SCALE), styles.DIM), (line, style)] for label, line, style in rows
    ]
    return Panel(heading, lines)


def _pair(label: str, figure: str, width: int) -> list[Text]:
    words = figure.split()
    is_cards = all(word in ANY_CARDS for word in words)
    shown = inline_cards(map(ANY_CARDS.get, words)) if is_cards else [(figure, _pen_for(figure))]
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


def _pen_for(figure: str) -> Style:
    """A figure with a sign is money won or lost."""
    if figure == "-":
        return styles.DIM
    return {"+": styles.GOLD, "-": styles.LOSS}.get(figure[:1], styles.TEXT).bold
