"""The real app in a terminal, with saving and the coach on, beside the smallest Textual app."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import (
    CASINO,
    FLOOR,
    Figure,
    first_frame,
    floor_first_frame,
    in_turns,
    key_time,
    ratio,
    seated,
)
from tests.terminal import Terminal

_STARTS, _PRESSES = 21, 60


def figures() -> Iterator[Figure]:
    for room in ((), ("poker",), ("blackjack",), ("draw",), ("klondike",)):
        ours = partial(first_frame, (*CASINO, *room), "Credits")
        name = f"First frame, {' '.join(room) or 'lobby'} / floor"
        yield ratio(name, *in_turns(_STARTS, ours, floor_first_frame), 1.4)

    with Terminal(FLOOR) as floor:
        floor.wait_for("ready 0")
        floor.settle(0.3)
        floor_key = partial(key_time, floor, "1")
        with seated("poker") as poker:
            keys = [partial(key_time, poker, key) for key in " 1 "]
            deal, hold, draw, key = in_turns(_PRESSES, *keys, floor_key)
        yield ratio("Poker: hold / floor key", hold, key, 2)
        yield ratio("Poker: deal / floor key", deal, key, 2.5)
        yield ratio("Poker: draw / floor key", draw, key, None)

        with seated("blackjack", "--bet", "1") as blackjack:
            deal, key = in_turns(_PRESSES, partial(_deal, blackjack, "ns"), floor_key)
        yield ratio("Blackjack: deal / floor key", deal, key, 2.5)

        with seated("draw") as table:
            deal, key = in_turns(_PRESSES, partial(_deal, table, "fk fk"), floor_key)
        yield ratio("Draw: deal / floor key", deal, key, 2.5)

        with seated("klondike", "--relaxed") as klondike:
            key_time(klondike, " ")
            turn, key = in_turns(_PRESSES, partial(key_time, klondike, " "), floor_key)
        yield ratio("Klondike: turn the stock / floor key", turn, key, 2.5)

        with seated("blackjack") as blackjack:
            busy, key = in_turns(7, partial(_during_an_edge, blackjack), floor_key)
        yield ratio("A key during a house edge / floor key", busy, key, 4)


def _deal(table: Terminal, to_finish: str) -> float:
    seconds = key_time(table, " ")
    for key in to_finish:
        if "space Deal" in table.settle(0.05):
            break
        table.send(key)
    table.settle(0.05)
    return seconds


def _during_an_edge(table: Terminal) -> float:
    """Change the number of decks, and move the cursor for as long as the edge is not shown."""
    key_time(table, "t")
    key_time(table, "+")
    times = []
    while "…" in table.text():
        times.append(key_time(table, "\t"))
    key_time(table, "t")
    return median(times[:-1])  # the last may have come after the answer
