"""The opponents' faces, and what they make of a big pot."""

from enum import Enum
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from textual.geometry import Size

from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.rules import BIG_BET
from casino_tui.games.draw.state.view import DrawView, SeatView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.picture import Drawing, Picture, scaled, sprites
from casino_tui.ui.paint.styles import Style

BIG_POT: Final = 6 * BIG_BET


class Mood(Enum):
    """Each is the parts of the mouth that it shows."""

    CALM = "m"
    TENSE = "mo"
    GLAD = "mou"
    SORE = "mn"


class Character(NamedTuple):
    manner: str  # in few enough words for the smallest seat
    gloat: str
    groan: str
    coat: Style
    shade: Style
    muzzle: Style

    def says(self, mood: Mood) -> str:
        return {Mood.GLAD: self.gloat, Mood.SORE: self.groan}.get(mood, "")


CHARACTERS: Final = {
    "Shark": Character(
        "picky, bets hard", "Tasty!", "Ouch!", styles.BLUE, styles.SILVER, styles.FACE
    ),
    "Rock": Character(
        "seldom bluffs", "At last!", "Hmph!", styles.SILVER, styles.SLATE, styles.SILVER
    ),
    "Maniac": Character(
        "wild, bluffs often", "Wahoo!", "Nooo!", styles.SKIN, styles.RED, styles.SKIN
    ),
    "Fox": Character(
        "sly, sets traps", "Gotcha!", "Outfoxed!", styles.ORANGE, styles.HAIR, styles.FACE
    ),
    "Mule": Character(
        "calls a lot", "Hee-haw!", "Oh, hay!", styles.HAIR, styles.BLACK, styles.SKIN
    ),
}


def mood_of(seat: SeatView, view: DrawView) -> Mood:
    """It goes by the pot and never by the cards, so a face gives nothing away."""
    if view.pot < BIG_POT or seat.folded:
        return Mood.CALM
    if view.stage is not Stage.OVER:
        return Mood.TENSE
    if not seat.profit:
        return Mood.CALM
    return Mood.GLAD if seat.profit > 0 else Mood.SORE


@cache
def face(name: str, size: Size, mood: Mood) -> Picture:
    who, drawing = CHARACTERS[name], Drawing(size, styles.NAVY)
    colours = {"c": who.coat, "d": who.shade, "z": who.muzzle}
    colours |= {"w": styles.FACE, "k": styles.BLACK, "r": styles.RED, "g": styles.JADE}
    colours |= {part: styles.MAROON if part in mood.value else who.muzzle for part in "mnou"}
    sprite = sprites("faces", Path(__file__).parent)[f"{name}-{size.width}"]
    drawing.draw(0, 0, scaled(sprite), colours)
    return drawing.picture()
