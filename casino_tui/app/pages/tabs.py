"""What History and Stats share: a row of tabs, and signs that there is more to scroll to."""

from collections.abc import Sequence
from typing import Final

from textual.geometry import Region

from casino_tui.ui.commands import AnyCommand, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.styles import Style

BARS: Final = 4  # the rows of the title, the tabs, the news and the keys

_PADDING = 2


def tab_commands(count: int, label: str, what: str) -> tuple[AnyCommand, AnyCommand]:
    """Their page has the actions `turn` and `show`."""
    numbers = " ".join(map(str, range(count)))
    return (
        Command("right left", "turn({})", label, f"The next or the last {what}"),
        Command(numbers, "show({})", label, f"Go straight to a {what}", bar=Bar.NEVER),
    )


def short_title(game: str) -> str:
    """The name that the command line knows it by."""
    return game.replace("_", " ").capitalize()


def tabs_width(labels: Sequence[str]) -> int:
    return sum(len(label) + _PADDING for label in labels)


def paint_tabs(canvas: Canvas, line: Region, labels: Sequence[str], chosen: int) -> None:
    """Short of room, the longest are cut, so that every tab stays in sight."""
    longest = max(map(len, labels))
    while longest and tabs_width([label[:longest] for label in labels]) > line.width:
        longest -= 1
    x = line.x
    for number, label in enumerate(labels):
        shown = label if len(label) <= longest else f"{label[: longest - 1]}…"
        style = styles.HIGHLIGHT if number == chosen else styles.TEXT
        x = canvas.link(x, line.y, f" {shown} ", f"show({number})", style)


def paint_more(canvas: Canvas, area: Region, above: str, below: str, style: Style) -> None:
    """A word for what is out of sight at each end, if anything is. A click turns the page."""
    for word, arrow, edge, key in ((above, "▲", 0, "pageup"), (below, "▼", -1, "pagedown")):
        if word:
            sign = canvas.line(inset(row(area, edge), 2), f" {arrow} {word} ", style, "right")
            canvas.on_click(sign, press(key))
