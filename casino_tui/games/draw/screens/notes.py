"""What stands beside a five-card draw table: the log of the hand, and the chances of a draw."""

from collections.abc import Iterator, Mapping

from textual.geometry import Region

from casino_tui.core.poker import HandType
from casino_tui.engine.events import Noted
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.rules import BIG_BET, BIG_BLIND, SMALL_BET, SMALL_BLIND
from casino_tui.games.draw.state.view import PLAYER, DrawView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs, width_of
from casino_tui.ui.paint.card import inline_cards
from casino_tui.ui.paint.geometry import columns, row
from casino_tui.ui.paint.panel import paint_pair, wrap
from casino_tui.ui.paint.styles import Style

_BETWEEN = (" · ", styles.DIM)
_GAP = 2  # between columns of chances
_STEPS = {
    None: f"Forced bets of {SMALL_BLIND} and {BIG_BLIND}",
    Stage.FIRST_BETS: f"Bet, {SMALL_BET} at a time",
    Stage.DRAW: "Draw: swap any cards",
    Stage.LAST_BETS: f"Bet again, {BIG_BET} at a time",
    Stage.OVER: "The best hand wins",
}


def log_lines(view: DrawView, width: int) -> list[Text]:
    """A note to a line, with its cards."""
    lines: list[Text] = []
    for note, style in _styled(view):
        lines += wrap(note.text, width, style)
        if cards := inline_cards(note.cards):
            joined = [*runs(lines[-1]), (" ", styles.TEXT), *cards]
            lines[-1:] = [joined] if width_of(joined) <= width else [lines[-1], cards]
    return lines


def introductions(view: DrawView, width: int) -> list[Text]:
    """What the log opens with."""
    lines: list[Text] = []
    for seat in view.seats[PLAYER + 1 :]:
        lines += wrap([(seat.name, styles.TEXT.bold), (f" {seat.manner}.", styles.DIM)], width)
    return [*lines, ""]


def running_log(view: DrawView, width: int) -> list[list[Run]]:
    """As many notes to a line as fit, without those whose cards are on the table to see."""
    lines: list[list[Run]] = []
    for note, style in _styled(view):
        if note.cards:
            continue
        if lines and width_of(joined := [*lines[-1], _BETWEEN, (note.text, style)]) <= width:
            lines[-1] = joined
        else:
            lines += wrap(note.text, width, style)
    return lines


def steps(stage: Stage | None) -> list[Text]:
    """The course of a hand, with a mark at where it stands."""
    now = Stage.OVER if stage is Stage.SHOWDOWN else stage
    return [_pointed(words, is_now=step is now) for step, words in _STEPS.items()]


def ranking(ours: HandType | None) -> list[Text]:
    """The best hand first, with a mark at the player's."""
    return [_pointed(each.label, is_now=each is ours) for each in sorted(HandType, reverse=True)]


def _pointed(words: str, *, is_now: bool) -> Text:
    return [(f"▸{words}", styles.GOLD.bold) if is_now else (f" {words}", styles.DIM)]


def paint_chances(canvas: Canvas, area: Region, chances: Mapping[HandType, float] | None) -> None:
    """The best hand first, in as many columns as it takes. None is not worked out yet."""
    shown = dict(chances or dict.fromkeys(HandType, 0.0))
    if area.height < len(HandType):
        # Nine fill three rows, and a royal flush is only the highest straight flush.
        shown[HandType.STRAIGHT_FLUSH] += shown.pop(HandType.ROYAL_FLUSH)
    places = columns(area.grow((0, _GAP, 0, 0)), -(-len(shown) // area.height))
    for number, (category, chance) in enumerate(sorted(shown.items(), reverse=True)):
        column, line = divmod(number, area.height)
        place = row(places[column], line).shrink((0, _GAP, 0, 0))
        figure = [(percent(chance), styles.GOLD.bold if chance else styles.DIM)] if chances else ""
        paint_pair(canvas, place, category.label, figure, styles.TEXT if chance else styles.DIM)


def percent(chance: float) -> str:
    """Nothing that can happen reads as zero."""
    if chance in (0, 1):
        return "100%" if chance else "–"
    return f"{chance:.2%}" if chance >= 0.0001 else f"{chance:.4%}"


def _styled(view: DrawView) -> Iterator[tuple[Noted, Style]]:
    """What has happened since the player's last move stands out, and the verdict most."""
    moved = max((place for place, note in enumerate(view.log) if note.move), default=0)
    for place, note in enumerate(view.log):
        if view.verdict and note.text.endswith(view.verdict):
            yield note, styles.GOLD.bold
        else:
            yield note, styles.DIM if place < moved else styles.TEXT
