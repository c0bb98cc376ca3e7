"""Shuffling until the solver wins the deal."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from casino_tui.core.cards import Card, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import finish
from casino_tui.games.klondike.solver.position import Puzzle
from casino_tui.games.klondike.solver.search import solve
from casino_tui.games.klondike.state.piles import COLUMNS

# Positions, not seconds, so that a seed deals alike on every machine. Changing it changes deals.
_PATIENCE = 600


@lru_cache(maxsize=4)  # so that a table can have the next deal found before it is wanted
def winnable_pack(chance: str, draw: int) -> tuple[tuple[Card, ...], str]:
    """A pack, top card first, and the state of chance after it. Both states are `Chance.dump`s."""
    shuffler = Chance.load(chance)
    while True:
        shuffler.shuffle(cards := list(standard_deck()))
        pack = tuple(reversed(cards))
        if finish(solve(_laid_out(pack, draw), _PATIENCE)).winnable:
            return pack, shuffler.dump()


def pack_of_the_day(day: date) -> tuple[Card, ...]:
    """What can be won at draw 3 can be won at draw 1, so everyone gets the same cards."""
    pack, _ = winnable_pack(Chance(int.from_bytes(day.isoformat().encode())).dump(), 3)
    return pack


def _laid_out(pack: Sequence[Card], draw: int) -> Puzzle:
    cards = iter(pack)
    columns: list[list[Card]] = [[] for _ in COLUMNS]
    for row in range(len(columns)):
        for column in columns[row:]:
            column.append(next(cards))
    down, up = [column[:-1] for column in columns], [column[-1:] for column in columns]
    return Puzzle(down, up, waste=(), stock=tuple(cards), draw=draw, redeals=None)
