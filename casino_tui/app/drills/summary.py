"""How a quiz went."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.daily import LENGTH, Score
from casino_tui.coach.drills.drill import Drill
from casino_tui.coach.drills.quiz import Quiz
from casino_tui.core.words import counted
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import cards_of, graded
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import inline_cards, with_cards
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap

_WIDTH = 96


class Note(NamedTuple):
    title: Text
    detail: str = ""


class Summary(Struct, frozen=True):
    score: str
    figures: Sequence[tuple[str, str]]  # each with its label
    heading: str
    notes: Sequence[Note]


def of_drill(drill: Drill) -> Summary:
    figures = [
        (f"{drill.right} of {drill.length}", "right"),
        (f"{drill.pace:.1f} seconds", "a decision"),
        (str(len(drill.schedule.to_learn())), "kinds of hand to learn"),
    ]
    notes = [
        Note(
            answer.advice.category.title + (f", missed {misses} times" if misses > 1 else ""),
            answer.advice.explain(answer.choice).text(),
        )
        for answer, misses in drill.to_work_on()
    ]
    perfect = [Note("Nothing: a perfect drill.")]
    return Summary(f"{drill.right}/{drill.length}", figures, "What to work on", notes or perfect)


def of_day(score: Score) -> Summary:
    figures = [(f"{score.right} of {LENGTH}", "right"), (counted(score.streak, "day"), "in a row")]
    notes = [
        Note(score.in_words(), "There are ten new ones each day."),
        Note("A line to share", score.share_line()),
    ]
    return Summary(f"{score.right}/{LENGTH}", figures, "How it went", notes)


def report(quiz: Quiz) -> list[Text]:
    """Every miss, for reading at leisure."""
    lines: list[Text] = []
    for number, (advice, choice, grade, _) in quiz.misses:
        chosen = advice.option(choice)
        yours = inline_cards(chosen.cards) or [(chosen.words, styles.TEXT)]
        lines += [
            [(f"Question {number}  ", styles.GOLD.bold), *cards_of(advice.situation)],
            [("You held " if advice.shows_cards else "You chose to ", styles.DIM), *yours],
            graded(grade.verdict, grade.remark.text(), grade.cost, hinted=False),
            "",
        ]
    return lines[:-1]


def summary_height(area: Region, summary: Summary) -> int:
    return _banner_height(area) + 2 + len(_lines(area, summary)) + 2 + 2


def paint_summary(canvas: Canvas, area: Region, summary: Summary, room: Region) -> None:
    """`room` is what `summary_height` was asked about."""
    lines = _lines(room, summary)
    area = centred(area, _width(room))
    banner, figures, panel = stack(area, _banner_height(room), 2, len(lines) + 2, most_gap=1)
    paint_banner(canvas, banner, summary.score)
    places = columns(inset(figures, 4), len(summary.figures))
    for place, (figure, label) in zip(places, summary.figures, strict=True):
        canvas.line(row(place, 0), figure, styles.TEXT.bold, "centre")
        canvas.line(row(place, 1), label, styles.DIM, "centre")
    paint_lines(canvas, paint_panel(canvas, panel, summary.heading), lines)


def _width(room: Region) -> int:
    return min(room.width - 2, _WIDTH)


def _banner_height(room: Region) -> int:
    return 3 if room.height < 24 else 5 if room.height < 34 else 8


def _lines(room: Region, summary: Summary) -> list[Text]:
    """As many whole notes as there is room for."""
    width, most = _width(room) - 4, room.height - _banner_height(room) - 6
    lines: list[Text] = []
    for title, detail in summary.notes:
        note = wrap(title, width, styles.TEXT.bold)
        if detail:
            note += [
                [("  ", styles.DIM), *each]
                for each in wrap(with_cards(detail, styles.DIM), width - 2)
            ]
        if len(lines) + len(note) <= most:
            lines += note
    return lines
