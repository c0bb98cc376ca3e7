"""The solver's answers as moves of the real game, which checks every one by playing it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from casino_tui.core.cards import Card
from casino_tui.core.deck import Address
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.packed.tableau import Play
from casino_tui.games.klondike.state.piles import COLUMNS, FACE_UP, builds_on
from casino_tui.games.klondike.state.view import Build, CardMove, KlondikeView, SendHome, Turn


class Ply(NamedTuple):
    """A move, and the table on which it is made."""

    view: KlondikeView
    move: CardMove

    def __str__(self) -> str:
        if isinstance(self.move, Turn):
            return "turn"
        target = self.move.column[1] + 1 if isinstance(self.move, Build) else "home"
        return f"{self.view.carried(self.move)[0]} {target}"


def follow(game: Klondike, plays: Sequence[Play], *, by_hand: bool = False) -> Iterator[Ply]:
    """Play a line out on this game. `by_hand` leaves nothing to the table, to the last card."""
    if game.view().rules.passes:
        # The line counts on the cards that it turns past staying in the waste.
        game.rules = replace(game.rules, auto_home=False)
    for play in plays:
        while game.in_round and (move := _towards(view := game.view(), play)):
            yield Ply(view, move)
            if by_hand:
                game.move_by_hand(move)
            else:
                game.apply(move, balance=game.rules.card_pay)  # enough to bring a card back
            if not isinstance(move, Turn) and view.carried(move)[0] is play.card:
                break


def _towards(view: KlondikeView, play: Play) -> CardMove | None:
    """The move that makes a play, or prepares for it. None if the table has made it already."""
    card = play.card
    if play.home and view.is_home(card):
        return None
    source = next((pile for pile in FACE_UP if card in view.loose(pile)), None)
    if source is None:
        return Turn()
    if not play.home:
        return _onto_a_column(view, source, card)
    run = view.loose(source)
    if card is run[-1]:
        return SendHome(source)
    return _onto_a_column(view, source, run[run.index(card) + 1])  # over to the card's twin


def _onto_a_column(view: KlondikeView, source: Address, card: Card) -> Build:
    return Build(source, next(column for column in COLUMNS if builds_on(card, view.up[column])))
