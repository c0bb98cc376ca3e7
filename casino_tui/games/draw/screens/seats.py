"""The players at a five-card draw table."""

from textual.geometry import Region, Size

from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.view import PLAYER, Blind, DrawView, SeatView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import MEDIUM, Look, paint_card
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_centred, paint_pair, wrap
from casino_tui.ui.tables.holdable import paint_holdable, row_width

_BLINDS = {Blind.SMALL: "SB", Blind.BIG: "BB"}
_SPACE = (" ", styles.TEXT)
_PLATE_WIDTH = 55
_NAME_WIDTH = 13


def seat_size(card: Size) -> Size:
    """An opponent's place: a name, five cards of this size, and what they last did."""
    return Size(card.width + 4 * _step(card), card.height + 2)


def paint_opponent(
    canvas: Canvas, area: Region, seat: SeatView, size: Size, *, to_act: bool
) -> None:
    canvas.fill(row(area, 0), styles.PANEL)
    paint_pair(canvas, area, [_SPACE, *_name(seat, to_act=to_act)], [_fortune(seat), _SPACE])
    inside, step = inset(area, 0, 1), _step(size)
    for slot, (card, look) in enumerate(zip(seat.cards, _looks(seat), strict=False)):
        showing = Size(step, size.height) if slot < len(seat.cards) - 1 else None
        paint_card(canvas, inside.x + slot * step, inside.y, card, size, look, showing=showing)
    if not seat.cards:
        lines = wrap("folded" if seat.folded else seat.manner, inside.width, styles.DIM)
        paint_centred(canvas, centred(inside, inside.width, len(lines)), lines)
    if not seat.folded:
        caption = [_title(seat)] if seat.title else _doings(seat)
        canvas.line(row(area, -1).grow((0, 1, 0, 1)), caption, align="centre")


def paint_player(canvas: Canvas, area: Region, view: DrawView, size: Size) -> None:
    """A line about the player, and under it the cards to hold."""
    seat, plate = view.player, centred(row(area, 0), max(row_width(size), _PLATE_WIDTH))
    name, rest = inset(plate, 1).split_vertical(_NAME_WIDTH)
    canvas.line(name, _name(seat, to_act=view.actor == PLAYER))
    canvas.line(rest.shrink((0, _NAME_WIDTH, 0, 0)), [_title(seat)], align="centre")
    canvas.line(rest, _involvement(seat), align="right")
    paint_holdable(
        canvas,
        area.shrink((1, 0, 0, 0)),
        seat.cards or [None] * len(SLOTS),
        size,
        view.held,
        looks=None if view.may_hold else _looks(seat),
        numbered=view.may_hold,
    )


def _involvement(seat: SeatView) -> list[Run]:
    if seat.folded:
        return [("folded", styles.DIM)]
    if seat.won or seat.all_in:
        return [_fortune(seat)]
    return [(f"{seat.staked} in the pot" if seat.staked else "", styles.DIM)]


def _step(card: Size) -> int:
    return 4 if card.width < MEDIUM.width else 7  # a covered card still shows "10♥"


def _looks(seat: SeatView) -> list[Look]:
    if seat.won:
        return [Look.LIT if slot in seat.made else Look.PLAIN for slot in SLOTS]
    return [Look.DULL if seat.folded else Look.PLAIN for _ in SLOTS]


def _name(seat: SeatView, *, to_act: bool) -> list[Run]:
    style = styles.DIM if seat.folded else styles.TEXT.bold
    name = [(f"▸{seat.name}", styles.GOLD.bold) if to_act else (seat.name, style)]
    if seat.button:
        name += [_SPACE, (" D ", styles.BLACK.on(styles.FACE).bold)]
    if seat.blind:
        name += [_SPACE, (_BLINDS[seat.blind], styles.DIM)]
    return name


def _fortune(seat: SeatView) -> Run:
    if seat.won:
        return f" won {seat.won} ", styles.HIGHLIGHT
    if seat.all_in:
        return "all-in", styles.LOSS.bold
    return f"{seat.stack:,}", styles.DIM if seat.folded else styles.GOLD


def _title(seat: SeatView) -> Run:
    return seat.title, styles.GOLD.bold if seat.won else styles.TEXT


def _doings(seat: SeatView) -> list[Run]:
    said = [(seat.said, styles.TEXT.bold)] if seat.said else []
    if seat.drew is None:
        return said
    drew = f"drew {seat.drew}"
    return [(f"{drew} · " if said else drew, styles.DIM), *said]
