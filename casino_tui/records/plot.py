"""Credits round by round, as a line between a scale of credits and one of rounds."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import ceil
from typing import Final

from casino_tui.core.money import CREDIT, Money, format_credits

GRID: Final = "┈"
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by the bits of the pixels set, in reading order
_MOST_TICKS = 8


def plot(
    amounts: Sequence[Money], rounds: int, width: int, height: int, *, signed: bool = False
) -> list[tuple[str, str]]:
    """Rows of the scale and of what is beside it. The last two are the axis of rounds."""
    ticks, rows = _ticks(amounts, min(max(height // 3, 2), _MOST_TICKS)), height - 2
    low, high = ticks[0], ticks[-1]

    def level(amount: float) -> int:
        """In half rows from the top."""
        return round((2 * rows - 1) * (high - amount) / (high - low))

    labels = {level(tick) // 2: format_credits(tick, signed=signed) for tick in ticks}
    margin = max(map(len, ["rounds", *labels.values()]))
    width = max(width - margin - 2, 2)
    cells = _line([level(amount) for amount in _stretched(amounts, 2 * width)], rows)
    axis, numbers = scale_of_rounds(rounds, width)
    return [
        *(
            (f"{labels[y]:>{margin}} ┤", line.replace(" ", GRID))
            if y in labels
            else (f"{'':{margin}} │", line)
            for y, line in enumerate(cells)
        ),
        (f"{'':{margin}} └{axis}", ""),
        (f"{'rounds':>{margin}}  {numbers}", ""),
    ]


def scale_of_rounds(rounds: int, width: int) -> tuple[str, str]:
    """An axis with ticks, and their round numbers."""
    most_ticks = max(width // (2 * len(f"{rounds:,}") + 4), 1)
    step = next(each for each in _round_numbers() if rounds <= each * most_ticks)
    axis, numbers = ["─"] * width, ""
    for number in range(0, rounds + 1, step):
        x, label = round(number * (width - 1) / max(rounds, 1)), f"{number:,}"
        axis[x] = "┬"
        numbers = numbers.ljust(min(x - len(label) // 2, width - len(label))) + label
    return "".join(axis), numbers.ljust(width)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _ticks(amounts: Sequence[Money], most_gaps: int) -> range:
    """Round numbers of credits that take in all the amounts. There are at least two."""
    low, high = min(amounts), max(amounts)
    steps = (CREDIT * each for each in _round_numbers())
    step = next(each for each in steps if ceil(high / each) - low // each <= most_gaps)
    first = low // step * step
    return range(first, max(high, first + 1) + step, step)


def _line(levels: Sequence[int], rows: int) -> list[str]:
    """A cell is two pixels each way. Each column of pixels joins its level to the one before."""
    cells = [[0] * (len(levels) // 2) for _ in range(rows)]
    for x, (before, level) in enumerate(pairwise([levels[0], *levels])):
        for y in range(min(before + 1, level), max(before - 1, level) + 1):
            cells[y // 2][x // 2] |= 1 << (y % 2 * 2 + x % 2)
    return ["".join([_QUARTERS[cell] for cell in row]) for row in cells]


def _stretched(amounts: Sequence[Money], width: int) -> Iterator[float]:
    """At evenly spaced places, on straight lines from each amount to the next."""
    for x in range(width):
        place, part = divmod(x * (len(amounts) - 1), width - 1)
        before, after = amounts[place], amounts[place + bool(part)]
        yield before + (after - before) * part / (width - 1)
