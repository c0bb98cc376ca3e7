"""A betting spot, and the chips that come and go on it."""

from textual.geometry import Offset, Region, Size

from casino_tui.core.money import Money
from casino_tui.games.blackjack.state.view import HandView
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_outline
from casino_tui.ui.paint.geometry import centred
from casino_tui.ui.paint.stacks import LARGE_STACK, SMALL_STACK, paint_stack


def paint_bet(canvas: Canvas, spot: Region, bet: Money) -> None:
    _paint_spot(canvas, spot)
    paint_stack(canvas, _places(spot)[0], bet)


def paint_stakes(canvas: Canvas, spot: Region, hand: HandView, *, insured: bool) -> None:
    """During the round. Insurance stands to the left of the bet until it is settled."""
    paint_bet(canvas, spot, hand.bet)
    bet, beside = _places(spot)
    if beside and insured:
        paint_stack(canvas, beside.at_offset((2 * bet.x - beside.x, bet.y)), hand.insurance)


def paint_payment(
    canvas: Canvas, spot: Region, hand: HandView, dealer: Offset, progress: float
) -> None:
    """Winnings slide from the dealer to the spot, and what is lost slides away."""
    bet, beside = _places(spot)
    kept = hand.bet + min(hand.net, 0)
    if hand.net > 0 and not beside and progress == 1:
        kept += hand.net
    paint_bet(canvas, spot, kept)
    home = Offset(dealer.x - bet.width // 2, dealer.y)
    eased = progress * progress * (3 - 2 * progress)
    if hand.net > 0 and (beside or progress < 1):
        place = beside or bet
        paint_stack(canvas, place.at_offset(home.blend(place.offset, eased)), hand.net)
    elif hand.net < 0 and progress < 1:
        paint_stack(canvas, bet.at_offset(bet.offset.blend(home, eased)), -hand.net)


def _places(spot: Region) -> tuple[Region, Region | None]:
    """For the bet's chips, and for others beside them if there is room."""
    large = spot.height >= LARGE_STACK.height and spot.width > LARGE_STACK.width
    width = (LARGE_STACK if large else SMALL_STACK).width
    bet = centred(spot, width).shrink((0, 0, spot.height > LARGE_STACK.height, 0))
    beside = bet.translate((width + 3, 0))
    return bet, beside if beside.right <= spot.right else None


def _paint_spot(canvas: Canvas, area: Region) -> None:
    width = _places(area)[0].width + 4
    if width < area.width:
        paint_outline(canvas, centred(area, width).x, area.y, Size(width, area.height))
