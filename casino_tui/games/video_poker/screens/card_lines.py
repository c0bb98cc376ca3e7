"""The lines of a strategy card, for its own page and for the panel beside the machine."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from textwrap import wrap

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.cards import AnyCard
from casino_tui.games.video_poker.strategy.card import CardLine, Entry, StrategyCard
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import WORKING
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_panel


class CardRow(Struct, frozen=True):
    entry: Entry  # for a section's heading, its first line
    text: list[Run]


def card_rows(
    card: StrategyCard,
    width: int,
    lit: Entry | None,
    beside: Callable[[Entry], list[Run]] = lambda entry: [],
) -> list[CardRow]:
    """Each entry's words, wrapped to a width, and after them whatever goes `beside` it."""
    rows = []
    for title, lines in card.sections:
        if title:
            rule = "─" * (width - len(title) - 1), styles.FAINT
            rows.append(CardRow(lines[0], [(f"{title} ", styles.GOLD.bold), rule]))
        for line in lines:
            entries: list[Entry] = [line, *card.exceptions_to(line)]
            for entry in entries:
                rows += _entry_rows(entry, width, beside(entry), is_lit=entry is lit)
    return rows


def _entry_rows(entry: Entry, width: int, extra: list[Run], *, is_lit: bool) -> Iterator[CardRow]:
    is_line = isinstance(entry, CardLine)
    label = f"{'▸' if is_lit else ' '}{f'{entry.name:>2}.' if is_line else f'{entry.name:>5}'} "
    plain = (styles.TEXT, styles.DIM) if is_line else (styles.DIM, styles.GOLD)
    style, label_style = (styles.HIGHLIGHT,) * 2 if is_lit else plain
    for text in _wrapped(entry.text, width - len(label)):
        yield CardRow(entry, [(label, label_style), (text, style), *extra])
        label, extra = " " * len(label), []


def paint_card_panel(
    canvas: Canvas, panel: Region, card: StrategyCard | None, deal: Sequence[AnyCard], wilds: int
) -> None:
    """As much as fits: round the line that plays `deal`, or else from the section for `wilds`."""
    title = f"The {card.level} card" if card else "Strategy card"
    inside = paint_panel(canvas, panel, title).grow((0, 1, 0, 1))
    canvas.on_click(panel, press("b"))
    if card is None:
        canvas.line(inset(inside, 1), WORKING, styles.DIM)
        return
    lit = card.play(deal).entry if deal else None
    rows = card_rows(card, inside.width, lit)
    if lit:
        top = next(y for y, each in enumerate(rows) if each.entry is lit) - inside.height // 2
    else:
        first = next((line for line in card.lines if line.wilds == wilds), None)
        top = next((y for y, each in enumerate(rows) if each.entry is first), 0)
    top = max(min(top, len(rows) - inside.height), 0)
    bottom = top + inside.height
    cut = [each.entry for each in (*rows[top - 1 : top], *rows[bottom : bottom + 1])]
    lines = [
        each.text for each in rows[top:bottom] if not any(each.entry is entry for entry in cut)
    ]
    for note in () if cut else card.legend:
        paragraph = [[], *([(f" {text}", styles.DIM)] for text in _wrapped(note, inside.width - 2))]
        if len(lines) + len(paragraph) > inside.height:
            break
        lines += paragraph
    for y, text in enumerate(lines, inside.y):
        canvas.write(inside.x, y, text)
    keys = [(" b", styles.GOLD.bold), (" the whole card ", styles.DIM)]
    canvas.line(inset(row(panel, -1), 2), keys, align="right")


@lru_cache(maxsize=256)
def _wrapped(words: str, width: int) -> list[str]:
    return [line.ljust(width) for line in wrap(words, width, break_on_hyphens=False)]
