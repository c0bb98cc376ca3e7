"""Stand, hit and double for a hand and for every hand that it can become, solved backward."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.odds.blackjack.dealer import Dealer
from casino_tui.odds.blackjack.draws import BUST, DRAWS, LEVELS, Flags, Floats, Hand, Ints

# Plays that differ by less are equal, and the one that draws or stakes less is taken.
TIE = 1e-12

# Given rows of equal points and what a hit gains over standing on each: which of them hit.
Choice: TypeAlias = Callable[[slice, Floats], Flags]


class Plays(NamedTuple):
    """Expected winnings, by the row of cards drawn. Rows that the shoe cannot deal hold zeros."""

    hand: Hand
    stand: Floats
    hit: Floats
    double: Floats
    hits: Flags  # how the hand goes on
    no_natural: Floats  # the chance that the figures are weighted by


def _best(_rows: slice, gain: Floats) -> Flags:
    return gain > TIE


def solve(hand: Hand, dealer: Dealer, shoe: Ints, choose: Choice = _best) -> Plays:
    size, totals, onward = hand.rows, hand.totals(), hand.onward()
    shoes = shoe - DRAWS[:size]
    cards_left = shoes.sum(axis=1)
    dealt = (shoes >= 0).all(axis=1) & (cards_left >= dealer.hole_hidden)
    run_out = dealt & (cards_left == dealer.hole_hidden)
    chances = shoes * ((dealt & ~run_out) / np.maximum(cards_left, 1))[:, None]
    stake = dealer.no_natural(shoes) * dealt

    # Until the end these are returns with the stake, so that a bust, the last row, is simply 0.
    stand = np.zeros(size + 1)
    stand[:size][dealt] = dealer.standing(shoes[dealt], totals[dealt])
    hit = stake * run_out  # with nothing to draw, the round is void
    one_card = hit + np.einsum("ij,ij->i", chances, stand[onward])
    if any(dealer.discards):
        for row in np.flatnonzero(run_out & (stake > 0) & (totals < 21)):
            discards = np.array(dealer.discards)
            after = solve(hand.plus(DRAWS[row]), dealer.reshuffled(shoes[row]), discards)
            hit[row], one_card[row] = 1 + after.hit[0], 1 + after.double[0] / 2

    played, hits = stand.copy(), np.zeros(size, dtype=np.bool_)
    for pips in reversed(range(BUST - 1 - hand.hard)):
        rows = slice(LEVELS[pips], LEVELS[pips + 1])
        hit[rows] += np.einsum("ij,ij->i", chances[rows], played[onward[rows]])
        hits[rows] = choose(rows, hit[rows] - stand[rows]) & (totals[rows] < 21)
        np.copyto(played[rows], hit[rows], where=hits[rows])
    return Plays(hand, stand[:size] - stake, hit - stake, 2 * (one_card - stake), hits, stake)
