"""Deals that can be won, found by shuffling until the solver wins one."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import finish
from casino_tui.engine.game import Deal
from casino_tui.games.klondike.solver.search import solve
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import DealOfTheDay

# Positions, not seconds, so that a seed deals alike on every machine. Changing it changes deals.
_PATIENCE = 600


class _Shuffle(NamedTuple):
    chance: str  # as it stood before
    pack: tuple[Card, ...]  # top card first


def skip_to_winnable(game: Klondike) -> None:
    """The game's `Dealer`. Cards that the player has stacked are dealt regardless."""
    if game.rules.winnable and not game.stacked:
        game.chance = Chance.load(_first_winnable(game.chance.dump(), game.rules.draw).chance)


def deal_of_the_day(day: date) -> DealOfTheDay:
    """What can be won at draw 3 can be won at draw 1, so everyone gets the same cards."""
    chance = Chance(int.from_bytes(day.isoformat().encode()))
    return DealOfTheDay(day, _first_winnable(chance.dump(), 3).pack)


def find_next_deals(snapshot: str, day: date) -> None:
    """Do ahead of time the searches that a deal would wait for."""
    skip_to_winnable(Klondike.restore(snapshot))
    deal_of_the_day(day)


@lru_cache(maxsize=4)
def _first_winnable(chance: str, draw: int) -> _Shuffle:
    rules = KlondikeRules(draw=draw, relaxed=True, auto_home=False)
    while True:
        game = Klondike.new(rules, Chance.load(chance))
        game.apply(Deal(), rules.price)
        if finish(solve(game.puzzle(), _PATIENCE)).winnable:
            return _Shuffle(chance, game.dealt)
        chance = game.chance.dump()
