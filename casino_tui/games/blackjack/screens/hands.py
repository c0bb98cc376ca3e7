"""A blackjack hand: its cards, and its caption."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from casino_tui.core import blackjack
from casino_tui.core.cards import Card
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.state.view import HandView, Outcome
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.card import (
    CHIP_WIDTH,
    LEAST_STEP,
    SIZES,
    SMALL,
    TINY,
    Look,
    inline_card,
    paint_column,
    paint_fan,
)
from casino_tui.ui.paint.geometry import centred, row
from casino_tui.ui.paint.panel import paint_centred, paint_lines

_OTHERS_OUTCOMES: dict[Outcome | None, str] = {
    Outcome.BLACKJACK: "won",
    Outcome.WIN: "won",
    Outcome.DEALER_BUST: "won",
    Outcome.PUSH: "tied",
    Outcome.LOSE: "lost",
    Outcome.BUST: "bust",
    Outcome.SURRENDER: "gave up",
}


def worth(cards: Sequence[Card], *, live: bool) -> str:
    """Every total while the hand can still change, as in 7/17."""
    best = blackjack.best_total(cards)
    return "/".join(map(str, blackjack.totals(cards))) if live and best < 21 else str(best)


def look_of(hand: HandView) -> Look:
    return Look.PLAIN if not hand.net else Look.LIT if hand.net > 0 else Look.DULL


def paint_cards(
    canvas: Canvas, area: Region, cards: Sequence[Card], largest: Size, look: Look = Look.PLAIN
) -> None:
    """As large as fits in a fan with room for a third card, or down a column; at last, by rank."""
    covered = max(len(cards) - 1, 1)
    for size in SIZES[SIZES.index(largest) :]:
        if size != TINY and area.width - 2 - size.width >= LEAST_STEP * max(covered, 2):
            fan = Region(area.x + 1, area.bottom - size.height, area.width - 2, size.height)
            paint_fan(canvas, fan, cards, size, look, spread=True)
            return
        is_roomy = size.height > SMALL.height and size.height + 2 * covered <= area.height
        step = 2 if is_roomy else 1
        if size.width < area.width and size.height + step * covered <= area.height:
            x, y = centred(area, size.width).x, area.bottom - size.height - step * (len(cards) - 1)
            paint_column(canvas, x, y, [(card, look) for card in cards], size, step)
            return
    if fits_in_a_column(area, cards):
        lines = [[inline_card(card, look)] for card in cards]
    else:
        lines = _rank_lines(cards, max((area.width - 1) // 2, -(-len(cards) // area.height)), look)
    paint_centred(canvas, row(area, -len(lines)), lines)


def fits_in_a_column(area: Region, cards: Sequence[Card]) -> bool:
    return area.width > CHIP_WIDTH and len(cards) <= area.height


def paint_listed(canvas: Canvas, area: Region, hands: Sequence[HandView]) -> None:
    """Hands one under another, for a seat too narrow to hold them side by side."""
    for width in (2, 1):
        across = (area.width - 1) // width
        listed = [_rank_lines(hand.cards, across, Look.PLAIN, width) for hand in hands]
        if sum(map(len, listed)) <= area.height:
            break
    gap = sum(len(lines) + 1 for lines in listed) - 1 <= area.height
    y = area.y
    for lines in listed:
        paint_lines(canvas, Region(area.x, y, area.width, len(lines)), lines)
        y += len(lines) + gap


def _rank_lines(cards: Sequence[Card], across: int, look: Look, width: int = 2) -> list[list[Run]]:
    """Suits do not count at blackjack. A ten is a T, which keeps it apart from its neighbour."""
    ranks = [(card.rank.letter.rjust(width), inline_card(card, look)[1]) for card in cards]
    return [ranks[start : start + across] for start in range(0, len(ranks), across)]


def paint_others_caption(canvas: Canvas, line: Region, hand: HandView, *, totals: bool) -> None:
    """Quieter than the player's own, and with no money in it."""
    total = worth(hand.cards, live=not hand.finished) if hand.cards and totals else ""
    word = _OTHERS_OUTCOMES.get(hand.outcome) or ("×2" if hand.doubled else "")
    choices = f"{total} {word}".strip(), word if hand.outcome else total, total
    caption = next((choice for choice in choices if len(choice) < line.width), "")
    canvas.line(line, caption, styles.GOLD.bold if hand.active else styles.DIM, "centre")


def paint_caption(canvas: Canvas, line: Region, hand: HandView, *, totals: bool) -> None:
    """As much as fits of the total, and of the bet or how the hand came out."""
    total = worth(hand.cards, live=not hand.finished) if hand.cards and totals else ""
    if hand.outcome:
        style, net = styles.for_amount(hand.net).bold, format_credits(hand.net, signed=True)
        label, net = hand.outcome.label, net if hand.net else ""
        details = [f" · {label} {net}".rstrip(), f" {label} {net}".rstrip(), f" {net or '='}"]
    else:
        style, bet = styles.DIM, format_credits(hand.bet)
        stakes = f"{'doubled to' if hand.doubled else 'bet'} {bet}"
        insured = f", insured for {format_credits(hand.insurance)}" if hand.insurance else ""
        details = [f" · {stakes}{insured}", f" · {stakes}", f" · bet {bet}", f" ·{bet}"]
    head: Run = (
        (f"▸ {total or 'Play'} ", styles.HIGHLIGHT) if hand.active else (total, styles.TEXT.bold)
    )
    choices = [
        [head, (detail if total or hand.active else detail.lstrip(" ·"), style)]
        for detail in details
    ]
    shortest = (f"▸{total}", styles.HIGHLIGHT) if hand.active else head
    last = [(details[-1].strip(), style)] if hand.net else [shortest]
    room = line.width - 2  # with less between them, two hands' captions read as one
    caption = next((choice for choice in choices if width_of(choice) <= room), last)
    canvas.line(line, caption, align="centre")
