"""Painting a lesson: the table, arrows at what is spoken of, and the words underneath."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.cards import CARDS
from casino_tui.ui.lessons.lesson import Exhibit, PaintTable
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WIDE
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import with_cards
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap

LINES: Final = 3

_ROOMY = 30  # rows, from which the words have a frame
_WIDEST = 96
_NEAR = 2  # columns


class LessonFrame(Struct, frozen=True):
    says: str
    asks: str = ""
    points_at: Sequence[str] = ()
    exhibit: Exhibit | None = None


def words_of(frame: LessonFrame, width: int) -> list[list[Run]]:
    """What is asked has a line of its own, if there is one to spare."""
    says, asks = with_cards(frame.says), with_cards(frame.asks, styles.GOLD.bold)
    apart = [*wrap(says, width), *wrap(asks, width)]
    return apart if len(apart) <= LINES else wrap([*says, (" ", styles.TEXT), *asks], width)


def paint_lesson(
    canvas: Canvas, area: Region, frame: LessonFrame, paint_table: PaintTable, covers: int
) -> Region:
    is_roomy, hidden = area.height >= _ROOMY, covers if area.width < WIDE else 0
    seen, foot = area.split_horizontal(-LINES - 2 * is_roomy)
    table = seen.grow((0, 0, hidden, 0))
    news = (
        frame.exhibit(paint_table, canvas, table) if frame.exhibit else paint_table(canvas, table)
    )
    places = (canvas.place_of(CARDS.get(name, name)) for name in frame.points_at)
    _point_at(canvas, [place for place in places if place])

    canvas.fill(foot, styles.PANEL)
    canvas.on_click(foot, "")  # not on what it hides
    inside = paint_panel(canvas, foot, "Lesson", styles.GOLD) if is_roomy else inset(foot, 1)
    inside = centred(inside, min(inside.width, _WIDEST))
    paint_lines(canvas, inside, words_of(frame, inside.width))
    if news is None:
        canvas.fill(news := row(seen, -1), styles.BAR)
    return news


def _joined(places: Sequence[Region]) -> list[Region]:
    """Cards that lie side by side share one pair of arrows."""
    joined: list[Region] = []
    for place in sorted(places, key=lambda each: (each.y, each.x)):
        if joined and joined[-1].y == place.y and place.x - joined[-1].right <= _NEAR:
            place = joined.pop().union(place)
        joined.append(place)
    return joined


def _point_at(canvas: Canvas, places: Sequence[Region]) -> None:
    for place in _joined(places):
        for x, edge, arrow in ((place.x - 1, "▐", "▸"), (place.right, "▌", "◂")):
            canvas.repeat(Region(x, place.y, 1, place.height), edge, styles.LIT)
            canvas.write(x, place.y + place.height // 2, arrow, styles.HIGHLIGHT)
    for card in (place for place in places if place.height > 1):
        canvas.line(row(card, -1), " ▲▲▲ ", styles.HIGHLIGHT, "centre")
