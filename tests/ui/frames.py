"""Frames for tests of a painter alone."""

from msgspec.structs import replace
from textual.geometry import Size

from casino_tui.coach.coach import CategoryTotal, Review
from casino_tui.engine.game import Game
from casino_tui.engine.settings import Settings
from casino_tui.engine.table import Choice
from casino_tui.records.sitting import Tally
from casino_tui.ui.paint.advice import CoachFrame, Records
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.tables.sidebar import paint_sidebar

QUIET_COACH = CoachFrame(
    is_on=False,
    grade_by="",
    in_round=False,
    hint_open=False,
    hint=None,
    is_grading=False,
    reviews=(),
    reviews_are_old=False,
    records=Records(CategoryTotal("", 0, 0, 0), Tally(), (), Game.outcome_label),
    spoilers=True,
)


def painted_coach(coach, size):
    """The words of the coach's strip or column, on one line."""
    canvas = Canvas(Size(*size), Settings())
    room = paint_sidebar(canvas, canvas.region, coach)
    rows = (canvas.strip(y).text[room.table.right % size[0] :] for y in range(size[1]))
    return " ".join(" ".join(rows).replace("│", " ").split())


def coach_says(advice, choice, size, **frame):
    """Of a choice made after a hint, which leaves the remark least room."""
    made = Choice(1, 1, advice.decision, choice, True, advice.grade_by)
    reviews = [Review(made, advice, advice.grade(choice))]
    return painted_coach(replace(QUIET_COACH, is_on=True, reviews=reviews, **frame), size)
