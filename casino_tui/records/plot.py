"""The bankroll as blocks, with its scales of credits and of rounds."""

from collections.abc import Sequence
from itertools import count
from math import ceil

from casino_tui.core.money import Money, format_credits

EIGHTHS = " ▁▂▃▄▅▆▇█"
_HANGING = " ▔▔▀▀▀▀██"
_UNIT = "rounds"


def plot(balances: Sequence[Money], width: int, height: int) -> list[tuple[str, str]]:
    """The bankroll from left to right, as rows of a label on the scale and of blocks."""
    points = _stretched(balances, width)
    low, high = min(points), max(points)
    # The lowest point still gets a sliver, and a flat line stands half way up.
    top = 8 * height
    levels = [1 + (top - 1) * (p - low) // (high - low) if high > low else top // 2 for p in points]
    labels = {0: high, height - 1: low} if high > low else {height // 2: low}
    return [
        (
            format_credits(labels[line]) if line in labels else "",
            "".join(EIGHTHS[min(max(level - floor, 0), 8)] for level in levels),
        )
        for line, floor in enumerate(range(top - 8, -1, -8))
    ]


def plot_about_zero(
    amounts: Sequence[Money], width: int, height: int
) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The rows of what stands above nothing, and those of what hangs below it."""
    points = _stretched(amounts, width)
    low, high = min(0, *points), max(0, *points)
    rows_above = round(height * high / (high - low or 1))
    rows_above = min(max(rows_above, high > 0), height - (low < 0))
    rows_below = height - rows_above
    per_row = max(high / max(rows_above, 1), -low / max(rows_below, 1)) or 1

    def rows(number: int, sign: int, blocks: str, label: Money) -> list[tuple[str, str]]:
        """From nothing outward. The label is on the row that the furthest point reaches."""
        levels = [ceil(8 * sign * point / per_row - 1e-9) for point in points]
        labels = {0: "0"} if sign > 0 or not rows_above else {}
        labels[(max(levels) - 1) // 8] = format_credits(label, signed=True)
        return [
            (labels.get(row, ""), "".join(blocks[min(max(n - 8 * row, 0), 8)] for n in levels))
            for row in range(number)
        ]

    return rows(rows_above, 1, EIGHTHS, high)[::-1], rows(rows_below, -1, _HANGING, low)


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


def _stretched(amounts: Sequence[Money], width: int) -> list[Money]:
    span = len(amounts) - 1
    return [amounts[round(x * span / max(width - 1, 1))] for x in range(width)]
