"""The dealer's side of the blackjack table, and what is said across it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from textual.geometry import Region, Size

from casino_tui.core.blackjack import best_total
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.counting import Count, format_count
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.blackjack.view import BlackjackView, Phase
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import largest_that_fits, paint_fan, paint_outline
from casino_tui.ui.paint.geometry import centred, columns, row, stack
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.tables.advice import CoachFrame, paint_hint
from casino_tui.ui.tables.blackjack.hands import CAPTION_ROWS, paint_seat, worth
from casino_tui.ui.tables.sidebar import paint_sidebar

CORNER: Final = 25  # the width kept on each side of the dealer for the count and the hint
_GAUGE = 10


class CountPanel(NamedTuple):
    seen: Count
    next_edge: str


class BlackjackFrame(NamedTuple):
    view: BlackjackView
    bets: tuple[int, ...]  # of the next round
    seat: int  # the one whose bet is being set
    buttons: Sequence[Key]
    counting: CountPanel | None
    coach: CoachFrame


def paint_table(canvas: Canvas, area: Region, frame: BlackjackFrame) -> Region:
    area, news = paint_sidebar(canvas, area, frame.coach).table.split_horizontal(-1)
    view = frame.view
    size = largest_that_fits(area.width // view.rules.seats - 12, (area.height - 9) // 2)
    seat_rows = max(size.height + CAPTION_ROWS + 1, 8)
    dealer, words, seats, buttons = stack(area, size.height + 1, 1, seat_rows, 1, most_gap=1)
    paint_dealer(canvas, centred(dealer, area.width - 2 * CORNER), view, size)
    canvas.line(words, view.notice or motto(view.rules), ink.DIM, "centre")
    for seat, place in enumerate(columns(seats, view.rules.seats)):
        _paint_seat(canvas, place, frame, seat, size)
    betting = view.phase is Phase.BETTING
    paint_buttons(canvas, buttons, [Key("space", "Deal")] if betting else frame.buttons, gold=9)
    paint_shoe(canvas, area, view)
    if frame.counting:
        paint_count(canvas, area, *frame.counting)
    hint = Region(area.right - CORNER, area.y, CORNER, len(frame.buttons) + 2)
    paint_hint(canvas, hint, frame.coach)
    return news


def _paint_seat(canvas: Canvas, area: Region, frame: BlackjackFrame, seat: int, size: Size) -> None:
    hands = [hand for hand in frame.view.hands if hand.seat == seat]
    if hands:
        paint_seat(canvas, area, hands, size)
    else:
        paint_outline(canvas, centred(area, size.width).x, area.y, size)
    if frame.view.phase is not Phase.BETTING or seat >= len(frame.bets):
        return
    bet = f"Bet {frame.bets[seat]}"
    # Four listed hands fill the seat, so its bet goes on the row after it.
    line = row(area, area.height if len(hands) == 4 and area.width < 52 else -1)
    if seat == frame.seat:
        paint_stepper(canvas, centred(line, len(bet) + 8).x, line.y, bet)
    else:
        canvas.on_click(area.union(line), f"move_seat({seat - frame.seat})")
        canvas.line(line, bet, ink.DIM, "centre")


def motto(rules: BlackjackRules) -> str:
    return f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')} · Insurance pays 2 to 1"


def status(view: BlackjackView) -> Text:
    if view.phase is Phase.DEALING:
        return ""
    if view.phase is Phase.BETTING:
        return _result(view) if view.hands else "Set your bet, and press space to deal."
    hand = next(hand for hand in view.hands if hand.active)
    seat = f"Seat {hand.seat + 1}: " if view.rules.seats > 1 else ""
    if view.even_money:
        return f"{seat}Even money? Take {format_credits(hand.bet)} now, whatever the dealer has."
    if view.phase is Phase.INSURANCE:
        return f"{seat}Insurance? It costs {format_credits(hand.bet // 2)} and pays 2 to 1."
    if view.phase is Phase.SURRENDER:
        return f"{seat}Surrender now, before the dealer looks?"
    peeked = [("No dealer blackjack. ", ink.TEXT), *_insurance(view)] if view.insured else []
    return [*peeked, (f"{seat}You have {worth(hand.cards, live=True)}. Your move.", ink.TEXT)]


def _insurance(view: BlackjackView) -> list[Run]:
    if not (net := view.insurance_net):
        return []
    said = f"Insurance {'wins' if net > 0 else 'lost'} {format_credits(abs(net))}. "
    return [(said, ink.for_amount(net))]


def _result(view: BlackjackView) -> list[Run]:
    amount = format_credits(abs(view.net))
    if view.net > 0:
        net = (f"★ You win {amount} ★", ink.GOLD.bold)
    else:
        net = (f"You lose {amount}." if view.net else "You break even.", ink.TEXT.bold)
    shuffle = " Cut card: shuffling next." if view.shuffle_due else " Space deals again."
    return [*_insurance(view), net, (shuffle, ink.DIM)]


def paint_dealer(canvas: Canvas, area: Region, view: BlackjackView, size: Size) -> None:
    shown = [card for card in view.dealer if card]
    if not shown:
        label = "Dealer"
        paint_outline(canvas, centred(area, size.width).x, area.y + 1, size)
    elif len(shown) == 1:
        label = f"Dealer shows {worth(shown, live=True)}"
    elif (total := best_total(shown)) > 21:
        label = f"Dealer busts with {total}"
    else:
        label = f"Dealer has {'blackjack' if total == 21 and len(shown) == 2 else total}"
    canvas.line(area, label, ink.TEXT.bold, "centre")
    paint_fan(canvas, area.shrink((1, 0, 0, 0)), view.dealer, size)


def paint_shoe(canvas: Canvas, area: Region, view: BlackjackView) -> None:
    left = round(_GAUGE * view.in_shoe / (52 * view.rules.decks))
    gauge = [("Shoe ", ink.DIM), ("▰" * left, ink.GOLD), ("▱" * (_GAUGE - left), ink.FAINT)]
    canvas.line(row(area, 1).shrink((0, 2, 0, 0)), gauge, align="right")


def paint_count(canvas: Canvas, area: Region, count: Count, next_edge: str) -> None:
    box = Region(area.x, area.y, CORNER, 6)
    inside = paint_panel(canvas, box, "Hi-Lo (k hides)")
    figures = {
        "Running count": format_count(count.running),
        "True count": f"{count.true:+}",
        "Decks unseen": f"{count.decks_left:.1f}",
        "Your edge next": next_edge,
    }
    for number, (label, figure) in enumerate(figures.items()):
        paint_pair(canvas, row(inside, number), label, [(figure, ink.GOLD.bold)])
    canvas.on_click(box, "count")
