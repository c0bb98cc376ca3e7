"""Where everything lies on the blackjack table. It depends on nothing that changes in play."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.ui.paint.card import HUGE, LARGE, MEDIUM, SMALL, largest_that_fits
from casino_tui.ui.paint.geometry import centred, columns, inset, row

PANEL_WIDTH: Final = 25  # of the count and of the hint, which lie in the top corners
BANNER_ROWS: Final = 3

_WIDEST = 150
_TALLEST = 58
_SEATING = (76, 84, 88)  # the share of the width, in percent, for one seat and for more
# The sizes of the shoe and the tray, by that of the dealer's cards.
_FURNITURE: Final = {
    SMALL: (Size(13, 3), Size(8, 3)),
    MEDIUM: (Size(16, 4), Size(10, 4)),
    LARGE: (Size(18, 5), Size(12, 7)),
    HUGE: (Size(22, 6), Size(14, 9)),
}


class Seat(NamedTuple):
    cards: Region
    caption: Region
    spot: Region


class Layout(Struct, frozen=True):
    table: Region
    tray: Region
    count_panel: Region  # in place of the tray
    shoe: Region
    dealer: Region
    dealer_card: Size
    dealer_caption: Region
    words: Region  # printed on the felt, or the news of a big win
    seats: list[Seat]
    card: Size
    buttons: Region
    status: Region


@lru_cache(maxsize=4)
def lay_out(room: Region, seats: int) -> Layout:
    room = centred(room, min(room.width, _WIDEST), min(room.height, _TALLEST))
    seating = centred(room, max(room.width * _SEATING[seats - 1] // 100, 25 * seats))
    spot_rows = 2 if room.height < 25 else 3 if room.height < 34 else 5
    # The other rows: two captions, the words, the buttons and the status.
    for_cards = room.height - spot_rows - 5
    for_cards -= 0 if room.height < 34 else BANNER_ROWS + 1
    tallest = min(max(for_cards // 2, MEDIUM.height), HUGE.height)
    card = largest_that_fits(max((seating.width // seats - 3) // 2, MEDIUM.width), tallest)
    dealer_card = largest_that_fits(card.width, max(for_cards - card.height, SMALL.height))

    # Spare rows go, in this order, to the rail, the words, and a little air.
    spare = room.height - spot_rows - 5 - card.height - dealer_card.height
    rail, spare = _take(spare, 1 if room.height < 34 else 2)
    words, spare = _take(spare, BANNER_ROWS - 1)
    top, spare = _take(spare, 1)
    below, spare = _take(spare, 2 if spare > 5 else 0)
    # Where there are several seats, splits need the height more than the words do.
    deeper, spare = _take(spare, spare // 2 if seats > 1 else 0)

    heights = top, dealer_card.height, 1, 1 + words + spare, card.height + deeper, 1, spot_rows
    bands, y = [], room.y
    for height in heights:
        bands.append(Region(room.x, y, room.width, height))
        y += height
    _, dealer, caption, middle, *seat_bands = bands
    places = (columns(centred(band, seating.width), seats) for band in seat_bands)
    shoe, tray = _FURNITURE[dealer_card]
    corners = inset(dealer, 5).translate((0, 1 - top))
    count = Region(room.x + 4 * (room.width >= 100), room.y + top, PANEL_WIDTH, 6)
    return Layout(
        table=Region(room.x, room.y, room.width, y + max(rail, 1) - room.y),
        tray=Region(corners.x, corners.y, *tray),
        count_panel=count,
        shoe=Region(corners.right - shoe.width, corners.y, *shoe),
        dealer=inset(dealer, max(shoe.width + 6, count.right - room.x)),
        dealer_card=dealer_card,
        dealer_caption=caption,
        words=middle,
        seats=[Seat(*parts) for parts in zip(*places, strict=True)],
        card=card,
        buttons=row(room, y + rail + below // 2 - room.y),
        status=row(room, y + rail + below + 1 - room.y),
    )


def _take(spare: int, wanted: int) -> tuple[int, int]:
    taken = max(min(spare, wanted), 0)
    return taken, spare - taken
