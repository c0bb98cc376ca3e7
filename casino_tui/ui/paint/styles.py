"""Styles. Each names a role, to which the theme gives a colour."""

from functools import cache, cached_property
from typing import Final, Literal, TypeAlias

from rich.color import ColorSystem
from rich.style import Style as RichStyle

from casino_tui.ui.themes import CasinoTheme

Effect: TypeAlias = Literal["faded", "underlined"] | None
Colours: TypeAlias = tuple[CasinoTheme, bool]  # and whether each suit has its own


class Style:
    """There is one object for each style, so comparing and hashing them costs nothing."""

    def __init__(self, role: str, is_bold: bool, paper: "Style | None", effect: Effect) -> None:
        self.role, self.is_bold, self.effect = role, is_bold, effect
        self.paper = paper  # None writes on whatever is there

    def __repr__(self) -> str:
        return f"<{self.role} on {self.paper.role}>" if self.paper else f"<{self.role}>"

    @cached_property
    def bold(self) -> "Style":
        return _style(self.role, True, self.paper, self.effect)

    def on(self, paper: "Style") -> "Style":
        return _style(self.role, self.is_bold, paper, self.effect)


_style: Final = cache(Style)
# Of equal styles, Textual keeps the escape codes only on the first, and is slow with the rest.
_shared_style: Final = cache(RichStyle)


def _role(name: str) -> Style:
    return _style(name, False, None, None)


# Papers
BAR = _role("bar")
FELT = _role("felt")
TABLE_TOP = _role("table-top")  # the top of a table that stands on the felt
RAIL = _role("rail")
PANEL = _role("panel")
HOVER = _role("hover")  # behind the chosen row of a list
GLASS = _role("glass")  # behind a machine's pay table
GLASS_LIT = _role("glass-lit")
LIT = _role("lit")
CHART = {
    letter: _role(f"chart-{play}")
    for letter, play in zip("SHDPR", ("stand", "hit", "double", "split", "surrender"), strict=True)
}

# Writing
TEXT = _role("text")
DIM = _role("dim")
FAINT = _role("faint")  # for lines, not words
GOLD = _role("gold")
WIN = _role("win")
LOSS = _role("loss")
PLOT = _role("plot")

# Cards and chips
FACE = _role("face")
FACE_LIT = _role("face-lit")
FACE_DULL = _role("face-dull")
EDGE = _role("edge")
EDGE_LIT = _role("edge-lit")
BACK = _role("back")
BACK_PATTERN = _role("back-pattern")
BLACK = _role("black")
RED = _role("red")
BLUE = _role("blue")
GREEN = _role("green")
CLUBS = _role("clubs")  # black, or green in a four-colour deck
DIAMONDS = _role("diamonds")  # red, or blue
MAROON = _role("maroon")
NAVY = _role("navy")
JADE = _role("jade")
PURPLE = _role("purple")
ORANGE = _role("orange")
SKIN = _role("skin")
HAIR = _role("hair")
SILVER = _role("silver")
SLATE = _role("slate")

# Behind a jackpot
NIGHT = _role("night")
RAY = _role("ray")

HIGHLIGHT = BLACK.on(LIT).bold  # the main button, a held card's label, a chosen row

_PLAIN: Final = ["22", "24"]  # neither bold nor underlined, as each row begins
_TWO_COLOURS: Final = {"clubs": "black", "diamonds": "red"}
_FOUR_COLOURS: Final = {"clubs": "green", "diamonds": "blue"}
_UNDER_POINTER: Final = {
    **dict.fromkeys(("bar", "felt", "table-top", "panel", "glass"), "hover"),
    **dict.fromkeys(("face", "face-lit", "face-dull"), "face-hover"),
    "lit": "lit-hover",
    "back-pattern": "lit",
}


def for_amount(amount: float) -> Style:
    if not amount:
        return TEXT
    return GOLD if amount > 0 else LOSS


@cache
def over(style: Style, below: Style) -> Style:
    """A style with no paper of its own takes that of the cell that it writes on."""
    return style.on(below.paper or FELT)


@cache
def faded(style: Style) -> Style:
    """As it looks behind a dialog."""
    return _style(style.role, False, style.paper, "faded")


@cache
def hovered(style: Style, is_letter: bool) -> Style:
    """As it looks under the pointer. Letters are underlined, which needs no colour."""
    role, paper = (
        _UNDER_POINTER.get(part.role, part.role) for part in (style, style.paper or FELT)
    )
    return _style(role, style.is_bold, _role(paper), "underlined" if is_letter else None)


@cache
def rich_style(style: Style, theme: CasinoTheme, four_colour: bool = False) -> RichStyle:
    suits = _FOUR_COLOURS if four_colour else _TWO_COLOURS
    role, paper = (suits.get(part, part) for part in (style.role, (style.paper or FELT).role))
    ground = theme.colour(paper)
    colour = theme.colour_on(role, ground)
    if style.effect == "faded":
        colour, ground = theme.faded(colour), theme.faded(ground)
    # With 16 colours, terminals show bold as a paler colour: black suits would turn grey.
    pales = theme.depth is ColorSystem.STANDARD and max(colour.rgb) < 255
    return _shared_style(
        color=colour.rich_color,
        bgcolor=ground.rich_color,
        bold=style.is_bold and not pales,
        underline=style.effect == "underlined" or None,
    )


@cache
def escape_between(before: Style | None, after: Style, colours: Colours) -> str:
    """What takes the terminal from one style to the next."""
    new = _codes(after, *colours)
    old = _codes(before, *colours) if before else _PLAIN
    changes = [code for code in new if code not in old]
    return f"\x1b[{';'.join(changes)}m" if changes else ""


def _codes(style: Style, theme: CasinoTheme, four_colour: bool) -> list[str]:
    """Its effects, its colour and its paper, in the terminal's own numbers."""
    look = rich_style(style, theme, four_colour)
    return [
        "1" if look.bold else "22",
        "4" if look.underline else "24",
        *(
            ";".join(colour.downgrade(theme.depth).get_ansi_codes(is_foreground))
            for colour, is_foreground in ((look.color, True), (look.bgcolor, False))
            if colour
        ),
    ]
