"""The coach's words and figures, as the tables, the drills and History all show them."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.advice import Advice, Alternative, Remark, Situation, Verdict, format_cost
from casino_tui.coach.coach import CategoryTotal, Review
from casino_tui.engine.events import Decision
from casino_tui.records.logbook import Round
from casino_tui.records.sitting import Tally
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import CHIP_WIDTH, inline_cards, with_cards
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.paint.panel import paint_pair, paint_panel

AnyAdvice: TypeAlias = Advice[Decision]

WORKING: Final = "Working it out…"
WIDE: Final = 112  # from here on the coach has a panel at the side

_HOLD_WIDTH = 5 * (CHIP_WIDTH + 1)
_MARKS_IN_A_ROW = 30  # a longer drill starts the row again
_UNITS = ("per credit bet", "per bet")
_MARKS = {
    Verdict.RIGHT: ("✓ ", styles.WIN.bold),
    Verdict.BEST: ("✓ ", styles.WIN.bold),
    Verdict.SLIP: ("≈ ", styles.GOLD.bold),
    Verdict.MISTAKE: ("✗ ", styles.LOSS.bold),
}


class Records(Struct, frozen=True):
    """What changes only when a round ends or a grade comes in."""

    accuracy: CategoryTotal
    sitting: Tally
    last_rounds: Sequence[Round]  # newest first
    outcome_label: Callable[[str], str]


class CoachFrame(Struct, frozen=True):
    is_on: bool
    grade_by: str  # in words, such as "the basic card"
    in_round: bool
    hint_open: bool
    hint: AnyAdvice | None  # None while it is being worked out
    is_grading: bool
    reviews: Sequence[Review]  # of the last round that had a decision
    reviews_are_old: bool  # other cards have been dealt since
    records: Records
    spoilers: bool  # remarks may give the count away
    notice: str = ""  # said in place of any review

    @property
    def subjects(self) -> Sequence[Review]:
        """What to speak of: the last move, or after a round its mistakes, the costliest first."""
        if not self.is_on or self.is_grading or self.notice:
            return ()
        mistakes = [review for review in self.reviews if not review.grade.correct]
        if mistakes and (self.reviews_are_old or not self.in_round):
            return sorted(mistakes, key=lambda review: -review.grade.cost)
        return self.reviews[-1:]

    @property
    def in_focus(self) -> AnyAdvice | None:
        """The decision whose answer may be shown, because it has been asked for or is past."""
        if self.hint_open:
            return self.hint
        return self.subjects[0].advice if self.subjects and not self.reviews_are_old else None


def mark(verdict: Verdict) -> Run:
    return _MARKS[verdict]


def cost_words(cost: float) -> str:
    """What a mistake gives up, beside the best play."""
    return f"Costs {format_cost(cost)} credits"


def price(verdict: Verdict, cost: float, hinted: bool = False) -> list[Run]:
    """What follows a remark. A slip is named, so that it differs by more than its colour."""
    notes: list[Run] = [("(hinted) ", styles.DIM)] if hinted else []
    if verdict is Verdict.SLIP:
        notes += [("A slip. ", styles.DIM), (cost_words(cost), styles.GOLD)]
    elif verdict is Verdict.MISTAKE and cost:  # a bet off the ramp has none
        notes.append((cost_words(cost), styles.LOSS.bold))
    return notes


def graded(verdict: Verdict, remark: str, cost: float, hinted: bool) -> list[Run]:
    return [mark(verdict), *with_cards(remark), (" ", styles.TEXT), *price(verdict, cost, hinted)]


def spoken(remark: Remark, *, spoilers: bool = True) -> list[Run]:
    """The rule stands out from its reasons, and cards look like cards."""
    reasons = remark._replace(rule="", aside="").text(spoilers=spoilers)
    return [
        *with_cards(remark.rule, styles.TEXT.bold),
        *with_cards(reasons and f" {reasons}"),
        *with_cards(remark.aside and f" {remark.aside}", styles.DIM),
    ]


def cards_of(situation: Situation, spoilers: bool = True) -> list[Run]:
    against = (
        [(" against ", styles.DIM), *inline_cards(situation.against)] if situation.against else []
    )
    note = [(f"  {situation.note}", styles.DIM)] if situation.note and spoilers else []
    return [*inline_cards(situation.cards), *against, *note]


def review_lines(reviews: Sequence[Review], spoilers: bool) -> list[Text]:
    """Every choice of each decision, for reading at leisure."""
    lines: list[Text] = []
    for choice, advice, grade in reviews:
        said = graded(
            grade.verdict, grade.remark.text(spoilers=spoilers), grade.cost, choice.hinted
        )
        lines += [cards_of(advice.situation, spoilers), "", said, ""]
        lines.append([(advice.VALUES_ARE, styles.DIM)])
        lines.append([(f"{advice.VALUE_HEADING:>13}   Choice", styles.DIM)])
        for place, option in enumerate(advice.options, 1):
            figures = f"{place:>2} {advice.format_value(option, 4):>10} ", _style(advice, option)
            yours = ("  ◂ you" if option.choice == choice.choice else "", styles.WIN.bold)
            lines.append([figures, *_label(advice, option, words=True), yours])
        lines.append("")
    return lines[:-1]


def paint_hint(canvas: Canvas, area: Region, coach: CoachFrame) -> None:
    """A hint's values, over the table, where there is no panel at the side."""
    if coach.hint_open and canvas.size.width < WIDE:
        paint_options(canvas, paint_panel(canvas, area, "Hint", styles.GOLD), coach.hint)
        canvas.on_click(area, "hint")


def paint_options(
    canvas: Canvas, area: Region, advice: AnyAdvice | None, chosen: str | None = None
) -> None:
    """The best choices with their values. Where it is narrow and tall, names go under holds."""
    if advice is None:
        canvas.line(area, WORKING, styles.DIM)
        return
    is_narrow = advice.shows_cards and area.width <= 50
    pitch = 2 if is_narrow and area.height > 6 else 1
    if area.height > pitch:
        heading, area = area.split_horizontal(1)
        name = advice.VALUE_HEADING
        fitting = (f"{name} {unit}" for unit in _UNITS if len(name + unit) < heading.width)
        canvas.line(heading, next(fitting, name), styles.DIM, "right")
    # The choice that is taught and the player's own are the last to be left out.
    wanted = sorted(advice.options, key=lambda each: each.choice not in (advice.picks[0], chosen))
    shown = sorted(wanted[: max(area.height, 0) // pitch], key=advice.options.index)
    values = sorted({option.value for option in shown}, reverse=True)
    digits = 2 if len(values) < 2 or values[0] - values[1] >= 0.01 else 4
    for number, option in enumerate(shown):
        yours = ("you " if option.choice == chosen else "", styles.DIM)
        value = [yours, (advice.format_value(option, digits), _style(advice, option))]
        label = _label(advice, option, words=not is_narrow)
        paint_pair(canvas, row(area, pitch * number), label, value)
        if pitch == 2 and option.cards:
            canvas.line(row(area, 2 * number + 1), f"  {option.words}", styles.DIM)


def _style(advice: AnyAdvice, option: Alternative) -> styles.Style:
    return styles.GOLD.bold if option.choice in advice.picks else styles.TEXT


def _label(advice: AnyAdvice, option: Alternative, *, words: bool) -> list[Run]:
    style = _style(advice, option)
    arrow = ("▸ " if option.choice in advice.picks else "  ", style)
    if not advice.shows_cards:
        return [arrow, (option.words.capitalize(), style)]
    if not option.cards:
        return [arrow, ("Draw five".ljust(_HOLD_WIDTH), style)]
    padding = " " * (_HOLD_WIDTH - len(option.cards) * (CHIP_WIDTH + 1) + 2)
    return [arrow, *inline_cards(option.cards), (padding + option.words if words else "", style)]


def right_or_wrong(*, correct: bool) -> Run:
    """The mark of an answer that has no finer grade."""
    return mark(Verdict.RIGHT if correct else Verdict.MISTAKE)


def so_far(marks: Sequence[Run], length: int) -> list[Run]:
    return [*marks, ("· " * (length - len(marks)), styles.DIM)]


def paint_progress(
    canvas: Canvas, line: Region, marks: Sequence[Run], length: int, *, answered: bool
) -> None:
    """`answered` says that the question on show has its mark."""
    number = min(len(marks) + (not answered), length)
    place = (f"{number:>2} of {length}   ", styles.TEXT)
    first = (number - 1) // _MARKS_IN_A_ROW * _MARKS_IN_A_ROW
    row_length = min(length - first, _MARKS_IN_A_ROW)
    canvas.line(line, [place, *so_far(marks[first:], row_length)], align="centre")
