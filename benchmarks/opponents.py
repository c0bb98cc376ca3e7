"""Each computer style against players who do not think, one against one with the button moving,
and the time that a full table takes to answer a move.
"""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from benchmarks.measure import Figure, floor_key, ratio, timed
from casino_tui.core import Chance, Deck, standard_deck
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import STOCK
from casino_tui.engine.holding import SLOTS, Hold
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.game import FiveCardDraw
from casino_tui.games.draw.state.hand import HandInPlay, Outlook, Stage
from casino_tui.games.draw.state.opponents import STYLES, Player, sensible_hold, take_turn
from casino_tui.games.draw.state.rules import BUY_IN, DrawRules

HANDS = 20_000


class Always(NamedTuple):
    """It draws as well as the styles do, so that only their betting can beat it."""

    name: str
    action: Action

    def bet(self, outlook: Outlook, turn: Turn, chance: Chance) -> Action:
        return Action.CALL if turn.refusal(self.action) else self.action

    def hold(self, outlook: Outlook, chance: Chance) -> Collection[int]:
        return sensible_hold(outlook.cards)


class AtRandom:
    name = "random"

    def bet(self, outlook: Outlook, turn: Turn, chance: Chance) -> Action:
        return chance.choice(turn.actions)

    def hold(self, outlook: Outlook, chance: Chance) -> Collection[int]:
        mask = chance.below(1 << len(SLOTS))
        return [slot for slot in SLOTS if mask >> slot & 1]


BASELINES = (Always("always-call", Action.CALL), Always("always-raise", Action.RAISE), AtRandom())


def winnings(players: Sequence[Player], hands: int) -> list[int]:
    """The first player's net chips in each hand."""
    chance = Chance(seed=1)
    nets = []
    for number in range(hands):
        deck = Deck({STOCK: standard_deck()})
        deck.shuffle(STOCK, chance)
        hand = HandInPlay.deal([BUY_IN] * len(players), number % len(players), deck, chance)
        while hand.stage is not Stage.OVER:
            if hand.actor is None:
                list(hand.proceed(deck))
            else:
                take_turn(players[hand.actor], hand, deck)
        nets.append(hand.seats[0].stack - BUY_IN)
    return nets


def standard_errors(nets: Sequence[int]) -> float:
    return fmean(nets) / (stdev(nets) / sqrt(len(nets)))


def reply_time(moves: int = 2000) -> float:
    """The median time of a random move at six seats, with every reply to it."""
    chance, balance = Chance(seed=1), 1000 * CREDIT
    game = FiveCardDraw.new(DrawRules(seats=6), Chance(seed=2))
    times = []
    for _ in range(moves):
        move = chance.choice([m for m in game.legal_moves(balance) if not isinstance(m, Hold)])
        times.append(timed(partial(game.apply, move, balance)))
    return median(times)


def figures() -> Iterator[Figure]:
    yield ratio("Draw: five opponents reply / floor key", reply_time(), floor_key(), 0.25)

    matches = list(product(STYLES, BASELINES))
    with ProcessPoolExecutor() as pool:
        results = pool.map(winnings, matches, [HANDS] * len(matches))
        for (style, baseline), nets in zip(matches, results, strict=True):
            name = f"Draw: {style.name} over {baseline.name}, standard errors"
            detail = f"{fmean(nets):+.2f} a hand in {HANDS:,}"
            yield Figure(name, standard_errors(nets), 3, detail, at_least=True)
