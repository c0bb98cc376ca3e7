"""The top of Learn: the paths, how far this one has been taken, and the next thing to do."""

from collections.abc import Sequence

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.tutor import Step
from casino_tui.core.cards import parse_cards
from casino_tui.core.words import counted
from casino_tui.engine.game import AnyGame
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import banner_size, paint_banner
from casino_tui.ui.paint.bars import button, press
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import largest_that_fits, paint_fan
from casino_tui.ui.paint.geometry import centred, inset, row, stack
from casino_tui.ui.paint.panel import paint_panel

_TITLE, _WORDS = 3, 6  # rows


class Header(Struct, frozen=True):
    tabs: Sequence[str]  # the title of every path
    title: str
    game: type[AnyGame]
    rules: str
    is_own_table: bool
    mastered: Sequence[bool]  # each step
    to_learn: int
    next: Step


def path_dots(mastered: Sequence[bool]) -> list[Run]:
    dots = [("●", styles.WIN) if done else ("○", styles.DIM) for done in mastered]
    return [run for dot in dots for run in (("─", styles.FAINT), dot)][1:]


def paint_header(canvas: Canvas, header: Header) -> None:
    inside = paint_panel(canvas, canvas.region)
    _paint_tabs(canvas, inset(row(canvas.region, 0), 2), header)
    cards = parse_cards(header.game.EMBLEM)
    size = largest_that_fits(inside.width // 4, inside.height)
    words, emblem = inside.split_vertical(-size.width - 3 * (4 if size.height < 7 else 7))
    paint_fan(canvas, centred(emblem, emblem.width, size.height), cards, size)

    words = inset(words, 1)
    if words.height > _WORDS + _TITLE:
        title, words = stack(words.shrink((1, 0, 0, 0)), _TITLE, _WORDS, most_gap=1)
        width = banner_size(header.title, title.size).width
        paint_banner(canvas, title.split_vertical(width)[0], header.title)
    words = centred(words, words.width, _WORDS)
    if not header.is_own_table:
        canvas.line(row(words, 0), "For drills only, and not your table's:", styles.DIM)
    rules = canvas.line(row(words, 1), header.rules, styles.TEXT.bold)
    canvas.on_click(rules, press("t"))
    count = f"  {sum(header.mastered)} of {len(header.mastered)} mastered"
    canvas.line(row(words, 2), [*path_dots(header.mastered), (count, styles.TEXT)])
    if header.to_learn:
        hands = f"{counted(header.to_learn, 'missed hand')} will come back until learnt."
        canvas.line(row(words, 3), hands, styles.DIM)
    start = canvas.line(row(words, 5), button(f"Next: {header.next.title} (n)"))
    canvas.on_click(start, press("n"))


def _paint_tabs(canvas: Canvas, line: Region, header: Header) -> None:
    x = line.x
    for title in header.tabs:
        is_open = title == header.title
        label = f"{'▸' if is_open else ' '}{title} "
        style = styles.HIGHLIGHT if is_open else styles.TEXT
        x = canvas.link(x, line.y, label, f"tab({title!r})", style) + 1
