"""The table itself: its curve, and the words printed along it."""

from functools import lru_cache

from textual.geometry import Region, Size

from casino_tui.games.blackjack.screens.layout import BANNER_ROWS, Layout
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.picture import Drawing, Picture

_STRAIGHT = 0.3  # the share of the table's depth before it starts to curve
_FULLNESS = (3.0, 4.5, 7.0)  # by seats; 2 would be an ellipse


def paint_background(canvas: Canvas, room: Region, layout: Layout) -> None:
    canvas.fill(room, styles.BAR)
    canvas.stamp(*layout.table.offset, _table(layout.table.size, len(layout.seats)))


def paint_rules(canvas: Canvas, layout: Layout, rules: BlackjackRules) -> None:
    """Along the table's curve, and on a ribbon if there is room for one."""
    has_ribbon = layout.words.height >= BANNER_ROWS
    area = inset(row(layout.words, layout.words.height // 2), 4)
    pays = f"BLACKJACK PAYS {rules.blackjack_pays.replace(':', ' TO ')}"
    sides = f"Dealer {_dealer_must(rules)}", "Insurance pays 2 to 1"
    reach = (area.width - len(pays)) // 2 if has_ribbon else len(sides[1])
    lift, style = 1, styles.DIM.on(styles.PANEL if has_ribbon else styles.TABLE_TOP)
    if has_ribbon:
        thickness = 6 if layout.words.height > BANNER_ROWS + 1 else 4  # in half rows
        rise = max(area.width * thickness // 180, 2)
        canvas.stamp(area.x, area.y - rise - 1, _ribbon(area.width, rise, thickness))
        lift = round(_lift(reach / 2, area.width, rise))
    canvas.line(area, pays, styles.GOLD.bold, "centre")
    for x, phrase in zip((area.x, area.right - reach), sides, strict=True):
        canvas.line(Region(x, area.y - lift, reach, 1), phrase, style, "centre")


def _lift(column: float, width: int, rise: int) -> float:
    """How many rows the curve has risen from its middle."""
    return rise * (2 * column / width - 1) ** 2


@lru_cache(maxsize=2)
def _ribbon(width: int, rise: int, thickness: int) -> Picture:
    drawing = Drawing(Size(width, rise + 3))
    for x in range(drawing.width):
        top = round(2 * (rise - _lift((x + 0.5) / 2, width, rise)))
        drawing.fill(x, top + (6 - thickness) // 2, 1, thickness, styles.PANEL)
    return drawing.picture()


def _dealer_must(rules: BlackjackRules) -> str:
    if rules.dealer_stands_on == 17 and rules.soft17 == "hit":
        return "hits soft 17"
    return f"stands on {rules.dealer_stands_on}"


@lru_cache(maxsize=2)
def _table(size: Size, seats: int) -> Picture:
    drawing, fullness = Drawing(size), _FULLNESS[seats - 1]
    rail = 2 if size.height < 30 else 3  # in half rows, and in columns
    for margin, colour in ((0, styles.RAIL), (rail, styles.TABLE_TOP)):
        depth, start = drawing.height - margin, _STRAIGHT * drawing.height
        for y in range(depth):
            down = max(y + 0.5 - start, 0) / (depth - start)
            half = round((size.width - 2 * margin) * (1 - down**fullness) ** (1 / fullness))
            drawing.fill(size.width - half, y, 2 * half, 1, colour)
    return drawing.picture()
