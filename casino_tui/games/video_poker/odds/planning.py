"""Rounds with the best hold: the chances of one, and many played out or as a risk."""

from collections import defaultdict
from collections.abc import Iterator
from math import gcd
from typing import Final

import numpy as np

from casino_tui.core.chance import Chance
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.video_poker.odds.holds import hold_values
from casino_tui.games.video_poker.odds.returns import analyse, best_hold_chances
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.records.risk.leaps import NEGLIGIBLE
from casino_tui.records.risk.outlook import (
    Outlook,
    RiskPlan,
    RoundChances,
    checked_stake,
    outlook_for,
)
from casino_tui.records.risk.simulation import DEEP_POCKETS, net_of
from casino_tui.records.risk.walk import Chances

MAX_PAY_STEPS: Final = 50_000  # between the least and the most that a multi-hand round pays
_BLOCK: Final = 32  # kinds of hold at a time, to keep the waves small in memory


class TooSpreadOut(CasinoError):
    """A pay table whose rounds have too many possible results to count."""


def poker_round(table: PayTable, coins: int, hands: int) -> Chances:
    """The exact chance of each net result of a round, with the best hold."""
    paid = _paid_together(table, coins, hands) if hands > 1 else _paid_alone(table, coins)
    return {(pay - coins * hands) * CREDIT: chance for pay, chance in paid.items() if chance}


def _paid_alone(table: PayTable, coins: int) -> dict[int, float]:
    pays = {row.line: row.pays[coins - 1] for row in table.rows}
    paid: dict[int, float] = defaultdict(float)
    for line, chance in analyse(table, coins).frequencies.items():
        paid[pays[line] if line else 0] += chance
    return paid


def _paid_together(table: PayTable, coins: int, hands: int) -> dict[int, float]:
    """Hands that share a hold win and lose together, but given the hold they are independent."""
    pays = [0, *(row.pays[coins - 1] for row in table.rows)]
    step = gcd(*pays) or 1
    if (most := hands * max(pays) // step) > MAX_PAY_STEPS:
        raise TooSpreadOut(f"The top pay of this table is too large to count for {hands} hands.")
    size = 1 << most.bit_length()
    # In the frequency domain, the sum of independent hands is a power. waves: (pays, frequencies).
    waves = np.exp(-2j * np.pi / size * np.outer(np.array(pays) // step, range(size // 2 + 1)))
    wins, shares = best_hold_chances(table, coins)
    holds = np.column_stack([1 - wins.sum(axis=1), wins])  # (kinds, pays)
    total = np.zeros(size // 2 + 1, complex)
    for start in range(0, len(holds), _BLOCK):
        these = slice(start, start + _BLOCK)
        total += shares[these] @ (holds[these] @ waves) ** hands
    chances = np.fft.irfft(total, size).tolist()
    return {place * step: chance for place, chance in enumerate(chances) if chance > NEGLIGIBLE}


def poker_rounds(rules: PokerRules, coins: int, chance: Chance) -> Iterator[Money]:
    """The net result of one round after another, with the best hold."""
    game = VideoPoker.new(rules, chance)
    while True:
        net = net_of(game, Deal((coins,)))
        while decision := game.decision(DEEP_POCKETS):
            values = hold_values(rules.table, coins, decision.cards)
            best = values.index(max(values))
            net += net_of(game, *(Hold(slot) for slot in SLOTS if best >> slot & 1), Draw())
        yield net


def poker_outlook(rules: PokerRules, plan: RiskPlan) -> Outlook:
    stake = checked_stake(VideoPoker, plan, rules.hands)
    return outlook_for(RoundChances([poker_round(rules.table, plan.bet, rules.hands)]), plan, stake)
