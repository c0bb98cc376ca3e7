"""The hands at a blackjack seat: fanned while they fit, and as a list once they do not."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.core.blackjack import best_total, totals
from casino_tui.core.cards import Card
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.view import HandView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.card import SIZES, SMALL, Look, inline_card, inline_cards, paint_fan
from casino_tui.ui.paint.geometry import centred, columns, inset, row

CAPTION_ROWS = 2
_LONG_HAND = 52  # room for a fan of twelve cards
_LEAST_WIDTH = 13  # of a fanned hand; its longest caption is "Dealer Busts!"


def worth(cards: Sequence[Card], *, live: bool) -> str:
    """Every total while the hand can still change, as in 7/17."""
    best = best_total(cards)
    return "/".join(map(str, totals(cards))) if live and best < 21 else str(best)


def paint_seat(canvas: Canvas, area: Region, hands: Sequence[HandView], size: Size) -> None:
    """The area is at least as tall as a card and its captions, and as two rows a hand."""
    width = area.width // len(hands)
    if width < _LEAST_WIDTH:
        for place, hand in enumerate(hands):
            _paint_listed(canvas, inset(row(area, 2 * place), 1), hand)
        return
    fitting = next(
        s for s in SIZES if s == SMALL or (s.height <= size.height and s.width + 8 < width)
    )
    wanted = max(len(hands) * 3 * size.width + 8, _LONG_HAND)
    slots = columns(centred(area, min(area.width, wanted)), len(hands))
    for slot, hand in zip(slots, hands, strict=True):
        top = slot.y + size.height - fitting.height
        fan = Region(slot.x + 1, top, slot.width - 1, fitting.height)
        paint_fan(canvas, fan, hand.cards, fitting, _look(hand))
        standing, result = _standing(hand, slot.width), _result(hand)
        if width_of(result) > slot.width:
            standing, result = [*_total(hand), result[1]], result[:1]
        canvas.line(row(slot, size.height), standing, align="centre")
        canvas.line(row(slot, size.height + 1), result, align="centre")


def _paint_listed(canvas: Canvas, line: Region, hand: HandView) -> None:
    cards = inline_cards(hand.cards, _look(hand))
    if width_of(cards) > line.width:
        faces = [inline_card(card, _look(hand)) for card in hand.cards]
        cards = [(face.strip(), pen) for face, pen in faces]
        if width_of(cards) > line.width:
            cards = [(face[:-1], pen) for face, pen in cards]  # suits do not count at blackjack
    canvas.line(line, cards)
    caption = [*_total(hand), (" ", ink.TEXT), *_result(hand)]
    canvas.line(row(line, 1), caption if hand.outcome else _standing(hand, line.width))


def _look(hand: HandView) -> Look:
    if hand.net:
        return Look.LIT if hand.net > 0 else Look.DULL
    return Look.PLAIN


def _total(hand: HandView) -> list[Run]:
    if not hand.cards:
        return []
    total = worth(hand.cards, live=not hand.finished)
    return [(f"▸ {total} ", ink.HIGHLIGHT)] if hand.active else [(total, ink.TEXT.bold)]


def _standing(hand: HandView, width: int) -> list[Run]:
    total, bet = _total(hand), format_credits(hand.bet)
    long = f" · bet {bet}" if total else f"bet {bet}"
    return [*total, (long if width_of(total) + len(long) < width else f" ·{bet}", ink.DIM)]


def _result(hand: HandView) -> list[Run]:
    if hand.outcome is None:
        return []
    pen = ink.for_amount(hand.net).bold
    return [(hand.outcome.label, pen), (f" {format_credits(hand.net, signed=True)}", pen)]
