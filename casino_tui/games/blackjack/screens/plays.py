"""The keys and buttons of blackjack's plays, at the table and in drills."""

from collections.abc import Collection, Sequence
from typing import Final

from textual.geometry import Region

from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.view import BlackjackView, Phase
from casino_tui.ui.commands import AnyCommand, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, button, paint_buttons, paint_stepper, press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import centred

_KEYS = {
    Action.HIT: ("h", "Take a card"),
    Action.STAND: ("s", "Take no more cards"),
    Action.DOUBLE: ("d", "Double the bet, for one card"),
    Action.SPLIT: ("p", "Split a pair into two hands"),
    Action.SURRENDER: ("r", "Give up half the bet"),
    Action.INSURE: ("y", "Take insurance"),
    Action.DECLINE: ("n", "Refuse insurance"),
    Action.PLAY_ON: ("n", "Refuse an early surrender"),
}
_EVEN_MONEY = {Action.INSURE: "Even money", Action.DECLINE: "Play on"}


def buttons_for(allowed: Collection[Action], *, even_money: bool = False) -> list[Key]:
    return [
        Key(key, _label(play, even_money)) for play, (key, _) in _KEYS.items() if play in allowed
    ]


def _label(play: Action, even_money: bool) -> str:
    return _EVEN_MONEY.get(play, play.label) if even_money else play.label


def _command(play: Action, key: str, help: str) -> AnyCommand:
    return Command(
        key,
        f"act('{play}')",
        play.label,
        help,
        when=lambda screen: play in screen.open_plays,
        relabel=lambda screen: _label(play, screen.even_money),
    )


PLAY_COMMANDS: Final = tuple(_command(play, *how) for play, how in _KEYS.items())


_DEAL = Key("space", "Deal")
_SIT_OUT = Key("w", "Sit out")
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
    elif betting and view.rules.others:
        _paint_button(canvas, x + plays_width - _width(_SIT_OUT), line.y, _SIT_OUT, is_open=True)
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
    return canvas.link(x, y, button(key.label.upper()), press(key.keys, key.label))
