"""The bankroll as blocks, with its scales of credits and of rounds."""

from collections.abc import Sequence
from itertools import count

from casino_tui.core.money import Money, format_credits

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_UNIT = "rounds"


def plot(balances: Sequence[Money], width: int, height: int) -> list[tuple[str, str]]:
    """The bankroll from left to right, as rows of a label on the scale and of blocks."""
    span = len(balances) - 1
    points = [balances[round(x * span / max(width - 1, 1))] for x in range(width)]
    low, high = min(points), max(points)
    # The lowest point still gets a sliver, and a flat line stands half way up.
    top = 8 * height
    levels = [1 + (top - 1) * (p - low) // (high - low) if high > low else top // 2 for p in points]
    labels = {0: high, height - 1: low} if high > low else {height // 2: low}
    return [
        (
            format_credits(labels[line]) if line in labels else "",
            "".join(_EIGHTHS[min(max(level - floor, 0), 8)] for level in levels),
        )
        for line, floor in enumerate(range(top - 8, -1, -8))
    ]


def scale_of_rounds(rounds: int, width: int) -> list[tuple[str, str]]:
    """Two more rows for under the plot: an axis with ticks, and their round numbers."""
    most_ticks = max(width // (2 * len(f"{rounds:,}") + 4), 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if rounds <= each * most_ticks)
    axis, numbers = ["─"] * width, ""
    for number in range(0, rounds + 1, step):
        x, label = round(number * (width - 1) / max(rounds, 1)), f"{number:,}"
        axis[x] = "┬"
        numbers = numbers.ljust(min(x - len(label) // 2, width - len(label))) + label
    return [("", "".join(axis)), (_UNIT, numbers.ljust(width))]
