"""Run every benchmark, or those named. The exit status is 1 if a target is missed."""

import compileall
import os
import sys
import tempfile
from importlib import import_module

import casino_tui

BENCHMARKS = (
    "screens",
    "long_history",
    "evaluator",
    "poker_odds",
    "strategy",
    "blackjack_odds",
    "counting",
    "opponents",
    "solver",
)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        print(f"No benchmark {min(unknown)!r}. Known: {', '.join(BENCHMARKS)}.", file=sys.stderr)
        return 2
    # As pip did for the baseline. PYTHONDONTWRITEBYTECODE would leave each start to compile it.
    compileall.compile_dir(casino_tui.__path__[0], quiet=1)
    missed = 0
    for name in names or BENCHMARKS:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory() as home:
            os.environ["CASINO_HOME"] = home
            for figure in import_module(f"benchmarks.{name}").figures():
                print(figure, flush=True)
                missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
