"""The seats at the blackjack table: a round's hands and stakes, or the next bets."""

from textual.geometry import Offset, Region, Size

from casino_tui.core.money import CREDIT, Money
from casino_tui.games.blackjack.screens import hands
from casino_tui.games.blackjack.screens.frame import BlackjackFrame
from casino_tui.games.blackjack.screens.layout import Layout, Seat
from casino_tui.games.blackjack.state.hands import others_bet, others_name
from casino_tui.games.blackjack.state.view import BlackjackView, HandView, Phase
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import paint_outline
from casino_tui.ui.paint.geometry import centred, columns
from casino_tui.ui.paint.stacks import LARGE_STACK, SMALL_STACK, paint_stack

_SITTING_OUT = "Sitting out"


def paint_seats(canvas: Canvas, layout: Layout, frame: BlackjackFrame) -> None:
    own = range(frame.view.rules.seats)
    for number in layout.seats:
        paint = _paint_seat if number in own else _paint_other
        paint(canvas, layout, number, frame)
    for number in own:  # last, as chips slide over the cards
        _paint_chips(canvas, layout, number, frame)


def _paint_seat(canvas: Canvas, layout: Layout, number: int, frame: BlackjackFrame) -> None:
    seat, size = layout.seats[number], layout.card
    places = _places(seat, number, frame.view)
    if not any(hand.cards for _, hand in places):
        _paint_empty(canvas, seat, size, "You" if frame.view.rules.others else "")
    for place, hand in places:
        hands.paint_cards(canvas, place.cards, hand.cards, size, hands.look_of(hand))
        if not _shows_bet(frame, number):
            hands.paint_caption(canvas, place.caption, hand, totals=frame.totals)
    has_choice = len(frame.bets) > 1
    if _shows_bet(frame, number):
        bet = f"Bet {frame.bets[number]}" if frame.bets[number] else _SITTING_OUT
        chosen = has_choice and number == frame.seat
        label = (f"▸ {bet} ", styles.HIGHLIGHT) if chosen else (bet, styles.TEXT.bold)
        canvas.line(seat.caption, [label], align="centre")
    elif not places:
        canvas.line(seat.caption, _SITTING_OUT, styles.DIM, "centre")
    if has_choice and frame.view.phase is Phase.BETTING and number < len(frame.bets):
        spot = centred(seat.caption.union(seat.spot), min(seat.spot.width, 21))
        canvas.on_click(spot, f"move_seat({number - frame.seat})")


def _paint_other(canvas: Canvas, layout: Layout, number: int, frame: BlackjackFrame) -> None:
    seat, view = layout.seats[number], frame.view
    places = _places(seat, number, view)
    held = [hand for _, hand in places]
    # One pile for the seat: its stakes, and then what the round has left of them.
    chips = sum(hand.bet + hand.net for hand in held) if held else others_bet(number, view.rules)
    paint_stack(canvas, centred(seat.spot, SMALL_STACK.width), chips)
    if not any(hand.cards for hand in held):
        _paint_empty(canvas, seat, layout.others_card)
        canvas.line(seat.caption, others_name(number, view.rules), styles.DIM, "centre")
    elif all(hands.fits_in_a_column(place.cards, hand.cards) for place, hand in places):
        for place, hand in places:
            hands.paint_cards(canvas, place.cards, hand.cards, layout.others_card)
            hands.paint_others_caption(canvas, place.caption, hand, totals=frame.totals)
    else:
        hands.paint_listed(canvas, seat.cards.union(seat.caption), held)


def _paint_empty(canvas: Canvas, seat: Seat, size: Size, mark: str = "") -> None:
    x = centred(seat.cards, size.width).x
    paint_outline(canvas, x, seat.cards.bottom - size.height, size, mark)


def _paint_chips(canvas: Canvas, layout: Layout, number: int, frame: BlackjackFrame) -> None:
    seat, view = layout.seats[number], frame.view
    if _shows_bet(frame, number):
        paint_bet(canvas, seat.spot, frame.bets[number] * CREDIT)
        return
    dealer = Offset(layout.dealer.x + layout.dealer.width // 2, layout.dealer.y + 1)
    for place, hand in _places(seat, number, view):
        if view.phase is Phase.BETTING:
            paint_payment(canvas, place.spot, hand, dealer, frame.paid)
        else:
            paint_stakes(canvas, place.spot, hand, insured=view.insurance_net is None)


def _places(seat: Seat, number: int, view: BlackjackView) -> list[tuple[Seat, HandView]]:
    """Each of a seat's hands, with its share of the seat."""
    held = [hand for hand in view.hands + view.others if hand.seat == number]
    shares = zip(*(columns(part, max(len(held), 1)) for part in seat), strict=True)
    return [(Seat(*share), hand) for share, hand in zip(shares, held, strict=False)]


def _shows_bet(frame: BlackjackFrame, seat: int) -> bool:
    """Whether a seat's spot holds its next bet, and not what the last round left there."""
    turned = frame.new_bets or all(hand.seat != seat for hand in frame.view.hands)
    return frame.view.phase is Phase.BETTING and turned and seat < len(frame.bets)


def paint_bet(canvas: Canvas, spot: Region, bet: Money) -> None:
    _paint_spot(canvas, spot)
    paint_stack(canvas, _chip_places(spot)[0], bet)


def paint_stakes(canvas: Canvas, spot: Region, hand: HandView, *, insured: bool) -> None:
    """During the round. Insurance stands to the left of the bet until it is settled."""
    paint_bet(canvas, spot, hand.bet)
    bet, beside = _chip_places(spot)
    if beside and insured:
        paint_stack(canvas, beside.at_offset((2 * bet.x - beside.x, bet.y)), hand.insurance)


def paint_payment(
    canvas: Canvas, spot: Region, hand: HandView, dealer: Offset, progress: float
) -> None:
    """Winnings slide from the dealer to the spot, and what is lost slides away."""
    bet, beside = _chip_places(spot)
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


def _chip_places(spot: Region) -> tuple[Region, Region | None]:
    """For the bet's chips, and for others beside them if there is room."""
    large = spot.height >= LARGE_STACK.height and spot.width > LARGE_STACK.width
    width = (LARGE_STACK if large else SMALL_STACK).width
    bet = centred(spot, width).shrink((0, 0, spot.height > LARGE_STACK.height, 0))
    beside = bet.translate((width + 3, 0))
    return bet, beside if beside.right <= spot.right else None


def _paint_spot(canvas: Canvas, area: Region) -> None:
    width = _chip_places(area)[0].width + 4
    if width < area.width:
        paint_outline(canvas, centred(area, width).x, area.y, Size(width, area.height))
