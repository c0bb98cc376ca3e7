"""Wins, as large as they are rare. A frame depends only on its progress, from 0 to 1."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import pi, sin, tan
from random import Random
from typing import Final

from textual.geometry import Region, Size

from casino_tui.core.cards import AnyCard
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import banner_size, paint_banner
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.card import Look, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, inset, stack
from casino_tui.ui.paint.picture import Drawing, Picture, scaled, sprites
from casino_tui.ui.paint.styles import Style

_TWINKLE: Final = "·+✦★✦+·"
_RAYS: Final = 8  # in each half of the sunburst
_TURNS: Final = 4  # steps from one ray to the next


def paint_flourish(canvas: Canvas, area: Region, progress: float) -> None:
    """Stars fly out from the edge of an area, such as a good hand. At 1 they have all gone."""
    chance = Random(0)
    for _ in range(area.width + 2 * area.height):
        age = (progress - 0.4 * chance.random()) / 0.6
        along, reach = chance.random(), 1 + 3 * age * chance.random()
        if chance.random() * (area.width + 2 * area.height) < area.width:
            x = area.x + along * area.width + (along - 0.5) * 4 * reach
            y = chance.choice((area.y - reach, area.bottom - 1 + reach))
        else:
            x = chance.choice((area.x - 2 * reach, area.right - 1 + 2 * reach))
            y = area.y + along * area.height
        style = chance.choice((styles.GOLD, styles.GOLD, styles.TEXT))
        if 0 < age < 1:
            canvas.write(round(x), round(y), _TWINKLE[int(age * len(_TWINKLE))], style.bold)


def paint_jackpot(
    canvas: Canvas,
    area: Region,
    progress: float,
    title: str = "Royal flush",
    prize: str = "",
    cards: Sequence[AnyCard] = (),
) -> None:
    """A sunburst and a shower of coins over the whole area. The last frame can stay on show."""
    canvas.stamp(area.x, area.y, _sunburst(area.size, int(progress * 10 * _TURNS) % _TURNS))
    _paint_coins(canvas, area, progress)

    size = largest_that_fits((area.width - 4) // max(len(cards), 1) - 2, area.height * 2 // 5)
    spare = area.height - size.height - 5
    above = min(spare - spare // 2, 10)
    heading, hand, footing = stack(
        inset(area, 4), above, size.height + 1, min(spare // 2, 8), most_gap=area.height // 16
    )
    lettered = _paint_sign(canvas, heading, title, styles.LIT)
    left = centred(hand, len(cards) * (size.width + 2) - 2).x
    for place, card in enumerate(cards):
        # A wave runs along the hand three times.
        lifted = 0 < progress < 1 and sin(6 * pi * progress - place * 0.8) > 0.5
        paint_card(
            canvas, left + place * (size.width + 2), hand.y + 1 - lifted, card, size, Look.LIT
        )
    if prize:
        _paint_sign(
            canvas,
            centred(footing, footing.width, min(lettered.height, footing.height)),
            prize,
            styles.FACE,
        )


def _paint_sign(canvas: Canvas, area: Region, words: str, style: Style) -> Region:
    place = centred(area, *banner_size(words, area.size))
    canvas.fill(place.grow((0, 3, 0, 3)), styles.NIGHT)
    canvas.write(
        place.x - 3, place.y - 1, "▄" * (place.width + 6), styles.NIGHT.on(styles.EDGE_LIT)
    )
    canvas.write(
        place.x - 3, place.bottom, "▀" * (place.width + 6), styles.NIGHT.on(styles.EDGE_LIT)
    )
    return paint_banner(canvas, area, words, style)


def _paint_coins(canvas: Canvas, area: Region, progress: float) -> None:
    chance = Random(0)
    for number in range(area.width):
        fallen = (progress - 0.7 * chance.random()) / chance.uniform(0.18, 0.3)
        x = area.x + chance.randrange(max(area.width - 3, 1))
        if 0 < fallen < 1:
            y = area.y + int(fallen**1.5 * (area.height - 1))
            canvas.stamp(x, y, _coin((0, 1, 2, 1)[(number + int(12 * fallen)) % 4]))


@cache
def _coin(turn: int) -> Picture:
    drawing = Drawing(Size(4, 2))
    drawing.draw(
        0, 0, scaled(sprites("chips")[f"coin-{turn}"]), {"y": styles.LIT, "o": styles.EDGE_LIT}
    )
    return drawing.picture()


@lru_cache(maxsize=_TURNS)
def _sunburst(size: Size, turn: int) -> Picture:
    drawing = Drawing(size, styles.NIGHT)
    # The edges of the rays in the lower half, as pixels across for each one down.
    edges = [(edge + 2 * turn / _TURNS - 1.5) / (2 * _RAYS) for edge in range(2 * _RAYS + 4)]
    slopes = [2 * tan(pi * (min(max(edge, 0.001), 0.999) - 0.5)) for edge in edges]
    for y in range(drawing.height):
        down = y + 0.5 - size.height
        for one, other in zip(slopes[::2], slopes[1::2], strict=True):
            start, stop = sorted(round(size.width + slope * down) for slope in (one, other))
            drawing.fill(start, y, stop - start, 1, styles.RAY)
    return drawing.picture()
