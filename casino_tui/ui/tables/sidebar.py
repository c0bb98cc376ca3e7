"""What stands beside a coached table: the coach, the strategy, the last hands and the sitting."""

from typing import Final

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.advice import Verdict, format_cost
from casino_tui.core.money import format_credits, up_or_down
from casino_tui.core.words import counted
from casino_tui.records.logbook import Round, hands_of
from casino_tui.records.sitting import Tally
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WIDE, CoachFrame, Records, mark
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.tables.coach_painter import STRIP_ROWS, paint_coach_panel, paint_coach_strip

TWO_COLUMNS: Final = 190  # from here on the strategy has a column of its own

_COLUMN: Final = 36
_WIDEST_COLUMN: Final = 48
_STRATEGY_COLUMN: Final = 45
_TABLE_WIDTHS: Final = (117, 84)  # what the larger cards need: a column takes only what is over
_COACH_ROWS: Final = 14
_SITTING_ROWS: Final = 4  # with none of its hands listed


class Room(Struct, frozen=True):
    table: Region
    strategy: Region | None  # for a panel that the table paints itself


class _Layout(Struct, frozen=True):
    room: Room
    coach: Region
    sitting: Region


def paint_sidebar(canvas: Canvas, area: Region, coach: CoachFrame, strategy_rows: int = 0) -> Room:
    """`strategy_rows` is the least height of which the table's strategy panel can make use."""
    if area.width < WIDE:
        table, strip = area.split_horizontal(-STRIP_ROWS)
        canvas.paint_cached(paint_coach_strip, strip, coach)
        return Room(table, None)
    layout = _lay_out(area, strategy_rows)
    canvas.paint_cached(paint_coach_panel, layout.coach, coach)
    canvas.paint_cached(_paint_sitting, layout.sitting, coach.records, coach.is_on)
    return layout.room


def side_column(area: Region) -> Region | None:
    """All of the coach's column, if there is one."""
    return area.split_vertical(_lay_out(area, 0).coach.x)[1] if area.width >= WIDE else None


def _lay_out(area: Region, strategy_rows: int) -> _Layout:
    strategy = None
    if area.width >= TWO_COLUMNS and 0 < strategy_rows <= area.height:
        strategy, area = area.split_vertical(_STRATEGY_COLUMN)
    over = (area.width - width for width in _TABLE_WIDTHS if area.width - width >= _COLUMN)
    table, column = area.split_vertical(-min(next(over, _COLUMN), _WIDEST_COLUMN))
    coach, rest = column.split_horizontal(
        max(_COACH_ROWS, column.height * (2 if strategy else 1) // 5)
    )
    if not strategy and 0 < strategy_rows <= rest.height - _SITTING_ROWS:
        strategy, rest = rest.split_horizontal(max(strategy_rows, rest.height * 5 // 8))
    return _Layout(Room(table, strategy), coach, rest)


def _paint_sitting(canvas: Canvas, panel: Region, records: Records, with_grades: bool) -> None:
    inside = paint_panel(canvas, panel, "This sitting")
    for number, (words, figure) in enumerate(_totals(records.sitting, with_grades)):
        paint_pair(canvas, row(inside, number), words, [figure])
    if inside.height < 5:
        return
    canvas.line(row(panel, 3), f"├{'─' * (panel.width - 2)}┤", styles.FAINT)
    canvas.write(inside.x, panel.y + 3, " Last hands ", styles.GOLD.bold)
    for place in range((inside.height - 3) // 2):
        entry = row(inside, 3 + 2 * place)
        if place < len(records.last_rounds):
            _paint_round(canvas, entry, records.last_rounds[place], records, with_grades)
        else:
            paint_pair(canvas, entry, " ".join(["···"] * 5), "·", styles.FAINT)
    canvas.on_click(panel, "open('history')")


def _totals(sitting: Tally, with_grades: bool) -> list[tuple[str, Run]]:
    played = f"{counted(sitting.rounds, 'round')}, {format_credits(sitting.staked)} bet"
    net = up_or_down(sitting.net).capitalize()
    totals = [(played, (net, styles.for_amount(sitting.net).bold))]
    if with_grades:
        cost = f"cost you {format_cost(sitting.cost)}" if sitting.cost else ""
        totals.append((counted(sitting.mistakes, "mistake"), (cost, styles.LOSS)))
    return totals


def _paint_round(
    canvas: Canvas, line: Region, played: Round, records: Records, with_grades: bool
) -> None:
    """Its first hand, and under that how it ended."""
    (first, *others), dealer = hands_of(played)
    cards = inline_cards(first)
    if dealer:
        cards += [(" v ", styles.DIM), *inline_cards(dealer[:1])]
    net = format_credits(played.net, signed=True)
    paint_pair(canvas, line, cards, net, styles.for_amount(played.net).bold)
    outcome = f"{1 + len(others)} hands" if others else records.outcome_label(played.outcomes[0])
    grade: list[Run] = []
    if with_grades and played.mistakes:  # a bet off the ramp has no cost
        grade = [(f"✗ cost {format_cost(played.cost)}" if played.cost else "✗", styles.LOSS)]
    elif with_grades and played.marks and all(each.correct for each in played.marks):
        grade = [("✓", mark(Verdict.RIGHT)[1])]
    paint_pair(canvas, row(line, 1), outcome, grade, styles.DIM)
