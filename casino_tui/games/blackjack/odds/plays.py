"""Stand, hit and double for a hand and for every hand that it can become, solved backward."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.draws import DRAWS, FIRST_ROW, HandTotal
from casino_tui.games.blackjack.state.actions import TIE, Action

# Given rows of equal points and what a hit gains over standing on each: which of them hit.
HitRule: TypeAlias = Callable[[slice, Floats], Flags]


class Plays(NamedTuple):
    """Expected winnings, the dealer's blackjack included. Arrays are (rows,), by the draw."""

    hand: HandTotal
    stand: Floats
    hit: Floats
    double: Floats
    surrender: Floats
    hits: Flags  # how the hand goes on
    natural: Floats  # the chance of a dealer's blackjack
    playable: Flags  # the shoe has these cards, and the peek need not end the round

    def at(self, row: int) -> dict[Action, float]:
        return {
            Action.STAND: self.stand.item(row),
            Action.HIT: self.hit.item(row),
            Action.DOUBLE: self.double.item(row),
            Action.SURRENDER: self.surrender.item(row),
        }


def _hit_if_better(_rows: slice, gain: Floats) -> Flags:
    return gain > TIE


def solve(hand: HandTotal, dealer: Dealer, shoe: Ints, rule: HitRule = _hit_if_better) -> Plays:
    """The plays of a hand whose cards have left the shoe: (10,)."""
    totals, next_rows = hand.totals(), hand.next_rows()
    shoes = shoe - DRAWS[: hand.rows]  # (rows, 10): what each draw leaves
    cards_left = shoes.sum(axis=1)
    dealt = (shoes >= 0).all(axis=1) & (cards_left >= dealer.hole_cards)
    run_out = dealt & (cards_left == dealer.hole_cards)
    next_card = shoes * ((dealt & ~run_out) / np.maximum(cards_left, 1))[:, None]  # (rows, 10)
    natural = dealer.natural_chance(shoes) * dealt
    playable = dealt & ~((natural == 1) & (dealer.hole_cards > 0))

    stand = np.zeros(hand.rows)
    stand[dealt] = dealer.stand_values(shoes[dealt], totals[dealt])
    played = np.append(stand, -1)  # (rows + 1,): each row's value so far, and -1 for a bust
    one_card = _average(next_card, played[next_rows])
    double = 2 * one_card + dealer.refund * _natural_after_a_card(dealer, natural, cards_left)

    # With no card to draw, the discards go on. With none of those, only a natural is not void.
    hit = -natural * run_out
    double[run_out] = hit[run_out]
    if any(dealer.discards):
        for row in np.flatnonzero(run_out & playable & (totals < 21)):
            discards = np.array(dealer.discards)
            after = solve(hand.plus(DRAWS[row]), dealer.reshuffled(shoes[row]), discards)
            hit[row], double[row] = after.hit[0], after.double[0]

    # A card only ever adds points, so the rows with the most are solved first.
    hits = np.zeros(hand.rows, dtype=np.bool_)
    for points in reversed(range(21 - hand.hard)):
        rows = slice(FIRST_ROW[points], FIRST_ROW[points + 1])
        hit[rows] += _average(next_card[rows], played[next_rows[rows]])
        hits[rows] = rule(rows, hit[rows] - stand[rows]) & (totals[rows] < 21)
        np.copyto(played[rows], hit[rows], where=hits[rows])

    surrender = dealer.surrender_value(natural)
    return Plays(hand, stand, hit, double, surrender, hits, natural, playable)


def _average(chances: Floats, values: Floats) -> Floats:
    """(rows,), from the chance of each next card and the value after it, both (rows, 10)."""
    averages: Floats = np.einsum("ij,ij->i", chances, values)
    return averages


def _natural_after_a_card(dealer: Dealer, natural: Floats, cards_left: Ints) -> Floats:
    """(rows,): an unseen card changes no chance, unless it is the last before the discards."""
    from_discards = dealer.natural_chance(np.array(dealer.discards))
    return np.where(cards_left == 1, from_discards, natural)
