"""The value of a split when the shoe may run out, and the order of the hands matters.

Every way that the hands can go is followed a card at a time. Ways that have taken the same cards
and have the same play ahead of them are merged, which leaves thousands where there were billions.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from casino_tui.odds.blackjack.dealer import NO_CARDS, Dealer
from casino_tui.odds.blackjack.draws import BUST, ONE_CARD, PIPS, POINTS, Flags, Floats, Ints
from casino_tui.odds.blackjack.plays import Plays, solve
from casino_tui.odds.blackjack.split import Policy, SplitHands, rows_with

# A shoe with more different subsets than this is taken to last. It bounds time and memory.
MOST_SUBSETS = 60_000


class _Ways(NamedTuple):
    """Ways that the split has gone so far, one to a row."""

    shoe: Ints
    drawn: Ints  # the row of the hand in play
    waiting: Ints  # hands to finish, with that one
    resplits: Ints
    standing: Flags  # whether any hand awaits the dealer
    chance: Floats
    winnings: Floats  # of the finished hands at each of the dealer's endings, times the chance

    def only(self, rows: Flags | Ints) -> "_Ways":
        return _Ways._make(column[rows] for column in self)


def split_value(card: int, plays: Plays, dealer: Dealer, shoe: Ints, resplits: int) -> float:
    """Of splitting a pair that has left the shoe. `plays` are for hands that ignore each other."""
    policy = Policy.best(card, plays, dealer.rules)
    if not _may_run_out(policy, dealer, shoe, 2, resplits):
        return SplitHands(policy, dealer, shoe, resplits).value(2, resplits)
    # A hand that only a reshuffle can make plays as if shoe and discards were one.
    pooled = shoe + ONE_CARD[card - 1] + dealer.discards
    pooled_plays = solve(policy.hand, dealer._replace(discards=NO_CARDS), pooled)
    otherwise = Policy.best(card, pooled_plays, dealer.rules)
    known = plays.no_natural[rows_with(card, plays)] > 0
    policy = Policy(
        card,
        np.where(known, policy.hits, otherwise.hits),
        np.where(known, policy.doubles, otherwise.doubles),
    )
    start = _Ways(
        shoe=shoe[None],
        drawn=np.array([0]),
        waiting=np.array([2]),
        resplits=np.array([resplits]),
        standing=np.array([False]),
        chance=np.ones(1),
        winnings=np.zeros((1, dealer.payoffs().shape[1])),
    )
    return _play_out(start, policy, dealer)


def _may_run_out(policy: Policy, dealer: Dealer, shoe: Ints, waiting: int, resplits: int) -> bool:
    """Whether the hands and the dealer have room for all the points in the shoe."""
    if prod((shoe + 1).tolist()) > MOST_SUBSETS:
        return False
    resplits = min(resplits, int(shoe[policy.card - 1]))
    one_hand = PIPS[np.flatnonzero(policy.hits | policy.doubles)].max(initial=0) + 10
    dealers = max(dealer.rules.dealer_stands_on - 1 - dealer.hand.hard, 10)
    return bool(shoe @ POINTS <= (waiting + resplits) * one_hand + resplits * policy.card + dealers)


def _play_out(ways: _Ways, policy: Policy, dealer: Dealer) -> float:
    """The winnings of ways that all have the same number of cards left."""
    value, finished = 0.0, []
    while True:
        finished.append(ways.only(ways.waiting == 0))
        ways = ways.only(ways.waiting > 0)
        if not len(ways.chance):
            break
        if ways.shoe[0].sum() == dealer.hole_hidden:
            value = _after_reshuffle(ways, policy, dealer)
            break
        ways = _deal_one(ways, policy, dealer)
    ways = _Ways._make(np.concatenate(column) for column in zip(*finished, strict=True))
    if not len(ways.chance):
        return value
    endings = dealer.endings(ways.shoe)
    # The dealer draws nothing against bust hands, so their loss cannot be made void.
    endings[~ways.standing] = 0
    endings[~ways.standing, -1] = dealer.no_natural(ways.shoe[~ways.standing])
    return value + float(np.vdot(endings, ways.winnings))


def _deal_one(ways: _Ways, policy: Policy, dealer: Dealer) -> _Ways:
    hand = policy.hand
    way, card = ways.shoe.nonzero()
    odds = ways.shoe[way, card] / ways.shoe[0].sum()
    before = ways.drawn[way]
    drawn = hand.onward()[before, card]
    totals = np.append(hand.totals(), BUST)[drawn]
    resplit = (before == 0) & (card == policy.card - 1) & (ways.resplits[way] > 0)
    doubled = policy.doubles[before]
    goes_on = np.append(policy.hits | policy.doubles, False)[drawn] & ~doubled
    ends = ~goes_on & ~resplit
    drawn *= goes_on & ~resplit
    waiting = ways.waiting[way] + resplit - ends
    resplits = (ways.resplits[way] - resplit) * (waiting > 0)
    standing = ways.standing[way] | (ends & (totals < BUST))

    taken = ways.shoe.max(axis=0) - ways.shoe
    digits = np.cumprod([1, *(taken.max(axis=0) + 2)[:-1]])
    cards = (taken @ digits)[way] + digits[card]
    keys = (((cards * hand.rows + drawn) * 8 + waiting) * 4 + resplits) * 2 + standing
    _, first, merged = np.unique(keys, return_index=True, return_inverse=True)

    chance = ways.chance[way] * odds
    staked = chance * ends * (1 + doubled)
    winnings = [
        np.bincount(merged, won[way] * odds + payoff[totals] * staked)
        for won, payoff in zip(ways.winnings.T, dealer.payoffs().T, strict=True)
    ]
    return _Ways(
        ways.shoe[way[first]] - ONE_CARD[card[first]],
        drawn[first],
        waiting[first],
        resplits[first],
        standing[first],
        np.bincount(merged, chance).astype(np.float64),
        np.array(winnings, dtype=np.float64).T,
    )


def _after_reshuffle(ways: _Ways, policy: Policy, dealer: Dealer) -> float:
    """The winnings of ways that need a card when only the hole card is left."""
    if not any(dealer.discards):
        return 0.0
    discards, value = np.array(dealer.discards), 0.0
    for hole in ONE_CARD[ways.shoe.any(axis=0) & (dealer.no_natural(ONE_CARD) > 0)]:
        these, after = ways.only(ways.shoe @ hole > 0), dealer.reshuffled(hole)
        these = these._replace(shoe=np.tile(discards, (len(these.chance), 1)))
        most = int(these.resplits.max())
        if not _may_run_out(policy, after, discards, int(these.waiting.max()), most):
            # The discards will last, so only a hand that has begun need be followed further.
            begun = (these.drawn > 0).astype(np.int64)
            later = SplitHands(policy, after, discards, most + 1)
            hands = zip((these.waiting - begun).tolist(), these.resplits.tolist(), strict=True)
            value += float(these.chance @ [later.value(*counts) for counts in hands])
            these = these._replace(waiting=begun, resplits=0 * begun)
        value += _play_out(these, policy, after)
    return value
