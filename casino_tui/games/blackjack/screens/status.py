"""What the blackjack table says: what has happened, or what is wanted."""

from casino_tui.core.blackjack import best_total
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.screens.hands import worth
from casino_tui.games.blackjack.state.actions import insurance_on, is_natural
from casino_tui.games.blackjack.state.view import BlackjackView, Phase
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Run, Text


def status(view: BlackjackView, *, totals: bool) -> Text:
    if view.phase is Phase.BETTING:
        if view.is_watched:
            return [("You sat this round out.", styles.TEXT.bold), _what_next(view)]
        return _result(view) if view.hands else "Set your bet, and press space to deal."
    if not (hand := next((hand for hand in view.hands if hand.active), None)):
        return ""
    seat = f"Seat {hand.seat + 1}: " if view.rules.seats > 1 else ""
    if view.even_money:
        return f"{seat}Even money? Take {format_credits(hand.bet)} now, whatever the dealer has."
    if view.phase is Phase.INSURANCE:
        return (
            f"{seat}Insurance? It costs {format_credits(insurance_on(hand.bet))} and pays 2 to 1."
        )
    if view.phase is Phase.SURRENDER:
        before = "the dealer looks" if view.rules.peeks else "insurance is offered"
        return f"{seat}Surrender now, before {before}?"
    peeked = (
        [("No dealer blackjack. ", styles.TEXT), *_insurance(view)] if view.insurance_net else []
    )
    total = f"You have {worth(hand.cards, live=True)}. " if totals else ""
    return [*peeked, (f"{seat}{total}Your move.", styles.TEXT)]


def dealers_hand(view: BlackjackView) -> str:
    shown = [card for card in view.dealer if card]
    if not shown:
        return "Dealer"
    if len(shown) == 1:
        return (
            f"Dealer shows {worth(shown, live=True)}{'' if view.rules.peeks else ', no hole card'}"
        )
    if (total := best_total(shown)) > 21:
        return f"Dealer busts with {total}"
    return f"Dealer has {'blackjack' if is_natural(shown) else total}"


def _insurance(view: BlackjackView) -> list[Run]:
    if not (net := view.insurance_net):
        return []
    said = f"Insurance {'wins' if net > 0 else 'lost'} {format_credits(abs(net))}. "
    return [(said, styles.for_amount(net))]


def _result(view: BlackjackView) -> list[Run]:
    amount = format_credits(abs(view.net))
    if view.net > 0:
        net = (f"★ You win {amount} ★", styles.GOLD.bold)
    else:
        net = (f"You lose {amount}." if view.net else "You break even.", styles.TEXT.bold)
    return [*_insurance(view), net, _what_next(view)]


def _what_next(view: BlackjackView) -> Run:
    return " A shuffle comes next." if view.shuffle_due else " Space deals again.", styles.DIM
