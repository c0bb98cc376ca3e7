"""The row of buttons under the blackjack table. Each keeps its place, open or not."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.games.blackjack.screens.plays import buttons_for
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.view import BlackjackView, Phase
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, button, paint_buttons, paint_stepper, press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred

_DEAL = Key("space", "Deal")
_PLAYS = buttons_for((Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER))
_STEPPER_WIDTH = 15


def paint_console(
    canvas: Canvas, line: Region, view: BlackjackView, bet: int, open_plays: Sequence[Key]
) -> None:
    plays = _PLAYS[:-1] if view.rules.surrender == "none" else _PLAYS
    gap = 0 if line.width < 84 else 1
    plays_width = sum(_width(key) + gap for key in plays)
    line = centred(line, _STEPPER_WIDTH + plays_width + _width(_DEAL) + 4 + gap)
    betting = view.phase is Phase.BETTING
    canvas.fill(line.grow((0, 1, 0, 1)), styles.BAR)
    if betting:
        paint_stepper(canvas, line.x, line.y, f"Bet {bet}".ljust(7))
    x = line.x + _STEPPER_WIDTH + 2
    if view.phase in (Phase.INSURANCE, Phase.SURRENDER):
        paint_buttons(canvas, Region(x, line.y, plays_width, 1), open_plays, gold=len(open_plays))
    else:
        for key in plays:
            x = _paint_button(canvas, x, line.y, key, is_open=key in open_plays) + gap
    _paint_button(canvas, line.right - _width(_DEAL), line.y, _DEAL, is_open=betting)


def _width(key: Key) -> int:
    return len(key.label) + 4


def _paint_button(canvas: Canvas, x: int, y: int, key: Key, *, is_open: bool) -> int:
    """Only an open one is in capitals, which tells it without colour."""
    if not is_open:
        face = f" {key.label} ", styles.FAINT.on(styles.PANEL)
        return canvas.write(x, y, [("▐", styles.PANEL), face, ("▌", styles.PANEL)])
    end = canvas.write(x, y, button(key.label.upper()))
    canvas.on_click(Region(x, y, end - x, 1), press(key.keys, key.label))
    return end
