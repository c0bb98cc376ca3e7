"""Frames for tests of a painter alone."""

from casino_tui.coach.coach import CategoryTotal
from casino_tui.engine.game import Game
from casino_tui.records.sitting import Tally
from casino_tui.ui.paint.advice import CoachFrame, Records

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
