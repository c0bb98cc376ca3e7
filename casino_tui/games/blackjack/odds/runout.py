"""The value of a split when the shoe may run out, and the order of the hands matters.

Every path that the hands can take is followed a card at a time. Paths that have taken the same
cards and have the same play ahead of them are merged, so billions become thousands.
"""

from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.odds.dealer import BUSTS, NATURAL, NO_CARDS, Dealer
from casino_tui.games.blackjack.odds.draws import BUST, DRAWN_POINTS, DRAWS, ONE_CARD, POINTS
from casino_tui.games.blackjack.odds.plays import Plays, solve
from casino_tui.games.blackjack.odds.split import Policy, SplitHands, lasting_split_value, rows_with

# A shoe with more different subsets than this is taken to last. It bounds time and memory.
MAX_SUBSETS = 60_000

_Ahead: TypeAlias = tuple[Ints, Ints, Ints, Flags]  # a path's drawn, waiting, resplits, standing
_AHEAD_SIZES = (len(DRAWS), 5, 3, 2)  # the values that each of those can have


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
    ahead = map(np.array, ([0], [2], [resplits], [False]))  # two hands wait for a second card
    start = _Paths._make((shoe[None], *ahead, np.ones(1), winnings))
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
    """Deal each path every card that it can get, and merge the branches that come out alike."""
    path, card = paths.shoe.nonzero()  # (branches,), as is every array here that is not marked
    card_chance = paths.shoe[path, card] / paths.shoe[0].sum()
    chance = paths.chance[path] * card_chance
    ahead, totals, final_bets = _play_card(paths, path, card, policy)
    first, merged = _find_alike(paths.shoe, path, card, ahead)

    payoffs = dealer.payoffs().copy()  # (totals, endings)
    payoffs[:, NATURAL] += dealer.refund
    staked = chance * final_bets
    winnings = [  # (endings, merged paths)
        np.bincount(merged, won_before[path] * card_chance + payoff[totals] * staked)
        for won_before, payoff in zip(paths.winnings.T, payoffs.T, strict=True)
    ]
    shoe = paths.shoe[path[first]] - ONE_CARD[card[first]]  # (merged paths, 10)
    kept = (column[first] for column in ahead)
    return _Paths._make((shoe, *kept, np.bincount(merged, chance), np.array(winnings).T))


def _play_card(paths: _Paths, path: Ints, card: Ints, policy: Policy) -> tuple[_Ahead, Ints, Ints]:
    """Each (branches,): the play ahead, the hand's total, and its bets if the card ends it."""
    row_before = paths.drawn[path]
    row = policy.hand.next_rows()[row_before, card]  # one past the last, for a bust
    totals = np.append(policy.hand.totals(), BUST)[row]
    wants_card = np.append(policy.hits | policy.doubles, False)[row]

    doubled = policy.doubles[row_before]
    splits_again = (row_before == 0) & (card == policy.card - 1) & (paths.resplits[path] > 0)
    goes_on = wants_card & ~doubled & ~splits_again
    ends = ~goes_on & ~splits_again

    drawn = row * goes_on  # the next hand starts from row 0
    waiting = paths.waiting[path] + splits_again - ends
    resplits = (paths.resplits[path] - splits_again) * (waiting > 0)
    standing = paths.standing[path] | (ends & (totals < BUST))
    return (drawn, waiting, resplits, standing), totals, ends * (1 + doubled)


def _find_alike(shoes: Ints, path: Ints, card: Ints, ahead: _Ahead) -> tuple[Ints, Ints]:
    """Group branches by shoe and play ahead: one branch of each group, and each branch's group."""
    taken = shoes.max(axis=0) - shoes  # (paths, 10)
    place_values = np.cumprod([1, *(taken.max(axis=0) + 2)[:-1]])  # (10,): a digit for each count
    shoe_key = (taken @ place_values)[path] + place_values[card]  # (branches,)
    ahead_key = np.ravel_multi_index(ahead, _AHEAD_SIZES)  # (branches,)
    keys = shoe_key * prod(_AHEAD_SIZES) + ahead_key
    _, first, group = np.unique(keys, return_index=True, return_inverse=True)
    return first, group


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
