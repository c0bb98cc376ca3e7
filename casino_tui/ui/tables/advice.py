"""Painting the coach: a remark, the choices ranked, and the player's record."""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from textual.geometry import Region

from casino_tui.coach.advice import Advice, Alternative, Situation, Verdict, format_cost
from casino_tui.coach.coach import KindTotal, Review
from casino_tui.games.events import Decision
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text, width_of
from casino_tui.ui.paint.card import CHIP_WIDTH, inline_cards, with_cards
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_pair, paint_panel, wrap

AnyAdvice: TypeAlias = Advice[Decision]

WORKING: Final = "Working it out…"
WIDE: Final = 112  # from here on the coach has a panel at the side

_SIDE = 35
_HOLD_WIDTH = 5 * (CHIP_WIDTH + 1)
_MARKS = {
    Verdict.RIGHT: ("✓ ", ink.WIN.bold),
    Verdict.BEST: ("✓ ", ink.WIN.bold),
    Verdict.SLIP: ("≈ ", ink.GOLD.bold),
    Verdict.MISTAKE: ("✗ ", ink.LOSS.bold),
}


class CoachFrame(NamedTuple):
    is_on: bool
    in_round: bool
    hint_open: bool
    hint: AnyAdvice | None  # None while it is being worked out
    reviews: Sequence[Review]  # of the last round that had a decision
    record: KindTotal
    spoilers: bool  # remarks may give the count away


def mark(verdict: Verdict) -> Run:
    return _MARKS[verdict]


def graded(verdict: Verdict, remark: str, cost: float, hinted: bool) -> list[Run]:
    price = "" if verdict.correct else f" Cost {format_cost(cost)}"
    note = " (hinted)" if hinted else ""
    return [mark(verdict), *with_cards(remark), (price, mark(verdict)[1]), (note, ink.DIM)]


def said_of(review: Review, spoilers: bool) -> list[Run]:
    grade = review.grade
    remark = grade.remark.text(spoilers=spoilers)
    return graded(grade.verdict, remark, grade.cost, review.choice.hinted)


def cards_of(situation: Situation, spoilers: bool = True) -> list[Run]:
    against = (
        [(" against ", ink.DIM), *inline_cards(situation.against)] if situation.against else []
    )
    note = [(f"  {situation.note}", ink.DIM)] if situation.note and spoilers else []
    return [*inline_cards(situation.cards), *against, *note]


def review_lines(reviews: Sequence[Review], spoilers: bool) -> list[Text]:
    """Every choice of each decision, for reading at leisure."""
    lines: list[Text] = []
    for review in reviews:
        advice = review.advice
        lines += [cards_of(advice.situation, spoilers), said_of(review, spoilers)]
        lines.append([(advice.VALUES_ARE, ink.DIM)])
        for place, option in enumerate(advice.options, 1):
            figures = f"{place:>2} {advice.format_value(option, 4):>9}  ", _pen(advice, option)
            yours = ("  ◂ you" if option.choice == review.choice.choice else "", ink.WIN.bold)
            lines.append([figures, *_label(advice, option, words=True), yours])
        lines.append("")
    return lines[:-1]


def paint_coach(canvas: Canvas, area: Region, coach: CoachFrame) -> Region:
    """At the side or along the bottom. Returns the room that is left."""
    if canvas.size.width >= WIDE:
        area, side = area.split_vertical(-_SIDE)
        _paint_side(canvas, side, coach)
    else:
        area, strip = area.split_horizontal(-2)
        _paint_strip(canvas, strip, coach)
    return area


def paint_hint(canvas: Canvas, area: Region, coach: CoachFrame) -> None:
    """Over the felt, where there is no panel at the side."""
    if coach.hint_open and canvas.size.width < WIDE:
        paint_options(canvas, paint_panel(canvas, area, "Hint", ink.GOLD), coach.hint)
        canvas.on_click(area, "hint")


def paint_options(
    canvas: Canvas, area: Region, advice: AnyAdvice | None, chosen: str | None = None
) -> None:
    """The best choices with their values. In a narrow area a hold's name goes under it."""
    if advice is None:
        canvas.line(area, WORKING, ink.DIM)
        return
    pitch = 2 if advice.shows_cards and area.width <= 50 else 1
    shown = advice.options[: area.height // pitch]
    values = sorted({option.value for option in shown}, reverse=True)
    digits = 2 if len(values) < 2 or values[0] - values[1] >= 0.01 else 4
    for number, option in enumerate(shown):
        yours = ("you " if option.choice == chosen else "", ink.DIM)
        value = [yours, (advice.format_value(option, digits), _pen(advice, option))]
        label = _label(advice, option, words=pitch == 1)
        paint_pair(canvas, row(area, pitch * number), label, value)
        if pitch == 2 and option.cards:
            canvas.line(row(area, 2 * number + 1), f"  {option.words}", ink.DIM)


def _pen(advice: AnyAdvice, option: Alternative) -> ink.Ink:
    return ink.GOLD.bold if option.choice in advice.picks else ink.TEXT


def _label(advice: AnyAdvice, option: Alternative, *, words: bool) -> list[Run]:
    pen = _pen(advice, option)
    arrow = ("▸ " if option.choice in advice.picks else "  ", pen)
    if not advice.shows_cards:
        return [arrow, (option.words.capitalize(), pen)]
    if not option.cards:
        return [arrow, ("Draw five".ljust(_HOLD_WIDTH), pen)]
    padding = " " * (_HOLD_WIDTH - len(option.cards) * (CHIP_WIDTH + 1) + 2)
    return [arrow, *inline_cards(option.cards), (padding + option.words if words else "", pen)]


def _word(coach: CoachFrame) -> Text:
    if not coach.is_on:
        return [("Off. Press o to have your moves reviewed.", ink.DIM)]
    if not coach.reviews:
        return [("Make your move, and I will say if it was the best.", ink.DIM)]
    if coach.in_round:  # beside new cards it could be taken for advice about them
        return [("Last move: ", ink.DIM), *said_of(coach.reviews[-1], coach.spoilers)]
    return said_of(_worst(coach.reviews), coach.spoilers)


def _worst(reviews: Sequence[Review]) -> Review:
    return max(reversed(reviews), key=lambda review: review.grade.cost)


def _record(coach: CoachFrame) -> str:
    total = coach.record
    if not (coach.is_on and total.decisions):
        return ""
    cost = f" · mistakes cost {format_cost(total.cost)}" if total.cost else ""
    return f"Accuracy {total.percent}% of {total.decisions:,}{cost}"


def _paint_strip(canvas: Canvas, strip: Region, coach: CoachFrame) -> None:
    canvas.fill(strip, ink.PANEL)
    canvas.write(1, strip.y, "Coach", ink.GOLD.bold)
    words = strip.shrink((0, 1, 0, 8))
    lines, record = wrap(_word(coach), words.width), _record(coach)
    paint_lines(canvas, words, lines)
    if len(lines) == 1 or width_of(lines[1]) + len(record) + 2 <= words.width:
        canvas.line(row(words, 1), record, ink.DIM, "right")
    canvas.on_click(strip, "review")


def _paint_side(canvas: Canvas, side: Region, coach: CoachFrame) -> None:
    inside = inset(paint_panel(canvas, side, "Coach"), 0, 1)
    word, rest = inside.split_horizontal(6)
    paint_lines(canvas, word, wrap(_word(coach), word.width))
    paint_lines(canvas, rest.split_horizontal(-2)[1], wrap(_record(coach), rest.width, ink.DIM))
    choices = Region(rest.x, rest.y + 5, rest.width, min(rest.height - 8, 16))
    if coach.hint_open:
        meaning = wrap(coach.hint.VALUES_ARE, rest.width, ink.DIM) if coach.hint else []
        paint_lines(canvas, rest, [[("Hint", ink.GOLD.bold)], *meaning])
        paint_options(canvas, choices.translate((0, -1)), coach.hint)
    elif coach.reviews and coach.is_on:
        review = coach.reviews[-1] if coach.in_round else _worst(coach.reviews)
        asked = cards_of(review.advice.situation, spoilers=False)
        meaning = wrap(review.advice.VALUES_ARE, rest.width, ink.DIM)
        paint_lines(canvas, rest, [[("Your decision", ink.GOLD.bold)], asked, *meaning])
        paint_options(canvas, choices, review.advice, review.choice.choice)
    canvas.on_click(side, "hint" if coach.in_round else "review")
