"""A profile with a million rounds, beside a new one."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import product
from time import perf_counter

from benchmarks.measure import (
    CASINO,
    Figure,
    first_frame,
    in_turns,
    key_time,
    peak_megabytes,
    ratio,
    seated,
    timed,
)
from casino_tui.app.saves import opening as saves
from casino_tui.records.logbook import Filter, Logbook
from casino_tui.store.folders import data_folder
from casino_tui.store.profiles import Profile
from tests.long_history import repeat_history
from tests.profiles import play_at_random, saved_profile
from tests.store.released import install_long
from tests.terminal import Terminal

ROUNDS = 1_000_000
_PLAYED = 500  # by the real game; the rest are copies of them
_PAGE = 20
_UPGRADE = (
    "from casino_tui.app.saves.playing import *\n"
    "with open_profile(LaunchOptions(profile={!r})): pass"
)


def figures() -> Iterator[Figure]:
    for name, rounds in (("long", ROUNDS), ("short", ROUNDS // 100), ("new", 0)):
        _fill(name, rounds)

    def both(work):
        return [partial(work, name) for name in ("long", "new")]

    start = both(lambda name: first_frame((*CASINO, "poker", "--profile", name), "Credits"))
    yield ratio("First frame, a million rounds / none", *in_turns(11, *start), 1.2)

    with seated("poker", "--profile", "long") as long, seated("poker", "--profile", "new") as new:
        hands = partial(_play_hand, long), partial(_play_hand, new)
        yield ratio("A hand, a million rounds / none", *in_turns(30, *hands), 1.2)
        for table in (long, new):
            key_time(table, "l")
        for page, key in (("Stats", "s"), ("History", "h")):
            opening = partial(_open, long, key), partial(_open, new, key)
            yield ratio(f"{page} opens, a million rounds / 30", *in_turns(11, *opening), None)

    long, short = (peak_megabytes((*CASINO, "export", "--profile", p)) for p in ("long", "short"))
    detail = f"{long:.0f} / {short:.0f} MB"
    yield Figure("Export's memory, a million rounds / 10,000", long / short, 1.2, detail)

    yield _filtering()
    yield _upgrading()


def _filtering() -> Figure:
    filters = [Filter(*each) for each in product((None, "poker", "draw"), *[(False, True)] * 2)]

    def slowest_page(db) -> float:
        books = [Logbook(db, only) for only in filters]
        ends = [partial(end, _PAGE) for book in books for end in (book.newest, book.oldest)]
        return max(in_turns(5, *(partial(timed, end) for end in ends)))

    _fill("thirty", 30)
    with saves.reading(Profile("long")) as long, saves.reading(Profile("thirty")) as thirty:
        pages = in_turns(5, partial(slowest_page, long), partial(slowest_page, thirty))
    return ratio("History's slowest filter, a million rounds / 30", *pages, 2)


def _upgrading() -> Figure:
    peaks = []
    for rounds in (ROUNDS // 10, ROUNDS):
        install_long(rounds, data_folder(), name := f"old {rounds}")
        started = perf_counter()
        peaks.append(peak_megabytes((sys.executable, "-c", _UPGRADE.format(name))))
    short, long = peaks
    detail = f"{long:.0f} / {short:.0f} MB; the million took {perf_counter() - started:.0f} s"
    return Figure("An upgrade's memory, a million rounds / 100,000", long / short, 1.2, detail)


def _play_hand(table: Terminal) -> float:
    """With a card held, or the draw would be taken for a slip."""
    return sum(key_time(table, key, quiet=0.1) for key in " 1 ")


def _open(lobby: Terminal, key: str) -> float:
    seconds = key_time(lobby, key, quiet=0.2)
    key_time(lobby, "l", quiet=0.2)
    return seconds


def _fill(name: str, rounds: int) -> None:
    with saved_profile(name) as profile:
        if rounds:
            profile.top_up()
            play_at_random(profile, "poker", min(rounds, _PLAYED))
            profile.coach.wait()
        if rounds > _PLAYED:
            repeat_history(profile.db, rounds // _PLAYED)
