"""Painting the coach at a table: a strip along the bottom, or a panel at the side."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from textual.geometry import Region

from casino_tui.coach.advice import Remark, Verdict, format_cost
from casino_tui.coach.coach import Review
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text, width_of
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap
from casino_tui.ui.tables.advice import (
    WORKING,
    AnyAdvice,
    CoachFrame,
    mark,
    paint_options,
    price,
    spoken,
)

STRIP_ROWS: Final = 3

Lines: TypeAlias = list[list[Run]]

_ROWS_OF_VALUES: Final = 8  # these come before what the values mean
_GUTTER: Final = ("  ", ink.TEXT)


def paint_coach_strip(canvas: Canvas, strip: Region, coach: CoachFrame) -> None:
    canvas.fill(strip, ink.PANEL)
    words = inset(strip, 1)
    # Beside other cards, a bare remark could be taken for advice about them.
    lines = _speech(coach, words.width, words.height, "Last hand: " * coach.reviews_are_old)
    paint_lines(canvas, words, lines)
    if len(lines) < words.height:
        name = [("Coach  ", ink.GOLD.bold), *_marks(coach), (_accuracy(coach), ink.DIM)]
        paint_pair(canvas, row(words, -1), name, _keys(coach))
    canvas.on_click(strip, "hint" if coach.hint_open else "review")


def paint_coach_panel(canvas: Canvas, panel: Region, coach: CoachFrame) -> None:
    title = "Coach, on the last hand" if coach.subjects and coach.reviews_are_old else "Coach"
    title, edge = ("Hint", ink.GOLD) if coach.hint_open else (title, ink.FAINT)
    inside, footing = paint_panel(canvas, panel, title, edge).split_horizontal(-1)
    lines = _speech(coach, inside.width, inside.height)
    paint_lines(canvas, inside, lines)
    rest = inside.shrink((len(lines) + 1, 0, 0, 0))
    if coach.hint:
        _paint_values(canvas, rest, coach.hint)
    elif coach.subjects and not coach.hint_open:
        review = coach.subjects[0]
        _paint_values(canvas, rest, review.advice, review.choice.choice)
    elif not (coach.hint_open or (coach.is_on and coach.is_grading)):
        paint_lines(canvas, rest, _guide(coach, rest.width))
    canvas.line(footing, [*_marks(coach), (_accuracy(coach, brief=True), ink.DIM)])
    if keys := _keys(coach):
        canvas.line(
            inset(row(panel, -1), 2), [(" ", ink.TEXT), *keys, (" ", ink.TEXT)], align="right"
        )
    canvas.on_click(panel, "hint" if coach.hint_open else "review")


def _paint_values(
    canvas: Canvas, area: Region, advice: AnyAdvice, chosen: str | None = None
) -> None:
    meaning = wrap(advice.VALUES_ARE, area.width, ink.DIM)
    if area.height >= len(meaning) + _ROWS_OF_VALUES:
        paint_lines(canvas, area, meaning)
        area = area.shrink((len(meaning), 0, 0, 0))
    paint_options(canvas, area, advice, chosen)


def _speech(coach: CoachFrame, width: int, height: int, preface: str = "") -> Lines:
    """The fullest way of saying it that fits. No sentence is ever cut short."""
    for lines in _ways_to_say(coach, width, preface):
        if len(lines) <= height:
            break
    return lines


def _ways_to_say(coach: CoachFrame, width: int, preface: str) -> Iterator[Lines]:
    if coach.hint:
        why = coach.hint.explain()
        for remark in (why, Remark(why.rule)):
            yield _paragraph(("▸ ", ink.GOLD), spoken(remark, spoilers=coach.spoilers), [], width)
    elif coach.notice and not coach.hint_open:
        yield _paragraph(("! ", ink.GOLD.bold), coach.notice, [], width)
    elif coach.hint_open or (coach.is_on and coach.is_grading):
        yield wrap(WORKING, width, ink.DIM)
    elif not coach.is_on:
        yield wrap("The coach is off. Press o to have your moves reviewed.", width, ink.DIM)
    elif not (subjects := coach.subjects):
        yield wrap("Make your move, and I will say if it was right, and why.", width, ink.DIM)
    else:
        for count in range(len(subjects), 0, -1):
            for brief in (False, True):
                said = (_on(each, coach, width, preface, brief=brief) for each in subjects[:count])
                lines = [line for paragraph in said for line in paragraph]
                if more := len(subjects) - count:
                    lines.append([(f"  And {more} more: press v to read them all.", ink.GOLD)])
                yield lines


def _on(review: Review, coach: CoachFrame, width: int, preface: str, *, brief: bool) -> Lines:
    choice, advice, grade = review
    about: list[Run] = [(preface, ink.DIM)]
    if advice.situation.against and (coach.in_round or len(coach.reviews) > 1):
        cards, against, _ = advice.situation
        about += [*inline_cards(cards), (" v ", ink.DIM), *inline_cards(against), (" ", ink.TEXT)]
    remark = Remark(grade.remark.rule) if brief else grade.remark
    words = [*about, *spoken(remark, spoilers=coach.spoilers)]
    cost = price(grade.verdict, grade.cost, choice.hinted)
    return _paragraph(mark(grade.verdict), words, cost, width)


def _paragraph(bullet: Run, words: Text, figure: list[Run], width: int) -> Lines:
    """Words that hang from a mark, with a figure at the right of their last line."""
    first, *rest = wrap(words, width - 2)
    lines = [[bullet, *first], *([_GUTTER, *line] for line in rest)]
    if figure:
        if width_of(lines[-1]) + 2 + width_of(figure) > width:
            lines.append([])
        lines[-1] += [(" " * (width - width_of(lines[-1]) - width_of(figure)), ink.TEXT), *figure]
    return lines


def _guide(coach: CoachFrame, width: int) -> Lines:
    marks = {
        Verdict.RIGHT: f"Right by {coach.standard}",
        Verdict.SLIP: "A slip, which costs little",
        Verdict.MISTAKE: "A mistake, with its cost",
    }
    keys = {"c": "A hint, before you move", "b": "The whole strategy"}
    entries = [(mark(verdict), words) for verdict, words in marks.items() if coach.is_on]
    entries += [((f"{key} ", ink.GOLD.bold), words) for key, words in keys.items()]
    return [line for bullet, words in entries for line in _paragraph(bullet, words, [], width)]


def _marks(coach: CoachFrame) -> list[Run]:
    """One for each move of a round that had several, so that none is wiped by the next."""
    if len(coach.reviews) < 2 or not coach.is_on or coach.reviews_are_old:
        return []
    return [*(mark(review.grade.verdict) for review in coach.reviews[-8:]), (" ", ink.TEXT)]


def _accuracy(coach: CoachFrame, *, brief: bool = False) -> str:
    total = coach.records.accuracy
    if not (coach.is_on and total.decisions):
        return ""
    cost = f" · mistakes cost {format_cost(total.cost)}" if total.cost and not brief else ""
    return f"Accuracy {total.percent}% of {total.decisions:,}{cost}"


def _keys(coach: CoachFrame) -> list[Run]:
    if coach.hint_open:
        return [("c", ink.GOLD.bold), (" closes", ink.DIM)]
    return [("v", ink.GOLD.bold), (" all values", ink.DIM)] if coach.subjects else []
