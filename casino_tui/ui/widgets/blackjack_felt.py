"""The dealer's side of the blackjack table, and what is said across it."""

from collections.abc import Collection
from typing import Final

from textual.geometry import Region, Size

from casino_tui.coach.counting.count import Count, format_count, shoe_ahead
from casino_tui.core.blackjack import best_total
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.actions import Action
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.blackjack.view import BlackjackView, Phase
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.card import paint_fan, paint_outline
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.widgets.blackjack_hands import worth

CORNER: Final = 25  # the width kept on each side of the dealer for the count and the hint
ACTION_KEYS: Final = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURE: "y",
    Action.DECLINE: "n",
}
_GAUGE = 10


def action_keys(allowed: Collection[Action], *, even_money: bool = False) -> list[Key]:
    names = {Action.INSURE: "Even money", Action.DECLINE: "Play on"} if even_money else {}
    return [
        Key(key, names.get(action, action.label))
        for action, key in ACTION_KEYS.items()
        if action in allowed
    ]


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
    left = round(_GAUGE * sum(shoe_ahead(view)) / (52 * view.rules.decks))
    gauge = [("Shoe ", ink.DIM), ("▰" * left, ink.GOLD), ("▱" * (_GAUGE - left), ink.FAINT)]
    canvas.line(row(area, 1).shrink((0, 2, 0, 0)), gauge, align="right")


def paint_count(canvas: Canvas, area: Region, count: Count, next_edge: str) -> None:
    box = Region(area.x, area.y, CORNER, 6)
    inside = paint_panel(canvas, box, "Hi-Lo (k hides)")
    figures = {
        "Running count": format_count(count.running),
        "True count": f"{count.true:+.1f}",
        "Decks unseen": f"{count.decks_left:.1f}",
        "Your edge next": next_edge,
    }
    for number, (label, figure) in enumerate(figures.items()):
        paint_pair(canvas, row(inside, number), label, [(figure, ink.GOLD.bold)])
    canvas.on_click(box, "count")
