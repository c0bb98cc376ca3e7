"""The themes. Each gives every role a colour, for the felt and the stylesheet alike."""

from dataclasses import dataclass
from functools import cache
from typing import Final, TypeAlias

from rich.color import Color as TerminalColor
from rich.color import ColorSystem
from textual.color import Color
from textual.theme import Theme

# A role's colour in full, as one of a terminal's 256, and as one of its 16.
# The nearest colours will not do: they turn green felt teal, and faint lines vanish.
Colours: TypeAlias = dict[str, tuple[str, int, int]]

BLACK, RED, GREEN, BROWN, BLUE, MAGENTA, CYAN, SILVER = range(8)
GREY, PINK, LIME, YELLOW, SKY, ORCHID, AQUA, WHITE = range(8, 16)

# The contrast (as WCAG measures it) that each kind of writing keeps against its ground.
LEAST_CONTRAST: Final = dict.fromkeys(("text", "dim", "gold", "win", "loss"), 4.5) | {"faint": 1.8}

_CARDS_AND_CHIPS: Final[Colours] = {
    "face": ("#fcfbf6", 231, WHITE),
    "face-lit": ("#fff5cf", 230, WHITE),
    "face-dull": ("#c3cbc4", 251, SILVER),
    "face-hover": ("#d9e8fb", 189, AQUA),
    "edge": ("#a9aeaa", 248, GREY),
    "edge-lit": ("#dd9a00", 172, BROWN),
    "black": ("#17171c", 16, BLACK),
    "red": ("#c50f2c", 160, RED),
    "blue": ("#1355c4", 26, BLUE),
    "green": ("#0b7a35", 28, GREEN),
    "maroon": ("#7d0a1d", 88, RED),
    "navy": ("#0c3377", 18, BLUE),
    "jade": ("#1fa654", 35, LIME),
    "purple": ("#7229a8", 91, MAGENTA),
    "orange": ("#e8761a", 208, BROWN),
    "skin": ("#f6c9a0", 223, WHITE),
    "hair": ("#7a4520", 94, BROWN),
    "silver": ("#b9bcc6", 250, SILVER),
    "slate": ("#4a4e5a", 239, GREY),
    "back": ("#8c1c2e", 88, RED),
    "back-pattern": ("#d9808b", 174, PINK),
    "lit": ("#ffd34e", 221, YELLOW),
    "lit-hover": ("#fff0b0", 229, WHITE),
    "rail": ("#6e4423", 94, BROWN),
    "night": ("#220b38", 17, BLACK),
    "ray": ("#41176b", 54, BLUE),
    "chart-stand": ("#f2d15c", 221, YELLOW),
    "chart-hit": ("#eeeae0", 255, WHITE),
    "chart-double": ("#7fdc9c", 114, LIME),
    "chart-split": ("#8fbcf7", 111, AQUA),
    "chart-surrender": ("#f59a93", 210, PINK),
}

_DARK: Final[Colours] = _CARDS_AND_CHIPS | {
    "felt": ("#0f5436", 22, GREEN),
    "table-top": ("#12603e", 22, GREEN),
    "panel": ("#0a3623", 234, BLACK),
    "bar": ("#0a1410", 232, BLACK),
    "hover": ("#24694a", 239, GREY),
    "glass": ("#101d4a", 17, BLUE),
    "glass-lit": ("#a3152b", 124, RED),
    "shade": ("#0a1410", 232, BLACK),
    "text": ("#f4f1e6", 231, WHITE),
    "dim": ("#b0d2bd", 151, SILVER),
    "faint": ("#4f9874", 71, GREEN),
    "gold": ("#ffd34e", 221, YELLOW),
    "win": ("#86f0a4", 120, LIME),
    "loss": ("#ffb8ae", 217, PINK),
    "plot": ("#4fc583", 78, LIME),
}

_LIGHT: Final[Colours] = _CARDS_AND_CHIPS | {
    "felt": ("#a9d6b7", 151, LIME),
    "table-top": ("#bfe4ca", 151, LIME),
    "panel": ("#e9f4ea", 255, WHITE),
    "bar": ("#f7f5ec", 231, WHITE),
    "hover": ("#fff0b0", 229, AQUA),
    "glass": ("#e6ebfb", 189, WHITE),
    "glass-lit": ("#ffd4ce", 224, YELLOW),
    "shade": ("#8fa598", 247, SILVER),
    "text": ("#14261c", 16, BLACK),
    "dim": ("#385445", 238, GREY),
    "faint": ("#5c9070", 65, GREY),
    "gold": ("#6b4400", 52, BLUE),
    "win": ("#085a24", 22, BLACK),
    "loss": ("#9c121f", 88, RED),
    "plot": ("#2f8f5b", 28, GREEN),
    "face-dull": ("#e1e5e1", 254, SILVER),
    "rail": ("#a9784c", 137, BROWN),
}

THEMES: Final[dict[str, Colours]] = {
    "dark": _DARK,
    "light": _LIGHT,
    "midnight": {
        **_DARK,
        "felt": ("#16305e", 17, BLUE),
        "table-top": ("#1c3d76", 18, BLUE),
        "panel": ("#0e1e3e", 234, BLACK),
        "bar": ("#080d1a", 232, BLACK),
        "hover": ("#2f5596", 25, GREY),
        "glass": ("#0a1026", 233, BLACK),
        "shade": ("#080d1a", 232, BLACK),
        "dim": ("#a9bee4", 153, SILVER),
        "faint": ("#5477b5", 68, CYAN),
    },
    "ruby": {
        **_DARK,
        "felt": ("#561424", 52, RED),
        "table-top": ("#6a1a2d", 52, RED),
        "panel": ("#340c17", 234, BLACK),
        "bar": ("#16080b", 232, BLACK),
        "hover": ("#853046", 239, GREY),
        "shade": ("#16080b", 232, BLACK),
        "dim": ("#dfb4bb", 181, SILVER),
        "faint": ("#a85468", 131, PINK),
        "back": ("#1b3a7a", 18, BLUE),
        "back-pattern": ("#86a4de", 110, SKY),
    },
    "contrast": {
        **_DARK,
        **dict.fromkeys(("felt", "table-top", "panel", "bar", "glass"), ("#000000", 16, BLACK)),
        **dict.fromkeys(("text", "face"), ("#ffffff", 231, WHITE)),
        "hover": ("#0000af", 19, BLUE),
        "glass-lit": ("#0000af", 19, BLUE),
        "dim": ("#dadada", 253, SILVER),
        "faint": ("#a8a8a8", 248, SILVER),
        "gold": ("#ffff00", 226, YELLOW),
        "red": ("#af0000", 124, RED),
    },
}

# Textual's own widgets ask for these.
_WIDGET_ROLES: Final = {
    "text-muted": "dim",
    "text-disabled": "faint",
    "foreground-muted": "dim",
    "border": "gold",
    "border-blurred": "faint",
    "block-cursor-foreground": "black",
    "block-cursor-background": "lit",
    "block-cursor-blurred-foreground": "text",
    "block-cursor-blurred-background": "hover",
    "block-hover-background": "hover",
    "input-cursor-foreground": "black",
    "input-cursor-background": "lit",
    "input-selection-background": "hover",
    "scrollbar": "faint",
    "scrollbar-hover": "dim",
    "scrollbar-active": "gold",
    "scrollbar-background": "panel",
    "scrollbar-background-hover": "panel",
    "scrollbar-background-active": "panel",
    "scrollbar-corner-color": "panel",
}

_DEPTHS: Final[dict[str | None, ColorSystem]] = {
    "truecolor": ColorSystem.TRUECOLOR,
    "256": ColorSystem.EIGHT_BIT,
}


@dataclass(eq=False)
class CasinoTheme(Theme):
    """A Textual theme whose `variables` hold every role, in colours that the terminal has."""

    depth: ColorSystem = ColorSystem.TRUECOLOR

    __hash__ = object.__hash__  # painted rows are cached by their theme

    def colour(self, role: str) -> Color:
        return Color.parse(self.variables[role])

    def colour_on(self, role: str, ground: Color) -> Color:
        """Writing that would be lost on its ground turns black or white."""
        colour = self.colour(role)
        if role not in LEAST_CONTRAST or contrast(colour, ground) >= LEAST_CONTRAST[role]:
            return colour
        return max(Color(0, 0, 0), Color(255, 255, 255), key=lambda plain: contrast(plain, ground))

    def faded(self, colour: Color) -> Color:
        """As it looks behind a dialog."""
        blend = colour.blend(self.colour("shade"), 0.72)
        return blend if self.depth is ColorSystem.TRUECOLOR else blend.monochrome


def theme_for(
    name: str, color_system: str | None = "truecolor", no_color: bool = False
) -> CasinoTheme:
    """A theme for a terminal, which `app.console.color_system` and `app.no_color` describe."""
    return _theme(name, _DEPTHS.get(color_system, ColorSystem.STANDARD), no_color)


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 for the same colour to 21 for black and white."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _theme(name: str, depth: ColorSystem, grey: bool) -> CasinoTheme:
    roles = {role: _choose(*choices, depth, grey) for role, choices in THEMES[name].items()}
    theme = CasinoTheme(
        name,
        primary=roles["lit"],
        secondary=roles["faint"],
        accent=roles["gold"],
        warning=roles["gold"],
        error=roles["loss"],
        success=roles["win"],
        foreground=roles["text"],
        background=roles["felt"],
        surface=roles["panel"],
        panel=roles["panel"],
        dark=Color.parse(roles["bar"]).brightness < 0.5,
        variables=roles | {variable: roles[role] for variable, role in _WIDGET_ROLES.items()},
        depth=depth,
    )
    for role in LEAST_CONTRAST:
        theme.variables[f"{role}-on-felt"] = theme.colour_on(role, theme.colour("felt")).hex
    for role in LEAST_CONTRAST if grey else ():
        theme.variables[role] = theme.colour_on(role, theme.colour("panel")).hex
    return theme


def _choose(full: str, of_256: int, of_16: int, depth: ColorSystem, grey: bool) -> str:
    """The hex colour that Rich will send to the terminal as the one that was chosen."""
    if grey:
        shade = Color.parse(full).monochrome
        if depth is not ColorSystem.STANDARD:
            return shade.hex
        of_16 = shade.rich_color.downgrade(depth).number or BLACK
    if depth is ColorSystem.STANDARD:
        return _vga(of_16).hex
    if depth is ColorSystem.EIGHT_BIT:
        return TerminalColor.from_ansi(of_256).get_truecolor().hex
    return full


def _vga(number: int) -> Color:
    """One of the 16 colours, as Rich pictures it."""
    red, green, blue = (170 * (number >> bit & 1) + 85 * (number >= GREY) for bit in range(3))
    return Color(red, 85 if number == BROWN else green, blue)


def _luminance(colour: Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
