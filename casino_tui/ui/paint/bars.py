"""The title bar, the key bar and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.core.money import Money, format_credits
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Canvas, Run, width_of
from casino_tui.ui.paint.geometry import inset, row

_KEY_NAMES = {
    "esc": "escape",
    "+": "plus",
    "-": "minus",
    "?": "question_mark",
    "←": "left",
    "→": "right",
    "↑": "up",
    "↓": "down",
}


class Key(NamedTuple):
    """An entry of the key bar. `keys` is as shown: "h", "space", "+/-" or "1-5"."""

    keys: str
    label: str
    spare: bool = False  # left out first where the bar is too narrow


def press(key: str) -> str:
    """The action that makes a click do exactly what a key does."""
    return f"app.simulate_key({_KEY_NAMES.get(key, key)!r})"


def paint_title(canvas: Canvas, title: str, detail: str, balance: Money, *, practice: bool) -> None:
    bar = row(canvas.region, 0)
    canvas.fill(bar, ink.BAR)
    purse: list[Run] = [("Credits ", ink.DIM), (format_credits(balance), ink.GOLD.bold)]
    if practice:
        purse[:0] = [(" Practice ", ink.HIGHLIGHT), (" ", ink.TEXT)]
    taken = canvas.line(inset(bar, 1), purse, align="right")
    heading = [(title, ink.TEXT.bold), (f" · {detail}" if detail else "", ink.DIM)]
    canvas.line(Region(1, 0, taken.x - 2, 1), heading)


def paint_keys(canvas: Canvas, keys: Sequence[Key]) -> None:
    bar = row(canvas.region, -1)
    canvas.fill(bar, ink.BAR)
    shown = list(keys)
    while sum(len(key.keys) + len(key.label) + 3 for key in shown) > bar.width:
        spares = [key for key in shown if key.spare]
        shown.remove(spares[-1] if spares else shown[-1])
    x = 1
    for keys_shown, label, _ in shown:
        end = canvas.write(x, bar.y, [(keys_shown, ink.GOLD.bold), (f" {label}", ink.TEXT)])
        parts = keys_shown.split("/")
        canvas.on_click(Region(x, bar.y, end - x, 1), press(parts[0]))
        for key in parts:
            canvas.on_click(Region(x, bar.y, len(key), 1), press(key))
            x += len(key) + 1
        x = end + 2


def button(label: str, *, main: bool = True) -> list[Run]:
    pen = ink.HIGHLIGHT if main else ink.TEXT.on(ink.BAR).bold
    edge = ink.LIT if main else ink.BAR
    return [("▐", edge), (f" {label} ", pen), ("▌", edge)]


def paint_buttons(canvas: Canvas, area: Region, keys: Sequence[Key], *, gold: int = 1) -> None:
    """A centred row of buttons, each pressing its key. The first `gold` of them stand out."""
    faces = [button(key.label.upper(), main=place < gold) for place, key in enumerate(keys)]
    x = area.x + (area.width - sum(width_of(face) + 2 for face in faces) + 2) // 2
    for key, face in zip(keys, faces, strict=True):
        end = canvas.write(x, area.y, face)
        canvas.on_click(Region(x, area.y, end - x, 1), press(key.keys))
        x = end + 2


def paint_stepper(canvas: Canvas, x: int, y: int, label: str) -> None:
    """A bet between its minus and plus."""
    for glyphs, key in ((" - ", "-"), (f" {label} ", ""), (" + ", "+")):
        end = canvas.write(x, y, glyphs, ink.TEXT.on(ink.PANEL).bold if key else ink.GOLD.bold)
        if key:
            canvas.on_click(Region(x, y, end - x, 1), press(key))
        x = end
