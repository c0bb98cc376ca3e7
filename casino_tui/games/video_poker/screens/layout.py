"""Where each part of the machine goes. It depends on the room and the rules, so nothing jumps."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, product
from typing import Final, NamedTuple

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.games.video_poker.screens.hands import INLINE, extras_size
from casino_tui.games.video_poker.screens.pay_table import grid_width, list_heights
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.ui.paint.banner import banner_size
from casino_tui.ui.paint.card import MEDIUM, SIZES, SMALL, TINY
from casino_tui.ui.paint.geometry import centred, inset
from casino_tui.ui.tables.holdable import row_width

_TRIM: Final = 1  # the cabinet's edge, on each side
_LEAST_WIDTH: Final = 76
_AIR: Final = 5  # spare rows, which are worth more than larger extra hands
_FIXED_ROWS: Final = 3  # HELD, the news and the buttons


class Layout(Struct, frozen=True):
    cabinet: Region
    marquee: Region  # this and `extras` may have no height
    pays: Region
    extras: Region
    hand: Region
    news: Region
    buttons: Region
    card_size: Size
    extra_size: Size
    has_rim: bool  # there is a row above the cabinet, and one below


class _Parts(NamedTuple):
    card: Size
    extra_card: Size
    extras: Size
    glass_rows: int
    is_grid: bool

    @property
    def height(self) -> int:
        return self.glass_rows + self.extras.height + self.card.height + _FIXED_ROWS

    def merit(self, room: Size) -> tuple[int, ...]:
        """Cards with art come first, then extra hands as cards, then every bet's pays."""
        has_art, extras_are_cards = self.card.height >= MEDIUM.height, self.extra_card != INLINE
        has_air = self.height + _AIR <= room.height
        sizes = self.card.height, has_air, self.extra_card.height, self.glass_rows
        return has_art, extras_are_cards, self.is_grid, *sizes


def family_name(table: PayTable) -> str:
    """As on the marquee: "Jacks or Better", without its "9/6"."""
    return re.split(r",| \d+/", table.name)[0]


@lru_cache(maxsize=8)
def lay_out(area: Region, rules: PokerRules) -> Layout:
    room = inset(area, _TRIM).size
    fitting = _parts_that_fit(room, rules)
    parts = max(fitting, key=lambda each: each.merit(room), default=_squeezed(room, rules))
    widest = max(row_width(parts.card) + 6, parts.extras.width + 4, _LEAST_WIDTH)
    width = min(max(widest, grid_width(rules.table)), room.width) if parts.is_grid else room.width

    # What is left over goes to the trimmings, the most wanted first.
    spare = room.height - parts.height

    def take(rows: int) -> int:
        nonlocal spare
        taken = rows if rows <= spare else 0
        spare -= taken
        return taken

    frame = take(2) if parts.is_grid else 0
    under_glass = take(1) if rules.hands > 1 and not frame else 0
    buttons = 1 + take(2)
    lettering = banner_size(family_name(rules.table), Size(width - 2, min(max(spare - 10, 3), 11)))
    marquee = take(lettering.height + 3) if lettering.height > 1 else 0
    marquee = marquee or take(lettering.height + 2) or take(3) or take(1)
    under_hand, over_buttons, over_glass = take(1), take(1), take(1) if marquee else 0
    under_glass += take(1)
    heights = (
        *(marquee, over_glass, parts.glass_rows + frame, under_glass, parts.extras.height),
        *(1 + parts.card.height + under_hand, 1, over_buttons, buttons),
    )
    inside = centred(area, width, sum(heights))
    tops = accumulate(heights, initial=inside.y)
    bands = [Region(inside.x, y, width, rows) for y, rows in zip(tops, heights, strict=False)]
    sign, _, pays, _, extras, hand, news, _, deck = bands
    if parts.is_grid:
        pays = centred(pays, max(min(row_width(parts.card), width), grid_width(rules.table), 70))
    cabinet = inside.grow((0, _TRIM, 0, _TRIM))
    sizes = parts.card, parts.extra_card
    return Layout(cabinet, sign, pays, extras, hand, news, deck, *sizes, has_rim=spare >= 2)


def _parts_that_fit(room: Size, rules: PokerRules) -> Iterator[_Parts]:
    table = rules.table
    pay_tables = [(rows, False) for rows in list_heights(table, room.width)]
    if grid_width(table) <= room.width:
        pay_tables.append((len(table.rows), True))
    for card, extra, pays in product(SIZES[:-1], (MEDIUM, SMALL, TINY, INLINE), pay_tables):
        parts = _Parts(card, extra, _extras(rules, extra), *pays)
        width = max(row_width(card, gap=1), parts.extras.width)
        if extra.height < card.height and width <= room.width and parts.height <= room.height:
            yield parts


def _squeezed(room: Size, rules: PokerRules) -> _Parts:
    """For a pay table too long to be shown whole."""
    parts = _Parts(SMALL, INLINE, _extras(rules, INLINE), 0, is_grid=False)
    return parts._replace(glass_rows=room.height - parts.height)


def _extras(rules: PokerRules, card: Size) -> Size:
    return extras_size(rules.hands - 1, card) if rules.hands > 1 else Size(0, 0)
