"""What a timed drill shows before it starts, and when it is over."""

from collections.abc import Sequence

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.learn import DrillRun
from casino_tui.coach.tutor import Step
from casino_tui.games.blackjack.coach.counting.timed_runs import Result
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, inset, row, stack
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap

WIDTH = 76
TEXT_WIDTH = WIDTH - 6


class Board(Struct, frozen=True):
    banner: str
    title: str
    figures: Sequence[tuple[str, str]]
    lines: Sequence[Text]  # under the figures, as far as there is room
    buttons: Sequence[Key]


def introduction(
    drill: Step, how: Sequence[str], best: DrillRun | None, button: str = "Start"
) -> Board:
    lines = [line for paragraph in how for line in (*wrap(paragraph, TEXT_WIDTH), [])][:-1]
    figures = [("Your best", score(best))] if best else []
    return Board("", drill.title, figures, lines, [Key("space", button)])


def summing_up(
    result: Result, figures: Sequence[tuple[str, str]], lines: Sequence[Text], *buttons: Key
) -> Board:
    run = result.run
    banner = "New best" if result.is_record else "Perfect" if run.right == run.asked else ""
    best = "A new personal best" if result.is_record else "Your best"
    figures = [*figures, ("This time", score(run))]
    if result.best:
        figures.append((best, score(result.best)))
    return Board(banner, "How it went", figures, lines, [Key("space", "Again"), *buttons])


def score(run: DrillRun) -> str:
    minutes, seconds = divmod(round(run.seconds), 60)
    time = f"{minutes} min {seconds} s" if minutes else f"{run.seconds:.1f} s"
    if run.asked == 1:
        return f"{'right' if run.right else 'wrong'}, at {time} a deck"
    return f"{run.right} of {run.asked} in {time}"


def paint_board(canvas: Canvas, area: Region, board: Board) -> Region:
    """Returns the row for the news, which is two under that of the buttons."""
    area = area.shrink((1, 0, 0, 0))
    above = len(board.figures) + bool(board.figures and board.lines)
    height = min(above + len(board.lines) + 4, area.height - 3)
    spare = area.height - height - 6
    banner_rows = min(spare, 5) if board.banner and spare >= 3 else 0
    banner, panel, footing = stack(area, banner_rows, height, 3, most_gap=1)
    paint_banner(canvas, banner, board.banner)
    inside = inset(paint_panel(canvas, centred(panel, WIDTH), board.title, styles.GOLD), 1, 1)
    for line, (label, figure) in enumerate(board.figures):
        paint_pair(canvas, row(inside, line), label, [(figure, styles.GOLD.bold)])
    room = inside.shrink((above, 0, 0, 0))
    cut_short = len(board.lines) > room.height
    paint_lines(canvas, room, [*board.lines[: room.height - cut_short], [("…", styles.DIM)]])
    paint_buttons(canvas, footing, board.buttons)
    return row(footing, -1)
