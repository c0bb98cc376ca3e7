"""A drill's scorecard: the marks so far, an answer explained, and the summing-up."""

from textual.geometry import Region

from casino_tui.coach.drills.drill import Drill
from casino_tui.coach.drills.quiz import Answer
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap
from casino_tui.ui.widgets import coach


def paint_progress(canvas: Canvas, line: Region, drill: Drill) -> None:
    marks = [coach.mark(correct=answer.correct) for answer in drill.answers]
    to_come = ("· " * (drill.length - len(marks)), ink.DIM)
    number = min(len(marks) + (not drill.answered), drill.length)
    canvas.line(
        line, [(f"{number:>2} of {drill.length}   ", ink.TEXT), *marks, to_come], align="centre"
    )


def paint_answer(canvas: Canvas, area: Region, answer: Answer) -> None:
    title, edge = ("✓ Right", ink.WIN) if answer.correct else ("✗ Not the best", ink.LOSS)
    words, options = paint_panel(canvas, area, title, edge).split_horizontal(2)
    why = answer.advice.explain(answer.choice).text()
    paint_lines(canvas, words, wrap(why, words.width, ink.TEXT.bold))
    if not answer.advice.shows_cards:
        options = inset(options, 18)
    coach.paint_options(canvas, options, answer.advice, answer.choice)


def paint_summary(canvas: Canvas, area: Region, drill: Drill) -> None:
    inside = inset(paint_panel(canvas, area, "How it went", ink.GOLD), 2, 1)
    figures = {
        "Accuracy": f"{drill.right} of {drill.length}, {drill.right / drill.length:.0%}",
        "Pace": f"{drill.pace:.1f} seconds a decision",
        "Kinds of hand still to learn": str(len(drill.schedule.to_learn())),
    }
    for line, (label, figure) in enumerate(figures.items()):
        paint_pair(canvas, row(inside, line), label, [(figure, ink.GOLD.bold)])
    lines: list[Text] = [[("What to work on", ink.GOLD.bold)]]
    room = inside.shrink((len(figures) + 1, 0, 0, 0))
    for answer, misses in drill.to_work_on():
        title = answer.advice.kind.title
        why = wrap(answer.advice.explain(answer.choice).text(), room.width - 2, ink.DIM)
        if len(lines) + 1 + len(why) <= room.height:
            lines.append(title + (f", missed {misses} times" if misses > 1 else ""))
            lines += [[("  ", ink.DIM), *line] for line in why]
    if drill.right == drill.length:
        lines.append("Nothing here: a perfect drill. Try another kind of hand.")
    paint_lines(canvas, room, lines)
