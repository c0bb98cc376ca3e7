"""The table itself: its curve, and the words printed on it."""

from functools import lru_cache

from textual.geometry import Region, Size

from casino_tui.games.blackjack.screens.layout import BANNER_ROWS, Layout
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, width_of
from casino_tui.ui.paint.geometry import centred, inset, row
from casino_tui.ui.paint.picture import Drawing, Picture

_STRAIGHT = 0.3  # the share of the table's depth before it starts to curve
_FULLNESS = (3.0, 4.5, 7.0)  # for one seat, for two and for more; 2 would be an ellipse


def paint_background(canvas: Canvas, room: Region, layout: Layout) -> None:
    canvas.fill(room, styles.BAR)
    canvas.stamp(*layout.table.offset, _table(layout.table.size, len(layout.seats)))


def paint_rules(canvas: Canvas, layout: Layout, rules: BlackjackRules) -> None:
    """On a ribbon if there is room for one, and else on the felt."""
    line = inset(row(layout.words, (layout.words.height - 1) // 2), 4)
    pays = f"BLACKJACK PAYS {rules.blackjack_pays.replace(':', ' TO ')}"
    dealer, insurance = f"Dealer {_dealer_must(rules)}", "Insurance pays 2 to 1"
    has_ribbon = layout.words.height >= BANNER_ROWS
    style = styles.TEXT if has_ribbon else styles.DIM
    gap = " · " if line.width < 90 else "   ◆   "
    words = [
        (dealer.rjust(len(insurance)) + gap, style),
        (pays, styles.GOLD.bold),
        (gap + insurance, style),
    ]
    if has_ribbon:
        ribbon = centred(line, min(width_of(words) + 14, line.width + 2))
        canvas.stamp(ribbon.x, ribbon.y - 1, _ribbon(ribbon.width))
    canvas.line(line, words, align="centre")


@lru_cache(maxsize=2)
def _ribbon(width: int) -> Picture:
    """Edged with gold, and notched at each end."""
    drawing = Drawing(Size(width, BANNER_ROWS))
    for y, notch in enumerate((0, 2, 4, 4, 2, 0)):
        colour = styles.GLASS_LIT if notch else styles.EDGE_LIT
        drawing.fill(notch, y, drawing.width - 2 * notch, 1, colour)
    return drawing.picture()


def _dealer_must(rules: BlackjackRules) -> str:
    if rules.dealer_stands_on == 17 and rules.soft17 == "hit":
        return "hits soft 17"
    return f"stands on {rules.dealer_stands_on}"


@lru_cache(maxsize=2)
def _table(size: Size, seats: int) -> Picture:
    drawing, fullness = Drawing(size), _FULLNESS[min(seats, 3) - 1]
    rail = 2 if size.height < 30 else 3  # in half rows, and in columns
    for margin, colour in ((0, styles.RAIL), (rail, styles.TABLE_TOP)):
        depth, start = drawing.height - margin, _STRAIGHT * drawing.height
        for y in range(depth):
            down = max(y + 0.5 - start, 0) / (depth - start)
            half = round((size.width - 2 * margin) * (1 - down**fullness) ** (1 / fullness))
            drawing.fill(size.width - half, y, 2 * half, 1, colour)
    return drawing.picture()
