"""Painting a drill: the marks so far, an answer explained, and the summing-up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from casino_tui.coach.advice import Verdict
from casino_tui.coach.drills.quiz import Answer
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import largest_that_fits
from casino_tui.ui.paint.geometry import centred, inset, row, stack
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap
from casino_tui.ui.tables.advice import WORKING, AnyAdvice, mark, paint_options

_PANEL_ROWS = 9


class Summary(NamedTuple):
    right: int
    pace: float
    to_learn: int
    to_work_on: Sequence[tuple[Answer, int]]


class DrillFrame(NamedTuple):
    marks: Sequence[Verdict]
    length: int
    question: AnyAdvice | None
    held: frozenset[int]
    answer: Answer | None
    summary: Summary | None
    buttons: Sequence[Key]


class QuestionPainters(NamedTuple):
    cards: Callable[[Canvas, Region, AnyAdvice, DrillFrame, Size], None]  # with a row for captions
    rules: Callable[[Canvas, Region, AnyAdvice], None]  # the answer takes their place


def paint_drill(paint: QuestionPainters, canvas: Canvas, area: Region, frame: DrillFrame) -> None:
    area = area.shrink((0, 0, 1, 0))
    size = largest_that_fits((area.width - 8) // 5, area.height - _PANEL_ROWS - 5)
    progress, cards, panel, buttons = stack(area, 1, size.height + 1, _PANEL_ROWS, 1)
    _paint_progress(canvas, progress, frame)
    paint_buttons(canvas, buttons, frame.buttons, gold=len(frame.buttons))
    panel = centred(panel, 76)
    if frame.summary:
        _paint_summary(canvas, centred(cards, 76).union(panel), frame.summary, frame.length)
    elif frame.question is None:
        canvas.line(row(cards, size.height // 2), WORKING, ink.DIM, "centre")
    else:
        paint.cards(canvas, cards, frame.question, frame, size)
        if frame.answer:
            _paint_answer(canvas, panel, frame.answer)
        else:
            paint.rules(canvas, panel, frame.question)


def _paint_progress(canvas: Canvas, line: Region, frame: DrillFrame) -> None:
    to_come = ("· " * (frame.length - len(frame.marks)), ink.DIM)
    number = min(len(frame.marks) + (frame.answer is None), frame.length)
    place = (f"{number:>2} of {frame.length}   ", ink.TEXT)
    canvas.line(line, [place, *map(mark, frame.marks), to_come], align="centre")


def _paint_answer(canvas: Canvas, area: Region, answer: Answer) -> None:
    title, edge = ("✓ Right", ink.WIN) if answer.correct else ("✗ Not the best", ink.LOSS)
    words, options = paint_panel(canvas, area, title, edge).split_horizontal(2)
    why = answer.advice.explain(answer.choice).text()
    paint_lines(canvas, words, wrap(why, words.width, ink.TEXT.bold))
    if not answer.advice.shows_cards:
        options = inset(options, 18)
    paint_options(canvas, options, answer.advice, answer.choice)


def _paint_summary(canvas: Canvas, area: Region, summary: Summary, length: int) -> None:
    inside = inset(paint_panel(canvas, area, "How it went", ink.GOLD), 2, 1)
    figures = {
        "Accuracy": f"{summary.right} of {length}, {summary.right / length:.0%}",
        "Pace": f"{summary.pace:.1f} seconds a decision",
        "Kinds of hand still to learn": str(summary.to_learn),
    }
    for line, (label, figure) in enumerate(figures.items()):
        paint_pair(canvas, row(inside, line), label, [(figure, ink.GOLD.bold)])
    lines: list[Text] = [[("What to work on", ink.GOLD.bold)]]
    room = inside.shrink((len(figures) + 1, 0, 0, 0))
    for answer, misses in summary.to_work_on:
        why = wrap(answer.advice.explain(answer.choice).text(), room.width - 2, ink.DIM)
        if len(lines) + 1 + len(why) <= room.height:
            lines.append(
                answer.advice.kind.title + (f", missed {misses} times" if misses > 1 else "")
            )
            lines += [[("  ", ink.DIM), *line] for line in why]
    if not summary.to_work_on:
        lines.append("Nothing here: a perfect drill. Try another kind of hand.")
    paint_lines(canvas, room, lines)
