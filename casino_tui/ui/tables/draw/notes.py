"""What stands beside a five-card draw table: the log of the hand, and the chances of a draw."""

from collections.abc import Iterator, Mapping

from textual.geometry import Region

from casino_tui.core.poker import HandType
from casino_tui.games.draw.view import DrawView
from casino_tui.games.events import Noted
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs, width_of
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.geometry import columns, row
from casino_tui.ui.paint.ink import Ink
from casino_tui.ui.paint.panel import paint_pair, wrap

_BETWEEN = (" · ", ink.DIM)
_GAP = 3  # between columns of chances


def log_lines(view: DrawView, width: int) -> list[Text]:
    """A note to a line, with its cards."""
    lines: list[Text] = []
    for note, pen in _inked(view):
        lines += wrap(note.text, width, pen)
        if cards := inline_cards(note.cards):
            joined = [*runs(lines[-1]), (" ", ink.TEXT), *cards]
            lines[-1:] = [joined] if width_of(joined) <= width else [lines[-1], cards]
    return lines


def running_log(view: DrawView, width: int) -> list[list[Run]]:
    """As many notes to a line as fit, without those whose cards are on the table to see."""
    lines: list[list[Run]] = []
    for note, pen in _inked(view):
        if note.cards:
            continue
        if lines and width_of(joined := [*lines[-1], _BETWEEN, (note.text, pen)]) <= width:
            lines[-1] = joined
        else:
            lines += wrap(note.text, width, pen)
    return lines


def paint_chances(canvas: Canvas, area: Region, chances: Mapping[HandType, float] | None) -> None:
    """The best hand first, in as many columns as it takes. None is not worked out yet."""
    shown = dict(chances or dict.fromkeys(HandType, 0.0))
    if area.height < len(HandType):
        # Nine fill three rows, and a royal flush is only the highest straight flush.
        shown[HandType.STRAIGHT_FLUSH] += shown.pop(HandType.ROYAL_FLUSH)
    places = columns(area.grow((0, _GAP, 0, 0)), -(-len(shown) // area.height))
    for number, (kind, chance) in enumerate(sorted(shown.items(), reverse=True)):
        column, line = divmod(number, area.height)
        place = row(places[column], line).shrink((0, _GAP, 0, 0))
        figure = [(percent(chance), ink.GOLD.bold if chance else ink.DIM)] if chances else ""
        paint_pair(canvas, place, kind.label, figure, ink.TEXT if chance else ink.DIM)


def percent(chance: float) -> str:
    """Nothing that can happen reads as zero."""
    if chance in (0, 1):
        return "100%" if chance else "–"
    return f"{chance:.2%}" if chance >= 0.0001 else f"{chance:.4%}"


def _inked(view: DrawView) -> Iterator[tuple[Noted, Ink]]:
    """What has happened since the player's last move stands out, and the verdict most."""
    moved = max((place for place, note in enumerate(view.log) if note.move), default=0)
    for place, note in enumerate(view.log):
        if view.verdict and note.text.endswith(view.verdict):
            yield note, ink.GOLD.bold
        else:
            yield note, ink.DIM if place < moved else ink.TEXT
