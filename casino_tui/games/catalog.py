"""Every game in the casino. Its command, lobby entry, saves and statistics follow from here."""

from typing import Final

from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.draw.game import FiveCardDraw
from casino_tui.games.game import AnyGame
from casino_tui.games.klondike.game import Klondike
from casino_tui.games.video_poker.game import VideoPoker

_IN_LOBBY_ORDER: tuple[type[AnyGame], ...] = (VideoPoker, Blackjack, FiveCardDraw, Klondike)

GAMES: Final = {game.NAME: game for game in _IN_LOBBY_ORDER}
