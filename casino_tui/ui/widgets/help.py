"""The text of a help sheet."""

from collections.abc import Sequence
from itertools import zip_longest

from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Run, Text
from casino_tui.ui.paint.panel import wrap

_EVERYWHERE = (("o", "Options: look and coach"), ("esc or l", "Go back"), ("q", "Quit"))
_KEY_WIDTH = 9


def help_lines(rules: Sequence[str], keys: Sequence[tuple[str, str]], width: int) -> list[Text]:
    """The keys in two columns, and the rules under them."""
    entries: list[list[Run]] = [
        [
            (key.rjust(_KEY_WIDTH), ink.GOLD.bold),
            (f" {what}".ljust(width // 2 - _KEY_WIDTH), ink.TEXT),
        ]
        for key, what in (*keys, *_EVERYWHERE)
    ]
    half = (len(entries) + 1) // 2
    lines: list[Text] = [
        [*left, *(right or ())] for left, right in zip_longest(entries[:half], entries[half:])
    ]
    for paragraph in rules:
        lines += ["", *wrap(paragraph, width)]
    return lines
