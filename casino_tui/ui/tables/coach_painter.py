"""Painting the coach at a table: a strip along the bottom, or a panel at the side."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, Self, TypeAlias

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.advice import Remark, Verdict, format_cost
from casino_tui.coach.coach import Review
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import (
    WORKING,
    AnyAdvice,
    CoachFrame,
    mark,
    paint_options,
    price,
    spoken,
)
from casino_tui.ui.paint.canvas import Canvas, Run, Text, width_of
from casino_tui.ui.paint.card import inline_cards, names_a_card
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap

STRIP_ROWS: Final = 3

Lines: TypeAlias = list[list[Run]]

_ENOUGH_FOR_A_SHARE: Final = 20  # decisions
_GUTTER: Final = ("  ", styles.TEXT)


class _Topic(Struct, frozen=True):
    """What there is to say. While it stays as it was, it need not be painted again."""

    hint: AnyAdvice | None
    notice: str
    is_working: bool
    is_on: bool
    reviews: Sequence[Review]
    are_old: bool
    names_hands: bool  # their cards are gone, or the round has several decisions or may yet have
    spoilers: bool
    grade_by: str

    @classmethod
    def of(cls, coach: CoachFrame) -> Self:
        is_working = not coach.hint if coach.hint_open else coach.is_on and coach.is_grading
        reviews = () if coach.hint_open else coach.subjects
        against_dealer = any(review.advice.situation.against for review in reviews)
        is_one_of_several = against_dealer and (coach.in_round or len(coach.reviews) > 1)
        are_old = coach.reviews_are_old and bool(reviews)
        notice = "" if coach.hint_open else coach.notice
        looks = are_old, are_old or is_one_of_several, coach.spoilers, coach.grade_by
        return cls(coach.hint, notice, is_working, coach.is_on, reviews, *looks)


def paint_coach_strip(canvas: Canvas, strip: Region, coach: CoachFrame) -> None:
    canvas.fill(strip, styles.PANEL)
    words = inset(strip, 1)
    # Beside other cards, a bare remark could be taken for advice about them.
    lines = _speech(_Topic.of(coach), words, "Last hand: " * coach.reviews_are_old)
    paint_lines(canvas, words, lines)
    if len(lines) < words.height:
        name = [("Coach  ", styles.GOLD.bold), *_marks(coach), (_accuracy(coach), styles.DIM)]
        paint_pair(canvas, row(words, -1), name, _keys(coach))
    _take_clicks(canvas, strip, coach)


def paint_coach_panel(canvas: Canvas, panel: Region, coach: CoachFrame) -> None:
    title = "Coach, on the last hand" if coach.subjects and coach.reviews_are_old else "Coach"
    title, edge = ("Hint", styles.GOLD) if coach.hint_open else (title, styles.FAINT)
    inside, footing = paint_panel(canvas, panel, title, edge).split_horizontal(-1)
    canvas.paint_cached(_paint_topic, inside, _Topic.of(coach))
    marks = _marks(coach)
    both = [*marks, (_accuracy(coach, brief=True), styles.DIM)]
    canvas.line(footing, both if width_of(both) <= footing.width else marks)
    if keys := _keys(coach):
        padded = [(" ", styles.TEXT), *keys, (" ", styles.TEXT)]
        canvas.line(inset(row(panel, -1), 2), padded, align="right")
    _take_clicks(canvas, panel, coach)


def _take_clicks(canvas: Canvas, area: Region, coach: CoachFrame) -> None:
    if coach.hint_open or coach.subjects:
        canvas.on_click(area, "hint" if coach.hint_open else "review")


def _paint_topic(canvas: Canvas, area: Region, topic: _Topic) -> None:
    lines = _speech(topic, area)
    paint_lines(canvas, area, lines)
    rest = area.shrink((len(lines) + (area.height - len(lines) > 3), 0, 0, 0))
    if topic.hint:
        paint_options(canvas, rest, topic.hint, None)
    elif topic.reviews:
        paint_options(canvas, rest, topic.reviews[0].advice, topic.reviews[0].choice.choice)
    else:
        paint_lines(canvas, rest, _guide(topic, rest.width))


def _speech(topic: _Topic, area: Region, preface: str = "") -> Lines:
    """The fullest way of saying it that fits. No sentence is ever cut short."""
    for lines in _ways_to_say(topic, area.width, preface):
        if len(lines) <= area.height:
            break
    return lines


def _ways_to_say(topic: _Topic, width: int, preface: str) -> Iterator[Lines]:
    if topic.hint:
        why = topic.hint.explain()
        for remark in (why, why._replace(aside=""), Remark(why.rule)):
            yield _paragraph(
                ("▸ ", styles.GOLD), spoken(remark, spoilers=topic.spoilers), [], width
            )
    elif topic.notice:
        yield _paragraph(("! ", styles.GOLD.bold), topic.notice, [], width)
    elif topic.is_working:
        yield wrap(WORKING, width, styles.DIM)
    elif not topic.is_on:
        yield wrap("The coach is off. Press o to have your moves reviewed.", width, styles.DIM)
    elif not topic.reviews:
        yield wrap("Make your move, and I will say if it was right, and why.", width, styles.DIM)
    else:
        for count in range(len(topic.reviews), 0, -1):
            more = len(topic.reviews) - count
            rest = [[(f"  And {more} more: v has them all.", styles.GOLD)]] if more else []
            ways = (_ways_to_review(each, topic, width, preface) for each in topic.reviews[:count])
            for paragraphs in zip(*ways, strict=True):
                yield [*chain.from_iterable(paragraphs), *rest]


def _ways_to_review(review: Review, topic: _Topic, width: int, preface: str) -> Iterator[Lines]:
    choice, advice, grade = review
    cards, against, _ = advice.situation
    about: list[Run] = []
    if topic.names_hands:
        versus = [(" v ", styles.DIM), *inline_cards(against)] if against else []
        about = [*inline_cards(cards), *versus, (" ", styles.TEXT)]
    cost = price(grade.verdict, grade.cost, choice.hinted)
    whole = grade.remark
    brief, rule = whole._replace(aside=""), Remark(whole.rule)
    ways = [(about, whole), (about, brief), (about, rule)]
    # Its reason matters more than which hand it was, unless it speaks of cards that are gone.
    if len(topic.reviews) == 1 and not (topic.are_old and names_a_card(brief.text())):
        ways.insert(2, ([], brief))
    for hand, remark in ways:
        words = [(preface, styles.DIM), *hand, *spoken(remark, spoilers=topic.spoilers)]
        yield _paragraph(mark(grade.verdict), words, cost, width)


def _paragraph(bullet: Run, words: Text, figure: list[Run], width: int) -> Lines:
    """Words that hang from a mark, with a figure at the right of their last line."""
    first, *rest = wrap(words, width - 2)
    lines = [[bullet, *first], *([_GUTTER, *line] for line in rest)]
    for piece in wrap(figure, width) if figure else ():
        if width_of(lines[-1]) + 2 + width_of(piece) > width:
            lines.append([])
        gap = " " * (width - width_of(lines[-1]) - width_of(piece))
        lines[-1] += [(gap, styles.TEXT), *piece]
    return lines


def _guide(topic: _Topic, width: int) -> Lines:
    marks = {
        Verdict.RIGHT: f"Right by {topic.grade_by}",
        Verdict.SLIP: "A slip, which costs little",
        Verdict.MISTAKE: "A mistake, with its cost",
    }
    keys = {"c": "A hint, before you move", "b": "The whole strategy"}
    entries = [(mark(verdict), words) for verdict, words in marks.items() if topic.is_on]
    entries += [((f"{key} ", styles.GOLD.bold), words) for key, words in keys.items()]
    return [line for bullet, words in entries for line in _paragraph(bullet, words, [], width)]


def _marks(coach: CoachFrame) -> list[Run]:
    """One for each move of a round that had several, so that none is wiped by the next."""
    if len(coach.reviews) < 2 or not coach.is_on or coach.reviews_are_old:
        return []
    return [*(mark(review.grade.verdict) for review in coach.reviews[-8:]), (" ", styles.TEXT)]


def _accuracy(coach: CoachFrame, *, brief: bool = False) -> str:
    total = coach.records.accuracy
    if not (coach.is_on and total.decisions):
        return ""
    cost = f" · mistakes cost {format_cost(total.cost)}" if total.cost and not brief else ""
    share = f" ({total.percent}%)" if total.decisions >= _ENOUGH_FOR_A_SHARE else ""
    return f"{total.decisions - total.mistakes:,} of {total.decisions:,} right{share}{cost}"


def _keys(coach: CoachFrame) -> list[Run]:
    if coach.hint_open:
        return [("c", styles.GOLD.bold), (" closes", styles.DIM)]
    return [("v", styles.GOLD.bold), (" all values", styles.DIM)] if coach.subjects else []
