"""The title bar, the key bar and buttons."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from textual.geometry import Region

from casino_tui.core.money import Money, format_credits
from casino_tui.ui.commands import key_name
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.styles import Style

_NAMED_KEY = re.compile(r"^/$|\w[\w+]*|[^/\d]+(?!\d)")  # as in "+/-", "1-5" or "f1"


class Key(NamedTuple):
    """An entry of the key bar. `keys` is as shown: "h", "space", "+/-" or "1-5"."""

    keys: str
    label: str
    spare: bool = False  # left out first where the bar is too narrow


class Title(Struct, frozen=True):
    name: str
    detail: str
    balance: Money
    practice: bool


@lru_cache(maxsize=256)
def press(key: str, label: str = "") -> str:
    """The action that makes a click do exactly what a key does."""
    return f"app.press({key_name(key)!r}, {label!r})"


def paint_title(canvas: Canvas, title: Title) -> None:
    bar = row(canvas.region, 0)
    canvas.fill(bar, styles.BAR)
    purse: list[Run] = [("Credits ", styles.DIM), (format_credits(title.balance), styles.GOLD.bold)]
    if title.practice:
        purse[:0] = [(" Practice ", styles.HIGHLIGHT), (" ", styles.TEXT)]
    taken = canvas.line(inset(bar, 1), purse, align="right")
    heading = [(title.name, styles.TEXT.bold), (title.detail and f" · {title.detail}", styles.DIM)]
    canvas.line(Region(1, 0, taken.x - 2, 1), heading)


def paint_keys(canvas: Canvas, keys: Sequence[Key]) -> None:
    bar = row(canvas.region, -1)
    canvas.fill(bar, styles.BAR)
    shown = list(keys)
    while shown and sum(len(key.keys) + len(key.label) + 3 for key in shown) > bar.width:
        spares = [key for key in shown if key.spare]
        shown.remove(spares[-1] if spares else shown[-1])
    x = 1
    for keys_shown, label, _ in shown:
        end = canvas.write(x, bar.y, [(keys_shown, styles.GOLD.bold), (f" {label}", styles.TEXT)])
        # The whole entry presses its first key, and each key that is named presses itself.
        named = list(_NAMED_KEY.finditer(keys_shown))
        canvas.on_click(Region(x, bar.y, end - x, 1), press(named[0][0], label))
        for key in named[1:]:
            canvas.on_click(Region(x + key.start(), bar.y, len(key[0]), 1), press(key[0], label))
        x = end + 2


def button(label: str, *, main: bool = True) -> list[Run]:
    style = styles.HIGHLIGHT if main else styles.TEXT.on(styles.BAR).bold
    edge = styles.LIT if main else styles.BAR
    return [("▐", edge), (f" {label} ", style), ("▌", edge)]


def paint_buttons(canvas: Canvas, area: Region, keys: Sequence[Key], *, gold: int = 1) -> None:
    """A centred row of buttons, each pressing its key. The first `gold` of them stand out."""
    faces = [button(key.label.upper(), main=place < gold) for place, key in enumerate(keys)]
    x = area.x + (area.width - sum(width_of(face) + 2 for face in faces) + 2) // 2
    for key, face in zip(keys, faces, strict=True):
        x = canvas.link(x, area.y, face, press(key.keys, key.label)) + 2


def paint_push_button(
    canvas: Canvas, area: Region, label: str, action: str, colour: Style = styles.FACE
) -> None:
    """Three rows make it two high, with its label in the middle. With no action it is grey."""
    colour = colour if action else styles.SLATE
    face = row(area, area.height // 2)
    if area.height > 1:
        canvas.line(row(area, 0), "▄" * area.width, colour)
        canvas.line(row(area, -1), "▀" * area.width, colour)
    style = styles.BLACK.on(colour).bold if action else styles.SILVER.on(colour)
    canvas.line(face, label.center(area.width), style)
    if action:
        canvas.on_click(area, action)


def paint_stepper(canvas: Canvas, x: int, y: int, label: str) -> None:
    """A bet between its minus and plus."""
    sign = styles.TEXT.on(styles.PANEL).bold
    x = canvas.link(x, y, " - ", press("-"), sign)
    x = canvas.write(x, y, f" {label} ", styles.GOLD.bold)
    canvas.link(x, y, " + ", press("+"), sign)
