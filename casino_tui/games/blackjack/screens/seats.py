"""The seats at the blackjack table: a round's hands and stakes, or the next bets."""

from textual.geometry import Offset

from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.screens import hands, spots
from casino_tui.games.blackjack.screens.frame import BlackjackFrame
from casino_tui.games.blackjack.screens.layout import Layout, Seat
from casino_tui.games.blackjack.state.view import BlackjackView, HandView, Phase
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_outline
from casino_tui.ui.paint.geometry import centred, columns


def paint_seats(canvas: Canvas, layout: Layout, frame: BlackjackFrame) -> None:
    for number in range(len(layout.seats)):
        _paint_seat(canvas, layout, number, frame)
    for number in range(len(layout.seats)):  # last, as chips slide over the cards
        _paint_chips(canvas, layout, number, frame)


def _paint_seat(canvas: Canvas, layout: Layout, number: int, frame: BlackjackFrame) -> None:
    seat, size = layout.seats[number], layout.card
    places = _places(seat, number, frame.view)
    if not any(hand.cards for _, hand in places):
        x = centred(seat.cards, size.width).x
        paint_outline(canvas, x, seat.cards.bottom - size.height, size)
    for place, hand in places:
        hands.paint_cards(canvas, place.cards, hand, size)
        if not _shows_bet(frame, number):
            hands.paint_caption(canvas, place.caption, hand)
    has_choice = len(frame.bets) > 1
    if _shows_bet(frame, number):
        bet = f"Bet {frame.bets[number]}"
        chosen = has_choice and number == frame.seat
        label = (f"▸ {bet} ", styles.HIGHLIGHT) if chosen else (bet, styles.TEXT.bold)
        canvas.line(seat.caption, [label], align="centre")
    if has_choice and frame.view.phase is Phase.BETTING and number < len(frame.bets):
        spot = centred(seat.caption.union(seat.spot), min(seat.spot.width, 21))
        canvas.on_click(spot, f"move_seat({number - frame.seat})")


def _paint_chips(canvas: Canvas, layout: Layout, number: int, frame: BlackjackFrame) -> None:
    seat, view = layout.seats[number], frame.view
    if _shows_bet(frame, number):
        spots.paint_bet(canvas, seat.spot, frame.bets[number] * CREDIT)
        return
    dealer = Offset(layout.dealer.x + layout.dealer.width // 2, layout.dealer.y + 1)
    for place, hand in _places(seat, number, view):
        if view.phase is Phase.BETTING:
            spots.paint_payment(canvas, place.spot, hand, dealer, frame.paid)
        else:
            spots.paint_stakes(canvas, place.spot, hand, insured=view.insurance_net is None)


def _places(seat: Seat, number: int, view: BlackjackView) -> list[tuple[Seat, HandView]]:
    """Each of a seat's hands, with its share of the seat."""
    held = [hand for hand in view.hands if hand.seat == number]
    shares = zip(*(columns(part, max(len(held), 1)) for part in seat), strict=True)
    return [(Seat(*share), hand) for share, hand in zip(shares, held, strict=False)]


def _shows_bet(frame: BlackjackFrame, seat: int) -> bool:
    """Whether a seat's spot holds its next bet, and not what the last round left there."""
    turned = frame.new_bets or not frame.view.hands
    return frame.view.phase is Phase.BETTING and turned and seat < len(frame.bets)
