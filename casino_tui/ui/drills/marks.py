"""A row of marks, one for each answer, with a dot for each question to come."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.coach.advice import Verdict
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.advice import mark
from casino_tui.ui.paint.canvas import Canvas, Run


def right_or_wrong(*, correct: bool) -> Run:
    """The mark of an answer that has no finer grade."""
    return mark(Verdict.RIGHT if correct else Verdict.MISTAKE)


def so_far(marks: Sequence[Run], length: int) -> list[Run]:
    return [*marks, ("· " * (length - len(marks)), ink.DIM)]


def paint_progress(
    canvas: Canvas, line: Region, marks: Sequence[Run], length: int, *, answered: bool
) -> None:
    """`answered` says that the question on show has its mark."""
    number = min(len(marks) + (not answered), length)
    place = (f"{number:>2} of {length}   ", ink.TEXT)
    canvas.line(line, [place, *so_far(marks, length)], align="centre")
