"""What the benchmarks share. Each figure is a ratio to a baseline timed in the same run."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.terminal import Terminal

CASINO = (sys.executable, "-m", "casino_tui")
FLOOR = (sys.executable, str(Path(__file__).with_name("floor_app.py")))

Size = tuple[int, int]
SMALL, LARGE = (80, 24), (200, 55)

# A child starts out with its parent's peak, so a small process of its own has to start it.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Figure:
    """One line of the report. Each benchmark module yields these from `figures()`."""

    name: str
    value: float
    limit: float | None  # None where there is no target
    detail: str = ""
    at_least: bool = False

    @property
    def met(self) -> bool:
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit

    def __str__(self) -> str:
        target = "" if self.limit is None else f"{'≥' if self.at_least else '≤'} {self.limit:g}"
        verdict = "" if self.met else "MISSED"
        return f"  {self.name:<52}{self.value:>8.2f}  {target:<7}{verdict:<7}{self.detail}"


def ratio(name: str, seconds: float, baseline: float, limit: float | None) -> Figure:
    return Figure(name, seconds / baseline, limit, f"{seconds * 1e3:.2f} / {baseline * 1e3:.2f} ms")


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def in_turns(times: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each measure. Taking turns lets a busy moment slow them all alike."""
    turns = [[measure() for measure in measures] for _ in range(times)]
    return [median(seconds) for seconds in zip(*turns, strict=True)]


def process_time(command: Sequence[str]) -> float:
    return timed(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def peak_megabytes(command: Sequence[str]) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_OF_CHILD, *command]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def first_frame(command: Sequence[str], ready: str, size: Size = SMALL) -> float:
    with Terminal(command, *size) as terminal:
        terminal.wait_for(ready)
        return terminal.last_output - terminal.started


def floor_first_frame(size: Size = SMALL) -> float:
    return first_frame(FLOOR, "ready 0", size)


def seated(*args: str, size: Size = SMALL) -> Terminal:
    """The app at a table, once the coach has done its first sums."""
    terminal = Terminal((*CASINO, *args, "--no-animation"), *size)
    terminal.wait_for("Credits")
    terminal.watch(4)
    return terminal


def key_time(terminal: Terminal, key: str, quiet: float = 0.04) -> float:
    """From a key to the last byte that it brings, which may be the coach's verdict."""
    return terminal.time_key(key, quiet).last


def floor_key(presses: int = 40) -> float:
    """The smallest Textual app's median time from a key to its finished frame."""
    with Terminal(FLOOR) as terminal:
        terminal.wait_for("ready 0")
        terminal.settle(0.3)
        return median(key_time(terminal, "1") for _ in range(presses))
