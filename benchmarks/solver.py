"""Klondike's solver on the reference deals, and the table while it is at work."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from statistics import median
from time import process_time

from benchmarks.measure import (
    CASINO,
    Figure,
    floor_first_frame,
    floor_key,
    in_turns,
    key_time,
    peak_megabytes,
    ratio,
    seated,
)
from casino_tui.core import Chance, parse_cards
from casino_tui.core.long_work import finish
from casino_tui.engine.game import Deal
from casino_tui.games.klondike.solver.search import Search
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.rules import KlondikeRules
from tests.reference import rows
from tests.terminal import Terminal

_FRAMES_A_DEAL = 7
_LONG_SEARCH = 90  # seconds, in which the solver's memory fills more than once
_HARD_DEAL = 117  # the solver cannot settle it
_LEFT, _RIGHT = "\x1b[D", "\x1b[C"


def decide(cards: str, draw: int, seconds: float) -> bool | None:
    game = Klondike.new(KlondikeRules(draw=draw, relaxed=True), Chance(0), parse_cards(cards))
    game.apply(Deal(), 0)
    until = process_time() + seconds
    return finish(Search(game.puzzle(), lambda _: process_time() < until).run()).winnable


def figures() -> Iterator[Figure]:
    yield from _verdicts(_FRAMES_A_DEAL * median(floor_first_frame() for _ in range(5)))
    hard = rows("klondike_deals")[_HARD_DEAL]["cards"]
    yield from _keys(hard)
    search = (*CASINO, "solve", "--relaxed", "--cards", hard, "--seconds", str(_LONG_SEARCH))
    yield Figure(f"Peak memory of a search of {_LONG_SEARCH} s, MB", peak_megabytes(search), 300)


def _verdicts(seconds: float) -> Iterator[Figure]:
    deals = rows("klondike_deals")
    for draw, target in ((3, 75), (1, 80)):
        answers = [
            (decide(deal["cards"], draw, seconds), deal[f"draw{draw}_winnable"] == "1")
            for deal in deals
        ]
        decided = 100 * sum(ours is not None for ours, _ in answers) / len(answers)
        lost = [ours for ours, winnable in answers if not winnable]
        proved = 100 * lost.count(False) / len(lost)
        wrong = sum(ours not in (None, winnable) for ours, winnable in answers)
        detail = f"{seconds:.1f} s a deal"
        yield Figure(f"Draw {draw}: deals decided, %", decided, target, detail, at_least=True)
        least = 30 if draw == 3 else None
        yield Figure(f"Draw {draw}: unwinnable deals proved, %", proved, least, at_least=True)
        yield Figure(f"Draw {draw}: wrong verdicts", wrong, 0)


def _keys(hard_deal: str) -> Iterator[Figure]:
    with seated("klondike", "--relaxed", "--cards", hard_deal) as table:
        key_time(table, " ")
        table.send("c")
        table.wait_for("Looking")
        keys = cycle((_LEFT, _RIGHT))
        busy = median(key_time(table, next(keys), quiet=0.02) for _ in range(15))
    yield ratio("A key during a search / floor key", busy, floor_key(), 4)

    sit = partial(seated, "klondike", "--seed", "1")
    with sit("--winnable") as winnable, sit("--relaxed") as relaxed:
        ours, usual = in_turns(21, partial(_deal, winnable), partial(_deal, relaxed))
    yield ratio("A winnable deal / any other", ours, usual, 1.25)


def _deal(table: Terminal) -> float:
    seconds = key_time(table, " ")
    for key in "gy":
        key_time(table, key)
    table.settle(0.5)
    return seconds
