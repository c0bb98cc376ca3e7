"""Where everything goes on a five-card draw table. The opponents sit on the rail."""

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.games.draw.screens.seats import SEAT_PLANS, SeatPlan
from casino_tui.ui.paint.card import LARGE, largest_that_fits
from casino_tui.ui.paint.geometry import centred, row, stack

_POT = Size(20, 3)  # at least
_LARGEST = Size(136, 50)
_ROOMY = 30  # rows, from which the rail goes all the way round, and the verdict is on the table


class Layout(Struct, frozen=True):
    table: Region  # on a short screen it runs off the bottom
    seats: list[Region]  # the opponents', clockwise from the player's left
    seat_plan: SeatPlan
    pot: Region
    verdict: Region
    player: Region  # a line about the player, the cards' keys, and the cards
    our_cards: Size
    buttons: Region
    news: Region


def lay_out(area: Region, opponents: int) -> Layout:
    """It depends on nothing that changes in play, so nothing on the table ever moves."""
    area = centred(area, min(area.width, _LARGEST.width), min(area.height, _LARGEST.height))
    roomy = area.height >= _ROOMY
    room, controls = area.split_horizontal(-4 if roomy else -2)
    inside = room.shrink((0, 1, 1 + roomy, 1))
    at_sides = opponents > 3 or (roomy and opponents == 3)
    on_top = opponents - 2 * at_sides
    plan = next((each for each in SEAT_PLANS if _fits(each, inside, on_top)), SEAT_PLANS[-1])
    seat = plan.size

    middle_rows, verdict_rows = seat.height if at_sides or roomy else _POT.height, 2 * roomy
    spare = inside.height - seat.height - middle_rows - verdict_rows - 2
    ours = largest_that_fits(min((inside.width - 20) // 5, LARGE.width), spare)
    rows = seat.height, middle_rows + verdict_rows, ours.height + 2
    top, middle, player = stack(inside, *rows, most_gap=4)
    middle, verdict = middle.split_horizontal(middle_rows)

    head = centred(top, seat.width)
    reach = head.x - inside.x
    pitch = min(reach if on_top > 2 else 2 * reach, seat.width + 8)
    seats = [head.translate((pitch * (2 * n + 1 - on_top) // 2, 0)) for n in range(on_top)]
    if at_sides:
        drop = middle.y - head.y
        seats = [head.translate((-reach, drop)), *seats, head.translate((reach, drop))]
    pot = centred(middle, inside.width - 2 * seat.width - 2) if at_sides else middle
    table = room.shrink((top.y - room.y + seat.height // 3, 3 * roomy, 0, 3 * roomy))
    table = table if roomy else table.grow((0, 0, 10, 0))
    buttons, news = controls.shrink((0, 0, 1, 0)), row(controls, -1)
    return Layout(table, seats, plan, pot, verdict, player, ours, buttons, news)


def _fits(plan: SeatPlan, inside: Region, on_top: int) -> bool:
    width, height = plan.size
    across = max(on_top * (width + 1), 2 * width + _POT.width + 2)
    return across <= inside.width and 4 * height <= inside.height
