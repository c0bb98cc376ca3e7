"""The palette. Each ink has a colour for the dark theme and one for the light."""

from functools import cache
from typing import NamedTuple

from rich.style import Style
from textual.color import Color


class Ink(NamedTuple):
    dark: str
    light: str
    is_bold: bool = False
    paper: "Ink | None" = None  # None writes on whatever is there

    @property
    def bold(self) -> "Ink":
        return Ink(self.dark, self.light, True, self.paper)

    def on(self, paper: "Ink") -> "Ink":
        return Ink(self.dark, self.light, self.is_bold, paper)


# Papers
BAR = Ink("#0a1410", "#f7f5ec")
FELT = Ink("#0f5436", "#b9dfc4")
PANEL = Ink("#0a3623", "#e3f1e5")
GLASS = Ink("#101d4a", "#e6ebfb")  # behind a machine's pay table
GLASS_LIT = Ink("#a3152b", "#ffd4ce")
LIT = Ink("#ffd34e", "#f5c431")

# Writing
TEXT = Ink("#f4f1e6", "#14261c")
DIM = Ink("#9cc2ab", "#456352")
FAINT = Ink("#3f8563", "#7fae8f")
GOLD = Ink("#ffd34e", "#754c00")
WIN = Ink("#86f0a4", "#0a6328")
LOSS = Ink("#ff9d92", "#a81623")
PLOT = Ink("#4fc583", "#2f8f5b")

# Cards
FACE = Ink("#fcfbf6", "#ffffff")
FACE_LIT = Ink("#fff3c2", "#fff3c2")
FACE_DULL = Ink("#b4c2b8", "#dce4de")
EDGE = Ink("#8d9690", "#8d9690")
EDGE_LIT = Ink("#b97f00", "#b97f00")
BLACK = Ink("#17171c", "#17171c")
RED = Ink("#c50f2c", "#c50f2c")
BLUE = Ink("#1355c4", "#1355c4")
GREEN = Ink("#0b7a35", "#0b7a35")
BACK = Ink("#8c1c2e", "#9c2437")
BACK_PATTERN = Ink("#dc8f98", "#eab0b7")

HIGHLIGHT = BLACK.on(LIT).bold  # the main button, a held card's label, a chosen row


def for_amount(amount: float) -> Ink:
    if not amount:
        return TEXT
    return GOLD if amount > 0 else LOSS


@cache
def faded(ink: Ink) -> Ink:
    """As it looks behind a dialog."""
    dark = Color.parse(ink.dark).blend(Color.parse(BAR.dark), 0.72)
    light = Color.parse(ink.light).blend(Color.parse("#8fa598"), 0.72)
    return Ink(dark.hex, light.hex)


@cache
def style(ink: Ink, paper: Ink, theme: str) -> Style:
    return Style(color=getattr(ink, theme), bgcolor=getattr(paper, theme), bold=ink.is_bold)
