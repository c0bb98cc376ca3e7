"""How much to make of a result: a win is as big as it is rare, and a loss is never one."""

from enum import IntEnum, auto
from typing import Final

from casino_tui.core.money import CREDIT, format_credits
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS
from casino_tui.games.video_poker.state.paytable import Wild
from casino_tui.games.video_poker.state.view import HandView, Phase, PokerView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text

_GREAT: Final = 15  # times the stake
_JACKPOT: Final = 200  # for each coin on one hand
# A file may have left them to be assumed.
_WILDS: Final = {
    Wild.NONE: "",
    Wild.DEUCES: "Deuces are wild. ",
    Wild.JOKER: "The joker is wild. ",
    Wild.DEUCES_AND_JOKER: "Deuces and the joker are wild. ",
}


class Win(IntEnum):
    NONE = auto()  # a returned stake too
    SMALL = auto()
    GOOD = auto()
    GREAT = auto()
    JACKPOT = auto()


def win_of(view: PokerView) -> Win:
    if view.net <= 0:
        return Win.NONE
    best = best_hand(view)
    if best.pay >= _JACKPOT * view.coins * CREDIT or (
        best.line and best.line.shape in NATURAL_ROYALS
    ):
        return Win.JACKPOT
    if view.won >= _GREAT * view.stake:
        return Win.GREAT
    return Win.GOOD if view.won >= VideoPoker.BIG_WIN * view.stake else Win.SMALL


def best_hand(view: PokerView) -> HandView:
    return max(view.hands, key=lambda hand: hand.pay)


def status(view: PokerView) -> Text:
    hand = view.hands[0]
    if view.phase is Phase.READY:
        return f"{_WILDS[view.rules.table.wild]}Press space to deal."
    if view.phase is Phase.PAID:
        return _result(view)
    if None in hand.cards:
        return ""
    dealt = f"{hand.name}. ", styles.GOLD.bold if hand.pay else styles.TEXT
    return [dealt, ("Hold cards with 1 to 5, then draw.", styles.TEXT)]


def _result(view: PokerView) -> Text:
    best, won, win = best_hand(view), format_credits(view.won), win_of(view)
    several = len(view.hands) > 1
    if not view.won:
        return f"No score: {best.why_not}." if best.why_not and not several else "No score."
    paid = f"{sum(hand.pay > 0 for hand in view.hands)} of {len(view.hands)} hands paid"
    what = paid if several else f"{best.name} pays"
    if view.net < 0:
        stake, loss = format_credits(view.stake), format_credits(-view.net)
        return f"{what} {won} of the {stake} bet: down {loss}."
    if view.net == 0:
        return f"{paid if several else best.name}: your bet of {won} comes back."
    words = f"{what} {won}: you win {format_credits(view.net)}"
    if several and win >= Win.GOOD:
        words = f"{best.name}! {words}"
    stars = "★" * (win - Win.SMALL)
    return [(f"{stars} {words} {stars}" if stars else f"{words}.", styles.GOLD.bold)]
