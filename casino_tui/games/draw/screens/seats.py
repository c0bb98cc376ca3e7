"""The players at a five-card draw table, their faces, and what they make of a big pot."""

from enum import Enum
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from textual.geometry import Region, Size

from casino_tui.core.cards import Card
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.rules import BIG_BET
from casino_tui.games.draw.state.view import PLAYER, DrawView, SeatView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.card import SMALL, TINY, Look, inline_card, paint_card, paint_outline
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.paint.picture import Drawing, Picture, scaled, sprites
from casino_tui.ui.paint.styles import Style
from casino_tui.ui.tables.holdable import paint_holdable, row_width

BIG_POT: Final = 6 * BIG_BET


class Mood(Enum):
    """Each is the parts of the mouth that it shows."""

    CALM = "m"
    TENSE = "mo"
    GLAD = "mou"
    SORE = "mn"


class Character(NamedTuple):
    manner: str  # in few enough words for the smallest seat
    gloat: str
    groan: str
    coat: Style
    shade: Style
    muzzle: Style

    def says(self, mood: Mood) -> str:
        return {Mood.GLAD: self.gloat, Mood.SORE: self.groan}.get(mood, "")


CHARACTERS: Final = {
    "Shark": Character(
        "picky, bets hard", "Tasty!", "Ouch!", styles.BLUE, styles.SILVER, styles.FACE
    ),
    "Rock": Character(
        "seldom bluffs", "At last!", "Hmph!", styles.SILVER, styles.SLATE, styles.SILVER
    ),
    "Maniac": Character(
        "wild, bluffs often", "Wahoo!", "Nooo!", styles.SKIN, styles.RED, styles.SKIN
    ),
    "Fox": Character(
        "sly, sets traps", "Gotcha!", "Outfoxed!", styles.ORANGE, styles.HAIR, styles.FACE
    ),
    "Mule": Character(
        "calls a lot", "Hee-haw!", "Oh, hay!", styles.HAIR, styles.BLACK, styles.SKIN
    ),
}


def mood_of(seat: SeatView, view: DrawView) -> Mood:
    """It goes by the pot and never by the cards, so a face gives nothing away."""
    if view.pot < BIG_POT or seat.folded:
        return Mood.CALM
    if view.stage is not Stage.OVER:
        return Mood.TENSE
    if not seat.profit:
        return Mood.CALM
    return Mood.GLAD if seat.profit > 0 else Mood.SORE


@cache
def face(name: str, size: Size, mood: Mood) -> Picture:
    who, drawing = CHARACTERS[name], Drawing(size, styles.NAVY)
    colours = {"c": who.coat, "d": who.shade, "z": who.muzzle}
    colours |= {"w": styles.FACE, "k": styles.BLACK, "r": styles.RED, "g": styles.JADE}
    colours |= {part: styles.MAROON if part in mood.value else who.muzzle for part in "mnou"}
    sprite = sprites("faces", Path(__file__).parent)[f"{name}-{size.width}"]
    drawing.draw(0, 0, scaled(sprite), colours)
    return drawing.picture()


_SPACE = (" ", styles.TEXT)
_PLATE_WIDTH = 66
_NAME_WIDTH = 20
_STEP = 4  # a covered card still shows "10♥"
_MINI = Size(3, 2)  # a rank over a suit


class SeatPlan(NamedTuple):
    """Under the name is a face, beside it a manner and five cards, and then the last move."""

    face: Size
    card: Size

    @property
    def size(self) -> Size:
        return Size(self.face.width + 1 + 4 * _STEP + self.card.width, self.face.height + 2)


SEAT_PLANS: Final = (
    SeatPlan(Size(13, 7), SMALL),
    SeatPlan(Size(9, 5), TINY),
    SeatPlan(Size(5, 3), _MINI),
)


def paint_opponent(
    canvas: Canvas, area: Region, seat: SeatView, plan: SeatPlan, mood: Mood, *, to_act: bool
) -> None:
    canvas.fill(area, styles.GLASS)
    _paint_plate(canvas, row(area, 0), seat, mood, to_act=to_act)
    canvas.stamp(area.x, area.y + 1, face(seat.name, plan.face, mood))
    beside = area.shrink((1, 0, 1, plan.face.width + 1))
    canvas.line(beside, CHARACTERS[seat.name].manner, styles.DIM)
    _paint_cards(canvas, beside.split_horizontal(-plan.card.height)[1], seat, plan.card)
    canvas.line(row(area, -1), [_title(seat)] if seat.title else _doings(seat), align="centre")


def _paint_plate(canvas: Canvas, line: Region, seat: SeatView, mood: Mood, *, to_act: bool) -> None:
    """A name and its chips, and between them a remark, or else the most of its place that fits."""
    name, fortune = _name(seat, to_act=to_act), [_fortune(seat)]
    if said := CHARACTERS[seat.name].says(mood):
        asides = [[_SPACE, (said, styles.BLACK.on(styles.FACE).bold)]]
    else:
        asides = [_position(seat), _position(seat)[:2]]
    room = line.width - width_of(name + fortune) - 1
    aside = next((each for each in asides if width_of(each) <= room), [])
    paint_pair(canvas, line, name + aside, fortune)


def _paint_cards(canvas: Canvas, area: Region, seat: SeatView, size: Size) -> None:
    if not seat.cards:
        mark = "folded" if seat.folded else "waiting"
        if size == _MINI:
            canvas.line(row(area, -1), mark, styles.TEXT)
        else:
            paint_outline(canvas, *area.offset, area.size, mark)
    for slot, (card, look) in enumerate(zip(seat.cards, _looks(seat), strict=False)):
        x = area.x + slot * _STEP
        if size == _MINI:
            _paint_mini(canvas, x, area.y, card, look)
        else:
            showing = Size(_STEP, size.height) if slot < len(seat.cards) - 1 else None
            paint_card(canvas, x, area.y, card, size, look, showing=showing)


def _paint_mini(canvas: Canvas, x: int, y: int, card: Card | None, look: Look) -> None:
    index, style = inline_card(card, look)
    lines = (index[:-1].strip().ljust(3), index[-1].center(3)) if card else (index, index)
    for down, line in enumerate(lines):
        canvas.write(x, y + down, line, style)


def paint_player(canvas: Canvas, area: Region, view: DrawView, size: Size) -> None:
    """A line about the player, and under it the cards to hold."""
    seat, plate = view.player, centred(row(area, 0), max(row_width(size), _PLATE_WIDTH))
    name, rest = inset(plate, 1).split_vertical(_NAME_WIDTH)
    canvas.line(name, _name(seat, to_act=view.actor == PLAYER) + _position(seat)[:2])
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
    if seat.profit > 0 or seat.all_in:
        return [_fortune(seat)]
    return [(f"{seat.staked} in the pot" if seat.staked else "", styles.DIM)]


def _looks(seat: SeatView) -> list[Look]:
    if seat.won:
        return [Look.LIT if slot in seat.made else Look.PLAIN for slot in SLOTS]
    return [Look.DULL if seat.folded else Look.PLAIN for _ in SLOTS]


def _name(seat: SeatView, *, to_act: bool) -> list[Run]:
    style = styles.DIM if seat.folded else styles.TEXT.bold
    return [(f"▸{seat.name}", styles.GOLD.bold) if to_act else (f" {seat.name}", style)]


def _position(seat: SeatView) -> list[Run]:
    """With two players, the dealer posts a blind too."""
    words = [("dealer", styles.BLACK.on(styles.FACE))] if seat.button else []
    words += [(f"{seat.blind} blind", styles.DIM)] if seat.blind else []
    return [run for word in words for run in (_SPACE, word)]


def _fortune(seat: SeatView) -> Run:
    if seat.profit > 0:
        return f" won {seat.profit} ", styles.HIGHLIGHT
    if seat.all_in:
        return "all-in ", styles.LOSS.bold
    return f"{seat.stack:,} ", styles.DIM if seat.folded else styles.GOLD


def _title(seat: SeatView) -> Run:
    return seat.title, styles.GOLD.bold if seat.won else styles.TEXT


def _doings(seat: SeatView) -> list[Run]:
    said = [(seat.said, styles.TEXT.bold)] if seat.said and not seat.folded else []
    if seat.drew is None:
        return said
    drew = f"drew {seat.drew}"
    return [(f"{drew} · " if said else drew, styles.DIM), *said]
