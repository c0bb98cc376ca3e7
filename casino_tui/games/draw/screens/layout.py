"""Where everything goes on a five-card draw table. It all lies within the rail."""

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.games.draw.screens.seats import seat_size
from casino_tui.ui.paint.card import MEDIUM, SMALL, TINY, largest_that_fits
from casino_tui.ui.paint.geometry import centred, inset, stack

_POT_ROWS = 3
_ROOMY = 30  # rows, from which the rail goes all the way round, and the verdict is on the table


class Layout(Struct, frozen=True):
    table: Region  # on a short screen it runs off the bottom
    seats: list[Region]  # the opponents', clockwise from the player's left
    their_cards: Size
    pot: Region
    verdict: Region
    player: Region  # a line about the player, the cards' keys, and the cards
    our_cards: Size
    buttons: Region
    news: Region


def lay_out(area: Region, opponents: int) -> Layout:
    """It depends on nothing that changes in play, so nothing on the table ever moves."""
    roomy = area.height >= _ROOMY
    theirs = next(
        size
        for size, rows in ((MEDIUM, 46), (SMALL, _ROOMY), (TINY, 0))
        if size is TINY or (area.height >= rows and 3 * seat_size(size).width + 12 <= area.width)
    )
    seat = seat_size(theirs)
    area = centred(area, min(area.width, 3 * seat.width + 32), min(area.height, 52))
    table, controls = area.split_horizontal(-4 if roomy else -2)
    inside = inset(table, 4, 2) if roomy else table.shrink((1, 3, 0, 3))

    at_sides = opponents > 3 or (roomy and opponents == 3)
    middle_rows, verdict_rows = seat.height if at_sides else _POT_ROWS + roomy, 2 * roomy
    room = inside.height - seat.height - middle_rows - verdict_rows - 2
    ours = largest_that_fits((inside.width - 10) // 5, room)
    top, middle, player = stack(inside, seat.height, middle_rows + verdict_rows, ours.height + 2)
    middle, verdict = middle.split_horizontal(middle_rows)

    on_top, head = opponents - 2 * at_sides, centred(top, seat.width)
    reach = head.x - inside.x - 1
    pitch = min(reach - 2 * roomy, seat.width + 8)
    seats = [head.translate((pitch * (2 * n + 1 - on_top) // 2, 0)) for n in range(on_top)]
    if at_sides:
        drop = middle.y - head.y
        seats = [head.translate((-reach, drop)), *seats, head.translate((reach, drop))]
    pot = centred(middle, inside.width - 2 * seat.width - 4)
    buttons, news = stack(controls, 1, 1, most_gap=1)
    table = table if roomy else table.grow((0, 0, 10, 0))
    return Layout(table, seats, theirs, pot, verdict, player, ours, buttons, news)
