"""Painting a quiz: the marks so far, the question, and its answer explained."""

import textwrap
from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct
from textual.geometry import Region

from casino_tui.app.drills.summary import Summary, paint_summary, summary_height
from casino_tui.coach.advice import Verdict
from casino_tui.coach.drills.quiz import Answer
from casino_tui.core.money import Money
from casino_tui.core.words import sentence_case
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import (
    WORKING,
    AnyAdvice,
    cards_of,
    cost_words,
    mark,
    paint_options,
    paint_progress,
    spoken,
)
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import largest_that_fits
from casino_tui.ui.paint.geometry import centred, inset, row, stack
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.tables.quiz_part import QuizPart

_PANEL_ROWS = range(9, 13)
_PANEL_WIDTH = 78
_WIDEST_PANEL = 96
_SIDE = 33
_WIDE = _PANEL_WIDTH + _SIDE + 4  # from here on the last answers stay in view
_UNMARKED = ("● ", styles.TEXT)
_VERDICTS = {
    Verdict.RIGHT: "Right",
    Verdict.BEST: "Fine here, but not the rule that you are learning",
    Verdict.SLIP: "A slip",
    Verdict.MISTAKE: "Not the best",
}


class QuizFrame(Struct, frozen=True):
    part: QuizPart[Any]
    marks: Sequence[Verdict]
    length: int
    question: AnyAdvice | None  # None while it is being worked out
    stake: Money
    lines_to_learn: Sequence[str]
    held: frozenset[int]
    answers: Sequence[Answer]  # of this sitting
    answered: bool  # the last of them is on show
    is_test: bool
    summary: Summary | None
    buttons: Sequence[Key]


def paint_quiz(canvas: Canvas, area: Region, frame: QuizFrame) -> Region:
    """Returns the row for the line of news."""
    if frame.summary:
        room = area.shrink((0, 0, 4, 0))
        height = summary_height(room, frame.summary)
        progress, body, buttons, news = stack(area, 1, height, 1, 1, most_gap=1)
        paint_summary(canvas, body, frame.summary, room)
    else:
        progress, buttons, news = _paint_question(canvas, area, frame)
    is_secret = frame.is_test and not frame.summary
    marks = [_UNMARKED if is_secret else mark(verdict) for verdict in frame.marks]
    paint_progress(canvas, progress, marks, frame.length, answered=frame.answered)
    paint_buttons(canvas, buttons, frame.buttons, gold=1 if frame.summary else len(frame.buttons))
    return news


def _paint_question(
    canvas: Canvas, area: Region, frame: QuizFrame
) -> tuple[Region, Region, Region]:
    """Returns the rows for the progress, the buttons and the news."""
    side = _SIDE + 2 if area.width >= _WIDE and not frame.is_test else 0
    size = largest_that_fits((area.width - side - 10) // 5, area.height - _PANEL_ROWS[0] - 6)
    rows = max(min(area.height - size.height - 12, _PANEL_ROWS[-1]), _PANEL_ROWS[0])
    width = max(5 * size.width + 8, _PANEL_WIDTH)
    whole = centred(area, width + side)
    stage = Region(whole.x, area.y, width, area.height)
    progress, cards, note, panel, buttons, news = _bands(stage, size.height + 1, rows)
    panel = centred(panel, min(width, _WIDEST_PANEL))
    question, answer = frame.question, frame.answers[-1] if frame.answered else None
    if question is None:
        canvas.line(row(cards, size.height // 2), WORKING, styles.DIM, "centre")
    else:
        chosen = question.option(answer.choice) if answer else None
        frame.part.paint_cards(canvas, cards, size, question, frame.held, chosen)
        canvas.line(note, question.situation.note, styles.GOLD.bold, "centre")
        if answer:
            _paint_answer(canvas, panel, answer)
        elif frame.lines_to_learn:
            _paint_lines_to_learn(canvas, panel, frame.lines_to_learn)
        else:
            frame.part.paint_rules(canvas, panel, question, frame.stake)
    if side:
        height = panel.bottom - cards.y
        _paint_answers(canvas, Region(stage.right + 2, cards.y, _SIDE, height), frame.answers)
    return progress, buttons, news


def _bands(stage: Region, cards: int, panel: int) -> list[Region]:
    progress, hand, box, buttons, news = stack(stage, 1, cards + 1, panel, 1, 1, most_gap=1)
    return [progress, *hand.split_horizontal(-1), box, buttons, news]


def _paint_lines_to_learn(canvas: Canvas, area: Region, lines: Sequence[str]) -> None:
    inside = paint_panel(canvas, area, "Lines to learn")
    indent = " " * 4  # past the line's number
    rows = [
        *chain(*(textwrap.wrap(line, inside.width, subsequent_indent=indent) for line in lines))
    ]
    height = min(len(rows) + 2, inside.height)
    paint_lines(canvas, centred(inside, max(map(len, rows)), height), rows)
    advice = "Hold the first that fits. Next time, it is from memory."
    canvas.line(row(inside, inside.height - 1), advice, styles.DIM, "centre")


def _paint_answer(canvas: Canvas, area: Region, answer: Answer) -> None:
    advice, grade = answer.advice, answer.grade
    sign, style = mark(grade.verdict)
    inside = paint_panel(canvas, area, edge=style)
    canvas.line(inset(area, 2), f" {sign}{_VERDICTS[grade.verdict]} ", style)
    if not grade.correct:
        canvas.line(inset(area, 2), f" {cost_words(grade.cost)} ", style, "right")
    why = wrap(spoken(advice.explain(answer.choice)), inside.width)
    words, options = inside.split_horizontal(len(why) + (inside.height - len(why) > 4))
    paint_lines(canvas, words, why)
    options = centred(options, min(options.width, 74 if advice.shows_cards else 36))
    paint_options(canvas, options, advice, answer.choice)


def _paint_answers(canvas: Canvas, area: Region, answers: Sequence[Answer]) -> None:
    """The latest first."""
    inside = inset(paint_panel(canvas, area, "So far"), 0, 1)
    if not answers:
        canvas.line(inside, "Your answers come here.", styles.DIM)
    for top, answer in zip(range(0, inside.height - 1, 3), reversed(answers), strict=False):
        advice = answer.advice
        canvas.line(
            row(inside, top), [mark(answer.grade.verdict), *cards_of(advice.situation, False)]
        )
        canvas.line(row(inside, top + 1), f"  {sentence_case(advice.pick.words)}", styles.DIM)
