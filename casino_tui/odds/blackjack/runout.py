"""The value of a split when the shoe may run out, and the order of the hands matters.

Every path that the hands can take is followed a card at a time. Paths that have taken the same
cards and have the same play ahead of them are merged, so billions become thousands.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from casino_tui.odds.arrays import Flags, Floats, Ints
from casino_tui.odds.blackjack.dealer import BUSTS, NATURAL, NO_CARDS, Dealer
from casino_tui.odds.blackjack.draws import BUST, DRAWN_POINTS, ONE_CARD, POINTS
from casino_tui.odds.blackjack.plays import Plays, solve
from casino_tui.odds.blackjack.split import Policy, SplitHands, lasting_split_value, rows_with

# A shoe with more different subsets than this is taken to last. It bounds time and memory.
MAX_SUBSETS = 60_000


class _Paths(NamedTuple):
    """How the split may have gone so far. Arrays are (paths,) unless marked."""

    shoe: Ints  # (paths, 10)
    drawn: Ints  # the row of the hand in play
    waiting: Ints  # hands to finish, with that one
    resplits: Ints
    standing: Flags  # whether any hand awaits the dealer
    chance: Floats
    winnings: Floats  # (paths, the dealer's endings): of the finished hands, times the chance

    def only(self, rows: Flags | Ints) -> "_Paths":
        return _Paths._make(column[rows] for column in self)


def split_value(card: int, plays: Plays, dealer: Dealer, shoe: Ints, resplits: int) -> float:
    """Of splitting a pair that has left the shoe. `plays` are for hands that ignore each other."""
    policy = Policy.best(card, plays, dealer.rules)
    if not _may_run_out(policy, dealer, shoe, 2, resplits):
        return lasting_split_value(policy, dealer, shoe, resplits)
    winnings = np.zeros((1, dealer.payoffs().shape[1]))
    winnings[:, NATURAL] = -dealer.refund  # the opening bet is the one stake not refunded
    start = _Paths(
        shoe=shoe[None],
        drawn=np.array([0]),
        waiting=np.array([2]),
        resplits=np.array([resplits]),
        standing=np.array([False]),
        chance=np.ones(1),
        winnings=winnings,
    )
    return _play_out(start, _beyond_the_shoe(policy, plays, dealer, shoe), dealer)


def _may_run_out(policy: Policy, dealer: Dealer, shoe: Ints, waiting: int, resplits: int) -> bool:
    """Whether the hands and the dealer have room for all the points in the shoe."""
    if prod((shoe + 1).tolist()) > MAX_SUBSETS:
        return False
    resplits = min(resplits, int(shoe[policy.card - 1]))
    one_hand = DRAWN_POINTS[np.flatnonzero(policy.hits | policy.doubles)].max(initial=0) + 10
    dealers = max(dealer.rules.dealer_stands_on - 1 - dealer.hand.hard, 10)
    return bool(shoe @ POINTS <= (waiting + resplits) * one_hand + resplits * policy.card + dealers)


def _beyond_the_shoe(policy: Policy, plays: Plays, dealer: Dealer, shoe: Ints) -> Policy:
    """A hand that only a reshuffle can make plays as if the shoe and the discards were one."""
    card = policy.card
    pooled = shoe + ONE_CARD[card - 1] + dealer.discards
    pooled_plays = solve(policy.hand, dealer._replace(discards=NO_CARDS), pooled)
    otherwise = Policy.best(card, pooled_plays, dealer.rules)
    known = plays.playable[rows_with(card, plays)]
    return Policy(
        card,
        np.where(known, policy.hits, otherwise.hits),
        np.where(known, policy.doubles, otherwise.doubles),
    )


def _play_out(paths: _Paths, policy: Policy, dealer: Dealer) -> float:
    """The winnings of paths that all have the same number of cards left."""
    value, finished = 0.0, []
    while True:
        finished.append(paths.only(paths.waiting == 0))
        paths = paths.only(paths.waiting > 0)
        if not len(paths.chance):
            break
        if paths.shoe[0].sum() == dealer.hole_cards:
            value = _at_end_of_shoe(paths, policy, dealer)
            break
        paths = _deal_one(paths, policy, dealer)
    paths = _Paths._make(np.concatenate(column) for column in zip(*finished, strict=True))
    return value + _settle(paths, dealer) if len(paths.chance) else value


def _settle(paths: _Paths, dealer: Dealer) -> float:
    endings = dealer.endings(paths.shoe)
    # Against bust hands the dealer draws no further, so their loss cannot be made void.
    all_bust = ~paths.standing
    endings[all_bust, :BUSTS] = 0
    endings[all_bust, BUSTS] = 1 - endings[all_bust, NATURAL]
    return float(np.vdot(endings, paths.winnings))


def _deal_one(paths: _Paths, policy: Policy, dealer: Dealer) -> _Paths:
    """Deal each path every card that it can get. The arrays here are (such branches,)."""
    path, card = paths.shoe.nonzero()
    card_chance = paths.shoe[path, card] / paths.shoe[0].sum()

    before = paths.drawn[path]
    drawn = policy.hand.next_rows()[before, card]
    totals = np.append(policy.hand.totals(), BUST)[drawn]
    doubled = policy.doubles[before]
    resplit = (before == 0) & (card == policy.card - 1) & (paths.resplits[path] > 0)
    goes_on = np.append(policy.hits | policy.doubles, False)[drawn] & ~doubled & ~resplit
    ends = ~goes_on & ~resplit

    drawn *= goes_on  # the next hand starts from row 0
    waiting = paths.waiting[path] + resplit - ends
    resplits = (paths.resplits[path] - resplit) * (waiting > 0)
    standing = paths.standing[path] | (ends & (totals < BUST))

    ahead = np.ravel_multi_index((drawn, waiting, resplits, standing), (policy.hand.rows, 5, 3, 2))
    keys = _shoe_keys(paths.shoe, path, card) * (ahead.max() + 1) + ahead
    _, first, merged = np.unique(keys, return_index=True, return_inverse=True)

    chance = paths.chance[path] * card_chance
    staked = chance * ends * (1 + doubled)
    payoffs = dealer.payoffs().copy()
    payoffs[:, NATURAL] += dealer.refund
    winnings = [
        np.bincount(merged, won[path] * card_chance + payoff[totals] * staked)
        for won, payoff in zip(paths.winnings.T, payoffs.T, strict=True)
    ]
    return _Paths(
        shoe=paths.shoe[path[first]] - ONE_CARD[card[first]],
        drawn=drawn[first],
        waiting=waiting[first],
        resplits=resplits[first],
        standing=standing[first],
        chance=np.bincount(merged, chance).astype(np.float64),
        winnings=np.array(winnings, dtype=np.float64).T,
    )


def _shoe_keys(shoes: Ints, path: Ints, card: Ints) -> Ints:
    """(branches,): a number for each path's shoe less its card, with a digit for each count."""
    taken = shoes.max(axis=0) - shoes  # (paths, 10)
    digits = np.cumprod([1, *(taken.max(axis=0) + 2)[:-1]])
    keys: Ints = (taken @ digits)[path] + digits[card]
    return keys


def _at_end_of_shoe(paths: _Paths, policy: Policy, dealer: Dealer) -> float:
    """The winnings of paths that need a card when nothing is left but any hole card."""
    value = 0.0
    for hole in np.unique(paths.shoe, axis=0):
        these = paths.only((paths.shoe == hole).all(axis=1))
        if hole.any() and dealer.natural_chance(hole):
            value += float(these.winnings[:, NATURAL].sum())
        elif any(dealer.discards):  # or else the round is void
            discards = np.array(dealer.discards)
            value += _from_discards(these, policy, dealer.reshuffled(hole), discards)
    return value


def _from_discards(paths: _Paths, policy: Policy, dealer: Dealer, discards: Ints) -> float:
    paths = paths._replace(shoe=np.tile(discards, (len(paths.chance), 1)))
    most_resplits = int(paths.resplits.max())
    if _may_run_out(policy, dealer, discards, int(paths.waiting.max()), most_resplits):
        return _play_out(paths, policy, dealer)
    # The discards will last, so only a hand that has begun need be followed further.
    begun = (paths.drawn > 0).astype(np.int64)
    later = SplitHands(policy, dealer, discards, most_resplits + 1)
    counts = zip((paths.waiting - begun).tolist(), paths.resplits.tolist(), strict=True)
    value = float(paths.chance @ [later.value(waiting, resplits) for waiting, resplits in counts])
    return value + _play_out(paths._replace(waiting=begun, resplits=0 * begun), policy, dealer)
