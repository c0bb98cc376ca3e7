"""Where everything lies on the blackjack table. It depends on nothing that changes in play."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.games.blackjack.state.hands import seating
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.paint.card import HUGE, LARGE, MEDIUM, SMALL, largest_that_fits
from casino_tui.ui.paint.geometry import centred, inset, row

PANEL_WIDTH: Final = 25  # of the count and of the hint, which lie in the top corners
BANNER_ROWS: Final = 3

_WIDEST = 150
_TALLEST = 58
_SEATING = (76, 84, 88)  # the share of the width, in percent, for one seat and for more
_OTHER_WIDTHS = (9, 26)  # the least and the most, for another player's seat
_OWN_SHARE = 2.2  # how many times as wide as that the player's own should be
# The sizes of the shoe and the tray, by that of the dealer's cards.
_FURNITURE: Final = {
    SMALL: (Size(15, 5), Size(15, 5)),
    MEDIUM: (Size(16, 5), Size(16, 5)),
    LARGE: (Size(18, 5), Size(12, 8)),
    HUGE: (Size(26, 7), Size(15, 11)),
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
    seats: dict[int, Seat]  # by number, the other players' too
    card: Size
    others_card: Size
    buttons: Region
    status: Region


@lru_cache(maxsize=4)
def lay_out(room: Region, rules: BlackjackRules) -> Layout:
    room = centred(room, min(room.width, _WIDEST), min(room.height, _TALLEST))
    own, other = _seat_widths(room.width, rules)
    spot_rows = 2 if room.height < 25 else 3 if room.height < 34 else 5
    # The other rows: two captions, the words, the buttons and the status.
    for_cards = room.height - spot_rows - 5
    for_cards -= 0 if room.height < 34 else BANNER_ROWS + 1
    tallest = min(max(for_cards // 2, MEDIUM.height), HUGE.height)
    widest = own * 3 // 5 if rules.others else (own - 3) // 2  # at a full table, cards overlap
    card = largest_that_fits(max(widest, MEDIUM.width), tallest)
    dealers_widest = max(card.width, LARGE.width) if rules.others else card.width
    dealer_card = largest_that_fits(dealers_widest, max(for_cards - card.height, SMALL.height))

    # Spare rows go, in this order, to the rail, the words, and a little air.
    spare = room.height - spot_rows - 5 - card.height - dealer_card.height
    rail, spare = _take(spare, 1 if room.height < 34 else 2)
    words, spare = _take(spare, BANNER_ROWS - 1)
    top, spare = _take(spare, 1)
    below, spare = _take(spare, 2 if spare > 5 else 0)
    # Where there are several seats, splits need the height more than the words do.
    deeper, spare = _take(spare, spare // 2 if rules.seats + rules.others > 1 else 0)

    heights = top, dealer_card.height, 1, 1 + words + spare, card.height + deeper, 1, spot_rows
    bands, y = [], room.y
    for height in heights:
        bands.append(Region(room.x, y, room.width, height))
        y += height
    _, dealer, caption, middle, *seat_bands = bands
    shoe, tray = _FURNITURE[dealer_card]
    corners = inset(dealer, 5 - (room.width < 100)).translate(
        (0, 0 if dealer_card == SMALL else 1 - top)
    )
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
        seats=_seats(Seat(*seat_bands), rules, own, other),
        card=card,
        others_card=largest_that_fits(other - 1, SMALL.height if card == MEDIUM else MEDIUM.height),
        buttons=row(room, y + rail + below // 2 - room.y),
        status=row(room, y + rail + below + 1 - room.y),
    )


def _seat_widths(width: int, rules: BlackjackRules) -> tuple[int, int]:
    """Of each of the player's seats, and of each other player's."""
    if not rules.others:
        return max(width * _SEATING[rules.seats - 1] // 100 // rules.seats, 25), 0
    width -= 4 if width < 84 else 8
    places, (least, most) = _other_places(rules), _OTHER_WIDTHS
    other = min(max(int(width / (places + _OWN_SHARE * rules.seats)), least), most)
    return (width - places * other) // rules.seats, other


def _other_places(rules: BlackjackRules) -> int:
    """An empty one keeps a single seat in front of the dealer."""
    return rules.others + (rules.others % 2 if rules.seats == 1 else 0)


def _seats(bands: Seat, rules: BlackjackRules, own: int, other: int) -> dict[int, Seat]:
    """Each takes its part of the bands. The other players' rise with the curve of the table."""
    taken = centred(bands.cards, rules.seats * own + _other_places(rules) * other)
    rise = min(bands.spot.height, bands.cards.height - MEDIUM.height)
    seats, x = {}, taken.x
    for number in seating(rules):
        width = own if number < rules.seats else other
        cards, caption, spot = (Region(x, band.y, width, band.height) for band in bands)
        if number >= rules.seats:
            up = round(rise * ((2 * (x - taken.x) + width) / taken.width - 1) ** 2)
            cards, caption = cards.shrink((0, 0, up, 0)), caption.translate((0, -up))
            spot = Region(x, spot.y - up, width, min(spot.height, 3))
        seats[number] = Seat(cards, caption, spot)
        x += width
    return seats


def _take(spare: int, wanted: int) -> tuple[int, int]:
    taken = max(min(spare, wanted), 0)
    return taken, spare - taken
