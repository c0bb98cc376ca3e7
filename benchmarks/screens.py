"""The real app in a terminal, with saving and the coach on, beside the smallest Textual app."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, cycle
from statistics import median
from time import perf_counter

from benchmarks.measure import (
    CASINO,
    FLOOR,
    LARGE,
    SMALL,
    Figure,
    Size,
    first_frame,
    floor_first_frame,
    in_turns,
    key_time,
    ratio,
    seated,
)
from casino_tui.app.catalog import GAMES
from tests.terminal import Terminal

Measure = Callable[[], float]

_STARTS, _PRESSES = 21, 40
_UP, _DOWN, _RIGHT, _LEFT = (f"\x1b[{letter}" for letter in "ABCD")
_OTHER_KEY = "x"  # it does nothing, but shows that the next space is meant

# From the lobby or a table: the key that opens a page, and two that go to and fro on it.
_PAGES = {
    "History": ((), "h", (_DOWN, _UP)),
    "Stats": ((), "s", (_RIGHT, _LEFT)),
    "Learn": ((), "d", (_DOWN, _UP)),
    "Options": ((), "o", (_DOWN, _UP)),
    "Help": ((), "?", (_RIGHT, _LEFT)),
    "Machines": (("poker",), "t", (_DOWN, _UP)),
}


def figures() -> Iterator[Figure]:
    for size in (SMALL, LARGE):
        with Terminal(FLOOR, *size) as floor:
            floor.wait_for("ready 0")
            floor.settle(0.3)
            floor_key = partial(key_time, floor, "1")
            # The tables go before the pages, which then have rounds to show.
            for figure in chain(_starts(size), _tables(size, floor_key), _pages(size, floor_key)):
                yield replace(figure, name=f"{size[0]}x{size[1]} {figure.name}")


def _starts(size: Size) -> Iterator[Figure]:
    rooms = [(), *((game,) for game in GAMES)]
    starts = [partial(first_frame, (*CASINO, *room), "Credits", size) for room in rooms]
    *ours, floor = in_turns(_STARTS, *starts, partial(floor_first_frame, size))
    for room, seconds in zip(rooms, ours, strict=True):
        yield ratio(f"First frame, {' '.join(room) or 'lobby'} / floor", seconds, floor, 1.3)


def _tables(size: Size, floor_key: Measure) -> Iterator[Figure]:
    with seated("poker", size=size) as poker:
        keys = [partial(key_time, poker, key) for key in " 1 "]
        deal, hold, draw, key = in_turns(_PRESSES, *keys, floor_key)
    yield ratio("Poker: hold / floor key", hold, key, 1.5)
    yield ratio("Poker: deal / floor key", deal, key, 2.2)
    yield ratio("Poker: draw / floor key", draw, key, None)

    for game, flags, to_finish in (("blackjack", ("--bet", "1"), "ns"), ("draw", (), "fk1 " * 3)):
        with seated(game, *flags, size=size) as table:
            deal, key = in_turns(_PRESSES, partial(_deal, table, to_finish), floor_key)
        yield ratio(f"{game.capitalize()}: deal / floor key", deal, key, 2.2)

    with seated("blackjack", "--bet", "1", "--others", "6", size=size) as table:
        deal, key = in_turns(_PRESSES, partial(_deal, table, "ns"), floor_key)
    yield ratio("Blackjack: deal at seven seats / floor key", deal, key, 3)

    with seated("klondike", "--relaxed", size=size) as klondike:
        key_time(klondike, " ")
        turn, key = in_turns(_PRESSES, partial(_deal, klondike, ""), floor_key)
    yield ratio("Klondike: turn the stock / floor key", turn, key, 2.2)

    with seated("blackjack", size=size) as blackjack:
        busy, key = in_turns(7, partial(_during_an_edge, blackjack), floor_key)
    yield ratio("A key during a house edge / floor key", busy, key, 4)


def _pages(size: Size, floor_key: Measure) -> Iterator[Figure]:
    for name, (room, opener, to_and_fro) in _PAGES.items():
        with seated(*room, size=size) as terminal:
            opening = _until_shown(terminal, opener)
            terminal.settle(1.5, timeout=60)  # figures that the coach fills in
            keys = cycle(to_and_fro)
            terminal.send(to_and_fro[0] * 2)
            terminal.settle()
            step = partial(lambda on, keys: key_time(on, next(keys)), terminal, keys)
            moved, key = in_turns(_PRESSES // 2, step, floor_key)
        start = median(floor_first_frame(size) for _ in range(3))
        yield ratio(f"{name}: first opening / floor first frame", opening, start, 1)
        yield ratio(f"{name}: a key / floor key", moved, key, 2.5)


def _until_shown(terminal: Terminal, key: str) -> float:
    """Until the key bar has become the page's."""
    before, pressed = terminal.text().splitlines()[-1], perf_counter()
    terminal.send(key)
    while terminal.text().splitlines()[-1] in (before, ""):
        terminal.await_output()
    return terminal.last_output - pressed


def _deal(table: Terminal, to_finish: str) -> float:
    table.send(_OTHER_KEY)
    table.settle(0.02)
    seconds = key_time(table, " ")
    for key in to_finish:
        if "space Deal" in table.settle(0.05):
            break
        table.send(key)
    table.settle(0.05)
    return seconds


def _during_an_edge(table: Terminal) -> float:
    """Change the number of decks, and move the cursor for as long as the edge is not shown."""
    key_time(table, "t", quiet=0.2)
    key_time(table, "+")
    times, keys = [], cycle((_DOWN, _UP))
    while not times[1:] or re.search("perfect play +…", table.text()):
        times.append(key_time(table, next(keys), quiet=0.02))
    key_time(table, "t")
    return median(times[:-1])  # the last may have come after the answer
