"""The keys of blackjack's plays, at the table and in drills."""

from collections.abc import Collection
from typing import Final

from casino_tui.games.blackjack.state.actions import Action
from casino_tui.ui.commands import AnyCommand, Command
from casino_tui.ui.paint.bars import Key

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
