"""What the coach shows: a remark, the choices ranked, and the player's record."""

from typing import Any

from textual.geometry import Region

from casino_tui.coach.advice import Advice, Alternative, format_cost
from casino_tui.coach.coach import KindTotal, Review
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import CHIP_WIDTH, chips
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_pair

WORKING = "Working it out…"
_HOLD_WIDTH = 5 * (CHIP_WIDTH + 1)


def _chips(canvas: Canvas, cards: Any) -> list[Run]:
    return chips(canvas, cards)


def mark(*, correct: bool) -> Run:
    return ("✓ ", ink.WIN.bold) if correct else ("✗ ", ink.LOSS.bold)


def graded(correct: bool, remark: str, cost: float, hinted: bool) -> list[Run]:
    price = "" if correct else f" That cost {format_cost(cost)} credits."
    note = " (hinted)" if hinted else ""
    return [mark(correct=correct), (remark, ink.TEXT), (price, ink.LOSS), (note, ink.DIM)]


def verdict(review: Review) -> list[Run]:
    grade = review.grade
    return graded(grade.correct, grade.remark.text(), grade.cost, review.choice.hinted)


def record(total: KindTotal) -> str:
    if not total.decisions:
        return ""
    cost = f" · mistakes cost {format_cost(total.cost)}" if total.cost else ""
    return f"Accuracy {total.percent}% of {total.decisions:,}{cost}"


def digits_for(advice: Advice[Any], shown: int) -> int:
    """Enough to tell the best choice from the next."""
    values = sorted({option.value for option in advice.options[:shown]}, reverse=True)
    return 2 if len(values) < 2 or values[0] - values[1] >= 0.01 else 4


def option_label(
    canvas: Canvas, advice: Advice[Any], option: Alternative, *, words: bool
) -> list[Run]:
    best = advice.is_best(option)
    pen = ink.GOLD.bold if best else ink.TEXT
    arrow = ("▸ " if best else "  ", pen)
    if not advice.shows_cards:
        by_chart = option.choice in advice.picks and not best
        return [arrow, (option.words.capitalize(), pen), (" chart" if by_chart else "", ink.DIM)]
    if not option.cards:
        return [arrow, ("Draw five".ljust(_HOLD_WIDTH), pen)]
    padding = " " * (_HOLD_WIDTH - len(option.cards) * (CHIP_WIDTH + 1) + 2)
    return [arrow, *_chips(canvas, option.cards), (padding + option.words if words else "", pen)]


def paint_options(
    canvas: Canvas, area: Region, advice: Advice[Any] | None, chosen: str | None
) -> None:
    """The best choices with their values. In a narrow area a hold's name goes under it."""
    if advice is None:
        canvas.line(area, WORKING, ink.DIM)
        return
    pitch = 2 if advice.shows_cards and area.width <= 50 else 1
    digits = digits_for(advice, area.height // pitch)
    for number, option in enumerate(advice.options[: area.height // pitch]):
        label = option_label(canvas, advice, option, words=pitch == 1)
        yours = ("you " if option.choice == chosen else "", ink.DIM)
        pen = ink.GOLD.bold if advice.is_best(option) else ink.TEXT
        value = [yours, (advice.format_value(option, digits), pen)]
        paint_pair(canvas, row(area, pitch * number), label, value)
        if pitch == 2 and option.cards:
            canvas.line(row(area, 2 * number + 1), f"  {option.words}", ink.DIM)


def ranking(canvas: Canvas, review: Review) -> list[Text]:
    """Every choice of a decision, for a sheet."""
    advice = review.advice
    lines: list[Text] = []
    for place, option in enumerate(advice.options, 1):
        pen = ink.GOLD.bold if advice.is_best(option) else ink.TEXT
        figures = f"{place:>2} {advice.format_value(option, 4):>9}  "
        yours = ("  ◂ you" if option.choice == review.choice.choice else "", ink.WIN.bold)
        lines.append([(figures, pen), *option_label(canvas, advice, option, words=True), yours])
    return lines


def situation(canvas: Canvas, advice: Advice[Any]) -> list[Run]:
    cards, against, _ = advice.situation
    dealer = [(" against ", ink.DIM), *_chips(canvas, against)] if against else []
    return [*_chips(canvas, cards), *dealer]
