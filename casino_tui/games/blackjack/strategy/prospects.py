"""A hand's chances against the dealer's card. The odds fill them in."""

from collections.abc import Mapping

from msgspec import Struct

from casino_tui.games.blackjack.state.actions import Action


class WinOrLose(Struct, frozen=True):
    win: float
    lose: float  # what is left is a push


class Prospects(Struct, frozen=True):
    dealer_natural: float  # 0 once the dealer has looked
    dealer_busts: float
    hit_busts: float
    # A hit goes on with the best play. A split is one hand, which only hits or stays.
    plays: Mapping[Action, WinOrLose]
